(* Enclosures of exp, ln, sqrt, powers and floor. A guess is never trusted: a bad one only gives a wide result. *)
From Coq Require Import Lra Lia Bool.
From Pacproof Require Import Definitions Powers Sums Intervals.

(* 1 + y / k * (1 + y / (k + 1) * (...)) *)
Fixpoint horner (y k : real) (n : nat) : real := match n with O => 1 | S n => 1 + y * horner y (k + 1) n / k end.

Lemma horner_sum y n :
  forall k, horner y (INR (S k)) n = sum_f_R0 (fun i => INR (fact k) / INR (fact (i + k)) * y ^ i) n.
Proof.
  induction n as [| n IH]; intro k; [simpl; field; apply INR_fact_neq_0 |].
  cbn [horner]. rewrite <- S_INR, IH, (decomp_sum _ (S n)) by lia. f_equal; [simpl; field; apply INR_fact_neq_0 |].
  unfold Rdiv at 1. rewrite Rmult_comm, <- Rmult_assoc, scal_sum. apply sum_eq. intros i _.
  rewrite Nat.add_succ_comm, fact_simpl, mult_INR. cbn [pow]. field. auto using not_0_INR, INR_fact_neq_0.
Qed.

Lemma horner_bounded y n : -1 <= 2 * y <= 1 -> forall k, 1 <= k -> 0 <= horner y k n <= 2.
Proof.
  intro small. induction n as [| n IH]; intros k large; cbn [horner]; [lra |]. specialize (IH (k + 1) ltac:(lra)).
  assert (-1 <= y * horner y (k + 1) n <= 1) by nra. set (r := _ / k).
  assert (r * k = y * horner y (k + 1) n) by (unfold r; field; lra). nra.
Qed.

Lemma exp_horner y l h n : (forall more, l <= horner y 1 (n + more) <= h) -> l <= exp y <= h.
Proof.
  intro inside. assert (near : forall eps, 0 < eps -> l - eps < exp y < h + eps).
  { intros eps positive. destruct (E1_cvg y eps positive) as [N close].
    specialize (close (n + N)%nat ltac:(lia)). apply Rabs_def2 in close. specialize (inside N).
    replace (horner y 1 (n + N)) with (E1 y (n + N)) in inside; [lra |].
    rewrite (horner_sum y _ 0). apply sum_eq. intros. rewrite Nat.add_0_r. simpl. lra. }
  generalize (near (l - exp y)) (near (exp y - h)). lra.
Qed.

Fixpoint series (p : precision) (y : enclosure) (k : bigZ) (n : nat) : enclosure :=
  match n with
  | O => Between (0, 0)%bigZ (2, 0)%bigZ
  | S n => add p (whole 1) (div p (mul p y (series p y (k + 1) n)) (whole k))
  end.

Lemma series_sound p v y more n : contains v y -> -1 <= 2 * y <= 1 ->
  forall k, 1 <= big k -> contains (series p v k n) (horner y (big k) (n + more)).
Proof.
  intros Y small. induction n as [| n IH]; intros k large; cbn [series horner Nat.add].
  - cbn [contains]. rewrite !worth_integer. now apply horner_bounded.
  - specialize (IH (k + 1)%bigZ). to_reals. specialize (IH ltac:(lra)). enclosed.
Qed.

Definition exp_small (p : precision) (v : enclosure) (terms : nat) : enclosure :=
  if le p (Exact (- (1)) 2) v && le p v (Exact 1 2) then rounded p (series p v 1 terms) else Unknown.

Lemma exp_small_sound p v y n : contains v y -> contains (exp_small p v n) (exp y).
Proof.
  intro Y. unfold exp_small. destruct (_ && _) eqn:small; [| easy]. apply andb_prop in small as [L H].
  apply (le_sound _ _ _ (-1 / 2) y) in L; [| split; to_reals; lra | easy].
  apply (le_sound _ _ _ y (1 / 2)) in H; [| easy | split; to_reals; lra].
  assert (all : forall more, contains (rounded p (series p v 1 n)) (horner y 1 (n + more))).
  { intro. apply rounded_sound, (series_sound p v y more n Y ltac:(lra) 1). to_reals. lra. }
  destruct (series p v 1 n); [| | easy]; exact (exp_horner y _ _ n all).
