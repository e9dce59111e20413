(* The laws of independent draws. *)
From Coq Require Import Lra Lia.
From Pacproof Require Import Sums Summation Laws Expectation Samples.

Lemma mass_split {T U V} (j : T -> U -> V) P Q (D : distribution V) (A : set V) :
  splits j (weight D) ->
  (forall p q, weight D (j p q) = weight P p * weight Q q) ->
  mass D A = expect P (fun p => mass Q (fun q => A (j p q))).
Proof.
  intros [injective onto] same. apply series_sums. eapply (sums_split j).
  - split; [easy |]. intro v. destruct (onto v) as [-> |]; [left; now cases | now right].
  - apply (expect_sums P _ 1). intro. apply mass_between.
  - intro p. apply (sums_ext (sums_scale (mass_sums Q _) _ (weight_nonnegative P p))). intro q. rewrite same.
    cases; ring.
Qed.

Lemma independence_pair_holds : law_independence_pair.
Proof. intros T _ U _ P Q A. now apply (mass_split pair); [apply splits_pair |]. Qed.

Local Notation joint := (fold_right prepend (point_mass [])).

Lemma joint_length {T} (laws : list (distribution T)) l :
  List.length l <> List.length laws -> weight (joint laws) l = 0.
Proof.
  revert l. induction laws as [| P laws IH]; intros l H; simpl.
  - apply ite_false. now intros ->.
  - destruct l; [easy |]. rewrite IH; [ring | simpl in H; lia].
Qed.

Lemma independent_support_holds : law_independent_support.
Proof.
  intros T _ P m whole positive. destruct (integer_natural m whole positive) as [n ->].
  apply mass_one. intros l H. apply joint_length. rewrite tabulate_length. now intros <-.
Qed.

(* `insert` by recursion: p comes after k entries, or at the end. *)
Fixpoint put {T} (k : nat) (l : list T) (p : T) : list T :=
  match k, l with S k, x :: l => x :: put k l p | _, _ => p :: l end.

Lemma put_length {T} k l (p : T) : List.length (put k l p) = S (List.length l).
Proof. revert l. induction k; intros [| x l]; simpl; auto. Qed.

Lemma splits_put {T} k (f : list T -> real) : f [] = 0 -> splits (put k) f.
Proof.
  intros empty. split.
  - intros l p l' p' H. assert (same := f_equal (@List.length T) H). rewrite !put_length in same. revert l l' H same.
    induction k; intros [| x l] [| x' l'] H same; try discriminate; injection H; try (split; congruence).
    intros [-> ->]%IHk ->; auto.
  - intros [| x l]; [now left | right]. revert x l. induction k; intros x l; [now exists l, x |].
    destruct l as [| y l]; [now exists [], x |]. destruct (IHk y l) as (l' & p & ->). now exists (x :: l'), p.
Qed.

Lemma joint_put {T} k laws (P : distribution T) l p :
  weight (joint (put k laws P)) (put k l p) = weight (joint laws) l * weight P p.
Proof.
  destruct (Nat.eq_dec (List.length l) (List.length laws)) as [same | other].
  - revert laws l same. induction k; intros [| Q laws] [| x l] [= ]; simpl; rewrite ?IHk by easy; ring.
  - rewrite !joint_length; rewrite ?put_length; auto. ring.
Qed.

Lemma put_nth {T} k l (p x : T) j :
  (k <= List.length l)%nat ->
  nth j (put k l p) x = If (j < k)%nat then nth j l x else If j = k then p else nth (j - 1) l x.
Proof.
  revert l j. induction k; intros l [| j] H.
  - now cases.
  - simpl. rewrite Nat.sub_0_r. now cases.
  - rewrite ite_true by lia. now destruct l.
  - destruct l; [easy |]. simpl in *. rewrite IHk by lia. cases; try easy; try lia.
    destruct j; [lia |]. simpl. now rewrite Nat.sub_0_r.
Qed.

Lemma insert_put {T} {t : Inhabited T} k l (p : T) : (k <= List.length l)%nat -> insert l (INR (S k)) p = put k l p.
Proof.
  intros H. unfold insert, length. rewrite <- S_INR.
  apply nth_ext with (choose (fun _ => True)) (choose (fun _ => True)); rewrite tabulate_length;
    [now rewrite put_length |].
  intros j below. rewrite tabulate_nth, put_nth by easy.
  destruct (lt_eq_lt_dec j k) as [[less | ->] | more].
  - rewrite !ite_true by (try apply lt_INR; lia). apply entry_nth.
  - rewrite (ite_false (_ < _)), (ite_false (k < k)%nat), !ite_true; easy || lra || lia.
  - assert (INR (S k) < INR (S j)) by (apply lt_INR; lia). rewrite !ite_false by (lra || lia).
    rewrite <- entry_nth. f_equal. replace (S (j - 1)) with j by lia. rewrite S_INR. ring.
Qed.

Lemma tabulate_put {T} n k (P Q : real -> T) :
  (k <= n)%nat ->
  (forall j, range 1 (INR n) j -> Q j = P (If j < INR (S k) then j else j + 1)) ->
  tabulate (INR (S n)) P = put k (tabulate (INR n) Q) (P (INR (S k))).
Proof.
  intros H same. apply nth_ext with (P 0) (P 0); [now rewrite put_length, !tabulate_length |].
  rewrite tabulate_length. intros j below. rewrite put_nth by now rewrite tabulate_length.
  cases; rewrite !tabulate_nth, ?same by (try (apply range_places; eexists; split; [reflexivity |]); lia).
  - now rewrite ite_true by (apply lt_INR; lia).
  - now subst.
  - rewrite ite_false, <- S_INR by (intros ?%INR_lt; lia). do 2 f_equal. lia.
Qed.

Lemma independence_laws_holds : law_independence_laws.
Proof.
  intros T t P Q m n i A whole -> place low high same. destruct (integer_natural m whole) as [n ->]; [lra |].
  rewrite <- S_INR in *. destruct (proj1 (range_places (S n) i)) as (k & -> & below); [easy |].
  unfold independent. rewrite (tabulate_put n k P Q) by (easy || lia).
  rewrite (mass_split (put k) (joint (tabulate (INR n) Q)) (P (INR (S k)))).
  - apply expect_on_support. intro l. destruct (Nat.eq_dec (List.length l) n); [right | left].
    + f_equal. extensionality p. now rewrite insert_put by lia.
    + apply joint_length. now rewrite tabulate_length.
  - apply splits_put, joint_length. now rewrite put_length.
  - apply joint_put.
Qed.
