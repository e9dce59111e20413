(* Arithmetic on enclosures: an exact fraction where that is affordable, else an interval with decimal ends. *)
From Coq Require Import Reals Lra Lia Bool.
From Pacproof Require Export Decimals.

Inductive enclosure := Exact (top bottom : bigZ) | Between (low high : decimal) | Unknown.

Definition contains (v : enclosure) (x : R) : Prop :=
  match v with
  | Exact n d => 0 < big d /\ x = big n / big d
  | Between l h => worth l <= x <= worth h
  | Unknown => True
  end.

Record precision := { digits : bigZ; exact_bits : bigZ }.

(* The same with more digits, and with no fractions. *)
Definition finer (p : precision) (extra : bigZ) : precision := {| digits := digits p + extra; exact_bits := 0 |}.

Definition whole (n : bigZ) : enclosure := Exact n 1.
Definition point (x : decimal) : enclosure := Between x x.
Definition bits (n d : bigZ) : bigZ := log2 n + log2 d + 2.

Definition neg (v : enclosure) : enclosure :=
  match v with Exact n d => Exact (- n) d | Between l h => Between (opposite h) (opposite l) | Unknown => v end.

Definition is_zero (v : enclosure) : bool := match v with Exact n _ => (n =? 0)%bigZ | _ => false end.

Definition reduced (v : enclosure) : enclosure :=
  match v with Exact n d => let g := BigZ.gcd n d in Exact (n / g) (d / g) | _ => v end.

Definition as_integer (v : enclosure) : option Z :=
  match v with
  | Exact n d => let q := (n / d)%bigZ in if (q * d =? n)%bigZ then Some (BigZ.to_Z q) else None
  | _ => None
  end.

Lemma contains_eq v x y : contains v x -> x = y -> contains v y.
Proof. congruence. Qed.

Lemma whole_sound n : contains (whole n) (big n).
Proof. unfold whole, contains. to_reals. lra. Qed.

Lemma zero_sound : contains (whole 0) 0. Proof. exact (whole_sound 0). Qed.
Lemma one_sound : contains (whole 1) 1. Proof. exact (whole_sound 1). Qed.

Lemma point_sound x : contains (point x) (worth x).
Proof. simpl. lra. Qed.

Lemma neg_sound v x : contains v x -> contains (neg v) (- x).
Proof. destruct v; cbn [neg contains]; rewrite ?worth_opposite; to_reals; lra. Qed.

Lemma is_zero_sound v x : contains v x -> is_zero v = true -> x = 0.
Proof. destruct v; try easy. cbn [is_zero]. intros [_ ->]. case big_eqb; [intros ->; to_reals; lra | easy]. Qed.

Lemma reduced_sound v x : contains v x -> contains (reduced v) x.
Proof.
  destruct v as [n d | |]; try easy. intros [positive ->]. cbn [reduced contains]. set (g := BigZ.gcd n d).
  assert (common : 0 <= big g /\ (exists a, big n = IZR a * big g) /\ exists b, big d = IZR b * big g).
  { unfold g, big. rewrite BigZ.spec_gcd. split; [apply IZR_le, Z.gcd_nonneg |].
    destruct (Z.gcd_divide_l (BigZ.to_Z n) (BigZ.to_Z d)) as [a ?].
    destruct (Z.gcd_divide_r (BigZ.to_Z n) (BigZ.to_Z d)) as [b ?].
    split; [exists a | exists b]; rewrite <- mult_IZR; now f_equal. }
  destruct common as (sign & [a A] & [b B]). assert (big g <> 0 /\ 0 < IZR b) as [] by nra.
  rewrite (big_div_exact n g a), (big_div_exact d g b), A, B by easy. split; [easy | field; lra].
Qed.

Lemma as_integer_sound v x n : contains v x -> as_integer v = Some n -> x = IZR n.
Proof.
  destruct v as [m d | |]; try easy. cbn [as_integer]. intros [positive ->]. case big_eqb; [| easy].
  intros <- [= <-]. fold (big (m / d)). to_reals. field. lra.
Qed.

