# The laws of samples that are not axioms.
import "counting.pac"

lemma at.drawn
  fix S : sequence of T
  fix i : real
  assume integer(i), 1 <= i, i <= length(S)
  show S[i] in S
proof
  have exists j : real: integer(j) and 1 <= j <= length(S) and S[j] = S[i] by taking i
  have S[i] in S by drawn.definition(S = S, p = S[i])
qed

lemma at.place
  fix S : sequence of T
  fix p : T
  assume p in S
  show exists i : real: integer(i) and 1 <= i <= length(S) and S[i] = p
proof
  have exists i : real: integer(i) and 1 <= i <= length(S) and S[i] = p by drawn.definition(S = S, p = p)
qed

lemma length.drawn
  fix S : sequence of T
  fix p : T
  assume p in S
  show 1 <= length(S)
proof
  obtain i : real with integer(i) and 1 <= i <= length(S) and S[i] = p by at.place(S = S, p = p)
qed

lemma length.positive
  fix S : sequence of T
  assume 1 <= length(S)
  show exists p : T: p in S
proof
  have S[1] in S by at.drawn(S = S, i = 1)
  have exists p : T: p in S by taking S[1]
qed

lemma constant_sample
  fix m : nat
  fix p : T
  show exists S : sequence of T: length(S) = m and forall q in S: q = p
proof
  let R = [p for i in 1..m]
  have entries: length(R) = m and forall i in 1..m: R[i] = p by tabulate(m = m, f = fun(i in real : p))
  have forall q in R: q = p
  proof
    take any q in R
    obtain i : real with integer(i) and 1 <= i <= length(R) and R[i] = q by at.place(S = R, p = q)
    have R[i] = p by entries
  qed
  have exists S : sequence of T: length(S) = m and forall q in S: q = p by taking R
qed

lemma inserted_entries
  fix S : sequence of T
  fix i : real
  fix p : T
  assume i in 1..length(S) + 1
  let W = insert(S, i, p)
  let entry(j) = if j < i then S[j] else if j = i then p else S[j - 1]
  show length(W) = length(S) + 1 and forall j in 1..length(S) + 1: W[j] = entry(j)
proof
  let R = [entry(j) for j in 1..length(S) + 1]
  have length(S) in nat by length(S = S)
  have integer(length(S) + 1)
  have length(R) = length(S) + 1 and forall j in 1..length(S) + 1: R[j] = entry(j)
    by tabulate(m = length(S) + 1, f = entry)
  have W = R by insert.definition(S = S, i = i, p = p)
  have length(W) = length(S) + 1 and forall j in 1..length(S) + 1: W[j] = entry(j)
    by leibniz(P = {X : sequence of T : length(X) = length(S) + 1 and forall j in 1..length(S) + 1: X[j] = entry(j)},
      x = R, y = W)
qed

lemma insert.before
  fix S : sequence of T
  fix i : real
  fix p : T
  fix j : real
  assume integer(i), integer(j), 1 <= j, j < i, i <= length(S) + 1
  show insert(S, i, p)[j] = S[j]
proof
  have j + 1 <= i by int.gap(a = i, b = j)
  have insert(S, i, p)[j] = S[j] by inserted_entries(S = S, i = i, p = p)
qed

lemma insert.after
  fix S : sequence of T
  fix i : real
  fix p : T
  fix j : real
  assume integer(i), integer(j), 1 <= i, i < j, j <= length(S) + 1
  show insert(S, i, p)[j] = S[j - 1]
proof
  have i + 1 <= j by int.gap(a = j, b = i)
  have insert(S, i, p)[j] = S[j - 1] by inserted_entries(S = S, i = i, p = p)
qed

lemma insert
  fix S : sequence of T
  fix i : real
  fix p : T
  assume integer(i), 1 <= i, i <= length(S) + 1
  let W = insert(S, i, p)
  show length(W) = length(S) + 1 and W[i] = p and forall q : T: q in W iff q in S or q = p
