(* Unordered sums are linear and monotone, and may be taken in either order. *)
From Coq Require Import Lra.
From Pacproof Require Import Series Sums.

Section OneType.
  Context {T : Type}.
  Implicit Types f g h : T -> real.

  Lemma sums_term {f s} : sums_to f s -> forall p, 0 <= f p.
  Proof. now intros []. Qed.

  Lemma sums_upper {f s} : sums_to f s -> forall l, NoDup l -> total l f <= s.
  Proof. intros (_ & upper & _) l H. apply upper. now exists l. Qed.

  Lemma sums_least {f s} : sums_to f s -> forall b, (forall l, NoDup l -> total l f <= b) -> s <= b.
  Proof. intros (_ & _ & least) b H. apply least. intros y (l & distinct & ->). auto. Qed.

  Lemma sums_intro f s :
    (forall p, 0 <= f p) ->
    (forall l, NoDup l -> total l f <= s) ->
    (forall b, (forall l, NoDup l -> total l f <= b) -> s <= b) ->
    sums_to f s.
  Proof.
    intros positive upper least. split; [easy | split].
    - intros y (l & distinct & ->). auto.
    - intros b H. apply least. intros l distinct. apply H. now exists l.
  Qed.

  Lemma sums_nonnegative {f s} : sums_to f s -> 0 <= s.
  Proof. intros H. apply (sums_upper H []), NoDup_nil. Qed.

  Lemma sums_single_le {f s} : sums_to f s -> forall p, f p <= s.
  Proof. intros H p. rewrite <- (Rplus_0_r (f p)). apply (sums_upper H [p]). now repeat constructor. Qed.

  Lemma sums_approach {f s} : sums_to f s -> forall a, a < s -> exists l, NoDup l /\ a < total l f.
  Proof.
    intros H a below. apply NNPP. intros none. apply (Rlt_not_le _ _ below), (sums_least H).
    intros l distinct. apply Rnot_lt_le. eauto.
  Qed.

  Lemma sums_ext {f s} : sums_to f s -> forall g, (forall p, g p = f p) -> sums_to g s.
  Proof. now intros H g ->%functional_extensionality. Qed.

  Lemma sums_le {f g a b} : sums_to f a -> sums_to g b -> (forall p, f p <= g p) -> a <= b.
  Proof.
    intros F G H. apply (sums_least F). intros l distinct.
    apply Rle_trans with (total l g); [now apply total_le | now apply sums_upper].
  Qed.

  Lemma sums_unique {f g a b} : sums_to f a -> sums_to g b -> (forall p, f p = g p) -> a = b.
  Proof. intros F G H. apply Rle_antisym; [apply (sums_le F G) | apply (sums_le G F)]; intro; rewrite H; lra. Qed.

  Lemma sums_dominated {g b} : sums_to g b -> forall f, (forall p, 0 <= f p <= g p) -> ex (sums_to f).
  Proof.
    intros G f H. destruct (completeness (fun y => exists l, NoDup l /\ y = total l f)) as [s least].
    - exists b. intros y (l & distinct & ->).
      apply Rle_trans with (total l g); [apply total_le; intros; apply H | now apply sums_upper].
    - exists 0, []. now split; [constructor |].
    - exists s. split; [apply H | easy].
  Qed.

  Lemma sums_finite l f : NoDup l -> (forall p, 0 <= f p) -> (forall p, ~ In p l -> f p = 0) -> sums_to f (total l f).
  Proof.
    intros distinct positive outside. apply sums_intro; auto. intros l' distinct'.
    replace (total l' f) with (total (among (fun p => In p l) l') f).
    - apply total_included; [easy | now apply NoDup_filter | now intros p ?%in_among].
    - rewrite total_among. apply total_ext. intros. cases; [| rewrite outside]; easy.
  Qed.

  Lemma sums_zero f : (forall p, f p = 0) -> sums_to f 0.
  Proof. intros H. apply (sums_finite []); [constructor | intro; rewrite H; lra | easy]. Qed.

  Lemma sums_single (x : T) c : 0 <= c -> sums_to (fun p => If p = x then c else 0) c.
  Proof.
    intros H. replace c with (total [x] (fun p => If p = x then c else 0)) at 1
      by (simpl; rewrite ite_true; [ring | easy]).
    apply sums_finite; [now repeat constructor | intro; cases; lra | intro; cases; simpl; intuition congruence].
  Qed.

  Lemma sums_plus {f g a b} : sums_to f a -> sums_to g b -> sums_to (fun p => f p + g p) (a + b).
  Proof.
    intros F G. pose proof (sums_term F). pose proof (sums_term G). apply sums_intro.
    - intro. now apply Rplus_le_le_0_compat.
    - intros. rewrite total_plus. now apply Rplus_le_compat; apply sums_upper.
    - intros c upper. enough (a <= c - b) by lra. apply (sums_least F). intros l distinct.
      enough (b <= c - total l f) by lra. apply (sums_least G). intros l' distinct'.
      destruct (finite_within (fun p => In p l \/ In p l') (l ++ l')) as (both & once & members); [apply in_or_app |].
      specialize (upper both once). rewrite total_plus in upper.
      enough (total l f <= total both f /\ total l' g <= total both g) by lra.
      split; apply total_included; auto; intros p ?; apply members; auto.
  Qed.

  Lemma sums_scale {f a} : sums_to f a -> forall c, 0 <= c -> sums_to (fun p => c * f p) (c * a).
  Proof.
    intros F c [positive | <-]; [| rewrite Rmult_0_l; apply sums_zero; intro; ring]. apply sums_intro.
    - intro p. pose proof (sums_term F p). nra.
    - intros l distinct. rewrite total_scale. pose proof (sums_upper F l distinct). nra.
    - intros b. replace b with (c * (b / c)) by (field; lra). intros upper.
      apply Rmult_le_compat_l, (sums_least F); [lra |]. intros l distinct%upper. rewrite total_scale in distinct. nra.
  Qed.

  Lemma sums_total {U} (f : U -> T -> real) (s : U -> real) l :
    (forall q, sums_to (f q) (s q)) -> sums_to (fun p => total l (fun q => f q p)) (total l s).
  Proof. intros H. induction l; simpl; [now apply sums_zero | now apply sums_plus]. Qed.

  Lemma summable_parts {f} :
    summable f -> ex (sums_to (fun p => Rmax (f p) 0)) /\ ex (sums_to (fun p => Rmax (- f p) 0)).
  Proof.
    intros [s H]. split; apply (sums_dominated H); intro; unfold Rmax, Rabs; destruct Rle_dec, Rcase_abs; lra.
  Qed.

  (* Any way to write f as a difference gives its sum. *)
  Lemma series_difference {g h a b} :
    sums_to g a -> sums_to h b -> forall f, (forall p, f p = g p - h p) -> series f = a - b.
  Proof.
    intros G H f same. assert (converges : summable f).
    { apply (sums_dominated (sums_plus G H)). intro p. rewrite same.
      pose proof (sums_term G p). pose proof (sums_term H p). unfold Rabs. destruct Rcase_abs; lra. }
    unfold series. rewrite ite_true by easy. destruct (summable_parts converges) as [P N].
    apply (choose_member (t := real_value)) in P, N.
    assert (balance := sums_unique (sums_plus P H) (sums_plus N G)).
    lapply balance; [lra |]. intro p. rewrite same. unfold Rmax. do 2 destruct Rle_dec; lra.
  Qed.

  Lemma series_sums {f s} : sums_to f s -> series f = s.
  Proof. intros H. rewrite (series_difference H (sums_zero (fun _ => 0) (fun _ => eq_refl))); intros; ring. Qed.

  Lemma summable_difference {f} :
    summable f -> exists g h a b, sums_to g a /\ sums_to h b /\ forall p, f p = g p - h p.
  Proof.
    intros [[a P] [b N]]%summable_parts. do 4 eexists. split; [exact P | split; [exact N |]].
    intro. cbv beta. unfold Rmax. do 2 destruct Rle_dec; lra.
  Qed.

  Lemma series_plus f f' : summable f -> summable f' -> series (fun p => f p + f' p) = series f + series f'.
  Proof.
    intros (g & h & a & b & G & H & same)%summable_difference (g' & h' & a' & b' & G' & H' & same')%summable_difference.
    rewrite (series_difference G H f same), (series_difference G' H' f' same').
    rewrite (series_difference (sums_plus G G') (sums_plus H H')); intros; rewrite ?same, ?same'; ring.
  Qed.

  Lemma series_scale c f : summable f -> series (fun p => c * f p) = c * series f.
  Proof.
    intros (g & h & a & b & G & H & same)%summable_difference. rewrite (series_difference G H f same).
    destruct (Rle_or_lt 0 c) as [sign | sign%Rlt_le%Ropp_le_contravar]; [| rewrite Ropp_0 in sign].
    - rewrite (series_difference (sums_scale G _ sign) (sums_scale H _ sign)); intros; rewrite ?same; ring.
    - rewrite (series_difference (sums_scale H _ sign) (sums_scale G _ sign)); intros; rewrite ?same; ring.
  Qed.
End OneType.

Lemma columns_bounded {T U} (f : T -> U -> real) rows columns b :
  (forall p, sums_to (f p) (rows p)) ->
  (forall q, sums_to (fun p => f p q) (columns q)) ->
  (forall l, NoDup l -> total l rows <= b) ->
  forall l, NoDup l -> total l columns <= b.
Proof.
  intros by_row by_column upper l distinct. apply (sums_least (sums_total _ _ l by_column)).
  intros l' below%upper. eapply Rle_trans, below. apply total_le. intros p _. now apply (sums_upper (by_row p)).
Qed.

(* Tonelli's theorem. *)
Lemma sums_swap {T U} (f : T -> U -> real) rows columns s :
  sums_to rows s ->
  (forall p, sums_to (f p) (rows p)) ->
  (forall q, sums_to (fun p => f p q) (columns q)) ->
  sums_to columns s.
Proof.
  intros H by_row by_column. apply sums_intro.
  - intro q. apply (sums_nonnegative (by_column q)).
  - apply (columns_bounded f rows), sums_upper; easy.
  - intros b upper. apply (sums_least H). now apply (columns_bounded (fun q p => f p q) columns).
Qed.

Lemma sums_injection {T U} (j : T -> U) (f : U -> real) s :
  (forall p q, j p = j q -> p = q) -> sums_to (fun p => f (j p)) s ->
  sums_to (fun v => If (exists p, v = j p) then f v else 0) s.
Proof.
  intros injective H. apply (sums_swap (fun p v => If v = j p then f (j p) else 0) _ _ _ H).
  - intro p. apply sums_single, (sums_term H).
  - intro v. destruct (classic (exists p, v = j p)) as [[p ->] | outside].
    + rewrite ite_true by eauto. apply (sums_ext (sums_single p _ (sums_term H p))).
      intro q. cases; try congruence. now destruct (injective _ _ case).
    + rewrite ite_false by easy. apply sums_zero. intro. apply ite_false. eauto.
Qed.

(* Each point at which f is not 0 is j p q for just one p and one q. *)
Definition splits {T U V} (j : T -> U -> V) (f : V -> real) : Prop :=
  (forall p q p' q', j p q = j p' q' -> p = p' /\ q = q') /\ forall v, f v = 0 \/ exists p q, v = j p q.

Lemma sums_split {T U V} (j : T -> U -> V) f rows s :
  splits j f -> sums_to rows s -> (forall p, sums_to (fun q => f (j p q)) (rows p)) -> sums_to f s.
Proof.
  intros [injective onto] H by_row.
  apply (sums_swap (fun p v => If (exists q, v = j p q) then f v else 0) _ _ _ H).
  - intro p. apply sums_injection; [now intros q q' ?%injective | easy].
  - intro v. destruct (onto v) as [-> | (p & q & ->)]; [apply sums_zero; intro; now cases |].
    apply (sums_ext (sums_single p _ (sums_term (by_row p) q))). intro p'.
    destruct (classic (p' = p)) as [-> | other]; [rewrite !ite_true | rewrite !ite_false]; eauto.
    intros [q' [? _]%injective]. congruence.
Qed.

Lemma sums_times {T U V} (j : T -> U -> V) f u w :
  splits j f -> (forall p q, f (j p q) = u p * w q) -> sums_to u 1 -> sums_to w 1 -> sums_to f 1.
Proof.
  intros parts same first second. apply (sums_split j f u 1 parts first). intro p.
  rewrite <- (Rmult_1_r (u p)). apply (sums_ext (sums_scale second _ (sums_term first p))), same.
Qed.

Lemma splits_pair {T U} (f : T * U -> real) : splits pair f.
Proof. split; [now intros * [= -> ->] | intros [p q]; eauto]. Qed.

Lemma splits_cons {T} (f : list T -> real) : f [] = 0 -> splits cons f.
Proof. split; [now intros * [= -> ->] | intros [| p l]; eauto]. Qed.

Lemma sums_pair {T U} {u : T -> real} {w : U -> real} :
  sums_to u 1 -> sums_to w 1 -> sums_to (fun '(p, q) => u p * w q) 1.
Proof. now apply (sums_times pair); [apply splits_pair |]. Qed.

Lemma sums_cons {T} {u : T -> real} {w : list T -> real} :
  sums_to u 1 -> sums_to w 1 -> sums_to (fun l => match l with [] => 0 | p :: rest => u p * w rest end) 1.
Proof. now apply (sums_times cons); [apply splits_cons |]. Qed.