Lemma quotient_le a b c d : 0 < b -> 0 < d -> a * d <= c * b -> a / b <= c / d.
Proof.
  intros. apply Rmult_le_reg_r with (b * d); [nra |].
  replace (a / b * (b * d)) with (a * d) by (field; lra). now replace (c / d * (b * d)) with (c * b) by (field; lra).
Qed.

Definition corners (l h l' h' : decimal) : decimal :=
  least (least (times l l') (times l h')) (least (times h l') (times h h')).

Lemma corners_le l h l' h' x y :
  worth l <= x <= worth h -> worth l' <= y <= worth h' -> worth (corners l h l' h') <= x * y.
Proof.
  assert (side : forall c, worth l' <= y <= worth h' -> Rmin (c * worth l') (c * worth h') <= c * y).
  { intros c ?. unfold Rmin. destruct Rle_dec, (Rle_dec 0 c); nra. }
  intros X Y. unfold corners. rewrite !worth_least, !worth_times.
  generalize (side (worth l) Y) (side (worth h) Y). generalize (Rmin (worth l * worth l') (worth l * worth h')).
  generalize (Rmin (worth h * worth l') (worth h * worth h')). intros a b. unfold Rmin.
  destruct Rle_dec, (Rle_dec 0 y); nra.
Qed.

