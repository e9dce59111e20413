(* The laws of logic. *)
From Pacproof Require Import Laws.

Lemma forall_instance_holds : law_forall_instance.
Proof. now intros T _ P x. Qed.

Lemma forall_witness_holds : law_forall_witness.
Proof. intros T t P H p. apply NNPP. intro. apply (choose_member (fun p => ~ P p)); eauto. Qed.

Lemma exists_instance_holds : law_exists_instance.
Proof. intros T _ P x. now exists x. Qed.

Lemma exists_witness_holds : law_exists_witness.
Proof. intros T t. apply choose_member. Qed.

Lemma reflexivity_holds : law_reflexivity.
Proof. now intros T _ x. Qed.

Lemma leibniz_holds : law_leibniz.
Proof. now intros T _ P x y ->. Qed.

Lemma extensionality_holds : law_extensionality.
Proof. intros T _ U _. apply functional_extensionality. Qed.

Lemma pairs_holds : law_pairs.
Proof. intros T _ U _. apply injective_projections. Qed.

Lemma ite_then_holds : law_ite_then.
Proof. intros T _. apply ite_true. Qed.

Lemma ite_else_holds : law_ite_else.
Proof. intros T _. apply ite_false. Qed.
