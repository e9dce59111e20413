(* Enclosures of factorials, binomial coefficients and binomial tails. *)
From Coq Require Import Lra Lia Bool Nnat.
From Pacproof Require Import Definitions Binomials Intervals.

Definition count (n : N) : bigZ := BigZ.of_Z (Z.of_N n).

Lemma big_count n : big (count n) = INR (N.to_nat n).
Proof. unfold count. now rewrite big_of_Z, INR_IZR_INZ, N_nat_Z. Qed.

Lemma count_sound n : contains (whole (count n)) (INR (N.to_nat n)).
Proof. rewrite <- big_count. apply whole_sound. Qed.

Definition as_count (v : enclosure) : option N :=
  match as_integer v with Some Z0 => Some 0%N | Some (Zpos n) => Some (Npos n) | _ => None end.

Lemma as_count_sound v x n : contains v x -> as_count v = Some n -> x = INR (N.to_nat n).
Proof.
  intro X. unfold as_count. rewrite INR_IZR_INZ, N_nat_Z.
  destruct (as_integer v) as [[] |] eqn:integral; intros [= <-]; apply (as_integer_sound _ _ _ X integral).
Qed.

(* The product of n factors from a down, by halves. What depends on n alone is computed once. *)
Definition by_halves {T} (times : T -> T -> T) (factor : bigZ -> T) (n : positive) (f : bigZ -> T) (odd : bool) :=
  let half := count (Npos n) in
  let even a := times (f a) (f (a - half)%bigZ) in
  if odd then fun a => times (factor a) (even (a - 1)%bigZ) else even.

Lemma by_halves_sound {T} (is : T -> real -> Prop) times factor n f odd :
  (forall u v x y, is u x -> is v y -> is (times u v) (x * y)) -> (forall a, is (factor a) (big a)) ->
  (forall a, is (f a) (falling (big a) (Pos.to_nat n))) ->
  forall a, is (by_halves times factor n f odd a) (falling (big a) (Pos.to_nat (if odd then n~1 else n~0))).
Proof.
  intros multiplies single half a.
  assert (even : forall a,
    is (times (f a) (f (a - count (Npos n))%bigZ)) (falling (big a) (Pos.to_nat n + Pos.to_nat n))).
  { intro b. rewrite falling_add, <- (big_count (Npos n) : _ = INR (Pos.to_nat n)), <- big_sub. auto. }
  destruct odd; unfold by_halves.
  - replace (Pos.to_nat n~1) with (S (Pos.to_nat n + Pos.to_nat n)) by lia. cbn [falling]. rewrite <- big_1, <- big_sub.
    auto.
  - now replace (Pos.to_nat n~0) with (Pos.to_nat n + Pos.to_nat n)%nat by lia.
Qed.

Fixpoint exact_falling (n : positive) : bigZ -> bigZ :=
  match n with
  | xH => fun a => a
  | xO n => by_halves BigZ.mul (fun a => a) n (exact_falling n) false
  | xI n => by_halves BigZ.mul (fun a => a) n (exact_falling n) true
  end.

Lemma exact_falling_sound n : forall a, big (exact_falling n a) = falling (big a) (Pos.to_nat n).
Proof.
  induction n; cbn [exact_falling]; [| | intro; symmetry; apply Rmult_1_r];
    apply (by_halves_sound (fun u x => big u = x)); try easy; intros u v x y <- <-; apply big_mul.
Qed.

