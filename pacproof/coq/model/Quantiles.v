(* Mass is continuous along a chain of sets, so quantiles exist. *)
From Coq Require Import Lra.
From Pacproof Require Import Sums Summation Laws Expectation.

Lemma mass_continuous {T} (D : distribution T) (A : set T) (I : set real) (B : real -> set T) a :
  a < mass D A ->
  ex I ->
  (forall y z, (forall p, B y p -> B z p) \/ (forall p, B z p -> B y p)) ->
  (forall p, A p -> exists y, I y /\ B y p) ->
  exists y, I y /\ a < mass D (B y).
Proof.
  intros below [start first] chain cover. destruct (sums_approach (mass_sums D A) a below) as (l & distinct & above).
  assert (exists y, I y /\ forall p, In p l -> A p -> B y p) as (y & index & inside).
  { clear distinct above. induction l as [| q l (y & index & inside)]; [now exists start |].
    destruct (classic (A q)) as [(z & index' & member)%cover | outside].
    - destruct (chain y z); [exists z | exists y]; (split; [easy |]); intros p [<- | ?]; auto.
    - exists y. split; [easy |]. intros p [<- | ?]; [easy | auto]. }
  exists y. split; [easy |]. apply (Rlt_le_trans _ _ _ above).
  eapply Rle_trans, (sums_upper (mass_sums D _) l distinct).
  apply total_le. intros p member. specialize (inside p member).
  pose proof (weight_nonnegative D p). cases; tauto || lra.
Qed.

Lemma quantile_holds : law_quantile.
Proof.
  intros T _ D A f a positive below. pose (tail y p := A p /\ y <= f p).
  assert (falls : forall y z, y <= z -> forall p, tail z p -> tail y p) by (intros y z ? p []; split; [easy | lra]).
  assert (chain : forall y z, (forall p, tail y p -> tail z p) \/ (forall p, tail z p -> tail y p)).
  { intros y z. destruct (Rle_or_lt y z); [right | left]; apply falls; lra. }
  assert (small : forall (B : set T) (I : set real), mass D B < a -> ex I ->
            (forall p, ~ B p -> exists y, I y /\ ~ tail y p) ->
            exists y, I y /\ is_upper_bound (fun z => a <= mass D (tail z)) y).
  { intros B I light some cover. pose proof (mass_complement D B).
    destruct (mass_continuous D (fun p => ~ B p) I (fun y p => ~ tail y p) (1 - a)) as (y & index & heavy); try easy;
      [lra | |].
    - intros y z. destruct (chain y z); [right | left]; auto.
    - exists y. split; [easy |]. intros z member. apply Rnot_lt_le. intros order%Rlt_le.
      pose proof (mass_complement D (tail y)). pose proof (mass_monotone D _ _ (falls y z order)). lra. }
  destruct (completeness (fun z => a <= mass D (tail z))) as (x & upper & least).
  - destruct (small (fun _ => False) (fun _ => True)) as (y & _ & H); [| now exists 0 | | now exists y].
    + rewrite <- expect_indicator, ite_false, expect_constant; easy.
    + intros p _. exists (f p + 1). split; [easy | intros []; lra].
  - destruct (mass_continuous D A (fun _ => True) tail a)
      as (y & _ & H); [easy | now exists 0 | easy | | exists y; lra].
    intros p member. exists (f p). repeat split; [easy | lra].
  - exists x. split; apply Rnot_lt_le; intros wrong.
    + destruct (small _ (fun y => y < x) wrong) as (y & less & H%least); [exists (x - 1); lra | | lra].
      intros p [outside | low]%not_and_or; [exists (x - 1) | exists ((x + f p) / 2)]; (split; [lra | intros []]);
        [easy | lra].
    + destruct (mass_continuous D _ (fun y => x < y) tail a wrong) as (y & more & H%Rlt_le%upper);
        [exists (x + 1); lra | easy | | lra].
      intros p [member high]. exists (f p). repeat split; [easy | easy | lra].
Qed.
