(* Decimal floating point, rounded down. It is decimal so that a number which the kernel holds exactly is held here. *)
From Coq Require Import Reals Lra Lia.
From Bignums Require Export BigZ.
Open Scope R_scope.

Definition big (m : bigZ) : R := IZR (BigZ.to_Z m).

Lemma big_add a b : big (a + b) = big a + big b.
Proof. unfold big. now rewrite BigZ.spec_add, plus_IZR. Qed.
Lemma big_sub a b : big (a - b) = big a - big b.
Proof. unfold big. now rewrite BigZ.spec_sub, minus_IZR. Qed.
Lemma big_mul a b : big (a * b) = big a * big b.
Proof. unfold big. now rewrite BigZ.spec_mul, mult_IZR. Qed.
Lemma big_opp a : big (- a) = - big a.
Proof. unfold big. now rewrite BigZ.spec_opp, opp_IZR. Qed.
Lemma big_of_Z a : big (BigZ.of_Z a) = IZR a.
Proof. unfold big. now rewrite BigZ.spec_of_Z. Qed.
Lemma big_0 : big 0 = 0. Proof. reflexivity. Qed.
Lemma big_1 : big 1 = 1. Proof. reflexivity. Qed.
Lemma big_2 : big 2 = 2. Proof. reflexivity. Qed.
Ltac reals := rewrite ?big_add, ?big_sub, ?big_mul, ?big_opp, ?big_of_Z, ?big_0, ?big_1, ?big_2 in *.
Ltac to_reals := repeat progress reals.

Lemma big_leb a b : BoolSpec (big a <= big b) (big b < big a) (a <=? b)%bigZ.
Proof. rewrite BigZ.spec_leb. case Z.leb_spec; constructor; [now apply IZR_le | now apply IZR_lt]. Qed.

Lemma big_eqb a b : BoolSpec (big a = big b) (big a <> big b) (a =? b)%bigZ.
Proof. rewrite BigZ.spec_eqb. case Z.eqb_spec; constructor; [now apply IZR_eq | now apply IZR_neq]. Qed.

Lemma big_gap a b : big a < big b -> big a + 1 <= big b.
Proof. unfold big. intros less%lt_IZR. rewrite <- plus_IZR. apply IZR_le. lia. Qed.

Lemma big_div a b : 0 < big b -> big (a / b) * big b <= big a < (big (a / b) + 1) * big b.
Proof.
  unfold big. intros positive%lt_IZR. rewrite BigZ.spec_div, <- plus_IZR, <- !mult_IZR.
  generalize (Z.mul_div_le (BigZ.to_Z a) _ positive) (Z.mul_succ_div_gt (BigZ.to_Z a) _ positive).
  split; [apply IZR_le | apply IZR_lt]; lia.
Qed.

Lemma big_div_exact a b n : big b <> 0 -> big a = IZR n * big b -> big (a / b) = IZR n.
Proof.
  unfold big. rewrite <- mult_IZR, BigZ.spec_div. intros nonzero ->%eq_IZR. rewrite Z.div_mul; congruence.
Qed.

Definition ten (e : bigZ) : R := powerRZ 10 (BigZ.to_Z e).

Lemma ten_positive e : 0 < ten e.
Proof. apply powerRZ_lt. lra. Qed.

Lemma ten_add e f : ten (e + f) = ten e * ten f.
Proof. unfold ten. rewrite BigZ.spec_add. apply powerRZ_add. lra. Qed.

Lemma ten_sub e f : ten e = ten (e - f) * ten f.
Proof. rewrite <- ten_add. unfold ten. rewrite BigZ.spec_add, BigZ.spec_sub. f_equal. lia. Qed.

Lemma big_ten e : 0 <= big e -> big (10 ^ e) = ten e.
Proof.
  unfold big, ten. intros sign%le_IZR. rewrite BigZ.spec_pow.
  destruct (BigZ.to_Z e); [easy | apply Zpower_pos_powerRZ | lia].
Qed.

Definition decimal := (bigZ * bigZ)%type.
Definition worth (x : decimal) : R := big (fst x) * ten (snd x).

Lemma worth_integer m : worth (m, 0%bigZ) = big m.
Proof. apply Rmult_1_r. Qed.

Definition log2 (m : bigZ) : bigZ := BigZ.log2 (BigZ.abs m).

(* About the number of digits. It only guides choices. *)
Definition size (m : bigZ) : bigZ := log2 m * 30103 / 100000 + 1.

Lemma below_ten m e : big (log2 m) < big e -> - ten e <= big m < ten e.
Proof.
  intros less%lt_IZR. unfold log2 in less. rewrite BigZ.spec_log2, BigZ.spec_abs in less.
  generalize (Z.log2_nonneg (Z.abs (BigZ.to_Z m))). intro sign.
  rewrite <- big_ten by (apply IZR_le; lia). unfold big. rewrite BigZ.spec_pow, <- opp_IZR.
  change (BigZ.to_Z 10) with 10%Z.
  assert (2 ^ BigZ.to_Z e <= 10 ^ BigZ.to_Z e)%Z by (apply Z.pow_le_mono_l; lia).
  assert (Z.abs (BigZ.to_Z m) < 2 ^ BigZ.to_Z e)%Z by (apply Z.log2_lt_cancel; rewrite Z.log2_pow2; lia).
  split; [apply IZR_le | apply IZR_lt]; lia.
Qed.

