(* Real terms as data, so that a rule's check can be computed. *)
From Pacproof Require Export Definitions.

Inductive expression :=
| Num (top : Z) (bottom : positive)
| Var (place : nat)
| Add (a b : expression) | Sub (a b : expression) | Neg (a : expression)
| Mul (a b : expression) | Div (a b : expression) | Pow (a b : expression)
| Exp (a : expression) | Ln (a : expression) | Sqrt (a : expression)
| Abs (a : expression) | Min (a b : expression) | Max (a b : expression)
| Floor (a : expression) | Ceil (a : expression)
| Factorial (n : expression) | Binomial (n k : expression) | Binomial_tail (m p k : expression).

Definition number (top : Z) (bottom : positive) : real :=
  match bottom with xH => IZR top | _ => IZR top / IZR (Zpos bottom) end.

Fixpoint value (xs : list real) (e : expression) : real :=
  match e with
  | Num top bottom => number top bottom
  | Var place => nth place xs 0
  | Add a b => value xs a + value xs b
  | Sub a b => value xs a - value xs b
  | Neg a => - value xs a
  | Mul a b => value xs a * value xs b
  | Div a b => value xs a / value xs b
  | Pow a b => power (value xs a) (value xs b)
  | Exp a => exp (value xs a)
  | Ln a => ln (value xs a)
  | Sqrt a => sqrt (value xs a)
  | Abs a => Rabs (value xs a)
  | Min a b => Rmin (value xs a) (value xs b)
  | Max a b => Rmax (value xs a) (value xs b)
  | Floor a => floor (value xs a)
  | Ceil a => ceil (value xs a)
  | Factorial n => factorial (value xs n)
  | Binomial n k => binomial (value xs n) (value xs k)
  | Binomial_tail m p k => binomial_tail (value xs m) (value xs p) (value xs k)
  end.

Inductive relation := Le | Lt | Eq | NotLe | NotLt | NotEq.
Definition formula := (relation * expression * expression)%type.

Definition holds (xs : list real) (f : formula) : Prop :=
  let '(r, a, b) := f in
  match r with
  | Le => value xs a <= value xs b
  | Lt => value xs a < value xs b
  | Eq => value xs a = value xs b
  | NotLe => ~ value xs a <= value xs b
  | NotLt => ~ value xs a < value xs b
  | NotEq => value xs a <> value xs b
  end.

(* P x1 -> ... -> P xn -> rest *)
Fixpoint given {T} (P : T -> Prop) (l : list T) (rest : Prop) : Prop :=
  match l with [] => rest | x :: l => P x -> given P l rest end.

Lemma given_all {T} (P : T -> Prop) l (rest : Prop) : (Forall P l -> rest) -> given P l rest.
Proof. induction l; simpl; auto. Qed.

(* Comparing a term with its expression should unfold the expression, never the real numbers. *)
Strategy expand [number value holds given].

Ltac by_computation lemma := refine (lemma _); vm_cast_no_check (eq_refl true).

Lemma number_quotient top bottom : number top bottom = IZR top / IZR (Zpos bottom).
Proof. destruct bottom; simpl; field; now apply IZR_neq. Qed.
