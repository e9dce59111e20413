(* Classical logic, with formulas as Prop. *)
From Coq Require Export Reals List Classical ClassicalEpsilon FunctionalExtensionality PropExtensionality.
Export ListNotations.
Global Open Scope R_scope.

Notation real := R (only parsing).
Notation set T := (T -> Prop) (only parsing).
Notation sample := list (only parsing).

(* A statement is about types that have a value. *)
Class Inhabited (T : Type) : Prop := inhabitant : inhabited T.
Global Instance bool_value : Inhabited Prop := inhabits True.
Global Instance real_value : Inhabited R := inhabits 0.
Global Instance sample_value {T} : Inhabited (list T) := inhabits [].
Global Instance fun_value {T U} {u : Inhabited U} : Inhabited (T -> U).
Proof. destruct u as [y]. exact (inhabits (fun _ => y)). Qed.
Global Instance pair_value {T U} {t : Inhabited T} {u : Inhabited U} : Inhabited (T * U).
Proof. destruct t as [x], u as [y]. exact (inhabits (x, y)). Qed.

(* A member, if there is one. *)
Definition choose {T} {t : Inhabited T} (A : set T) : T := epsilon t A.

Definition ite {T} (P : Prop) (x y : T) : T := if excluded_middle_informative P then x else y.
Notation "'If' P 'then' x 'else' y" := (ite P x y) (at level 200).

Lemma choose_member {T} {t : Inhabited T} (A : set T) : ex A -> A (choose A).
Proof. apply epsilon_spec. Qed.

Lemma ite_true {T} (P : Prop) (x y : T) : P -> ite P x y = x.
Proof. unfold ite. destruct excluded_middle_informative; tauto. Qed.

Lemma ite_false {T} (P : Prop) (x y : T) : ~ P -> ite P x y = y.
Proof. unfold ite. destruct excluded_middle_informative; tauto. Qed.