Section Tails.
  Variable p : precision.

  Fixpoint long_falling (n : positive) : bigZ -> enclosure :=
    let times u v := fitted p (product p u v) in
    match n, (n <=? 64)%positive with
    | xO n, false => by_halves times whole n (long_falling n) false
    | xI n, false => by_halves times whole n (long_falling n) true
    | _, _ => let f := exact_falling n in fun a => fitted p (whole (f a))
    end.

  Definition enclose_falling (a n : N) : enclosure :=
    match n with N0 => whole 1 | Npos n => long_falling n (count a) end.

  Lemma falling_sound a n : contains (enclose_falling a n) (falling (INR (N.to_nat a)) (N.to_nat n)).
  Proof.
    destruct n as [| n]; [apply one_sound |]. rewrite <- big_count. cbn [enclose_falling N.to_nat].
    generalize (count a).
    assert (short : forall n a, contains (fitted p (whole (exact_falling n a))) (falling (big a) (Pos.to_nat n))).
    { intros. rewrite <- exact_falling_sound. apply fitted_sound, whole_sound. }
    induction n; cbn [long_falling]; [destruct (_ <=? _)%positive .. |]; try apply short;
      apply (by_halves_sound contains); auto using fitted_sound, product_sound, whole_sound.
  Qed.

  Definition enclose_ways (m i : N) : enclosure :=
    if (m <? i)%N then whole 0
    else let j := N.min i (m - i) in reduced (div p (enclose_falling m j) (enclose_falling j j)).

  Lemma ways_sound m i : contains (enclose_ways m i) (ways (N.to_nat m) (N.to_nat i)).
  Proof.
    unfold enclose_ways. case N.ltb_spec; intro; [rewrite ways_beyond by lia; apply zero_sound |].
    eapply contains_eq; [apply reduced_sound, div_sound; apply falling_sound |]. rewrite falling_fact.
    apply N.min_case; [easy |]. rewrite N2Nat.inj_sub. apply ways_mirror. lia.
  Qed.

  (* The summands from i down, until they do not count. `rest` is m - i + 1. *)
  Fixpoint summed (odds : enclosure) (negligible : enclosure -> bool) (fuel : nat)
      (i rest : bigZ) (summand total : enclosure) :=
    match fuel, negligible summand with
    | S fuel, false =>
        let next := mul p (mul p summand odds) (Exact i rest) in
        summed odds negligible fuel (i - 1) (rest + 1) next (add p total next)
    | _, _ => add p total (span p (whole 0) (mul p summand (whole i)))
    end.

  Lemma summed_sound m x y odds negligible : 0 < x <= 1 -> contains odds ((1 - x) / x) ->
    forall fuel n i rest summand total, (fuel <= n <= m)%nat -> INR n <= (INR m + 1) * x ->
    big i = INR n -> big rest = INR m - INR n + 1 -> contains summand (exactly m x n) ->
      contains total (y - fewer m x n) ->
    contains (summed odds negligible fuel i rest summand total) y.
  Proof.
    intros chance Odds. induction fuel as [| fuel IH]; intros n i rest summand total within early I Rest Summand Total;
      cbn [summed]; [| destruct (negligible summand)].
    1, 2: replace y with (y - fewer m x n + fewer m x n) by ring; apply add_sound; [easy |];
      apply span_sound with 0 (exactly m x n * big i); [enclosed | enclosed | rewrite I; now apply fewer_bounded].
    destruct n as [| n]; [lia |]. generalize (exactly_next m x n ltac:(lia)) (lt_INR n m ltac:(lia)).
    rewrite S_INR in *.
    intros ratio ?. set (next := mul p _ _). assert (Next : contains next (exactly m x n)).
    { apply contains_eq with (exactly m x (S n) * ((1 - x) / x) * (big i / big rest)).
      - apply mul_sound; [enclosed | split; lra].
      - apply Rmult_eq_reg_r with ((INR m - INR n) * x); [| nra]. rewrite <- ratio, I, Rest. field. lra. }
    apply (IH n); to_reals; try lra; [lia | easy |].
    apply (contains_eq _ _ _ (add_sound p _ _ _ _ Total Next)). simpl. ring.
  Qed.

  (* The chance of at most `top` hits, for a `top` that is not past the mode. *)
  Definition at_most_hits (m top : N) (coefficient hit miss : enclosure) : enclosure :=
    if lt p (whole 0) hit && le p (whole 0) miss &&
      le p (whole (count top)) (mul p (add p (whole (count m)) (whole 1)) hit)
    then
      let first := mul p (mul p coefficient (integer_power p hit (Z.of_N top)))
        (integer_power p miss (Z.of_N (m - top))) in
      let least := match magnitude p first with Some a => a - digits p | None => 0 end%bigZ in
      let negligible v := match magnitude p v with Some a => (a <? least)%bigZ | None => true end in
      summed (div p miss hit) negligible (N.to_nat (N.min top 400000)) (count top) (count m - count top + 1) first first
    else Unknown.

  Lemma at_most_hits_sound m top coefficient hit miss x : (top <= m)%N ->
    contains coefficient (ways (N.to_nat m) (N.to_nat top)) -> contains hit x -> contains miss (1 - x) ->
    contains (at_most_hits m top coefficient hit miss) (fewer (N.to_nat m) x (S (N.to_nat top))).
  Proof.
    intros within Ways Hit Miss. unfold at_most_hits. destruct (_ && _) eqn:checks; [| easy].
    apply andb_prop in checks as [[low high]%andb_prop early].
    apply (lt_sound _ _ _ _ _ zero_sound Hit) in low. apply (le_sound _ _ _ _ _ zero_sound Miss) in high.
    apply (le_sound _ _ _ _ _ (count_sound _)
      (mul_sound _ _ _ _ _ (add_sound _ _ _ _ _ (count_sound _) one_sound) Hit)) in early.
    set (first := mul p _ _). assert (First : contains first (exactly (N.to_nat m) x (N.to_nat top))).
    { unfold first, exactly. rewrite <- N2Nat.inj_sub, !pow_powerRZ, !N_nat_Z. enclosed. }
    apply (summed_sound (N.to_nat m) x) with (n := N.to_nat top); to_reals; rewrite ?big_count; try lra;
      [enclosed | lia | easy |].
    apply (contains_eq _ _ _ First). simpl. ring.
  Qed.

  (* Of the two tails, the one without the largest summand is added up. `coefficient` is C(m, k - 1). *)
  Definition tail_at (m k : N) (coefficient hit : enclosure) : enclosure :=
    let miss := sub p (whole 1) hit in
    if le p (whole (count k)) (mul p (whole (count m + 1)) hit) then at_most_hits m (k - 1) coefficient hit miss
    else
      let next := div p (mul p coefficient (sub p (whole (count m)) (whole (count (k - 1))))) (whole (count k)) in
      sub p (whole 1) (at_most_hits m (m - k) next miss hit).

  Lemma tail_at_sound m k coefficient hit x : (0 < k <= m)%N ->
    contains coefficient (ways (N.to_nat m) (N.to_nat (k - 1))) -> contains hit x ->
    contains (tail_at m k coefficient hit) (fewer (N.to_nat m) x (N.to_nat k)).
  Proof.
    intros within Ways Hit. assert (K : N.to_nat k = S (N.to_nat (k - 1))) by lia. unfold tail_at. destruct (le p _ _).
    - rewrite K. apply at_most_hits_sound; [lia | enclosed ..].
    - rewrite fewer_mirror by lia. replace (S (N.to_nat m) - _)%nat with (S (N.to_nat (m - k))) by lia.
      apply sub_sound, at_most_hits_sound; [enclosed | lia | | enclosed | apply (contains_eq _ _ _ Hit); ring].
      rewrite N2Nat.inj_sub, ways_mirror, K, ways_next, <- K, <- !big_count by lia. enclosed.
  Qed.

  (* Between 0 and 1, the tail falls as the chance grows. *)
  Definition long_tail (m k : N) (v : enclosure) : enclosure :=
    let coefficient := enclose_ways m (k - 1) in
    neg (across p (fun v => le p (whole 0) v && le p v (whole 1)) (fun v => neg (tail_at m k coefficient v)) v).

  Lemma long_tail_sound m k v x : (0 < k <= m)%N -> contains v x ->
    contains (long_tail m k v) (fewer (N.to_nat m) x (N.to_nat k)).
  Proof.
    intros within X. rewrite <- (Ropp_involutive (fewer _ _ _)). apply neg_sound. revert v x X.
    apply (across_sound p (fun x => 0 <= x <= 1) (fun x => - fewer (N.to_nat m) x (N.to_nat k))).
    - intros v x X [low high]%andb_prop. split; eapply le_sound; eauto using zero_sound, one_sound.
    - intros. now apply neg_sound, tail_at_sound; [| apply ways_sound |].
    - split; apply Ropp_le_contravar, fewer_falls; lra.
  Qed.
