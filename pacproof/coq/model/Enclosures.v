(* The rules `enclose` and `enclose_box`: a comparison that the enclosures of its two sides confirm. *)
From Coq Require Import Lra Bool.
From Pacproof Require Export Expressions.
From Pacproof Require Import Intervals Elementary Tails.

Local Definition table := list (expression * enclosure).

Local Definition same (a b : expression) : {a = b} + {a <> b}.
Proof. decide equality; auto using Z.eq_dec, Pos.eq_dec, Nat.eq_dec. Defined.

Local Definition lookup (known : table) (e : expression) :=
  find (fun row => if same e (fst row) then true else false) known.

Local Fixpoint evaluate (p : precision) (known : table) (e : expression) : enclosure :=
  let go := evaluate p known in
  match lookup known e with Some (_, v) => v | None =>
  match e with
  | Num top bottom => fitted p (Exact (BigZ.of_Z top) (BigZ.of_Z (Zpos bottom)))
  | Var _ => Unknown
  | Add a b => add p (go a) (go b)
  | Sub a b => sub p (go a) (go b)
  | Neg a => neg (go a)
  | Mul a b => mul p (go a) (go b)
  | Div a b => div p (go a) (go b)
  | Pow a b => enclose_power p (go a) (go b)
  | Exp a => enclose_exp p (go a)
  | Ln a => enclose_ln p (go a)
  | Sqrt a => enclose_sqrt p (go a)
  | Abs a => let v := go a in max p v (neg v)
  | Min a b => neg (max p (neg (go a)) (neg (go b)))
  | Max a b => max p (go a) (go b)
  | Floor a => enclose_floor (go a)
  | Ceil a => neg (enclose_floor (neg (go a)))
  | Factorial n => enclose_factorial p (go n)
  | Binomial n k => enclose_binomial p (go n) (go k)
  | Binomial_tail m q k => enclose_tail p (go m) (go q) (go k)
  end end.

(* Adds the parts that are slow to enclose, as a formula may have many copies of one. *)
Local Fixpoint learn (p : precision) (e : expression) (known : table) : table :=
  let keep parts := if lookup known e then known else let more := parts tt in (e, evaluate p more e) :: more in
  match e with
  | Num _ _ | Var _ => known
  | Neg a | Abs a | Floor a | Ceil a | Factorial a => learn p a known
  | Add a b | Sub a b | Mul a b | Div a b | Min a b | Max a b | Binomial a b => learn p b (learn p a known)
  | Exp a | Ln a | Sqrt a => keep (fun _ => learn p a known)
  | Pow a b => keep (fun _ => learn p b (learn p a known))
  | Binomial_tail m q k => keep (fun _ => learn p k (learn p q (learn p m known)))
  end.

Local Definition right_about (xs : list real) (known : table) : Prop :=
  Forall (fun row => contains (snd row) (value xs (fst row))) known.

Local Lemma evaluate_sound p known xs e : right_about xs known -> contains (evaluate p known e) (value xs e).
Proof.
  intro right. assert (found : forall e row, lookup known e = Some row -> contains (snd row) (value xs e)).
  { intros a row [member equal]%find_some. destruct (same a _) as [-> |]; [| easy]. revert row member.
    now apply Forall_forall. }
  clear right. induction e; cbn [evaluate];
    (destruct lookup as [[] |] eqn:row; [exact (found _ _ row) | clear found row]);
    cbn [value]; unfold ceil; try enclosed; try exact I.
  - apply fitted_sound. rewrite number_quotient. split; to_reals; [now apply IZR_lt | easy].
  - apply contains_eq with (Rmax (value xs e) (- value xs e)); [enclosed |].
    unfold Rmax, Rabs. destruct Rle_dec, Rcase_abs; lra.
  - rewrite <- (Ropp_involutive (Rmin _ _)), Ropp_Rmin. enclosed.
Qed.

