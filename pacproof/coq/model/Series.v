(* Sums over all the points of a type, in no order. *)
From Pacproof Require Export Numbers.

(* No term is negative, and s is the supremum of the sums over finitely many points. *)
Definition sums_to {T} (w : T -> real) (s : real) : Prop :=
  (forall p, 0 <= w p) /\ is_lub (fun y => exists l, NoDup l /\ y = total l w) s.

Definition summable {T} (f : T -> real) : Prop := exists s, sums_to (fun p => Rabs (f p)) s.

(* The sum of the positive terms less that of the negative ones; 0 unless the sum converges absolutely. *)
Definition series {T} (f : T -> real) : real :=
  If summable f
  then choose (sums_to (fun p => Rmax (f p) 0)) - choose (sums_to (fun p => Rmax (- f p) 0))
  else 0.