End Tails.

(* For the chance a / d: the summands before i, and the summand at i, both times d^m. *)
Fixpoint exact_sums (m a d : bigZ) (k : nat) : bigZ * bigZ * bigZ :=
  match k with
  | O => (0, 0, (d - a) ^ m)
  | S k => let '(i, total, summand) := exact_sums m a d k in
           (i + 1, total + summand, summand * ((m - i) * a) / ((i + 1) * (d - a)))
  end%bigZ.

Lemma big_power a n : big (a ^ count n) = big a ^ N.to_nat n.
Proof. unfold big, count. now rewrite BigZ.spec_pow, BigZ.spec_of_Z, pow_IZR, N_nat_Z. Qed.

Lemma exact_sums_sound m a d k : 0 < big d -> big a <> big d -> (k <= N.to_nat m)%nat ->
  let '(i, total, summand) := exact_sums (count m) a d k in
  big i = INR k /\ big total = fewer (N.to_nat m) (big a / big d) k * big d ^ N.to_nat m /\
  big summand = exactly (N.to_nat m) (big a / big d) k * big d ^ N.to_nat m.
Proof.
  intros positive unsure. induction k as [| k IH]; intro within; cbn [exact_sums fewer].
  - rewrite big_power, exactly_none, <- Rpow_mult_distr. to_reals. repeat split; [ring | f_equal; field; lra].
  - specialize (IH ltac:(lia)). destruct exact_sums as [[i total] summand], IH as (I & Total & Summand).
    split; [| split]; [rewrite S_INR; to_reals; lra | to_reals; lra |].
    destruct (exactly_integer (BigZ.to_Z a) (BigZ.to_Z d) (N.to_nat m) (Rgt_not_eq _ _ positive) (S k)) as [n Next].
    fold (big a) (big d) in Next. rewrite Next. generalize (pos_INR k). intro.
    apply big_div_exact; to_reals; [apply Rmult_integral_contrapositive; lra |].
    rewrite <- Next, Summand, I, big_count. generalize (exactly_next _ (big a / big d) _ within). rewrite S_INR.
    intros ratio%(Rmult_eq_compat_r (big d ^ N.to_nat m * big d)). symmetry.
    etransitivity; [| etransitivity; [exact ratio |]]; field; lra.
