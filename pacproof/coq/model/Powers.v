(* Our total power is the usual one at integer exponents, and at positive bases. *)
From Coq Require Import Lra Lia.
From Pacproof Require Import Definitions.

Lemma power_positive a b : 0 < a -> power a b = Rpower a b.
Proof. intros. unfold power. rewrite ite_false, ite_true, Rabs_pos_eq by lra. reflexivity. Qed.

Lemma power_integer a k : power a (IZR k) = powerRZ a k.
Proof.
  destruct (Rtotal_order 0 a) as [positive | [<- | negative]].
  - rewrite power_positive, powerRZ_Rpower; auto.
  - unfold power. rewrite ite_true by easy.
    destruct k; [now rewrite ite_true | |]; rewrite ite_false by (now apply IZR_neq); simpl;
      rewrite pow_i, ?Rinv_0 by lia; reflexivity.
  - unfold power. rewrite ite_false, Rabs_left by lra. fold (Rpower (- a) (IZR k)).
    rewrite <- powerRZ_Rpower by lra.
    replace (powerRZ a k) with (powerRZ (-1) k * powerRZ (- a) k) by (rewrite <- powerRZ_mult; f_equal; ring).
    assert (even : forall j, powerRZ (-1) (2 * j) = 1).
    { intro j. replace (2 * j)%Z with (j + j)%Z by lia. rewrite powerRZ_add, <- powerRZ_mult by lra.
      replace (-1 * -1) with 1 by ring. apply powerRZ_R1. }
    destruct (Z.Even_or_Odd k) as [[j ->] | [j ->]].
    + rewrite ite_true, even; [ring |]. right. exists j. rewrite mult_IZR. field.
    + rewrite ite_false, (powerRZ_add (-1)), even; [simpl; ring | lra |].
      intros [? | [i half]]; [lra |]. assert (2 * j + 1 = 2 * i)%Z; [| lia]. apply eq_IZR. rewrite (mult_IZR 2 i). lra.
Qed.
