# Finite sequences, such as samples.
import "counting.pac"

define sequences(A : set of T, n) = {s : sequence of T : length(s) = n and forall i in 1..n: s[i] in A}

lemma card_sequences
  fix A : finite set of T
  show forall n : nat: finite(sequences(A, n)) and |sequences(A, n)| <= |A|^n
  rule backward
proof
  take any n by induction
  case n = 0
    obtain none : sequence of T with length(none) = 0
    have forall s in sequences(A, n): s = none
    proof
      take any s in sequences(A, n)
      have s = none
    qed
    have finite(sequences(A, n)) and |sequences(A, n)| <= |{none}|
  end
  case n >= 1
    let shorter = sequences(A, n - 1)
    let ending(x : T) = {s in sequences(A, n) : s[n] = x}
    have finite(shorter) and |shorter| <= |A|^(n - 1)
    have forall x in A: finite(ending(x)) and |ending(x)| <= |A|^(n - 1)
    proof
      take any x in A
      have forall s in ending(x): exists r in shorter: s = insert(r, n, x)
      proof
        take any s in ending(x)
        let r = [s[i] for i in 1..n - 1]
        have r in shorter
        have s = insert(r, n, x)
      qed
      have finite(ending(x)) and |ending(x)| <= |shorter|
    qed
    let all = {s : sequence of T : exists x in A: s in ending(x)}
    have finite(all) and |all| <= |A| * |A|^(n - 1)
    have finite(sequences(A, n)) and |sequences(A, n)| <= |all|
    have |A|^n = |A| * |A|^(n - 1)
  end
qed

lemma some_place
  fix R : sequence of T
  fix A : set of T
  assume R meets A
  show exists i in 1..length(R): R[i] in A
  rule backward
proof
  obtain p in R with p in A
  obtain i in 1..length(R) with R[i] = p
qed

# There is only one sample of no draws.
lemma no_draws
  fix D : distribution on T
  fix m : nat
  fix R : sequence of T
  fix A : set of sequence of T
  assume m = 0 and length(R) = 0 and R in A
  show Pr[S ~ D^m](S in A) = 1
  rule backward
proof
  have forall S : sequence of T: length(S) = m implies S = R
  have forall S : sequence of T: length(S) = m implies S in A
qed

lemma card_drawn
  fix S : sequence of T
  let drawn = {p : T : p in S}
  show finite(drawn) and |drawn| <= length(S)
proof
  have forall p in drawn: exists i in 1..length(S): p = S[i]
  have finite(drawn) and |drawn| <= |1..length(S)|
qed

# The number of places with an entry in A.
define hits(R : sequence of T, A : set of T) = |{i in 1..length(R) : R[i] in A}|

lemma one_more_hit
  fix R : sequence of T
  fix A : set of T
  fix p : T
  fix n : nat
  assume n = length(R) + 1
  show hits(insert(R, n, p), A) = hits(R, A) + (if p in A then 1 else 0)
  rule backward
proof
  let W = insert(R, n, p)
  let before = {i in 1..length(R) : R[i] in A}
  let after = {i in 1..length(W) : W[i] in A}
  let new = {i : real : i = n and p in A}
  have finite(new) and |new| = (if p in A then 1 else 0)
  have after = before union new
  have finite(before)
  have |after| = |before| + |new|
qed
