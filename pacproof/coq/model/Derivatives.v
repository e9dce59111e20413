(* The rule `increasing`: the kernel's chain rule on expressions in `Var 0`, and the mean value theorem. *)
From Coq Require Import Lra Lia Bool.
From Pacproof Require Export Expressions.
From Pacproof Require Import Powers.

Local Fixpoint varies (e : expression) : bool :=
  match e with
  | Num _ _ | Var (S _) => false
  | Add a b | Sub a b | Mul a b | Div a b | Pow a b => varies a || varies b
  | Neg a | Exp a | Ln a | Sqrt a => varies a
  | _ => true
  end.

Local Definition degree (e : expression) : option positive :=
  match e with Num (Zpos n) 1 => Some n | _ => None end.

Local Definition chain (a outer_a inner_a b outer_b inner_b : expression) : expression :=
  if varies a
  then if varies b then Add (Mul outer_a inner_a) (Mul outer_b inner_b) else Mul outer_a inner_a
  else Mul outer_b inner_b.

Local Fixpoint slope (e : expression) : expression :=
  if negb (varies e) then Num 0 1 else
  match e with
  | Add a b => chain a (Num 1 1) (slope a) b (Num 1 1) (slope b)
  | Sub a b => chain a (Num 1 1) (slope a) b (Num (-1) 1) (slope b)
  | Neg a => Mul (Num (-1) 1) (slope a)
  | Mul a b => chain a b (slope a) b a (slope b)
  | Div a b => chain a (Div (Num 1 1) b) (slope a) b (Neg (Div e b)) (slope b)
  | Pow a b =>
      match degree b with
      | Some n => Mul (Mul b (Pow a (Num (Zpos n - 1) 1))) (slope a)
      | None => chain a (Mul e (Div b a)) (slope a) b (Mul e (Ln a)) (slope b)
      end
  | Exp a => Mul e (slope a)
  | Ln a => Mul (Div (Num 1 1) a) (slope a)
  | Sqrt a => Mul (Div (Num 1 1) (Mul (Num 2 1) e)) (slope a)
  | _ => Num 1 1
  end.

(* In the kernel's order, with repeats. An operator that has no derivative gets a false one. *)
Local Fixpoint conditions (e : expression) : list formula :=
  let positive a := [(Lt, Num 0 1, a)] in
  let needs own a := if varies a then conditions a ++ own else [] in
  match e with
  | Num _ _ | Var _ => []
  | Add a b | Sub a b | Mul a b => needs [] a ++ needs [] b
  | Div a b => needs [(NotEq, b, Num 0 1)] a ++ needs [(NotEq, b, Num 0 1)] b
  | Pow a b => if degree b then needs [] a else needs (positive a) a ++ needs (positive a) b
  | Neg a | Exp a => needs [] a
  | Ln a | Sqrt a => needs (positive a) a
  | _ => positive (Num 0 1)
  end.

Local Definition same_formula (f g : formula) : {f = g} + {f <> g}.
Proof.
  assert (forall a b : expression, {a = b} + {a <> b})
    by (decide equality; auto using Z.eq_dec, Pos.eq_dec, Nat.eq_dec).
  do 3 (decide equality; auto).
Defined.

Local Definition distinct (l : list formula) : list formula := rev (nodup same_formula (rev l)).

Local Fixpoint all_hold (xs : list real) (f : formula) (others : list formula) : Prop :=
  match others with [] => holds xs f | g :: others => holds xs f /\ all_hold xs g others end.

Local Definition if_smooth (xs : list real) (low high : real) (l : list formula) (rest : Prop) : Prop :=
  match l with [] => rest | f :: l => (forall x, low <= x /\ x <= high -> all_hold (x :: xs) f l) -> rest end.

Strategy expand [all_hold if_smooth].

Local Lemma constant_value xs e x y : varies e = false -> value (x :: xs) e = value (y :: xs) e.
Proof.
  induction e as [| [|] | | | | | | | | | | | | | | | | |]; simpl; try easy; rewrite ?orb_false_iff;
    intuition congruence.
Qed.

Local Lemma constant_slope e : varies e = false -> slope e = Num 0 1.
Proof. intro fixed. destruct e; cbn [slope]; now rewrite fixed. Qed.

Local Lemma chain_value xs a u b v :
  value xs (chain a u (slope a) b v (slope b)) = value xs u * value xs (slope a) + value xs v * value xs (slope b).
Proof.
  unfold chain. destruct (varies a) eqn:A; [destruct (varies b) eqn:B |];
    rewrite ?(constant_slope a A), ?(constant_slope b B); simpl; ring.
Qed.

Local Lemma same_slope f x l l' : derivable_pt_lim f x l -> l = l' -> derivable_pt_lim f x l'.
Proof. now intros ? <-. Qed.

Local Lemma composed g f x l l' :
  derivable_pt_lim f x l -> derivable_pt_lim g (f x) l' -> derivable_pt_lim (fun t => g (f t)) x (l' * l).
Proof. apply derivable_pt_lim_comp. Qed.

Local Lemma whole_power_slope n x :
  derivable_pt_lim (fun t => power t (IZR (Zpos n))) x (IZR (Zpos n) * power x (IZR (Zpos n - 1))).
Proof.
  apply derivable_pt_lim_ext with (fun t => t ^ Pos.to_nat n); [intro; now rewrite power_integer |].
  eapply same_slope; [apply derivable_pt_lim_pow |].
  rewrite power_integer, pow_powerRZ, INR_IZR_INZ. do 2 f_equal; lia.
Qed.

Local Lemma power_slope f g x u v : derivable_pt_lim f x u -> derivable_pt_lim g x v -> 0 < f x ->
  derivable_pt_lim (fun t => power (f t) (g t)) x (power (f x) (g x) * (v * ln (f x) + g x * (/ f x * u))).
Proof.
  intros F G positive.
  destruct (derivable_continuous_pt f x (exist _ u F) (f x) positive) as (d & gap & near).
  apply derivable_pt_lim_locally_ext with (fun t => exp (g t * ln (f t))) (x - d) (x + d); [lra | |].
  - intros t close. rewrite power_positive; [easy |]. destruct (Req_dec x t) as [<- | other]; [easy |].
    enough (small : Rabs (f t - f x) < f x) by (apply Rabs_def2 in small; lra).
    apply near. repeat split; [easy |]. apply Rabs_def1; lra.
  - rewrite power_positive by easy. apply (composed exp); [| apply derivable_pt_lim_exp].
    apply (derivable_pt_lim_mult g (fun t => ln (f t))); [easy |]. now apply composed, derivable_pt_lim_ln.
Qed.

Local Lemma slope_is_derivative xs x e : (varies e = true -> Forall (holds (x :: xs)) (conditions e)) ->
  derivable_pt_lim (fun t => value (t :: xs) e) x (value (x :: xs) (slope e)).
Proof.
  assert (needs : forall a own, Forall (holds (x :: xs)) (if varies a then conditions a ++ own else []) ->
    (varies a = true -> Forall (holds (x :: xs)) (conditions a)) /\ (varies a = true -> Forall (holds (x :: xs)) own)).
  { intros a own. destruct (varies a); [rewrite Forall_app; tauto | easy]. }
  induction e; intro smooth;
    match goal with |- context [slope ?e] => destruct (varies e) eqn:moves end;
    try (rewrite constant_slope by easy; eapply derivable_pt_lim_ext;
         [intro; apply (constant_value xs _ x _ moves) | apply derivable_pt_lim_const]);
    try discriminate; specialize (smooth eq_refl); cbn [slope]; rewrite moves; cbn [negb conditions] in *;
    try (apply Forall_inv in smooth; simpl in smooth; lra).
  all: try match goal with |- context [degree ?b] => destruct (degree b) as [n |] eqn:whole end.
  all: rewrite ?chain_value; cbn [value number varies] in *.
  all: try (apply Forall_app in smooth as [[A own_a]%needs [B own_b]%needs]; specialize (IHe1 A); specialize (IHe2 B);
            apply orb_true_iff in moves; try assert (own := or_ind own_a own_b moves)).
  all: try (apply needs in smooth as [A own]; (specialize (IHe A); specialize (own moves)) || specialize (IHe1 A)).
  all: try (apply Forall_inv in own; simpl in own).
  - destruct place; [apply derivable_pt_lim_id | easy].
  - eapply same_slope; [apply (derivable_pt_lim_plus _ _ _ _ _ IHe1 IHe2) | ring].
  - eapply same_slope; [apply (derivable_pt_lim_minus _ _ _ _ _ IHe1 IHe2) | ring].
  - eapply same_slope; [apply (derivable_pt_lim_opp _ _ _ IHe) | ring].
  - eapply same_slope; [apply (derivable_pt_lim_mult _ _ _ _ _ IHe1 IHe2) | cbv beta; ring].
  - eapply same_slope; [apply (derivable_pt_lim_div _ _ _ _ _ IHe1 IHe2 own) | unfold Rsqr; now field].
  - assert (e2 = Num (Zpos n) 1) as ->
      by (destruct e2 as [[] [] | | | | | | | | | | | | | | | | | |]; now inversion whole).
    apply (composed (fun t => power t (IZR (Zpos n))) _ _ _ _ IHe1), whole_power_slope.
  - eapply same_slope; [apply (power_slope _ _ _ _ _ IHe1 IHe2 own) | field; lra].
  - apply (composed exp _ _ _ _ IHe), derivable_pt_lim_exp.
  - eapply same_slope; [apply (composed ln _ _ _ _ IHe (derivable_pt_lim_ln _ own)) | field; lra].
  - eapply same_slope; [apply (composed sqrt _ _ _ _ IHe (derivable_pt_lim_sqrt _ own)) | unfold Rdiv; ring].
Qed.

Local Lemma mean_value xs e low high (rest : Prop) :
  ((low < high -> exists x, low < x < high /\
     value (high :: xs) e - value (low :: xs) e = value (x :: xs) (slope e) * (high - low)) -> rest) ->
  if_smooth xs low high (distinct (conditions e)) rest.
Proof.
  intro use.
  assert (smooth : (forall x, low <= x <= high -> Forall (holds (x :: xs)) (distinct (conditions e))) -> rest).
  { intro all. apply use. intro order.
    destruct (MVT_cor2 (fun t => value (t :: xs) e) (fun t => value (t :: xs) (slope e)) low high order) as (x & ? & ?);
      [| eauto].
    intros x inside. apply slope_is_derivative. intros _. apply (incl_Forall (l1 := distinct (conditions e))); [| auto].
    intros f member. unfold distinct. now rewrite <- in_rev, nodup_In, <- in_rev. }
  destruct (distinct (conditions e)) as [| f l]; simpl; [auto |]. intro all. apply smooth.
  intros x inside. generalize (all x inside). clear. revert f. induction l; simpl; constructor; intuition.
Qed.

Local Lemma rising xs e low high s l : (s, l) = (slope e, distinct (conditions e)) ->
  low <= high -> (forall x, low < x /\ x < high -> 0 <= value (x :: xs) s) ->
  if_smooth xs low high l (~ value (low :: xs) e <= value (high :: xs) e -> False).
Proof.
  intros [= -> ->] order sign. apply mean_value. intros mean []. destruct order as [order | ->]; [| lra].
  destruct (mean order) as (x & inside%sign & ?). nra.
Qed.

Local Lemma strictly_rising xs e low high s l : (s, l) = (slope e, distinct (conditions e)) ->
  low < high -> (forall x, low < x /\ x < high -> 0 < value (x :: xs) s) ->
  if_smooth xs low high l (~ value (low :: xs) e < value (high :: xs) e -> False).
Proof.
  intros [= -> ->] order sign. apply mean_value. intros mean [].
  destruct (mean order) as (x & inside%sign & ?). nra.
Qed.

(* `Var 0` is the function's argument, and `Var (S k)` is at place k of xs. *)
Tactic Notation "increasing" uconstr(values) constr(e) :=
  let xs := constr:(values : list real) in
  let s := eval vm_compute in (slope e) in
  let l := eval vm_compute in (distinct (conditions e)) in
  let computed := constr:(eq_refl (s, l) <: (s, l) = (slope e, distinct (conditions e))) in
  lazymatch goal with
  | |- ?low <= ?high -> _ => exact_no_check (rising xs e low high s l computed)
  | |- ?low < ?high -> _ => exact_no_check (strictly_rising xs e low high s l computed)
  end.