Qed.

(* exp x = exp (x / 2^s) ^ 2^s *)
Definition exp_at (p : precision) (v : enclosure) : enclosure :=
  if is_zero v then whole 1 else
  let gain := (BigZ.sqrt (3 * digits p) + 1)%bigZ in
  let halvings := match magnitude p v with Some m => BigZ.max 0 (m * 10 / 3 + 4 + gain) | None => 0 end%bigZ in
  let q := finer p (halvings / 3 + 3) in
  let n := Z.to_pos (2 ^ BigZ.to_Z halvings) in
  let terms := Z.to_nat (BigZ.to_Z (digits q * 10 / 3 / gain + 2)) in
  raised q (exp_small q (div q v (whole (BigZ.of_Z (Zpos n)))) terms) n.

Lemma exp_at_sound p v x : contains v x -> contains (exp_at p v) (exp x).
Proof.
  intro X. unfold exp_at. destruct (is_zero v) eqn:zero; [rewrite (is_zero_sound _ _ X zero), exp_0; enclosed |].
  set (n := Z.to_pos _). eapply contains_eq; [apply raised_sound, exp_small_sound, div_sound, whole_sound; exact X |].
  rewrite <- Rpower_pow by apply exp_pos. unfold Rpower. rewrite ln_exp, big_of_Z, INR_IZR_INZ, positive_nat_Z.
  f_equal. field. now apply IZR_neq.
Qed.

Lemma exp_le x y : x <= y -> exp x <= exp y.
Proof. intros [less%exp_increasing | ->]; lra. Qed.

