(* The laws of finite sets and sums. *)
From Coq Require Import Lra.
From Pacproof Require Import Sums Laws.

Lemma card_holds : law_card.
Proof. intros T _ A [l H]. rewrite (card_lists _ _ H). split; [apply integer_INR | apply pos_INR]. Qed.

Lemma card_empty_holds : law_card_empty.
Proof. intros T _ A H%lists_empty. split; [now exists [] | apply (card_lists _ _ H)]. Qed.

Lemma card_single_holds : law_card_single.
Proof.
  intros T _ x. assert (H : lists (fun p => p = x) [x]) by (split; [now repeat constructor | simpl; intuition]).
  split; [now exists [x] | apply (card_lists _ _ H)].
Qed.

Lemma card_subset_holds : law_card_subset.
Proof.
  intros T _ A B [l H] inside. split; [eexists; apply (lists_subset _ _ _ H inside) |].
  unfold card. rewrite (sum_subset A B), !(sum_lists _ _ _ H) by (easy || now exists l). apply total_le. intros.
  cases; lra.
Qed.

Lemma card_union_holds : law_card_union.
Proof.
  intros T _ A B [a [_ first]] [b [_ second]]. set (union := fun p => A p \/ B p).
  assert (H : finite union) by (apply (finite_within _ (a ++ b)); intro; rewrite in_app_iff, <- first, <- second; easy).
  split; [easy |]. unfold card.
  rewrite (sum_subset A union), (sum_subset B union), (sum_subset (fun p => A p /\ B p) union)
    by (easy || (unfold union; tauto)).
  destruct H as [l H]. rewrite !(sum_lists _ _ _ H), <- !total_plus. apply total_ext.
  intros p member%H. unfold union in member. cases; tauto || lra.
Qed.

Lemma sum_empty_holds : law_sum_empty.
Proof. intros T _ A f H%lists_empty. apply (sum_lists _ _ f H). Qed.

Lemma sum_insert_holds : law_sum_insert.
Proof.
  intros T _ A B x f [l H] new members. rewrite (sum_lists _ _ _ H), (sum_lists B (x :: l)); [apply Rplus_comm |].
  destruct H as [distinct H]. split; [constructor; [now rewrite <- H | easy] |].
  intro p. rewrite members, H. simpl. intuition.
Qed.
