(* Factorials, binomial coefficients and binomial tails at natural numbers. *)
From Coq Require Import Lra Lia.
From Pacproof Require Import Definitions Powers Sums.

Fixpoint falling (a : real) (n : nat) : real := match n with O => 1 | S n => a * falling (a - 1) n end.
Definition ways (m i : nat) : real := falling (INR m) i / INR (fact i).
Definition exactly (m : nat) (p : real) (i : nat) : real := ways m i * p ^ i * (1 - p) ^ (m - i).
Fixpoint fewer (m : nat) (p : real) (k : nat) : real := match k with O => 0 | S k => fewer m p k + exactly m p k end.

Lemma falling_add n k a : falling a (n + k) = falling a n * falling (a - INR n) k.
Proof.
  revert a. induction n as [| n IH]; intro a; cbn [falling Nat.add]; [simpl; rewrite Rminus_0_r; ring |].
  rewrite IH, S_INR, Rmult_assoc. do 3 f_equal. ring.
Qed.

Lemma falling_next a n : falling a (S n) = falling a n * (a - INR n).
Proof. rewrite <- Nat.add_1_r, falling_add. simpl. ring. Qed.

Lemma falling_from_next m n : falling (INR (S m)) (S n) = INR (S m) * falling (INR m) n.
Proof. cbn [falling]. do 2 f_equal. rewrite S_INR. ring. Qed.

Lemma falling_fact n : falling (INR n) n = INR (fact n).
Proof. induction n as [| n IH]; [easy |]. now rewrite falling_from_next, IH, <- mult_INR. Qed.

Lemma ways_none m : ways m 0 = 1.
Proof. unfold ways. simpl. field. Qed.

Lemma ways_next m i : ways m (S i) = ways m i * (INR m - INR i) / INR (S i).
Proof.
  unfold ways. rewrite falling_next, fact_simpl, mult_INR. field. auto using not_0_INR, INR_fact_neq_0.
Qed.

Lemma ways_beyond m i : (m < i)%nat -> ways m i = 0.
Proof. induction 1 as [| i _ IH]; rewrite ways_next, ?IH; lra. Qed.

Lemma ways_facts m i : (i <= m)%nat -> ways m i = INR (fact m) / (INR (fact i) * INR (fact (m - i))).
Proof.
  intro. rewrite <- (falling_fact m). replace m with (i + (m - i))%nat at 3 by lia.
  rewrite falling_add, <- minus_INR, falling_fact by easy. unfold ways. field. split; apply INR_fact_neq_0.
Qed.

Lemma ways_mirror m i : (i <= m)%nat -> ways m (m - i) = ways m i.
Proof. intro. rewrite !ways_facts by lia. replace (m - (m - i))%nat with i by lia. f_equal. ring. Qed.

Lemma pascal m i : ways (S m) (S i) = ways m i + ways m (S i).
Proof.
  unfold ways. rewrite falling_from_next, falling_next, fact_simpl, mult_INR, !S_INR. field.
  split; [apply INR_fact_neq_0 | generalize (pos_INR i); lra].
Qed.

Lemma exactly_none m p : exactly m p 0 = (1 - p) ^ m.
Proof. unfold exactly. rewrite ways_none, Nat.sub_0_r. ring. Qed.

Lemma exactly_beyond m p i : (m < i)%nat -> exactly m p i = 0.
Proof. intro. unfold exactly. rewrite ways_beyond by easy. ring. Qed.

Lemma exactly_one_more m p i : exactly (S m) p (S i) = p * exactly m p i + (1 - p) * exactly m p (S i).
Proof.
  unfold exactly. rewrite pascal. cbn [Nat.sub pow]. destruct (le_lt_dec m i).
  - rewrite (ways_beyond m (S i)) by lia. ring.
  - replace (m - i)%nat with (S (m - S i)) by lia. cbn [pow]. ring.
Qed.

Lemma exactly_next m p i : (i < m)%nat ->
  exactly m p (S i) * (INR (S i) * (1 - p)) = exactly m p i * ((INR m - INR i) * p).
Proof.
  intro. unfold exactly. rewrite ways_next. replace (m - i)%nat with (S (m - S i)) by lia. cbn [pow]. field.
  now apply not_0_INR.
Qed.

Lemma exactly_nonnegative m p : 0 <= p <= 1 -> forall i, 0 <= exactly m p i.
Proof.
  intro. induction m as [| m IH]; intros [| i]; try (rewrite exactly_none; apply pow_le; lra).
  - rewrite exactly_beyond by lia. lra.
  - rewrite exactly_one_more. generalize (IH i) (IH (S i)). nra.
Qed.

Lemma exactly_integer a d m : IZR d <> 0 -> forall i, integer (exactly m (IZR a / IZR d) i * IZR d ^ m).
Proof.
  intro nonzero. induction m as [| m IH]; intros [| i].
  - exists 1%Z. rewrite exactly_none. ring.
  - exists 0%Z. rewrite exactly_beyond by lia. ring.
  - destruct (IH O) as [u U]. exists ((d - a) * u)%Z. rewrite mult_IZR, minus_IZR, <- U, !exactly_none. simpl.
    now field.
  - destruct (IH i) as [u U], (IH (S i)) as [v V]. exists (a * u + (d - a) * v)%Z.
    rewrite plus_IZR, !mult_IZR, minus_IZR, <- U, <- V, exactly_one_more. simpl. now field.
