(* The primitive operators on numbers, finite sets and samples. A count or a place is a real number. *)
From Pacproof Require Export Logic.

Definition integer (a : real) : Prop := exists n : Z, a = IZR n.
Definition floor (a : real) : real := IZR (Int_part a).
Definition range (a b : real) : set real := fun i => integer i /\ a <= i /\ i <= b.
Definition natural (a : real) : nat := Z.to_nat (Int_part a).

Definition sup {T} (A : set T) (f : T -> real) : real := choose (is_lub (fun y => exists x, A x /\ y = f x)).

(* x, after f 0, ..., f (n - 1) in turn. *)
Definition iterate {T} (n : real) (x : T) (f : real -> T -> T) : T :=
  nat_rect (fun _ => T) x (fun k => f (INR k)) (natural n).

Definition lists {T} (A : set T) (l : list T) : Prop := NoDup l /\ forall x, A x <-> In x l.
Definition finite {T} (A : set T) : Prop := exists l, lists A l.
Definition total {T} (l : list T) (f : T -> real) : real := fold_right (fun x rest => f x + rest) 0 l.
Definition sum {T} (A : set T) (f : T -> real) : real := total (choose (lists A)) f.
Definition card {T} (A : set T) : real := sum A (fun _ => 1).

(* Places count from 1. *)
Definition length {T} (S : sample T) : real := INR (List.length S).
Definition entry {T} {t : Inhabited T} (S : sample T) (i : real) : T := nth (natural i - 1) S (choose (fun _ => True)).
Definition tabulate {T} (m : real) (f : real -> T) : sample T := map (fun k => f (INR k)) (seq 1 (natural m)).
