(* The laws of real numbers. *)
From Coq Require Import Lra Lia Wf_nat.
From Pacproof Require Import Sums Laws.

Lemma trichotomy_holds : law_trichotomy.
Proof. intros a b. lra. Qed.

Lemma floor_holds : law_floor.
Proof. intros a. unfold floor. pose proof (base_Int_part a). split; [apply integer_IZR | lra]. Qed.

Lemma induction_holds : law_induction.
Proof.
  intros P n whole positive step. destruct (integer_natural n whole positive) as [k ->]. clear whole positive.
  induction k as [k IH] using lt_wf_ind. apply step. repeat split; [apply integer_INR | apply pos_INR |].
  intros j (whole & positive & less). destruct (integer_natural j whole positive) as [i ->]. now apply IH, INR_lt.
Qed.

Lemma recursion_holds : law_recursion.
Proof.
  intros T _ n x f whole positive. destruct (integer_natural n whole positive) as [k ->].
  unfold iterate. rewrite natural_INR. destruct k as [| k]; [now rewrite ite_true |].
  rewrite ite_false by now apply not_0_INR. replace (INR (S k) - 1) with (INR k) by (rewrite S_INR; ring).
  now rewrite natural_INR.
Qed.

Lemma completeness_holds : law_completeness.
Proof.
  intros T _ A f x b member below. pose (values y := exists p, A p /\ y = f p).
  assert (above : is_upper_bound values b) by (intros y (p & ? & ->); auto).
  assert (value : values (f x)) by now exists x.
  destruct (choose_member (is_lub values)) as [upper least]; [| split; [now apply upper | now apply least]].
  destruct (completeness values) as [s H]; [now exists b | eauto | eauto].
Qed.

Lemma exp_holds : law_exp.
Proof. split; [apply exp_pos | apply ln_exp]. Qed.

Lemma ln_tangent_holds : law_ln_tangent.
Proof.
  intros a positive. pose proof (exp_ln a positive) as inverse.
  destruct (Req_dec (ln a) 0) as [zero | H%exp_ineq1]; [| lra].
  rewrite zero, exp_0 in inverse. auto.
Qed.

Lemma ln_product_holds : law_ln_product.
Proof. intros a b c ? ? ->. now apply ln_mult. Qed.

Lemma abs_definition_holds : law_abs_definition.
Proof. intros a. unfold Rabs. destruct Rcase_abs; cases; lra. Qed.

Lemma min_definition_holds : law_min_definition.
Proof. intros a b. unfold Rmin. destruct Rle_dec; now cases. Qed.

Lemma max_definition_holds : law_max_definition.
Proof. intros a b. unfold Rmax. destruct Rle_dec; now cases. Qed.

Lemma sqrt_definition_holds : law_sqrt_definition.
Proof.
  intros a. cases; [| apply sqrt_neg_0; lra]. rewrite <- Rpower_sqrt by easy. unfold Rpower. f_equal. field.
Qed.