Qed.

Definition proper_tail (p : precision) (m k : N) (v : enclosure) : enclosure :=
  let approximate v := long_tail (finer p (size (count m))) m k v in
  match reduced v with
  | Exact a d =>
      if a =? d then whole 0 else if a =? 0 then whole 1
      else if count m * bits (d - a) d <=? exact_bits p
      then Exact (snd (fst (exact_sums (count m) a d (N.to_nat k)))) (d ^ count m)
      else approximate (Exact a d)
  | v => approximate v
  end%bigZ.

Lemma proper_tail_sound p m k v x : (0 < k <= m)%N -> contains v x ->
  contains (proper_tail p m k v) (fewer (N.to_nat m) x (N.to_nat k)).
Proof.
  intros within X%reduced_sound. unfold proper_tail. destruct (reduced v) as [a d | |]; try now apply long_tail_sound.
  pose proof X as [positive ->]. case big_eqb; [intros -> | intro unsure; case big_eqb; [intros -> | intros _]].
  - replace (big d / big d) with 1 by (field; lra). rewrite fewer_sure by lia. apply zero_sound.
  - rewrite fewer_mirror by lia. replace (1 - big 0 / big d) with 1 by (to_reals; lra).
    rewrite fewer_sure, Rminus_0_r by lia. apply one_sound.
  - destruct (_ <=? _)%bigZ; [| now apply long_tail_sound].
    generalize (exact_sums_sound m a d (N.to_nat k) positive unsure ltac:(lia)) (pow_lt _ (N.to_nat m) positive).
    destruct exact_sums as [[i total] summand]. intros (_ & Total & _) ?. cbn [contains fst snd].
    rewrite big_power, Total. split; [easy | field; lra].
Qed.

(* The limits on counts are the kernel's. *)
Definition enclose_factorial (p : precision) (v : enclosure) : enclosure :=
  match as_count v with Some n => if (n <=? 5000)%N then enclose_falling p n n else Unknown | None => Unknown end.

Definition enclose_binomial (p : precision) (u v : enclosure) : enclosure :=
  match as_count u, as_count v with
  | Some n, Some k => if (n <=? 5000)%N then enclose_ways p n k else Unknown
  | _, _ => Unknown
  end.

Definition enclose_tail (p : precision) (u v w : enclosure) : enclosure :=
  match as_count u, as_count w with
  | Some m, Some k =>
      if k =? 0 then whole 0 else if m <? k then whole 1 else if k <=? 2000000 then proper_tail p m k v else Unknown
  | _, _ => Unknown
  end%N.

Lemma factorial_sound p v x : contains v x -> contains (enclose_factorial p v) (factorial x).
Proof.
  intro X. unfold enclose_factorial. destruct (as_count v) eqn:V; [| easy]. destruct (_ <=? _)%N; [| easy].
  rewrite (as_count_sound _ _ _ X V), factorial_natural, <- falling_fact. apply falling_sound.
Qed.

Lemma binomial_sound p u v x y : contains u x -> contains v y -> contains (enclose_binomial p u v) (binomial x y).
Proof.
  intros X Y. unfold enclose_binomial. destruct (as_count u) eqn:U, (as_count v) eqn:V; try easy.
  destruct (_ <=? _)%N; [| easy].
  rewrite (as_count_sound _ _ _ X U), (as_count_sound _ _ _ Y V), binomial_natural. apply ways_sound.
Qed.

Lemma tail_sound p u v w x y z :
  contains u x -> contains v y -> contains w z -> contains (enclose_tail p u v w) (binomial_tail x y z).
Proof.
  intros X Y Z. unfold enclose_tail. destruct (as_count u) eqn:U, (as_count w) eqn:W; try easy.
  rewrite (as_count_sound _ _ _ X U), (as_count_sound _ _ _ Z W), binomial_tail_natural.
  case N.eqb_spec; [intros ->; apply zero_sound | intro].
  case N.ltb_spec; intro; [rewrite fewer_all by lia; apply one_sound |].
  destruct (_ <=? _)%N; [apply proper_tail_sound; [lia | easy] | easy].
Qed.

Global Hint Resolve factorial_sound binomial_sound tail_sound : enclosures.