(* The floor of x / 10^e. No long power is computed for an x that is far smaller. *)
Definition units (e : bigZ) (x : decimal) : bigZ :=
  let (m, f) := x in
  (if m =? 0 then 0
   else if e <=? f then m * 10 ^ (f - e)
   else if e - f <=? log2 m then m / 10 ^ (e - f)
   else if 0 <=? m then 0 else - (1))%bigZ.

Lemma units_floor e x : big (units e x) * ten e <= worth x < (big (units e x) + 1) * ten e.
Proof.
  destruct x as [m f]. unfold units, worth. cbn [fst snd]. generalize (ten_positive e) (ten_positive f). intros E F.
  case big_eqb; [intros ->; to_reals; lra | intros _]. case big_leb; intro order.
  - rewrite big_mul, big_ten, (ten_sub f e) by (to_reals; lra). lra.
  - rewrite (ten_sub e f). case big_leb; [intros _ | intros small%below_ten; case big_leb; to_reals; nra].
    generalize (big_div m (10 ^ (e - f))) (ten_positive (e - f)). rewrite big_ten by (to_reals; lra).
    intros bounds [? ?]%bounds. nra.
Qed.

Definition opposite (x : decimal) : decimal := (- fst x, snd x)%bigZ.
Definition times (x y : decimal) : decimal := (fst x * fst y, snd x + snd y)%bigZ.

Lemma worth_opposite x : worth (opposite x) = - worth x.
Proof. unfold worth. cbn [opposite fst snd]. rewrite big_opp. ring. Qed.

Lemma worth_times x y : worth (times x y) = worth x * worth y.
Proof. unfold worth. cbn [times fst snd]. rewrite big_mul, ten_add. ring. Qed.

Definition nonnegative (x : decimal) : bool := (0 <=? fst x)%bigZ.

Lemma nonnegative_spec x : BoolSpec (0 <= worth x) (worth x < 0) (nonnegative x).
Proof. unfold nonnegative, worth. generalize (ten_positive (snd x)). case big_leb; constructor; to_reals; nra. Qed.

Definition at_most (x y : decimal) : bool :=
  (if snd y <=? snd x then fst x <=? units (snd x) y else - fst y <=? units (snd y) (opposite x))%bigZ.

Lemma at_most_spec x y : BoolSpec (worth x <= worth y) (worth y < worth x) (at_most x y).
Proof.
  assert (one_way : forall x y, BoolSpec (worth x <= worth y) (worth y < worth x) (fst x <=? units (snd x) y)%bigZ).
  { clear. intros x y. generalize (units_floor (snd x) y) (ten_positive (snd x)).
    case big_leb; [| intros ?%big_gap]; constructor; unfold worth in *; nra. }
  unfold at_most. destruct (snd y <=? snd x)%bigZ; [apply one_way |].
  generalize (one_way (opposite y) (opposite x)). rewrite !worth_opposite. cbn [opposite fst snd].
  intros []; constructor; lra.
Qed.

Definition least (x y : decimal) : decimal := if at_most x y then x else y.

Lemma worth_least x y : worth (least x y) = Rmin (worth x) (worth y).
Proof. unfold least. case at_most_spec; intro; [rewrite Rmin_left | rewrite Rmin_right]; lra. Qed.

Section Rounding.
  Variable digits : bigZ.

  Definition down (x : decimal) : decimal :=
    (let extra := size (fst x) - digits in
     if extra <=? 0 then x else let e := snd x + extra in (units e x, e))%bigZ.

  Lemma down_le x : worth (down x) <= worth x.
  Proof. unfold down. destruct (_ <=? _)%bigZ; [lra | apply units_floor]. Qed.

  Definition plus_down (x y : decimal) : decimal :=
    (if fst x =? 0 then y else if fst y =? 0 then x else
     let reach := digits + size (fst x) + size (fst y) in
     let e := BigZ.max (BigZ.min (snd x) (snd y)) (BigZ.max (snd x) (snd y) - reach) in
     down (units e x + units e y, e))%bigZ.

  Lemma plus_down_le x y : worth (plus_down x y) <= worth x + worth y.
  Proof.
    unfold plus_down. do 2 (case big_eqb; [unfold worth; intros ->; to_reals; lra | intros _]).
    set (e := BigZ.max _ _). eapply Rle_trans; [apply down_le |].
    generalize (units_floor e x) (units_floor e y). unfold worth. cbn [fst snd]. to_reals. lra.
  Qed.

  Definition over_down (x y : decimal) : decimal :=
    (let e := snd x + size (fst x) - size (fst y) - digits in (units e x / fst y, e - snd y))%bigZ.

  Lemma over_down_le x y : 0 < worth y -> worth (over_down x y) <= worth x / worth y.
  Proof.
    intro positive. apply Rmult_le_reg_r with (worth y); [easy |].
    replace (worth x / worth y * worth y) with (worth x) by (field; lra).
    unfold over_down. set (e := (_ - digits)%bigZ). eapply Rle_trans; [| apply (units_floor e)].
    generalize (ten_positive e) (ten_positive (snd y)). intros E F.
    destruct (big_div (units e x) (fst y)) as [bound _]; [unfold worth in positive; nra |].
    apply (Rmult_le_compat_r (ten e)) in bound; [| lra]. rewrite (ten_sub e (snd y)) in bound at 1.
    unfold worth. cbn [fst snd]. lra.
  Qed.
End Rounding.
