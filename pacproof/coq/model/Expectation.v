(* The laws of means and masses, and the rule `measure`. *)
From Coq Require Import Lra.
From Pacproof Require Import Sums Summation Laws.

Section Means.
  Context {T : Type} (D : distribution T).
  Implicit Types (f g : T -> real) (A B : set T).

  Lemma weight_nonnegative p : 0 <= weight D p.
  Proof. apply (sums_term (total_weight D)). Qed.

  Lemma mass_sums A : sums_to (fun p => If A p then weight D p else 0) (mass D A).
  Proof.
    destruct (sums_dominated (total_weight D) (fun p => If A p then weight D p else 0)) as [s H].
    - intro p. pose proof (weight_nonnegative p). cases; lra.
    - unfold mass. now rewrite (series_sums H).
  Qed.

  Lemma mass_monotone A B : (forall p, A p -> B p) -> mass D A <= mass D B.
  Proof.
    intros H. apply (sums_le (mass_sums A) (mass_sums B)). intro p.
    pose proof (weight_nonnegative p). specialize (H p). cases; tauto || lra.
  Qed.

  Lemma mass_complement A : mass D A + mass D (fun p => ~ A p) = 1.
  Proof.
    apply (sums_unique (sums_plus (mass_sums _) (mass_sums _)) (total_weight D)). intro. cases; tauto || lra.
  Qed.

  Lemma mass_one A : mass D A = 1 <-> forall p, ~ A p -> weight D p = 0.
  Proof.
    split.
    - intros one p outside. pose proof (mass_complement A). pose proof (weight_nonnegative p).
      assert (small := sums_single_le (mass_sums (fun p => ~ A p)) p). cbv beta in small.
      rewrite ite_true in small by easy. lra.
    - intros H. apply (sums_unique (mass_sums A) (total_weight D)). intro. cases; [| rewrite H]; easy.
  Qed.

  Lemma expect_ext f g : (forall p, f p = g p) -> expect D f = expect D g.
  Proof. now intros ->%functional_extensionality. Qed.

  Lemma expect_on_support f g : (forall p, weight D p = 0 \/ f p = g p) -> expect D f = expect D g.
  Proof. intros H. unfold expect. f_equal. extensionality p. destruct (H p) as [-> | ->]; ring. Qed.

  Lemma expect_indicator A : expect D (fun p => If A p then 1 else 0) = mass D A.
  Proof. unfold expect, mass. f_equal. extensionality p. cases; ring. Qed.

  Lemma expect_sums f b : (forall p, 0 <= f p <= b) -> sums_to (fun p => weight D p * f p) (expect D f).
  Proof.
    intros H. destruct (sums_dominated (sums_scale (total_weight D) _ (Rabs_pos b)) (fun p => weight D p * f p))
      as [s sums].
    - intro p. pose proof (weight_nonnegative p). pose proof (Rle_abs b). specialize (H p). nra.
    - unfold expect. now rewrite (series_sums sums).
  Qed.

  Lemma bounded_between f a b : (forall p, a <= f p <= b) -> bounded f.
  Proof. intros H. exists (Rmax (Rabs a) (Rabs b)). intro p. apply RmaxAbs; apply H. Qed.

  Lemma bounded_constant c : bounded (fun _ : T => c).
  Proof. exists (Rabs c). intro. lra. Qed.

  Lemma bounded_plus f g : bounded f -> bounded g -> bounded (fun p => f p + g p).
  Proof.
    intros [a F] [b G]. exists (a + b). intro p. eapply Rle_trans; [apply Rabs_triang | now apply Rplus_le_compat].
  Qed.

  Lemma bounded_scale c f : bounded f -> bounded (fun p => c * f p).
  Proof. intros [a F]. exists (Rabs c * a). intro p. rewrite Rabs_mult. apply Rmult_le_compat_l, F. apply Rabs_pos. Qed.

  Lemma bounded_integrable f : bounded f -> summable (fun p => weight D p * f p).
  Proof.
    intros [b H]. exists (expect D (fun p => Rabs (f p))). eapply sums_ext.
    - apply (expect_sums _ b). intro p. split; [apply Rabs_pos | apply H].
    - intro p. now rewrite Rabs_mult, (Rabs_pos_eq _ (weight_nonnegative p)).
  Qed.

  Lemma expect_plus f g : bounded f -> bounded g -> expect D (fun p => f p + g p) = expect D f + expect D g.
  Proof.
    intros F G. unfold expect. rewrite <- series_plus by now apply bounded_integrable.
    f_equal. extensionality p. ring.
  Qed.

  Lemma expect_scale c f : bounded f -> expect D (fun p => c * f p) = c * expect D f.
  Proof.
    intros F. unfold expect. rewrite <- series_scale by now apply bounded_integrable.
    f_equal. extensionality p. ring.
  Qed.

  Lemma expect_constant c : expect D (fun _ => c) = c.
  Proof.
    transitivity (c * expect D (fun _ => 1)).
    - rewrite <- expect_scale by apply bounded_constant. apply expect_ext. intro. ring.
    - unfold expect. rewrite (series_sums (s := 1)); [ring |]. apply (sums_ext (total_weight D)). intro. ring.
  Qed.

  Lemma expect_shift f c : bounded f -> expect D (fun p => f p - c) = expect D f - c.
  Proof. intros F. unfold Rminus. now rewrite expect_plus, expect_constant by auto using bounded_constant. Qed.

  Lemma expect_shifted_sums f a b :
    (forall p, a <= f p <= b) -> sums_to (fun p => weight D p * (f p - a)) (expect D f - a).
  Proof.
    intros H. rewrite <- expect_shift by now apply (bounded_between f a b).
    apply (expect_sums (fun p => f p - a) (b - a)). intro p. specialize (H p). lra.
  Qed.

  Lemma expect_between f a b : (forall p, a <= f p <= b) -> a <= expect D f <= b.
  Proof.
    intros H. assert (F := expect_shifted_sums f a b H). pose proof (sums_nonnegative F).
    assert (G := expect_shifted_sums (fun _ => b) a b). rewrite expect_constant in G.
    enough (expect D f - a <= b - a) by lra. eapply (sums_le F); [apply G |]; intro p; specialize (H p); [lra |].
    pose proof (weight_nonnegative p). cbv beta. nra.
  Qed.

  Lemma mass_between A : 0 <= mass D A <= 1.
  Proof. rewrite <- expect_indicator. apply expect_between. intro. cases; lra. Qed.
