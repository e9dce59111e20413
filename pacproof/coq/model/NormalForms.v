(* Real terms as polynomials with negative exponents, as the kernel computes them. *)
From Coq Require Import QArith Qreals Lra Lia Bool.
From Pacproof Require Import Expressions Powers.
Local Open Scope R_scope.

Local Notation Same := Datatypes.Eq.
Local Notation Before := Datatypes.Lt.
Local Notation "c ;; d" := (match c with Same => d | Before => Before | Gt => Gt end) (at level 61, right associativity).

Definition monomial := list (expression * Z).
Definition polynomial := list (monomial * Q).

(* An order on the expressions that atoms are made of. *)
Definition rank (e : expression) : nat :=
  match e with Num _ _ => 0 | Var _ => 1 | Add _ _ => 2 | Mul _ _ => 3 | Div _ _ => 4 | Pow _ _ => 5 | _ => 6 end.

Fixpoint order (e f : expression) : comparison :=
  match e, f with
  | Num a b, Num c d => Z.compare a c ;; Pos.compare b d
  | Var i, Var j => Nat.compare i j
  | Add a b, Add c d | Mul a b, Mul c d | Div a b, Div c d | Pow a b, Pow c d => order a c ;; order b d
  | _, _ => if (rank e <? rank f)%nat then Before else Gt
  end.

Fixpoint monomial_order (m n : monomial) : comparison :=
  match m, n with
  | [], [] => Same
  | [], _ => Before
  | _, [] => Gt
  | (a, j) :: m, (b, k) :: n => order a b ;; Z.compare j k ;; monomial_order m n
  end.

Lemma both_same c d : (c ;; d) = Same -> c = Same /\ d = Same.
Proof. now destruct c. Qed.

Lemma order_same e f : order e f = Same -> e = f.
Proof.
  revert f; induction e; destruct f; try discriminate; cbn [order]; try intros [? ?]%both_same; intros;
    f_equal; auto using Z.compare_eq, Pos.compare_eq, Nat.compare_eq.
Qed.

Lemma monomial_order_same m n : monomial_order m n = Same -> m = n.
Proof.
  revert n; induction m as [| [a j] m]; destruct n as [| [b k] n]; try easy; simpl.
  intros [? [? ?]%both_same]%both_same. repeat f_equal; auto using order_same, Z.compare_eq.
Qed.

Section Computing.
Variable divisors : list nat. (* the variables that are not 0, and so may cancel *)

Definition cancels (a : expression) : bool := match a with Var i => existsb (Nat.eqb i) divisors | _ => false end.

Fixpoint with_factor (a : expression) (j : Z) (m : monomial) : monomial :=
  match m with
  | [] => [(a, j)]
  | (b, k) :: rest =>
      match order a b with
      | Before => (a, j) :: m
      | Gt => (b, k) :: with_factor a j rest
      | Same =>
          if ((0 <=? j) && (0 <=? k))%Z || cancels a
          then if (j + k =? 0)%Z then rest else (a, (j + k)%Z) :: rest
          else (a, j) :: m
      end
  end.

Fixpoint with_summand (m : monomial) (c : Q) (p : polynomial) : polynomial :=
  match p with
  | [] => [(m, c)]
  | (n, d) :: rest =>
      match monomial_order m n with
      | Before => (m, c) :: p
      | Gt => (n, d) :: with_summand m c rest
      | Same => let s := Qred (c + d) in if Qeq_bool s 0 then rest else (m, s) :: rest
      end
  end.

Definition constant (c : Q) : polynomial := if Qeq_bool c 0 then [] else [([], Qred c)].
Definition atom (a : expression) : polynomial := [([(a, 1%Z)], 1%Q)].
Definition merged (m n : monomial) : monomial := fold_right (fun f => with_factor (fst f) (snd f)) n m.
Definition plus (p q : polynomial) : polynomial := fold_right (fun t => with_summand (fst t) (snd t)) q p.
Definition plus_multiple (m : monomial) (c : Q) (p q : polynomial) : polynomial :=
  fold_right (fun t => with_summand (merged m (fst t)) (Qred (c * snd t))) q p.
Definition times (p q : polynomial) : polynomial := fold_right (fun t => plus_multiple (fst t) (snd t) q) [] p.
Definition minus (p q : polynomial) : polynomial := plus_multiple [] (-1) q p.
Definition raised (p : polynomial) (n : nat) : polynomial := Nat.iter n (times p) (constant 1).

Definition monomial_term (c : Q) (m : monomial) : expression :=
  fold_right (fun f => Mul (Pow (fst f) (Num (snd f) 1))) (Num (Qnum c) (Qden c)) m.
Definition term (p : polynomial) : expression := fold_right (fun t => Add (monomial_term (snd t) (fst t))) (Num 0 1) p.

