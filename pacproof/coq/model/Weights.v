(* The laws of the two distributions with finite support. *)
From Coq Require Import Lra.
From Pacproof Require Import Sums Summation Laws Samples.

(* Each q of a list puts the weight u q on itself, and the whole is scaled to 1. *)
Lemma mass_listed {T} {t : Inhabited T} (l : list T) (u w : T -> real) (A : set T) :
  (forall q, 0 <= u q) ->
  0 < total l u ->
  (forall p, w p = total l (fun q => If p = q then u q else 0) / total l u) ->
  total l u * mass (with_weights w) A = total l (fun q => If A q then u q else 0).
Proof.
  intros nonnegative positive same.
  assert (part : forall B : set T,
    sums_to (fun p => If B p then w p else 0) (/ total l u * total l (fun q => If B q then u q else 0))).
  { intro B. eapply sums_ext.
    - eapply sums_scale; [| now apply Rlt_le, Rinv_0_lt_compat].
      apply (sums_total (fun q p => If p = q then (If B q then u q else 0) else 0)).
      intro q. apply sums_single. cases; [easy | lra].
    - intro p. cbv beta. cases.
      + rewrite same, Rmult_comm. unfold Rdiv. f_equal. apply total_ext. intros. cases; congruence.
      + rewrite (total_zero l (fun q => If p = q then _ else 0)); [ring |]. intros. cases; congruence. }
  assert (one : sums_to w 1).
  { specialize (part (fun _ => True)). cbv beta in part.
    rewrite (total_ext l (fun q => If True then u q else 0) u), Rinv_l in part by (lra || now intros; apply ite_true).
    apply (sums_ext part). intro. now rewrite ite_true. }
  unfold mass, with_weights. rewrite (choose_member (fun D => weight D = w)) by now exists {| total_weight := one |}.
  rewrite (series_sums (part A)). field. lra.
Qed.

Lemma total_single {T} (l : list T) p (f : T -> real) :
  NoDup l -> total l (fun q => If p = q then f q else 0) = If In p l then f p else 0.
Proof. induction 1 as [| q l new _ IH]; simpl; rewrite ?IH; cases; subst; tauto || lra || intuition congruence. Qed.

Lemma weights_holds : law_weights.
Proof.
  intros T t A w B [l H] nonnegative. unfold weighted. rewrite !(sum_lists _ _ _ H). destruct H as [distinct members].
  pose (u p := If A p then w p else 0).
  assert (same : forall p, In p l -> w p = u p) by (intros p ?%members; unfold u; now cases).
  rewrite (total_ext _ _ _ same). intros positive. rewrite (mass_listed l u).
  - apply total_ext. intros. now rewrite same.
  - intro. unfold u. cases; [auto | lra].
  - easy.
  - intro p. rewrite total_single by easy. specialize (members p). cases; try tauto; [now rewrite same | lra].
Qed.

Lemma empirical_places_holds : law_empirical_places.
Proof.
  intros T t l A long. assert (size : total l (fun _ => 1) = length l) by (rewrite total_constant; ring).
  transitivity (total l (fun q => If A q then 1 else 0)).
  - rewrite <- size. apply (mass_listed l (fun _ => 1)); intros; rewrite ?size; lra.
  - assert (places : finite (range 1 (length l))) by (eexists; apply lists_places).
    unfold card. rewrite (sum_subset _ _ _ places), <- sum_entries by tauto.
    apply sum_ext; [easy |]. intros. cases; tauto.
Qed.
