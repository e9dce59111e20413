(* The rules `add_up` and `integer`. *)
From Coq Require Import QArith Qreals Lra Bool.
From Pacproof Require Export Expressions.
From Pacproof Require Import NormalForms.
Local Open Scope R_scope.

(* A weight, and the comparisons whose product it multiplies. *)
Definition row := (expression * list formula)%type.

Definition gap (f : formula) : expression :=
  match f with ((NotLe | NotLt), a, b) => Sub a b | (NotEq, _, _) => Num 0 1 | (_, a, b) => Sub b a end.
Definition is_equation (f : formula) : bool := match f with (Eq, _, _) => true | _ => false end.
Definition is_strict (f : formula) : bool := match f with ((Lt | NotLe), _, _) => true | _ => false end.
Definition is_positive (e : expression) : bool := match e with Num (Zpos _) _ => true | _ => false end.
Definition summand (r : row) : expression := fold_right (fun f => Mul (gap f)) (fst r) (snd r).
Definition summed (rows : list row) : expression := fold_right (fun r => Add (summand r)) (Num 0 1) rows.
Definition is_allowed (r : row) : bool := is_positive (fst r) || existsb is_equation (snd r).
Definition is_strict_row (r : row) : bool := is_positive (fst r) && forallb is_strict (snd r).

Definition contradictory (divisors : list nat) (rows : list row) : bool :=
  forallb is_allowed rows &&
  match as_constant (normal divisors false (summed rows)) with
  | Some (Qmake (Zneg _) _) => true
  | Some (Qmake Z0 _) => existsb is_strict_row rows
  | _ => false
  end.

Lemma gap_sign xs f :
  holds xs f ->
  0 <= value xs (gap f) /\
  (is_equation f = true -> value xs (gap f) = 0) /\
  (is_strict f = true -> 0 < value xs (gap f)).
Proof. destruct f as [[[] a] b]; simpl; repeat split; try easy; lra. Qed.

Lemma positive_value xs e : is_positive e = true -> 0 < value xs e.
Proof.
  destruct e as [[] ? | | | | | | | | | | | | | | | | | |]; try easy. intros _. cbn [value].
  rewrite number_quotient. apply Rdiv_lt_0_compat; now apply IZR_lt.
Qed.

Lemma summand_sign xs r :
  Forall (holds xs) (snd r) ->
  (is_allowed r = true -> 0 <= value xs (summand r)) /\ (is_strict_row r = true -> 0 < value xs (summand r)).
Proof.
  destruct r as [w fs]. unfold is_allowed, is_strict_row, summand. simpl. set (v := value xs _). intro all.
  enough ((existsb is_equation fs = true -> v = 0) /\
          (is_positive w = true -> 0 <= v /\ (forallb is_strict fs = true -> 0 < v))) as [zero positive].
  { split; [intros [? | ->%zero]%orb_prop | intros []%andb_prop]; try now apply positive. lra. }
  induction all as [| f fs (least & equal & strict)%gap_sign _ [zero positive]]; simpl in *; subst v; split; try easy.
  - intros ?%(positive_value xs). lra.
  - intros [->%equal | ->%zero]%orb_prop; ring.
  - intros []%positive. split; [now apply Rmult_le_pos |]. intros []%andb_prop. apply Rmult_lt_0_compat; auto.
Qed.

Lemma summed_sign xs rows :
  Forall (holds xs) (flat_map snd rows) -> forallb is_allowed rows = true ->
  0 <= value xs (summed rows) /\ (existsb is_strict_row rows = true -> 0 < value xs (summed rows)).
Proof.
  induction rows as [| r rows IH]; simpl; [split; [lra | easy] |].
  intros [[least strict]%summand_sign others]%Forall_app [?%least allowed]%andb_prop.
  destruct (IH others allowed) as [? rest]. split; [| intros [?%strict | ?%rest]%orb_prop]; lra.
Qed.

Theorem add_up xs divisors (rows : list row) :
  contradictory divisors rows = true ->
  given (holds xs) (flat_map snd rows) (given (fun i => nth i xs 0 <> 0) divisors False).
Proof.
  intros [allowed checked]%andb_prop. apply given_all. intro all. apply given_all. intro nonzero.
  destruct (summed_sign xs rows all allowed) as [least strict].
  destruct as_constant as [[top bottom] |] eqn:sum; [| easy].
  apply (as_constant_value xs) in sum. rewrite normal_value in sum by easy. unfold Q2R in sum. simpl in sum.
  destruct top as [| | top]; [apply strict in checked; lra | easy |].
  assert (IZR (Zneg top) < 0) by now apply IZR_lt.
  assert (0 < / IZR (Zpos bottom)) by now apply Rinv_0_lt_compat, IZR_lt. nra.
Qed.

(* Here `cancels` only asks whether an atom is a listed variable. *)
Definition is_integral (integers : list nat) (e : expression) : bool :=
  forallb
    (fun t => (Qden (snd t) =? 1)%positive && forallb (fun f => cancels integers (fst f) && (0 <=? snd f)%Z) (fst t))
    (normal [] false e).

Theorem integer_rule xs integers e :
  is_integral integers e = true -> given (fun i => integer (nth i xs 0)) integers (~ integer (value xs e) -> False).
Proof.
  intro checked. apply given_all. intros all []. rewrite <- (normal_value [] xs (Forall_nil _) e false).
  unfold is_integral in checked. induction (normal [] false e) as [| [m [top bottom]] p IH]; [now exists 0%Z |].
  destruct bottom; try easy. simpl in *. apply andb_prop in checked as [factors [rest ->]%IH].
  enough (integer (monomial_value xs m)) as [n ->].
  { exists (top * n + rest)%Z. rewrite plus_IZR, mult_IZR. unfold Q2R. simpl. field. }
  induction m as [| [a k] m IHm]; [now exists 1%Z |].
  simpl in *. apply andb_prop in factors as [[listed ?%Z.leb_le]%andb_prop [n ->]%IHm].
  destruct a; try easy. apply existsb_exists in listed as (i & listed & ->%Nat.eqb_eq).
  simpl. destruct (proj1 (Forall_forall _ _) all i listed) as [base ->].
  exists (base ^ k * n)%Z. now rewrite <- (Z2Nat.id k), <- pow_powerRZ, mult_IZR, pow_IZR.
Qed.
