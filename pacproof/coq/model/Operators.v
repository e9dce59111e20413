(* The primitive operators of probability, for discrete distributions on any type. *)
From Pacproof Require Import Summation.
From Pacproof Require Export Logic Numbers Series.

(* Weights >= 0 that add up to 1. So at most countably many are not 0 (see Examples.v). *)
Record distribution (T : Type) := { weight : T -> real; total_weight : sums_to weight 1 }.
Arguments weight {T}.
Arguments total_weight {T}.

Definition mass {T} (D : distribution T) (A : set T) : real := series (fun p => If A p then weight D p else 0).

(* 0 for a function that is not integrable. *)
Definition expect {T} (D : distribution T) (f : T -> real) : real := series (fun p => weight D p * f p).

Definition point_mass {T} (x : T) : distribution T :=
  {| weight := fun p => If p = x then 1 else 0; total_weight := sums_single x 1 Rle_0_1 |}.

Global Instance distribution_value {T} {t : Inhabited T} : Inhabited (distribution T) :=
  inhabits (point_mass (choose (fun _ => True))).

Definition product {T U} (P : distribution T) (Q : distribution U) : distribution (T * U) :=
  {| weight := fun '(p, q) => weight P p * weight Q q;
     total_weight := sums_pair (total_weight P) (total_weight Q) |}.

(* The first entry comes from P, and the others, independently of it, from Q. *)
Definition prepend {T} (P : distribution T) (Q : distribution (sample T)) : distribution (sample T) :=
  {| weight := fun S => match S with [] => 0 | p :: rest => weight P p * weight Q rest end;
     total_weight := sums_cons (total_weight P) (total_weight Q) |}.

(* One draw from each of P 1, ..., P m. *)
Definition independent {T} (m : real) (P : real -> distribution T) : distribution (sample T) :=
  fold_right prepend (point_mass []) (tabulate m P).

(* The distribution with these weights, if there is one. *)
Definition with_weights {T} {t : Inhabited T} (w : T -> real) : distribution T := choose (fun D => weight D = w).

Definition weighted {T} {t : Inhabited T} (A : set T) (w : T -> real) : distribution T :=
  with_weights (fun p => If A p then w p / sum A w else 0).

(* A point's weight is its share of the entries. *)
Definition empirical {T} {t : Inhabited T} (S : sample T) : distribution T :=
  with_weights (fun p => total S (fun q => If p = q then 1 else 0) / length S).