End Means.

Lemma expect_indicator_holds : law_expect_indicator.
Proof. intros T _. apply expect_indicator. Qed.

Lemma expect_range_holds : law_expect_range.
Proof. intros T _. apply expect_between. Qed.

Lemma expect_linear_holds : law_expect_linear.
Proof. intros T _ D f g a b F G. now rewrite expect_plus, !expect_scale by auto using bounded_scale. Qed.

Lemma expect_congruent_holds : law_expect_congruent.
Proof.
  intros T _ D A f g one same. rewrite mass_one in one. apply expect_on_support. intro p.
  destruct (classic (A p)); auto.
Qed.

Lemma fubini_holds : law_fubini.
Proof.
  intros T _ U _ D Q f a b H.
  assert (rows := expect_shifted_sums D _ a b (fun p => expect_between Q (f p) a b (H p))).
  assert (columns := expect_shifted_sums Q _ a b (fun q => expect_between D (fun p => f p q) a b (fun p => H p q))).
  apply (Rplus_eq_reg_r (- a)). refine (sums_unique _ columns (fun _ => eq_refl)).
  apply (sums_swap (fun p q => weight D p * (weight Q q * (f p q - a))) _ _ _ rows).
  - intro p. apply sums_scale, weight_nonnegative. apply (expect_shifted_sums Q (f p) a b), H.
  - intro q. apply (sums_ext (sums_scale (expect_shifted_sums D _ a b (fun p => H p q)) _ (weight_nonnegative Q q))).
    intro. ring.
Qed.

Definition weighted_sum {T} (c : real) (l : list (real * set T)) (size : set T -> real) :=
  fold_left (fun s wa => s + fst wa * size (snd wa)) l c.

Lemma measure {T} (D : distribution T) (c : real) (l : list (real * set T)) :
  (forall p, 0 <= weighted_sum c l (fun A => If A p then 1 else 0)) -> ~ 0 <= weighted_sum c l (mass D) -> False.
Proof.
  pose (f l p := weighted_sum c l (fun A : set T => If A p then 1 else 0)).
  assert (H : bounded (f l) /\ expect D (f l) = weighted_sum c l (mass D)).
  { induction l as [| [w A] l [F mean]] using rev_ind; [split; [apply bounded_constant | apply expect_constant] |].
    assert (indicator : bounded (fun p => If A p then 1 else 0)) by (apply (bounded_between _ 0 1); intro; cases; lra).
    replace (f (l ++ [(w, A)])) with (fun p => f l p + w * (If A p then 1 else 0))
      by (extensionality p; unfold f, weighted_sum; now rewrite fold_left_app).
    split; [auto using bounded_plus, bounded_scale |].
    rewrite expect_plus, expect_scale, expect_indicator, mean by auto using bounded_scale.
    unfold weighted_sum. now rewrite fold_left_app. }
  destruct H as [[b F] <-]. intros positive []. apply (expect_between D (f l) 0 b). intro p.
  split; [apply positive | eapply Rle_trans, F; apply Rle_abs].
Qed.