Qed.

Lemma fewer_one_more m p k : fewer (S m) p (S k) = p * fewer m p k + (1 - p) * fewer m p (S k).
Proof.
  induction k as [| k IH]; [cbn [fewer]; rewrite !exactly_none; simpl; ring |].
  cbn [fewer] in *. rewrite IH, exactly_one_more. ring.
Qed.

Lemma fewer_all m p : forall k, (m < k)%nat -> fewer m p k = 1.
Proof.
  induction m as [| m IH].
  - induction 1 as [| k ? IH]; cbn [fewer]; [rewrite exactly_none | rewrite IH, exactly_beyond by lia]; ring.
  - intros [| k] ?; [easy |]. rewrite fewer_one_more, !IH by lia. ring.
Qed.

Lemma fewer_mirror m p k : (k <= S m)%nat -> fewer m p k = 1 - fewer m (1 - p) (S m - k).
Proof.
  induction k as [| k IH]; intro; [rewrite (fewer_all m (1 - p)) by lia; simpl; ring |].
  cbn [fewer]. rewrite IH by lia. replace (S m - k)%nat with (S (m - k)) by lia. cbn [fewer Nat.sub]. unfold exactly.
  rewrite ways_mirror by lia. replace (m - (m - k))%nat with k by lia. replace (1 - (1 - p)) with p; ring.
Qed.

Lemma fewer_falls m p q : 0 <= p -> p <= q -> q <= 1 -> forall k, fewer m q k <= fewer m p k.
Proof.
  intros ? ? ?. induction m as [| m IH]; intros [| k]; try apply Rle_refl; [rewrite !fewer_all by lia; lra |].
  rewrite !fewer_one_more. generalize (IH k) (IH (S k)) (exactly_nonnegative m p ltac:(lra) k). cbn [fewer]. nra.
Qed.

Lemma fewer_sure m k : (k <= m)%nat -> fewer m 1 k = 0.
Proof.
  induction k as [| k IH]; intro; [easy |]. cbn [fewer]. unfold exactly.
  rewrite IH, Rminus_diag_eq, pow_i by (lia || easy). ring.
Qed.

(* Up to the mode, the summands rise. *)
Lemma fewer_bounded m p i : 0 < p <= 1 -> (i <= m)%nat -> INR i <= (INR m + 1) * p ->
  0 <= fewer m p i <= exactly m p i * INR i.
Proof.
  intro chance. induction i as [| i IH]; intros within early; [simpl; lra |].
  generalize (exactly_next m p i within) (lt_INR _ _ within) (pos_INR i).
  generalize (exactly_nonnegative m p ltac:(lra) i) (exactly_nonnegative m p ltac:(lra) (S i)).
  rewrite S_INR in *. specialize (IH ltac:(lia) ltac:(lra)). cbn [fewer]. intros ? ? next ? ?.
  enough (exactly m p i <= exactly m p (S i)) by nra.
  apply Rmult_le_reg_r with ((INR m - INR i) * p); [nra |]. rewrite <- next. apply Rmult_le_compat_l; lra.
Qed.

Lemma factorial_natural n : factorial (INR n) = INR (fact n).
Proof.
  unfold factorial. rewrite sum_places. induction n as [| n IH]; [apply exp_0 |].
  rewrite seq_S, total_app, exp_plus, IH, fact_simpl, mult_INR. cbn [total fold_right Nat.add].
  rewrite Rplus_0_r, exp_ln by (apply lt_0_INR; lia). ring.
Qed.

Lemma binomial_natural m i : binomial (INR m) (INR i) = ways m i.
Proof.
  unfold binomial. destruct (le_lt_dec i m) as [within | beyond].
  - rewrite ite_true, <- minus_INR, !factorial_natural, ways_facts; auto using le_INR.
  - rewrite ite_false, ways_beyond; auto using Rlt_not_le, lt_INR.
Qed.

Lemma binomial_tail_natural m p k : binomial_tail (INR m) p (INR k) = fewer m p k.
Proof.
  unfold binomial_tail. rewrite (INR_IZR_INZ k), <- minus_IZR, sum_range. unfold integers. rewrite total_map.
  replace (Z.to_nat _) with k by lia. induction k as [| k IH]; [easy |].
  rewrite seq_S, total_app, IH. cbn [fewer total fold_right Nat.add Z.add]. rewrite <- INR_IZR_INZ, Rplus_0_r. f_equal.
  destruct (le_lt_dec k m) as [within | beyond].
  - rewrite ite_true, binomial_natural, <- minus_INR by auto using le_INR.
    now rewrite !INR_IZR_INZ, !power_integer, <- !pow_powerRZ.
  - rewrite ite_false, exactly_beyond; auto using Rlt_not_le, lt_INR.
Qed.
