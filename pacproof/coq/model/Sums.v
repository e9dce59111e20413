(* Facts about integers, finite sets and finite sums. *)
From Coq Require Import Lra Lia Permutation.
From Pacproof Require Import Numbers.

(* Splits the proof at each If of the goal. *)
Ltac cases :=
  repeat match goal with
  | |- context [ite ?P _ _] =>
      let H := fresh "case" in
      destruct (classic P) as [H | H]; [rewrite !(ite_true P) by exact H | rewrite !(ite_false P) by exact H]
  end.

Lemma integer_IZR n : integer (IZR n).
Proof. now exists n. Qed.

Lemma integer_INR n : integer (INR n).
Proof. rewrite INR_IZR_INZ. apply integer_IZR. Qed.

Lemma integer_natural a : integer a -> 0 <= a -> exists n, a = INR n.
Proof. intros [n ->] H%le_IZR. exists (Z.to_nat n). now rewrite INR_IZR_INZ, Z2Nat.id. Qed.

Lemma Int_part_IZR n : Int_part (IZR n) = n.
Proof. unfold Int_part. rewrite <- (up_tech (IZR n) n); [lia | lra | apply IZR_lt; lia]. Qed.

Lemma natural_INR n : natural (INR n) = n.
Proof. unfold natural. now rewrite Int_part_INR, Nat2Z.id. Qed.