proof
  have length(W) = length(S) + 1 and W[i] = p by inserted_entries(S = S, i = i, p = p)
  have forall q : T: q in W iff q in S or q = p
  proof
    take any q : T
    have q in W implies q in S or q = p
    proof
      suppose q in W
      obtain j : real with integer(j) and 1 <= j <= length(W) and W[j] = q by at.place(S = W, p = q)
      case j < i
        have j + 1 <= i by int.gap(a = i, b = j)
        have W[j] = S[j] by insert.before(S = S, i = i, p = p, j = j)
        have S[j] in S by at.drawn(S = S, i = j)
      end
      case j = i
      end
      case i < j
        have i + 1 <= j by int.gap(a = j, b = i)
        have W[j] = S[j - 1] by insert.after(S = S, i = i, p = p, j = j)
        have S[j - 1] in S by at.drawn(S = S, i = j - 1)
      end
    qed
    have q in S implies q in W
    proof
      suppose q in S
      obtain j : real with integer(j) and 1 <= j <= length(S) and S[j] = q by at.place(S = S, p = q)
      case j < i
        have W[j] = S[j] by insert.before(S = S, i = i, p = p, j = j)
        have W[j] in W by at.drawn(S = W, i = j)
      end
      case i <= j
        have W[j + 1] = S[j + 1 - 1] by insert.after(S = S, i = i, p = p, j = j + 1)
        have W[j + 1] in W by at.drawn(S = W, i = j + 1)
      end
    qed
    have W[i] in W by at.drawn(S = W, i = i)
  qed
qed

define places(S : sequence of T, A : set of T) = {i in 1..length(S) : S[i] in A}

lemma places_are_finite
  fix S : sequence of T
  fix A : set of T
  show finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A))
proof
  have length(S) in nat by length(S = S)
  have finite(1..length(S)) and |1..length(S)| = length(S) by card.range(a = 1, b = length(S))
  have finite(places(S, A)) by card.subset(A = places(S, A), B = 1..length(S))
qed

lemma empirical.count
  fix S : sequence of T
  fix A : set of T
  assume 1 <= length(S)
  show integer(length(S)*freq(S, A))
proof
  have finite(places(S, A)) by places_are_finite(S = S, A = A)
  have integer(|places(S, A)|) by card(H = places(S, A))
  have length(S)*freq(S, A) = |places(S, A)| by empirical.places(S = S, A = A)
  have integer(length(S)*freq(S, A)) by leibniz(P = int, x = |places(S, A)|, y = length(S)*freq(S, A))
qed

lemma empirical.support
  fix S : sequence of T
  assume 1 <= length(S)
  let A = {p : T : p in S}
  show freq(S, A) = 1
proof
  have finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A)) by places_are_finite(S = S, A = A)
  have places(S, A) = 1..length(S)
  proof
    take any i : real
    have i in 1..length(S) implies S[i] in S by at.drawn(S = S, i = i)
  qed
  have |places(S, A)| = |1..length(S)| by same_size(A = places(S, A), B = 1..length(S))
  have length(S)*freq(S, A) = length(S) by empirical.places(S = S, A = A)
qed

lemma empirical.drawn
  fix S : sequence of T
  fix A : set of T
  fix p : T
  assume p in S
  show (p in A implies 0 < freq(S, A)) and (p not in A implies freq(S, A) < 1)
proof
  obtain i : real with integer(i) and 1 <= i <= length(S) and S[i] = p by at.place(S = S, p = p)
  have finite(1..length(S)) and |1..length(S)| = length(S) and finite(places(S, A)) by places_are_finite(S = S, A = A)
  have length(S)*freq(S, A) = |places(S, A)| by empirical.places(S = S, A = A)
  case p in A
    have S[i] in A
    have 1 <= length(S)*freq(S, A) by card.member(H = places(S, A), g = i)
    have 0 < freq(S, A)
  end
  case p not in A
    let others = (1..length(S)) minus {i}
    have finite(others) and |others| = length(S) - 1 by one_member_less(A = 1..length(S), x = i)
    have places(S, A) subset others
    have length(S)*freq(S, A) <= length(S) - 1 by card.subset(A = places(S, A), B = others)
    have freq(S, A) < 1
  end
qed
