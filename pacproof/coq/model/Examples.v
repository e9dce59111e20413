(* The model has just the distributions of countable support, and it tells `quantile` from a faulty one. *)
From Coq Require Import Lra Lia Cantor.
From Pacproof Require Import Sums Summation Laws Expectation.

Lemma total_initial (u : nat -> real) n : total (seq 0 (S n)) u = sum_f_R0 u n.
Proof. induction n; [simpl; ring |]. rewrite seq_S, total_app, IHn. simpl. ring. Qed.

(* On the natural numbers, an unordered sum is the standard library's limit of partial sums. *)
Theorem sums_limit (u : nat -> real) s : (forall n, 0 <= u n) -> sums_to u s <-> infinite_sum u s.
Proof.
  intros positive.
  assert (growing : Un_growing (sum_f_R0 u)) by (intro n; specialize (positive (S n)); simpl; lra).
  assert (initial : forall l, NoDup l -> total l u <= sum_f_R0 u (list_max l)).
  { intros l distinct. rewrite <- total_initial. apply total_included; [easy | easy |].
    intros n member. apply in_seq. split; [lia |]. apply le_n_S. revert n member.
    now apply Forall_forall, list_max_le. }
  split; intros H.
  - apply (Un_cv_crit_lub _ growing). split.
    + intros y [n ->]. rewrite <- total_initial. apply (sums_upper H), seq_NoDup.
    + intros b upper. apply (sums_least H). intros l below%initial. apply (Rle_trans _ _ _ below), upper. now eexists.
  - apply sums_intro; [easy | |].
    + intros l below%initial. apply (Rle_trans _ _ _ below). now apply growing_ineq.
    + intros b upper. apply Rnot_lt_le. intros less. destruct (H (s - b)) as [n near]; [lra |].
      specialize (near n (le_n n)). apply Rabs_def2 in near.
      specialize (upper _ (seq_NoDup (S n) 0)). rewrite total_initial in upper. lra.
Qed.

(* Any points x n, distinct or not, with weights u n make a distribution. *)
Theorem distribution_of_sequence {T} (x : nat -> T) (u : nat -> real) :
  (forall n, 0 <= u n) ->
  infinite_sum u 1 ->
  exists D : distribution T, forall A, infinite_sum (fun n => If A (x n) then u n else 0) (mass D A).
Proof.
  intros positive H%(sums_limit _ _ positive). pose (N := {| total_weight := H |}).
  pose (w p := mass N (fun n => p = x n)).
  assert (part : forall A : set T, sums_to (fun p => If A p then w p else 0) (mass N (fun n => A (x n)))).
  { intro A. apply (sums_swap (fun n p => If p = x n then (If A (x n) then u n else 0) else 0) _ _ _ (mass_sums N _)).
    - intro n. apply sums_single. cases; [easy | lra].
    - intro p. destruct (classic (A p)); [rewrite ite_true | rewrite ite_false]; try easy;
        [apply (sums_ext (mass_sums N _)) | apply sums_zero]; intro; simpl; cases; congruence. }
  assert (one : sums_to w 1).
  { rewrite <- (proj2 (mass_one N (fun _ => True))) by easy. apply (sums_ext (part (fun _ => True))). intro.
    now cases. }
  exists {| total_weight := one |}. intro A. unfold mass. simpl. rewrite (series_sums (part A)).
  apply sums_limit, (mass_sums N). intro. cases; [easy | lra].
Qed.

Theorem support_countable {T} {t : Inhabited T} (D : distribution T) :
  exists x : nat -> T, mass D (fun p => exists n, p = x n) = 1.
Proof.
  pose (most n l := NoDup l /\ 1 - / INR (S n) < total l (weight D)).
  exists (fun code => let (n, k) := of_nat code in nth k (choose (most n)) (choose (fun _ => True))).
  apply mass_one. intros p outside. destruct (weight_nonnegative D p) as [positive |]; [| easy].
  destruct (archimed_cor1 _ positive) as ([| n] & heavy & ?); [lia |].
  destruct (choose_member (most n)) as [distinct nearly].
  { apply (sums_approach (total_weight D)). enough (0 < / INR (S n)) by lra. now apply Rinv_0_lt_compat, lt_0_INR. }
  destruct (classic (In p (choose (most n)))) as [member | new].
  - destruct (In_nth _ _ (choose (fun _ => True)) member) as (k & _ & found).
    destruct outside. exists (to_nat (n, k)). now rewrite cancel_of_to.
  - pose proof (sums_upper (total_weight D) _ (NoDup_cons p new distinct)) as upper. simpl in upper. lra.
Qed.

Lemma halves : sums_to (fun n => / 2 * (/ 2) ^ n) 1.
Proof.
  replace 1 with (/ 2 * / (1 - / 2)) by field. eapply sums_scale; [| lra].
  apply sums_limit; [intro; apply pow_le; lra |].
  replace (pow (/ 2)) with (fun n => 1 * (/ 2) ^ n) by (extensionality n; ring).
  apply (GP_infinite (/ 2)). rewrite Rabs_pos_eq; lra.
Qed.

Definition geometric : distribution nat := {| total_weight := halves |}.

Theorem support_infinite (A : set nat) : mass geometric A = 1 -> forall n, A n.
Proof.
  rewrite mass_one. intros H n. apply NNPP. intros zero%H. simpl in zero. pose proof (pow_lt (/ 2) n). lra.
Qed.

(* `quantile` with a <= mass D A in place of a < mass D A. Finite support would make it true. *)
Theorem faulty_quantile_fails :
  ~ forall (T : Type) (some_T : Inhabited T) (D : distribution T) (A : set T) (f : T -> real) (a : real),
    0 < a ->
    a <= mass D A ->
    exists x : real, a <= mass D (fun p => A p /\ x <= f p) /\ mass D (fun p => A p /\ x < f p) <= a.
Proof.
  intros faulty. destruct (faulty nat (inhabits O) geometric (fun _ => True) (fun n => - INR n) 1) as (x & H & _).
  - lra.
  - right. symmetry. now apply mass_one.
  - destruct (integer_natural _ (integer_IZR (up (Rabs x)))) as [n large];
      pose proof (archimed (Rabs x)); pose proof (Rabs_pos x); [lra |].
    pose proof (Rle_abs (- x)) as size. rewrite Rabs_Ropp in size.
    apply Rle_antisym in H; [| apply mass_between]. destruct (support_infinite _ H n). lra.
Qed.