(* The reciprocal of a sum is an atom, the same for all multiples of that sum. *)
Definition reciprocal (p : polynomial) : polynomial :=
  match p with
  | [] => []
  | (m, c) :: rest =>
      if match rest with [] => forallb (fun f => cancels (fst f)) m | _ => false end
      then [(map (fun f => (fst f, (- snd f)%Z)) m, Qinv c)]
      else let scale := if Qeq_bool c 0 then 1%Q else Qinv c in
           times (constant scale) (atom (Div (Num 1 1) (term (times (constant scale) p))))
  end.

Definition as_constant (p : polynomial) : option Q :=
  match p with [] => Some 0%Q | [([], c)] => Some c | _ => None end.

(* Of the term, or of its reciprocal. *)
Fixpoint normal (inverted : bool) (e : expression) : polynomial :=
  let finished p := if inverted then reciprocal p else p in
  match e with
  | Num top bottom => finished (constant (top # bottom))
  | Add a b => finished (plus (normal false a) (normal false b))
  | Sub a b => finished (minus (normal false a) (normal false b))
  | Neg a => finished (minus [] (normal false a))
  | Mul a b => times (normal inverted a) (normal inverted b)
  | Div a b => times (normal inverted a) (normal (negb inverted) b)
  | Pow a b =>
      match as_constant (normal false b) with
      | Some (Qmake k 1) => raised (normal (xorb inverted (k <? 0)%Z) a) (Z.abs_nat k)
      | _ => finished (atom e)
      end
  | _ => finished (atom e)
  end.

Variable xs : list real.
Hypothesis nonzero : Forall (fun i => nth i xs 0 <> 0) divisors.

Definition monomial_value (m : monomial) : real := fold_right (fun f r => powerRZ (value xs (fst f)) (snd f) * r) 1 m.
Definition polynomial_value (p : polynomial) : real :=
  fold_right (fun t r => Q2R (snd t) * monomial_value (fst t) + r) 0 p.
Local Notation "⟦ p ⟧" := (polynomial_value p).
Local Arguments Qred : simpl never.

Lemma Q2R_red c : Q2R (Qred c) = Q2R c.
Proof. apply Qeq_eqR, Qred_correct. Qed.

Lemma Q2R_zero c : Qeq_bool c 0 = true -> Q2R c = 0.
Proof. intros ->%Qeq_bool_eq%Qeq_eqR. apply RMicromega.Q2R_0. Qed.

Lemma Q2R_reciprocal c : Q2R (/ c) = / Q2R c.
Proof.
  destruct (Qeq_bool c 0) eqn:zero; [| now apply Q2R_inv, Qeq_bool_neq].
  rewrite (Q2R_zero c zero), Rinv_0. apply Q2R_zero. now destruct c as [[] ?].
Qed.

Lemma cancels_nonzero a : cancels a = true -> value xs a <> 0.
Proof.
  destruct a; try easy. intros (i & listed & ->%Nat.eqb_eq)%existsb_exists.
  exact (proj1 (Forall_forall _ _) nonzero i listed).
Qed.

Lemma with_factor_value a j m : monomial_value (with_factor a j m) = powerRZ (value xs a) j * monomial_value m.
Proof.
  induction m as [| [b k] m IH]; simpl; [easy |].
  destruct (order a b) eqn:same; simpl; rewrite ?IH; try ring.
  apply order_same in same. subst b. destruct (_ || _) eqn:allowed; [| easy].
  assert (adds : powerRZ (value xs a) (j + k) = powerRZ (value xs a) j * powerRZ (value xs a) k).
  { apply orb_prop in allowed as [[?%Z.leb_le ?%Z.leb_le]%andb_prop | ?]; [| now apply powerRZ_add, cancels_nonzero].
    rewrite <- (Z2Nat.id j), <- (Z2Nat.id k), <- Nat2Z.inj_add, <- !pow_powerRZ by easy. apply pow_add. }
  rewrite <- Rmult_assoc, <- adds. destruct (Z.eqb_spec (j + k) 0) as [-> |]; simpl; ring.
Qed.

Lemma with_summand_value m c p : ⟦with_summand m c p⟧ = Q2R c * monomial_value m + ⟦p⟧.
Proof.
  induction p as [| [n d] p IH]; simpl; [easy |].
  destruct (monomial_order m n) eqn:same; simpl; rewrite ?IH; try ring.
  apply monomial_order_same in same. subst n.
  rewrite <- Rplus_assoc, <- Rmult_plus_distr_r, <- Q2R_plus, <- (Q2R_red (c + d)).
  destruct Qeq_bool eqn:zero; [rewrite (Q2R_zero _ zero) |]; simpl; ring.
Qed.

Lemma constant_value c : ⟦constant c⟧ = Q2R c.
Proof. unfold constant. destruct Qeq_bool eqn:zero; simpl; [now rewrite Q2R_zero | rewrite Q2R_red; ring]. Qed.

Lemma atom_value a : ⟦atom a⟧ = value xs a.
Proof. simpl. rewrite RMicromega.Q2R_1. ring. Qed.

Lemma merged_value m n : monomial_value (merged m n) = monomial_value m * monomial_value n.
Proof. induction m; simpl; rewrite ?with_factor_value, ?IHm; ring. Qed.

Lemma plus_value p q : ⟦plus p q⟧ = ⟦p⟧ + ⟦q⟧.
Proof. induction p; simpl; rewrite ?with_summand_value, ?IHp; ring. Qed.

Lemma plus_multiple_value m c p q : ⟦plus_multiple m c p q⟧ = Q2R c * monomial_value m * ⟦p⟧ + ⟦q⟧.
Proof. induction p; simpl; rewrite ?with_summand_value, ?merged_value, ?Q2R_red, ?Q2R_mult, ?IHp; ring. Qed.

Lemma times_value p q : ⟦times p q⟧ = ⟦p⟧ * ⟦q⟧.
Proof. induction p; simpl; rewrite ?plus_multiple_value, ?IHp; ring. Qed.

Lemma minus_value p q : ⟦minus p q⟧ = ⟦p⟧ - ⟦q⟧.
Proof. unfold minus. rewrite plus_multiple_value. unfold Q2R. simpl. field. Qed.

Lemma raised_value p n : ⟦raised p n⟧ = ⟦p⟧ ^ n.
Proof.
  induction n; [apply (eq_trans (constant_value 1)), RMicromega.Q2R_1 |].
  change (raised p (S n)) with (times p (raised p n)). now rewrite times_value, IHn.
Qed.

Lemma term_value p : value xs (term p) = ⟦p⟧.
Proof.
  induction p as [| [m c] p IH]; simpl; [easy |]. rewrite IH. f_equal.
  induction m; simpl; rewrite ?number_quotient, ?power_integer, ?IHm; unfold Q2R, Rdiv; ring.
Qed.

Lemma reciprocal_value p : ⟦reciprocal p⟧ = / ⟦p⟧.
Proof.
  destruct p as [| [m c] rest]; [symmetry; apply Rinv_0 |]. unfold reciprocal.
  destruct (match rest with [] => _ | _ => _ end) eqn:single.
  - destruct rest; [clear single | easy]. simpl. rewrite !Rplus_0_r, Rinv_mult, Q2R_reciprocal. f_equal.
    induction m; simpl; [now rewrite Rinv_1 | now rewrite Rinv_mult, powerRZ_neg', IHm].
  - set (scale := if Qeq_bool c 0 then _ else _). assert (Q2R scale <> 0).
    { unfold scale. destruct (Qeq_bool c 0) eqn:zero; [rewrite RMicromega.Q2R_1; lra |].
      rewrite Q2R_reciprocal. apply Rinv_neq_0_compat. rewrite <- RMicromega.Q2R_0.
      now intros ?%eqR_Qeq%Qeq_bool_iff%(eq_trans (eq_sym zero)). }
    rewrite times_value, atom_value. cbn [value number]. rewrite term_value, times_value, constant_value.
    unfold Rdiv. now rewrite Rinv_mult, Rmult_1_l, <- Rmult_assoc, Rinv_r, Rmult_1_l.
Qed.

Lemma as_constant_value p c : as_constant p = Some c -> ⟦p⟧ = Q2R c.
Proof. destruct p as [| [[] d] []]; intros [= <-]; simpl; rewrite ?RMicromega.Q2R_0; ring. Qed.

Theorem normal_value e inverted : ⟦normal inverted e⟧ = if inverted then / value xs e else value xs e.
Proof.
  assert (finished : forall (b : bool) p r, ⟦p⟧ = r -> ⟦if b then reciprocal p else p⟧ = if b then / r else r).
  { intros [] p r <-; auto using reciprocal_value. }
  revert inverted. induction e; intro inverted; cbn [normal]; try (apply finished; try apply atom_value).
  - rewrite constant_value. symmetry. apply number_quotient.
  - now rewrite plus_value, IHe1, IHe2.
  - now rewrite minus_value, IHe1, IHe2.
  - rewrite minus_value, IHe. simpl. ring.
  - rewrite times_value, IHe1, IHe2. destruct inverted; simpl; now rewrite ?Rinv_mult.
  - rewrite times_value, IHe1, IHe2. destruct inverted; simpl; unfold Rdiv; now rewrite ?Rinv_mult, ?Rinv_inv.
  - destruct as_constant as [[k []] |] eqn:exponent; try apply finished, atom_value.
    apply as_constant_value in exponent. rewrite IHe2 in exponent. cbn [value].
    replace (value xs e2) with (IZR k) by (rewrite exponent; unfold Q2R; simpl; field).
    rewrite raised_value, IHe1, power_integer.
    destruct k, inverted; simpl; now rewrite ?Rinv_1, ?pow_inv, ?Rinv_inv.
Qed.

End Computing.
