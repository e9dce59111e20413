(* The rules `enclose` and `enclose_box`: a comparison that the enclosures of its two sides confirm. *)
From Coq Require Import Lra Bool.
From Pacproof Require Import Expressions Intervals Elementary Tails.

Local Fixpoint evaluate (p : precision) (ranges : list enclosure) (e : expression) : enclosure :=
  let go := evaluate p ranges in
  match e with
  | Num top bottom => fitted p (Exact (BigZ.of_Z top) (BigZ.of_Z (Zpos bottom)))
  | Var place => nth place ranges Unknown
  | Add a b => add p (go a) (go b)
  | Sub a b => sub p (go a) (go b)
  | Neg a => neg (go a)
  | Mul a b => mul p (go a) (go b)
  | Div a b => div p (go a) (go b)
  | Pow a b => enclose_power p (go a) (go b)
  | Exp a => enclose_exp p (go a)
  | Ln a => enclose_ln p (go a)
  | Sqrt a => enclose_sqrt p (go a)
  | Abs a => let v := go a in max p v (neg v)
  | Min a b => neg (max p (neg (go a)) (neg (go b)))
  | Max a b => max p (go a) (go b)
  | Floor a => enclose_floor (go a)
  | Ceil a => neg (enclose_floor (neg (go a)))
  | Factorial n => enclose_factorial p (go n)
  | Binomial n k => enclose_binomial p (go n) (go k)
  | Binomial_tail m q k => enclose_tail p (go m) (go q) (go k)
  end.

Local Definition covers (ranges : list enclosure) (xs : list real) : Prop :=
  forall place, contains (nth place ranges Unknown) (nth place xs 0).

Local Lemma evaluate_sound p ranges xs e : covers ranges xs -> contains (evaluate p ranges e) (value xs e).
Proof.
  intro covered. induction e; cbn [evaluate value]; unfold ceil; try enclosed.
  - apply fitted_sound. rewrite number_quotient. split; to_reals; [now apply IZR_lt | easy].
  - apply contains_eq with (Rmax (value xs e) (- value xs e)); [enclosed |].
    unfold Rmax, Rabs. destruct Rle_dec, Rcase_abs; lra.
  - rewrite <- (Ropp_involutive (Rmin _ _)), Ropp_Rmin. enclosed.
Qed.

Local Definition box := list (expression * expression).

Local Definition confirms (ends : box) (f : formula) (p : precision) : bool :=
  let '(r, a, b) := f in
  let ranges := map (fun '(low, high) => span p (evaluate p [] low) (evaluate p [] high)) ends in
  let u := evaluate p ranges a in
  let v := evaluate p ranges b in
  match r with
  | Le => le p u v
  | Lt => lt p u v
  | Eq => le p u v && le p v u
  | NotLe => lt p v u
  | NotLt => le p v u
  | NotEq => lt p u v || lt p v u
  end.

(* The last has more digits than the kernel, and its limit on fractions. Most steps need only the first. *)
Local Definition precisions (digits : Z) : list precision :=
  let capped '(most, bits) := (Z.min digits most + 10, bits)%Z in
  let same (a b : Z * Z) : {a = b} + {a <> b} := ltac:(decide equality; apply Z.eq_dec) in
  map (fun '(digits, bits) => Build_precision (BigZ.of_Z digits) (BigZ.of_Z bits))
    (nodup same (map capped [(4, 1024); (30, 1024); (100, 1024); (100, 131072); (500, 131072); (digits, 131072)]%Z)).

(* Unlike `existsb`, it stops at the first when it is computed by value. *)
Local Fixpoint at_some (check : precision -> bool) (l : list precision) : bool :=
  match l with [] => false | p :: l => if check p then true else at_some check l end.

Local Fixpoint inside (xs : list real) (ends : box) (rest : Prop) : Prop :=
  match ends with
  | [] => rest
  | (low, high) :: ends => value [] low <= hd 0 xs -> hd 0 xs <= value [] high -> inside (tl xs) ends rest
  end.

Local Definition fails (xs : list real) (f : formula) : Prop :=
  let '(r, a, b) := f in
  holds xs (match r with Le => NotLe | Lt => NotLt | Eq => NotEq | NotLe => Le | NotLt => Lt | NotEq => Eq end, a, b).

Strategy expand [inside fails].

Local Lemma inside_covers p ends (rest : Prop) : forall xs,
  (covers (map (fun '(low, high) => span p (evaluate p [] low) (evaluate p [] high)) ends) xs -> rest) -> inside xs ends rest.
Proof.
  assert (none : forall xs, covers [] xs) by now intros ? [].
  induction ends as [| [low high] ends IH]; cbn [inside map]; intros xs use; [auto |].
  intros above below. apply IH. intro covered. apply use. intros [| place]; cbn [nth].
  - apply span_sound with (value [] low) (value [] high); auto using evaluate_sound. now destruct xs.
  - specialize (covered place). now destruct xs, place.
Qed.

Theorem enclose xs digits ends f : at_some (confirms ends f) (precisions digits) = true -> inside xs ends (fails xs f -> False).
Proof.
  induction (precisions digits) as [| p others IH]; [easy |]. cbn [at_some].
  destruct (confirms ends f p) eqn:confirmed; [intros _ | easy]. apply (inside_covers p). intro covered.
  destruct f as [[r a] b]. revert confirmed. cbn [confirms].
  pose (A := evaluate_sound p _ _ a covered). pose (B := evaluate_sound p _ _ b covered).
  generalize (le_sound p _ _ _ _ A B) (le_sound p _ _ _ _ B A) (lt_sound p _ _ _ _ A B) (lt_sound p _ _ _ _ B A).
  destruct r; cbn [fails holds]; rewrite ?andb_true_iff, ?orb_true_iff; intuition lra.
Qed.
