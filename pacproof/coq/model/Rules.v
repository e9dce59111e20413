(* What the translation of every derivation needs. *)
From Pacproof Require Export Laws Axioms.

(* One universe for all type variables. *)
Definition any_type := Type.

(* The kernel takes `not not P` for P, at any depth. *)
Lemma twice (C : (Prop -> Prop) -> Prop) : C (fun P => P) -> C (fun P => ~ ~ P).
Proof.
  replace (fun P => ~ ~ P) with (fun P : Prop => P); [easy |].
  extensionality P. apply propositional_extensionality. tauto.
Qed.

Lemma same_truth (P Q : Prop) : P = Q <-> (P <-> Q).
Proof. split; [intros ->; reflexivity | apply propositional_extensionality]. Qed.

Ltac connective :=
  lazymatch goal with
  | |- ?P = ?Q -> _ => generalize (proj1 (same_truth P Q))
  | |- ?P <> ?Q -> _ => generalize (proj2 (same_truth P Q))
  | _ => idtac
  end; tauto.
