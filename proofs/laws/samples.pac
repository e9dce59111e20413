# The laws of samples that are not axioms.
import "counting.pac"

lemma draws.support
  fix D : distribution on T
  fix m : real
  assume integer(m), 0 <= m
  show Pr[S ~ D^m](length(S) = m) = 1
proof
  have Pr[S ~ D^m](length(S) = m) = 1 by draws.definition, independent.support
qed

lemma at.drawn
  fix S : sequence of T
  fix i : real
  assume integer(i), 1 <= i, i <= length(S)
  show S[i] in S
  rule backward
proof
  have exists j : real: integer(j) and 1 <= j <= length(S) and S[j] = S[i]
  have S[i] in S by drawn.definition
qed

lemma at.place
  fix S : sequence of T
  fix p : T
  assume p in S
  show exists i : real: integer(i) and 1 <= i <= length(S) and S[i] = p
  rule backward
proof
  have exists i : real: integer(i) and 1 <= i <= length(S) and S[i] = p by drawn.definition
qed

lemma length.drawn
  fix S : sequence of T
  fix p : T
  assume p in S
  show 1 <= length(S)
proof
  obtain i : real with integer(i) and 1 <= i <= length(S) and S[i] = p
qed

lemma length.positive
  fix S : sequence of T
  assume 1 <= length(S)
  show exists p : T: p in S
proof
  have S[1] in S
  have exists p : T: p in S
qed

lemma constant_sample
  fix m : nat
  fix p : T
  show exists S : sequence of T: length(S) = m and forall q in S: q = p
proof
  let R = [p for i in 1..m]
  have entries: length(R) = m and forall i in 1..m: R[i] = p by tabulate
  have forall q in R: q = p
  proof
    take any q in R
    obtain i : real with integer(i) and 1 <= i <= length(R) and R[i] = q
    have R[i] = p
  qed
  have exists S : sequence of T: length(S) = m and forall q in S: q = p
qed

lemma inserted_entries
  fix S : sequence of T
  fix i : real
  fix p : T
  assume i in 1..length(S) + 1
  let W = insert(S, i, p)
  let entry(j) = if j < i then S[j] else if j = i then p else S[j - 1]
  show length(W) = length(S) + 1 and forall j in 1..length(S) + 1: W[j] = entry(j)
  rule for insert(S, i, p)
proof
  let R = [entry(j) for j in 1..length(S) + 1]
  have length(S) in nat
  have integer(length(S) + 1)
  have length(R) = length(S) + 1 and forall j in 1..length(S) + 1: R[j] = entry(j) by tabulate
  have W = R by insert.definition
  have length(W) = length(S) + 1 and forall j in 1..length(S) + 1: W[j] = entry(j)
qed

lemma insert.before
  fix S : sequence of T
  fix i : real
  fix p : T
  fix j : real
  assume integer(i), integer(j), 1 <= j, j < i, i <= length(S) + 1
  show insert(S, i, p)[j] = S[j]
  rule backward
proof
  have j + 1 <= i
  have insert(S, i, p)[j] = S[j] by inserted_entries
qed

lemma insert.after
  fix S : sequence of T
  fix i : real
  fix p : T
  fix j : real
  assume integer(i), integer(j), 1 <= i, i < j, j <= length(S) + 1
  show insert(S, i, p)[j] = S[j - 1]
  rule backward
proof
  have i + 1 <= j
  have insert(S, i, p)[j] = S[j - 1] by inserted_entries
qed

lemma insert
  fix S : sequence of T
  fix i : real
  fix p : T
  assume integer(i), 1 <= i, i <= length(S) + 1
  let W = insert(S, i, p)
  show length(W) = length(S) + 1 and W[i] = p and forall q : T: q in W iff q in S or q = p
proof
  have length(W) = length(S) + 1 and W[i] = p by inserted_entries
  have forall q : T: q in W iff q in S or q = p
  proof
    take any q : T
    have q in W implies q in S or q = p
    proof
      suppose q in W
      obtain j : real with integer(j) and 1 <= j <= length(W) and W[j] = q
      case j < i
        have j + 1 <= i
        have W[j] = S[j]
        have S[j] in S
      end
      case j = i
      end
      case i < j
        have i + 1 <= j
        have W[j] = S[j - 1]
        have S[j - 1] in S
      end
    qed
    have q in S implies q in W
    proof
      suppose q in S
      obtain j : real with integer(j) and 1 <= j <= length(S) and S[j] = q
      case j < i
        have W[j] = S[j]
        have W[j] in W
      end
      case i <= j
        have W[j + 1] = S[j + 1 - 1]
        have W[j + 1] in W
      end
    qed
    have W[i] in W
  qed
qed

define places(S : sequence of T, A : set of T) = {i in 1..length(S) : S[i] in A}

lemma places_are_finite
  fix S : sequence of T
  fix A : set of T
  show finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A))
  rule backward
proof
  have length(S) in nat
  have finite(1..length(S)) and |1..length(S)| = length(S) by card.range
  have finite(places(S, A))
qed

lemma empirical.count
  fix S : sequence of T
  fix A : set of T
  assume 1 <= length(S)
  show integer(length(S)*freq(S, A))
proof
  have finite(places(S, A))
  have integer(|places(S, A)|)
  have length(S)*freq(S, A) = |places(S, A)| by empirical.places
  have integer(length(S)*freq(S, A))
qed

lemma empirical.support
  fix S : sequence of T
  assume 1 <= length(S)
  let A = {p : T : p in S}
  show freq(S, A) = 1
proof
  have finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A))
  have places(S, A) = 1..length(S)
  proof
    take any i : real
    have i in 1..length(S) implies S[i] in S
  qed
  have |places(S, A)| = |1..length(S)|
  have length(S)*freq(S, A) = length(S) by empirical.places
qed

lemma empirical.drawn
  fix S : sequence of T
  fix A : set of T
  fix p : T
  assume p in S
  show (p in A implies 0 < freq(S, A)) and (p not in A implies freq(S, A) < 1)
proof
  obtain i : real with integer(i) and 1 <= i <= length(S) and S[i] = p
  have finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A))
  have length(S)*freq(S, A) = |places(S, A)| by empirical.places
  case p in A
    have S[i] in A
    have 1 <= length(S)*freq(S, A) by card.member
    have 0 < freq(S, A)
  end
  case p not in A
    let others = (1..length(S)) minus {i}
    have finite(others) and |others| = length(S) - 1
    have places(S, A) subset others
    have length(S)*freq(S, A) <= length(S) - 1 by card.subset(A = places(S, A), B = others)
    have freq(S, A) < 1
  end
qed