Local Lemma learn_sound p xs e : forall known, right_about xs known -> right_about xs (learn p e known).
Proof.
  induction e; intros known right; cbn [learn]; auto; (destruct lookup; [easy |]);
    (constructor; [apply evaluate_sound |]); unfold right_about in *; auto.
Qed.

Local Definition box := list (expression * expression).

Local Fixpoint ranges (p : precision) (place : nat) (ends : box) : table :=
  match ends with
  | [] => []
  | (low, high) :: ends => (Var place, span p (evaluate p [] low) (evaluate p [] high)) :: ranges p (S place) ends
  end.

Local Definition confirms (ends : box) (f : formula) (p : precision) : bool :=
  let '(r, a, b) := f in
  let known := learn p b (learn p a (ranges p 0 ends)) in
  let u := evaluate p known a in
  let v := evaluate p known b in
  match r with
  | Le => le p u v
  | Lt => lt p u v
  | Eq => le p u v && le p v u
  | NotLe => lt p v u
  | NotLt => le p v u
  | NotEq => lt p u v || lt p v u
  end.

(* The last has more digits than the kernel, and its limit on fractions. Most steps need only the first. *)
Local Definition precisions (digits : Z) : list precision :=
  let capped '(most, bits) := (Z.min digits most + 10, bits)%Z in
  let equal (a b : Z * Z) : {a = b} + {a <> b} := ltac:(decide equality; apply Z.eq_dec) in
  map (fun '(digits, bits) => Build_precision (BigZ.of_Z digits) (BigZ.of_Z bits))
    (nodup equal (map capped [(4, 1024); (30, 1024); (100, 1024); (100, 131072); (500, 131072); (digits, 131072)]%Z)).

(* Unlike `existsb`, it stops at the first when it is computed by value. *)
Local Fixpoint at_some (check : precision -> bool) (l : list precision) : bool :=
  match l with [] => false | p :: l => if check p then true else at_some check l end.

Local Fixpoint inside (xs : list real) (place : nat) (ends : box) (rest : Prop) : Prop :=
  match ends with
  | [] => rest
  | (low, high) :: ends =>
      value xs low <= value xs (Var place) -> value xs (Var place) <= value xs high -> inside xs (S place) ends rest
  end.

Local Definition fails (xs : list real) (f : formula) : Prop :=
  let '(r, a, b) := f in
  holds xs (match r with Le => NotLe | Lt => NotLt | Eq => NotEq | NotLe => Le | NotLt => Lt | NotEq => Eq end, a, b).

Strategy expand [inside fails].

Local Lemma ranges_sound p xs ends (rest : Prop) : forall place,
  (right_about xs (ranges p place ends) -> rest) -> inside xs place ends rest.
Proof.
  induction ends as [| [low high] ends IH]; cbn [inside ranges]; intros place use; [apply use, Forall_nil |].
  intros above below. apply IH. intro others. apply use. constructor; [| easy].
  now apply span_sound with (value xs low) (value xs high); [apply evaluate_sound, Forall_nil .. |].
Qed.

Theorem enclose xs digits ends f :
  at_some (confirms ends f) (precisions digits) = true -> inside xs 0 ends (fails xs f -> False).
Proof.
  induction (precisions digits) as [| p others IH]; [easy |]. cbn [at_some].
  destruct (confirms ends f p) eqn:confirmed; [intros _ | easy]. destruct f as [[r a] b].
  apply (ranges_sound p). intros right%(learn_sound p _ a)%(learn_sound p _ b). revert confirmed. cbn [confirms].
  pose (A := evaluate_sound p _ _ a right). pose (B := evaluate_sound p _ _ b right).
  generalize (le_sound p _ _ _ _ A B) (le_sound p _ _ _ _ B A) (lt_sound p _ _ _ _ A B) (lt_sound p _ _ _ _ B A).
  destruct r; cbn [fails holds]; rewrite ?andb_true_iff, ?orb_true_iff; intuition lra.
Qed.
