(* The laws of samples. *)
From Coq Require Import Lra Lia.
From Pacproof Require Import Sums Laws.

Lemma entry_nth {T} {t : Inhabited T} (l : sample T) k : entry l (INR (S k)) = nth k l (choose (fun _ => True)).
Proof. unfold entry. rewrite natural_INR. f_equal. lia. Qed.

Lemma tabulate_length {T} n (f : real -> T) : List.length (tabulate (INR n) f) = n.
Proof. unfold tabulate. now rewrite map_length, seq_length, natural_INR. Qed.

Lemma tabulate_nth {T} n (f : real -> T) k x : (k < n)%nat -> nth k (tabulate (INR n) f) x = f (INR (S k)).
Proof.
  intros H. rewrite (nth_indep _ x (f (INR 0))) by now rewrite tabulate_length.
  unfold tabulate. now rewrite (map_nth (fun k => f (INR k))), natural_INR, seq_nth.
Qed.

Lemma length_holds : law_length.
Proof. split; [apply integer_INR | apply pos_INR]. Qed.

Lemma at_equal_holds : law_at_equal.
Proof.
  intros T t l l' same%INR_eq H. eapply nth_ext; [easy |]. intros k below.
  rewrite <- !(entry_nth (t := t)). apply H, range_places. now exists k.
Qed.

Lemma tabulate_holds : law_tabulate.
Proof.
  intros T t m f whole positive. destruct (integer_natural m whole positive) as [n ->]. split.
  - unfold length. now rewrite tabulate_length.
  - intros i (k & -> & below)%range_places. rewrite entry_nth. now apply tabulate_nth.
Qed.

Lemma tabulate_entries {T} {t : Inhabited T} (l : sample T) : tabulate (length l) (entry l) = l.
Proof.
  destruct (tabulate_holds T t (length l) (entry l) (integer_INR _) (pos_INR _)) as [same entries].
  apply (at_equal_holds T t); now rewrite same.
Qed.

Lemma sum_entries {T} {t : Inhabited T} (l : sample T) f :
  sum (range 1 (length l)) (fun i => f (entry l i)) = total l f.
Proof.
  transitivity (total (tabulate (length l) (entry l)) f); [| now rewrite tabulate_entries].
  unfold tabulate, length. now rewrite sum_places, total_map, natural_INR.
Qed.