(* Beyond this, the kernel's exp overflows or underflows. *)
Definition far : enclosure := whole 10000000000000000000.

Definition enclose_exp (p : precision) : enclosure -> enclosure :=
  across p (fun v => le p v far)
    (fun v => if le p v (neg far) then span p (whole 0) (exp_at p (neg far)) else exp_at p v).

Lemma exp_sound p v x : contains v x -> contains (enclose_exp p v) (exp x).
Proof.
  apply (across_sound p (fun _ => True)); [easy | | split; now apply exp_le]. clear. intros v x X _.
  destruct (le p v _) eqn:tiny; [| now apply exp_at_sound]. pose (F := neg_sound far _ (whole_sound _)).
  apply (span_sound _ _ _ _ _ _ zero_sound (exp_at_sound _ _ _ F)).
  split; [apply Rlt_le, exp_pos | apply exp_le, (le_sound _ _ _ _ _ X F tiny)].
Qed.

(* For any g, ln x = g + ln t with t = x exp (- g), and 1 - 1 / t <= ln t <= t - 1. This is a step of Newton's. *)
Definition ln_near (p : precision) (v g : enclosure) : enclosure :=
  let t := mul p v (exp_at p (neg g)) in
  span p (add p g (sub p (whole 1) (div p (whole 1) t))) (add p g (sub p t (whole 1))).

Lemma ln_near_sound p v g x y : contains v x -> contains g y -> 0 < x -> contains (ln_near p v g) (ln x).
Proof.
  intros X Y positive. generalize (exp_at_sound p _ _ (neg_sound _ _ Y)) (exp_pos (- y)). intros E ?.
  apply span_sound with (y + (1 - 1 / (x * exp (- y)))) (y + (x * exp (- y) - 1)); [enclosed | enclosed |].
  generalize (exp_ineq1_le (ln x + - y)) (exp_ineq1_le (- (ln x + - y))).
  rewrite (exp_Ropp (_ + _)), exp_plus, exp_ln by easy. lra.
Qed.

(* Good to n places or so, if `guard` allows for the digits before the point. *)
Fixpoint ln_guess (v : enclosure) (guard : bigZ) (n : positive) : decimal :=
  let p := {| digits := BigZ.of_Z (Zpos n) + guard; exact_bits := 0 |} in
  let step g := opposite (estimate p (neg (ln_near p v (point g)))) in
  match n with
  | xO half | xI half => step (ln_guess v guard half)
  | xH => let (m, e) := estimate p v in
      step (step (e * 23025850929940456840179915 + (2 * log2 m + 1) * 3465735902799726547086161, - (25))%bigZ)
  end.

(* Near 1 it takes more places to get as many digits, until 0 is a good enough guess. *)
Definition ln_at (p : precision) (v : enclosure) : enclosure :=
  let zeros := match magnitude p (sub p v (whole 1)) with Some m => BigZ.max 0 (- m) | None => digits p end%bigZ in
  if (digits p <=? zeros)%bigZ then ln_near (finer p (digits p + 5)) v (whole 0)
  else let guard := (size (snd (estimate p v)) + 3)%bigZ in
    ln_near (finer p (zeros + guard)) v (point (ln_guess v guard (Z.to_pos (BigZ.to_Z ((digits p + zeros) / 2 + 1))))).

Definition enclose_ln (p : precision) : enclosure -> enclosure := across p (lt p (whole 0)) (ln_at p).

Lemma ln_sound p v x : contains v x -> contains (enclose_ln p v) (ln x).
Proof.
  apply (across_sound p (Rlt 0)); clear.
  - intros v x. apply lt_sound, zero_sound.
  - intros v x X ?. unfold ln_at. destruct (_ <=? _)%bigZ; eapply ln_near_sound; eauto using zero_sound, point_sound.
  - intros l x h ? ? [L H]. split; [destruct L as [L%ln_increasing | ->] | destruct H as [H%ln_increasing | ->]]; lra.
Qed.

Definition sqrt_guess (p : precision) (v : enclosure) : enclosure :=
  (let x := estimate p v in let e := (size (fst x) + snd x) / 2 - digits p in
    point (BigZ.sqrt (units (2 * e) x), e))%bigZ.

Definition exact_root (v : enclosure) : option enclosure :=
  match v with
  | Exact n d => let r := BigZ.sqrt (n * d) in if (0 <=? r) && (r * r =? n * d) then Some (Exact r d) else None
  | Between l h => if (fst l =? 0) && (fst h =? 0) then Some (whole 0) else None
  | Unknown => None
  end%bigZ.

Lemma exact_root_sound v x r : contains v x -> exact_root v = Some r -> contains r (sqrt x).
Proof.
  destruct v as [n d | l h |]; cbn [exact_root contains]; [| | easy].
  - intros [positive ->]. set (s := BigZ.sqrt _). case big_leb; [| easy]. case big_eqb; [| easy].
    intros square sign [= <-].
    to_reals. split; [easy |]. rewrite <- (sqrt_square (big s / big d)) by (apply Rle_mult_inv_pos; lra).
    f_equal. replace (big n) with (big s * big s / big d) by (rewrite square; field; lra). field. lra.
  - unfold worth. do 2 (case big_eqb; [intros -> | easy]). intros ? [= <-]. to_reals.
    replace x with 0 by lra. rewrite sqrt_0. enclosed.
Qed.

(* For any g > 0, the root is at most u = (g + x / g) / 2, and so at least x / u. *)
Definition sqrt_at (p : precision) (v : enclosure) : enclosure :=
  match exact_root v with
  | Some r => r
  | None =>
      let g := sqrt_guess p v in let u := div p (add p g (div p v g)) (whole 2) in
      if lt p (whole 0) g then span p (div p v u) u else Unknown
  end.

Definition enclose_sqrt (p : precision) : enclosure -> enclosure := across p (le p (whole 0)) (sqrt_at p).

Lemma sqrt_sound p v x : contains v x -> contains (enclose_sqrt p v) (sqrt x).
Proof.
  apply (across_sound p (Rle 0)); clear; [intros v x; apply le_sound, zero_sound | | split; now apply sqrt_le_1_alt].
  intros v x X sign. unfold sqrt_at. destruct (exact_root v) eqn:root; [eapply exact_root_sound; eauto |].
  assert (exists g, contains (sqrt_guess p v) g) as [g G] by (eexists; apply point_sound).
  destruct (lt p _ _) eqn:positive; [apply (lt_sound _ _ _ _ _ zero_sound G) in positive | easy].
  apply span_sound with (x / ((g + x / g) / big 2)) ((g + x / g) / big 2); [enclosed | enclosed |].
  to_reals. generalize (sqrt_pos x) (sqrt_sqrt x sign). generalize (sqrt x). intros r ? <-. set (u := _ / 2).
  assert (2 * u * g = g * g + r * r) by (unfold u; field; lra). generalize (Rle_0_sqr (g - r)). unfold Rsqr. intro.
  assert (0 < u) by nra. assert (r <= u) by nra. split; [| easy].
  replace r with (r / 1) at 3 by lra. apply quotient_le; nra.
Qed.

Definition enclose_power (p : precision) (a b : enclosure) : enclosure :=
  match as_integer b with
  | Some n => integer_power p (reduced a) n
  | None =>
      if lt p (whole 0) a then enclose_exp p (mul p b (enclose_ln p a))
      else if is_zero a && lt p (whole 0) b then whole 0 else Unknown
  end.

Lemma power_sound p a b x y : contains a x -> contains b y -> contains (enclose_power p a b) (power x y).
Proof.
  intros X Y. unfold enclose_power. destruct (as_integer b) eqn:integral.
  { rewrite (as_integer_sound _ _ _ Y integral), power_integer. enclosed. }
  destruct (lt p _ a) eqn:base.
  { rewrite power_positive by exact (lt_sound _ _ _ _ _ zero_sound X base). now apply exp_sound, mul_sound, ln_sound. }
  destruct (_ && _) eqn:zero; [| easy]. apply andb_prop in zero as [->%(is_zero_sound _ _ X) exponent].
  apply (lt_sound _ _ _ _ _ zero_sound Y) in exponent. unfold power. rewrite ite_true, ite_false by lra. enclosed.
Qed.

Lemma floor_between x n m : big n <= x < big m + 1 -> big n <= floor x <= big m.
Proof.
  unfold floor, big. destruct (base_Int_part x). intro.
  split; apply IZR_le, Z.lt_succ_r, lt_IZR; rewrite succ_IZR; lra.
Qed.

(* The kernel makes an integer of a floor with fewer than 3000 digits. *)
Definition is_long (x : decimal) : bool := negb ((fst x =? 0) || (snd x <=? 3000))%bigZ.

Definition enclose_floor (v : enclosure) : enclosure :=
  match v with
  | Exact n d => whole (n / d)
  | Between l h =>
      let low := if is_long l then l else (units 0 l, 0) in
      let high := if is_long h then h else (units 0 h, 0) in
      if negb (is_long l || is_long h) && (fst low =? fst high) then whole (fst low) else Between low high
  | Unknown => Unknown
  end%bigZ.

Lemma floor_sound v x : contains v x -> contains (enclose_floor v) (floor x).
Proof.
  destruct v as [n d | l h |]; cbn [enclose_floor]; [| | easy].
  - intros [positive X]. apply (contains_eq _ _ _ (whole_sound _)), Rle_antisym;
      apply (floor_between x (n / d) (n / d)); generalize (big_div n d positive);
      assert (x * big d = big n) by (subst; field; lra); nra.
  - intro X. cbn [contains] in X. generalize (units_floor 0 l) (units_floor 0 h). change (ten 0) with 1. intros L H.
    assert (inside := floor_between x (units 0 l) (units 0 h) ltac:(lra)).
    assert (floor x <= x) by apply base_Int_part.
    assert (long : is_long l = true -> worth l <= floor x).
    { unfold is_long. case (big_leb (snd l)); [now rewrite orb_true_r |]. change (big 3000) with 3000. intros ? _.
      assert (integral : worth l = big (fst l * 10 ^ snd l)) by (rewrite big_mul, big_ten by lra; reflexivity).
      rewrite integral. apply (floor_between x _ (units 0 h)). lra. }
    destruct (is_long l), (is_long h); try specialize (long eq_refl); cbn [negb orb andb fst]; try case big_eqb;
      cbn [contains whole]; rewrite ?worth_integer; to_reals; lra.
Qed.

Global Hint Resolve exp_sound ln_sound sqrt_sound power_sound floor_sound : enclosures.