Section Arithmetic.
  Variable p : precision.

  (* [l, h] / [l', h'], where 0 < l'. *)
  Definition divided (l h l' h' : decimal) : enclosure :=
    let bound x := over_down (digits p) x (if nonnegative x then h' else l') in
    Between (bound l) (opposite (bound (opposite h))).

  Lemma divided_sound l h l' h' x y :
    worth l <= x <= worth h -> worth l' <= y <= worth h' -> 0 < worth l' -> contains (divided l h l' h') (x / y).
  Proof.
    intros X Y positive.
    assert (bound :
      forall c z, worth c <= z -> worth (over_down (digits p) c (if nonnegative c then h' else l')) <= z / y).
    { intros c z ?. case nonnegative_spec; intro; (eapply Rle_trans; [apply over_down_le | apply quotient_le]); nra. }
    split; [now apply bound |]. generalize (bound (opposite h) (- x)). rewrite !worth_opposite. lra.
  Qed.

  Definition rounded (v : enclosure) : enclosure :=
    match v with Exact n d => divided (n, 0) (n, 0) (d, 0) (d, 0) | _ => v end%bigZ.

  Lemma rounded_sound v x : contains v x -> contains (rounded v) x.
  Proof. destruct v; try easy. intros [? ->]. apply divided_sound; rewrite worth_integer; lra. Qed.

  Definition on_ends {T} (default : T) (a b : enclosure) (f : decimal -> decimal -> decimal -> decimal -> T) : T :=
    match rounded a, rounded b with Between l h, Between l' h' => f l h l' h' | _, _ => default end.

  Lemma on_ends_sound {T} (P : T -> Prop) default a b f x y : contains a x -> contains b y -> P default ->
    (forall l h l' h', worth l <= x <= worth h -> worth l' <= y <= worth h' -> P (f l h l' h')) ->
      P (on_ends default a b f).
  Proof. intros X%rounded_sound Y%rounded_sound. unfold on_ends. destruct (rounded a), (rounded b); auto. Qed.

  Definition fits (times : bigZ) (v : enclosure) : bool :=
    match v with Exact n d => (bits n d <=? times * exact_bits p)%bigZ | _ => true end.

  Definition fitted (v : enclosure) : enclosure := if fits 1 v then v else rounded v.

  (* A gcd is slow, so it is taken only to keep a fraction from being rounded. *)
  Definition settled (v : enclosure) : enclosure := if fits 1 v then v else fitted (if fits 4 v then reduced v else v).

  Lemma fitted_sound v x : contains v x -> contains (fitted v) x.
  Proof. unfold fitted. destruct fits; auto using rounded_sound. Qed.

  Lemma settled_sound v x : contains v x -> contains (settled v) x.
  Proof. unfold settled. destruct (fits 1 v), (fits 4 v); auto using fitted_sound, reduced_sound. Qed.

  Definition le (a b : enclosure) : bool :=
    match a, b with
    | Exact n d, Exact n' d' => (n * d' <=? n' * d)%bigZ
    | _, _ => on_ends false a b (fun _ h l' _ => at_most h l')
    end.

  Definition lt (a b : enclosure) : bool :=
    match a, b with
    | Exact n d, Exact n' d' => negb (n' * d <=? n * d')%bigZ
    | _, _ => on_ends false a b (fun _ h l' _ => negb (at_most l' h))
    end.

  Lemma le_sound a b x y : contains a x -> contains b y -> le a b = true -> x <= y.
  Proof.
    intros X Y. assert (ends : on_ends false a b (fun _ h l' _ => at_most h l') = true -> x <= y).
    { apply (on_ends_sound (fun r => r = true -> x <= y) _ _ _ _ _ _ X Y); [easy |]. intros l h l' h'.
      case at_most_spec; [lra | easy]. }
    destruct a, b; try exact ends. destruct X as [? ->], Y as [? ->]. cbn [le].
    case big_leb; [to_reals; intros; now apply quotient_le | easy].
  Qed.

  Lemma lt_sound a b x y : contains a x -> contains b y -> lt a b = true -> x < y.
  Proof.
    intros X Y. assert (ends : on_ends false a b (fun _ h l' _ => negb (at_most l' h)) = true -> x < y).
    { apply (on_ends_sound (fun r => r = true -> x < y) _ _ _ _ _ _ X Y); [easy |]. intros l h l' h'.
      case at_most_spec; [easy | lra]. }
    destruct a as [n d | |], b as [n' d' | |]; try exact ends. destruct X as [? X], Y as [? Y]. cbn [lt].
    case big_leb; [easy |]. to_reals. replace (big n) with (x * big d) by (subst; field; lra).
    replace (big n') with (y * big d') by (subst; field; lra). assert (0 < big d * big d') by nra. clear X Y. nra.
  Qed.

  Definition add (a b : enclosure) : enclosure :=
    match a, b with
    | Exact n d, Exact n' d' => settled (Exact (n * d' + n' * d) (d * d'))
    | _, _ => on_ends Unknown a b (fun l h l' h' =>
        Between (plus_down (digits p) l l') (opposite (plus_down (digits p) (opposite h) (opposite h'))))
    end.

  Definition sub (a b : enclosure) : enclosure := add a (neg b).

  Lemma add_sound a b x y : contains a x -> contains b y -> contains (add a b) (x + y).
  Proof.
    intros X Y. destruct a, b; cbn [add].
    1: { destruct X as [? ->], Y as [? ->]. apply settled_sound. split; to_reals; [nra | field; lra]. }
    all: apply (on_ends_sound (fun v => contains v _) _ _ _ _ _ _ X Y); [easy |]; intros l h l' h'; cbn [contains];
      generalize (plus_down_le (digits p) l l') (plus_down_le (digits p) (opposite h) (opposite h'));
      rewrite !worth_opposite; lra.
  Qed.

  Lemma sub_sound a b x y : contains a x -> contains b y -> contains (sub a b) (x - y).
  Proof. intros. now apply add_sound, neg_sound. Qed.

  (* [l, h] * n / d, rounded once. *)
  Definition scaled (l h : decimal) (n d : bigZ) : enclosure :=
    (if n =? 0 then whole 0 else
     let (l, h) := if 0 <=? n then (l, h) else (h, l) in divided (times l (n, 0)) (times h (n, 0)) (d, 0) (d, 0))%bigZ.

  Lemma scaled_sound l h n d x y :
    worth l <= x <= worth h -> contains (Exact n d) y -> contains (scaled l h n d) (x * y).
  Proof.
    intros X [? ->]. unfold scaled.
    case big_eqb; [intros ->; apply (contains_eq _ _ _ zero_sound); to_reals; lra | intros _].
    replace (x * _) with (x * big n / big d) by lra.
    case big_leb; intro; apply divided_sound; rewrite ?worth_times, ?worth_integer; to_reals; nra.
  Qed.

  Definition product (a b : enclosure) : enclosure :=
    match a, b with
    | Exact n d, Exact n' d' => Exact (n * n') (d * d')
    | Between l h, Exact n d | Exact n d, Between l h => scaled l h n d
    | Between l h, Between l' h' =>
        let (low, minus_high) :=
          if nonnegative l && nonnegative l' then (times l l', times (opposite h) h')
          else (corners l h l' h', corners (opposite h) (opposite l) l' h') in
        Between (down (digits p) low) (opposite (down (digits p) minus_high))
    | _, _ => Unknown
    end.

  Definition mul (a b : enclosure) : enclosure := settled (product a b).

  Lemma product_sound a b x y : contains a x -> contains b y -> contains (product a b) (x * y).
  Proof.
    intros X Y. destruct a as [| l h |], b as [| l' h' |]; try exact I; cbn [product].
    - destruct X as [? ->], Y as [? ->]. split; to_reals; [nra | field; lra].
    - rewrite Rmult_comm. now apply scaled_sound.
    - now apply scaled_sound.
    - assert (outward : forall u v, worth u <= x * y -> worth v <= - x * y ->
        contains (Between (down (digits p) u) (opposite (down (digits p) v))) (x * y)).
      { intros u v. generalize (down_le (digits p) u) (down_le (digits p) v). cbn [contains]. rewrite worth_opposite.
        lra. }
      cbn [contains] in X, Y. destruct (nonnegative_spec l), (nonnegative_spec l'); apply outward;
        try apply corners_le; rewrite ?worth_times, ?worth_opposite; nra.
  Qed.

  Lemma mul_sound a b x y : contains a x -> contains b y -> contains (mul a b) (x * y).
  Proof. intros. now apply settled_sound, product_sound. Qed.

  Definition over_positive (a b : enclosure) : enclosure :=
    match b with
    | Exact n d => if (n <=? 0)%bigZ then Unknown else mul a (Exact d n)
    | _ => if is_zero a then a else on_ends Unknown a b (fun l h l' h' =>
        if nonnegative (opposite l') then Unknown else divided l h l' h')
    end.

  Definition div (a b : enclosure) : enclosure :=
    if lt b (whole 0) then over_positive (neg a) (neg b) else over_positive a b.

  Lemma over_positive_sound a b x y : contains a x -> contains b y -> contains (over_positive a b) (x / y).
  Proof.
    intros X Y. destruct b; cbn [over_positive].
    1: { destruct Y as [? ->]. case big_leb; [easy |]. to_reals. intro. apply mul_sound; [easy |].
      split; [easy | field; lra]. }
    all: destruct (is_zero a) eqn:zero; [apply (contains_eq _ _ _ X); rewrite (is_zero_sound _ _ X zero); lra |];
      apply (on_ends_sound (fun v => contains v _) _ _ _ _ _ _ X Y); [easy |]; intros l h l' h' ? ?;
      case nonnegative_spec; [easy |]; rewrite worth_opposite; intro; apply divided_sound; lra.
  Qed.

  Lemma div_sound a b x y : contains a x -> contains b y -> contains (div a b) (x / y).
  Proof.
    intros X Y. unfold div. destruct (lt b _) eqn:negative; [| now apply over_positive_sound].
    apply (lt_sound _ _ _ _ Y zero_sound) in negative. replace (x / y) with (- x / - y) by (field; lra).
    apply over_positive_sound; now apply neg_sound.
  Qed.

  Fixpoint raised (a : enclosure) (n : positive) : enclosure :=
    match n with
    | xH => a
    | xO n => let r := raised a n in fitted (product r r)
    | xI n => let r := raised a n in fitted (product (fitted (product r r)) a)
    end.

  Lemma raised_sound a x n : contains a x -> contains (raised a n) (x ^ Pos.to_nat n).
  Proof.
    intro X. induction n as [n | n |]; cbn [raised].
    - replace (Pos.to_nat n~1) with (Pos.to_nat n + Pos.to_nat n + 1)%nat by lia. rewrite !pow_add, pow_1.
      auto using fitted_sound, product_sound.
    - replace (Pos.to_nat n~0) with (Pos.to_nat n + Pos.to_nat n)%nat by lia. rewrite pow_add.
      auto using fitted_sound, product_sound.
    - now rewrite pow_1.
  Qed.

  Definition integer_power (a : enclosure) (n : Z) : enclosure :=
    match n with Z0 => whole 1 | Zpos n => raised a n | Zneg n => div (whole 1) (raised a n) end.

  Lemma integer_power_sound a x n : contains a x -> contains (integer_power a n) (powerRZ x n).
  Proof.
    intro X. destruct n; [apply one_sound | now apply raised_sound |].
    eapply contains_eq; [apply div_sound; [apply one_sound | apply raised_sound, X] | simpl; lra].
  Qed.

  (* Of two that are equal, it keeps the one that is exact. *)
  Definition max (a b : enclosure) : enclosure :=
    let ordered a b :=
      if le a b then b else if le b a then a
      else on_ends Unknown a b (fun l h l' h' =>
        Between (if at_most l l' then l' else l) (if at_most h h' then h' else h)) in
    match a with Exact _ _ => ordered b a | _ => ordered a b end.

  Lemma max_sound a b x y : contains a x -> contains b y -> contains (max a b) (Rmax x y).
  Proof.
    intros X Y. cbv beta delta [max]. set (ordered := fun a b : enclosure => _).
    assert (sound : forall a b x y, contains a x -> contains b y -> contains (ordered a b) (Rmax x y)).
    { clear. intros a b x y X Y. unfold ordered.
      destruct (le a b) eqn:up; [now rewrite Rmax_right by exact (le_sound _ _ _ _ X Y up) |].
      destruct (le b a) eqn:down; [now rewrite Rmax_left by exact (le_sound _ _ _ _ Y X down) |].
      apply (on_ends_sound (fun v => contains v _) _ _ _ _ _ _ X Y); [easy |]. intros l h l' h'. cbn [contains].
      unfold Rmax. destruct Rle_dec, (at_most_spec l l'), (at_most_spec h h'); lra. }
    destruct a; [rewrite Rmax_comm | |]; now apply sound.
  Qed.

  (* From the low end of a to the high end of b. *)
  Definition span (a b : enclosure) : enclosure := on_ends Unknown a b (fun l _ _ h => Between l h).

  Lemma span_sound a b x y z : contains a x -> contains b y -> x <= z <= y -> contains (span a b) z.
  Proof. intros X Y ?. apply (on_ends_sound (fun v => contains v _) _ _ _ _ _ _ X Y); [easy |]. simpl. intros. lra. Qed.

  (* An increasing function, of which f need be tight only at a point. *)
  Definition across (defined : enclosure -> bool) (f : enclosure -> enclosure) (v : enclosure) : enclosure :=
    match v with
    | Between l h => if defined (point l) && defined (point h) then span (f (point l)) (f (point h)) else Unknown
    | _ => if defined v then f v else Unknown
    end.

  Lemma across_sound (D : R -> Prop) (F : R -> R) defined f :
    (forall v x, contains v x -> defined v = true -> D x) ->
    (forall v x, contains v x -> D x -> contains (f v) (F x)) ->
    (forall l x h, D l -> D h -> l <= x <= h -> F l <= F x <= F h) ->
    forall v x, contains v x -> contains (across defined f v) (F x).
  Proof.
    intros domain sound monotone v x X. destruct v as [| l h |]; cbn [across].
    1, 3: destruct (defined _) eqn:inside; [eauto | easy].
    destruct (defined (point l)) eqn:L, (defined (point h)) eqn:H; try easy.
    apply (domain _ _ (point_sound _)) in L, H.
    apply span_sound with (F (worth l)) (F (worth h)); auto using point_sound.
  Qed.

  (* These two only guide choices: a number near v, and about the number of its digits before the point. *)
  Definition estimate (v : enclosure) : decimal := match rounded v with Between l _ => l | _ => (0, 0)%bigZ end.
  Definition magnitude (v : enclosure) : option bigZ :=
    let (m, e) := estimate v in (if m =? 0 then None else Some (size m + e))%bigZ.
End Arithmetic.

Create HintDb enclosures discriminated.
Global Hint Constants Opaque : enclosures.
Global Hint Resolve whole_sound zero_sound one_sound point_sound neg_sound reduced_sound rounded_sound settled_sound
  add_sound sub_sound mul_sound div_sound raised_sound integer_power_sound max_sound : enclosures.
Ltac enclosed := solve [auto 12 with enclosures nocore].