Section Total.
  Context {T : Type}.
  Implicit Types (l : list T) (f g : T -> real).

  Lemma total_app l l' f : total (l ++ l') f = total l f + total l' f.
  Proof. induction l; simpl; lra. Qed.

  Lemma total_le l f g : (forall p, In p l -> f p <= g p) -> total l f <= total l g.
  Proof. induction l; simpl; intros; [lra | apply Rplus_le_compat; auto]. Qed.

  Lemma total_ext l f g : (forall p, In p l -> f p = g p) -> total l f = total l g.
  Proof. induction l; simpl; intros; f_equal; auto. Qed.

  Lemma total_constant l c : total l (fun _ => c) = length l * c.
  Proof. unfold length. induction l; cbn [List.length]; rewrite ?S_INR; simpl; lra. Qed.

  Lemma total_zero l f : (forall p, In p l -> f p = 0) -> total l f = 0.
  Proof. intros H. rewrite (total_ext _ _ _ H), total_constant. ring. Qed.

  Lemma total_nonnegative l f : (forall p, In p l -> 0 <= f p) -> 0 <= total l f.
  Proof. intros H%total_le. now rewrite total_zero in H at 1. Qed.

  Lemma total_plus l f g : total l (fun p => f p + g p) = total l f + total l g.
  Proof. induction l; simpl; lra. Qed.

  Lemma total_scale l c f : total l (fun p => c * f p) = c * total l f.
  Proof. induction l; simpl; rewrite ?IHl; ring. Qed.

  Lemma total_map {U} (l : list U) (h : U -> T) f : total (map h l) f = total l (fun p => f (h p)).
  Proof. induction l; simpl; congruence. Qed.

  Lemma total_permutation l l' f : Permutation l l' -> total l f = total l' f.
  Proof. induction 1; simpl; lra. Qed.

  (* The members of A in l. *)
  Definition among (A : set T) l : list T := filter (fun p => If A p then true else false) l.

  Lemma in_among A l p : In p (among A l) <-> In p l /\ A p.
  Proof. unfold among. rewrite filter_In. cases; intuition discriminate. Qed.

  Lemma total_among A l f : total (among A l) f = total l (fun p => If A p then f p else 0).
  Proof. induction l; simpl; cases; simpl; lra. Qed.

  Lemma total_included l l' f : (forall p, 0 <= f p) -> NoDup l -> incl l l' -> total l f <= total l' f.
  Proof.
    intros positive distinct. revert l'. induction distinct as [| x l new _ IH]; intros l' inside.
    - now apply total_nonnegative.
    - destruct (in_split x l') as (before & after & ->); [apply inside; now left |].
      rewrite <- (total_permutation _ _ _ (Permutation_middle _ _ _)). apply Rplus_le_compat_l, IH.
      intros p H. destruct (in_elt_inv _ _ _ _ (inside p (or_intror H))); congruence.
  Qed.

  Lemma sum_lists A l f : lists A l -> sum A f = total l f.
  Proof.
    intros H. destruct (choose_member (lists A)) as [distinct members]; [now exists l |].
    apply total_permutation, NoDup_Permutation; [easy | apply H |]. intro p. rewrite <- members. apply H.
  Qed.

  Lemma card_lists A l : lists A l -> card A = length l.
  Proof. intros H. unfold card. rewrite (sum_lists _ _ _ H), total_constant. ring. Qed.

  Lemma lists_empty (A : set T) : (forall p, ~ A p) -> lists A [].
  Proof. split; [constructor | firstorder]. Qed.

  Lemma lists_subset (A B : set T) l : lists B l -> (forall p, A p -> B p) -> lists A (among A l).
  Proof.
    intros [distinct members] H. split; [now apply NoDup_filter |]. intro p. rewrite in_among, <- members. firstorder.
  Qed.

  Lemma finite_within (A : set T) l : (forall p, A p -> In p l) -> finite A.
  Proof.
    intros H. exists (nodup (fun p q => excluded_middle_informative (p = q)) (among A l)).
    split; [apply NoDup_nodup |]. intro p. rewrite nodup_In, in_among. firstorder.
  Qed.

  Lemma sum_subset (A B : set T) f :
    finite B -> (forall p, A p -> B p) -> sum A f = sum B (fun p => If A p then f p else 0).
  Proof.
    intros [l H] inside. rewrite (sum_lists _ _ _ (lists_subset _ _ _ H inside)), (sum_lists _ _ _ H).
    apply total_among.
  Qed.

  Lemma sum_ext (A : set T) f g : finite A -> (forall p, A p -> f p = g p) -> sum A f = sum A g.
  Proof. intros [l H] same. rewrite !(sum_lists _ _ _ H). apply total_ext. intros p member. now apply same, H. Qed.
End Total.

(* a, a + 1, ..., b *)
Definition integers (a b : Z) : list Z := map (fun k => a + Z.of_nat k)%Z (seq 0 (Z.to_nat (b + 1 - a))).

Lemma in_integers a b i : In i (integers a b) <-> (a <= i <= b)%Z.
Proof.
  unfold integers. rewrite in_map_iff. setoid_rewrite in_seq.
  split; [intros [k H] | exists (Z.to_nat (i - a))]; lia.
Qed.

Lemma distinct_map {T U} (h : T -> U) l : (forall p q, h p = h q -> p = q) -> NoDup l -> NoDup (map h l).
Proof.
  intros injective. induction 1; constructor; [| easy]. now intros (p & ->%injective & member)%in_map_iff.
Qed.

Lemma lists_range a b : lists (range (IZR a) (IZR b)) (map IZR (integers a b)).
Proof.
  split.
  - apply distinct_map, distinct_map, seq_NoDup; [apply eq_IZR | lia].
  - intro x. rewrite in_map_iff. setoid_rewrite in_integers. split.
    + intros ([i ->] & low%le_IZR & high%le_IZR). now exists i.
    + intros (i & <- & low%IZR_le & high%IZR_le). now split; [apply integer_IZR |].
Qed.

Lemma sum_range a b f : sum (range (IZR a) (IZR b)) f = total (integers a b) (fun i => f (IZR i)).
Proof. rewrite (sum_lists _ _ _ (lists_range a b)). apply total_map. Qed.

Lemma range_places n i : range 1 (INR n) i <-> exists k, i = INR (S k) /\ (k < n)%nat.
Proof.
  split.
  - intros (whole & low & high). destruct (integer_natural i whole) as [[| k] ->]; [lra | simpl in low; lra |].
    exists k. split; [easy | now apply INR_le].
  - intros (k & -> & H). split; [apply integer_INR |]. split; [apply (le_INR 1) | apply le_INR]; lia.
Qed.

Lemma lists_places n : lists (range 1 (INR n)) (map INR (seq 1 n)).
Proof.
  split; [apply distinct_map, seq_NoDup; apply INR_eq |].
  intro i. rewrite range_places, <- seq_shift, map_map, in_map_iff. setoid_rewrite in_seq.
  split; intros (k & H & below); exists k; (split; [easy | lia]).
Qed.

Lemma sum_places n f : sum (range 1 (INR n)) f = total (seq 1 n) (fun k => f (INR k)).
Proof. rewrite (sum_lists _ _ _ (lists_places n)). apply total_map. Qed.
