# What `pacproof calibrate` promises. Scores may tie, and one that equals the threshold is covered.
import "conformal.pac"
import "test_set.pac"

define covered(S : sequence of T, f : T -> real, q) = hits(S, {p : T : f(p) <= q})

# The rule gives each q that covers enough of the m scores.
define enough_on_average(m, eps, count) = count >= (m + 1)*(1 - eps)
define enough_with_confidence(m, eps, delta, count) = count <= m and binomial_tail(m, eps, m - count + 1) <= delta

lemma above_a_threshold
  fix m : nat   fix S : sample   fix f : point -> real   fix q, t : real
  assume length(S) = m and q < t
  show covered(S, f, q) <= |{i in 1..m : f(S[i]) < t}|
  rule backward
proof
  have covered(S, f, q) = sum(i in 1..m: if f(S[i]) <= q then 1 else 0)
    <= sum(i in 1..m: if f(S[i]) < t then 1 else 0) = |{i in 1..m : f(S[i]) < t}|
qed

lemma rank_misses
  fix m, k : nat   fix D : distribution   fix f : point -> real
  draw S ~ D^m, x ~ D
  assume 1 <= k <= m
  let fails = exists q : real: covered(S, f, q) >= k and q < f(x)
  show Pr(fails) <= 1 - k/(m + 1)
  rule backward
proof
  let below = |{i in 1..m : f(S[i]) < f(x)}|
  have fails implies not below < k
  proof
    suppose fails
    obtain q with covered(S, f, q) >= k and q < f(x)
    have covered(S, f, q) <= below
  qed
  have Pr(below < k) >= k/(m + 1) by split_conformal
  have Pr(fails) <= Pr(not below < k) = 1 - Pr(below < k)
qed

# A new score seldom exceeds a threshold that the rule gives, and the score of this rank is one.
theorem conformal_threshold
  fix eps, threshold : real   fix m, rank : nat   fix D : distribution   fix f : point -> real
  assume 0 < eps < 1 and rank <= m and enough_on_average(m, eps, rank)
  let gives(S : sample, q) = enough_on_average(m, eps, covered(S, f, q))
  let fails(S : sample, x : point) = exists q : real: gives(S, q) and q < f(x)
  show Pr[S ~ D^m, x ~ D](fails(S, x)) <= eps
    and forall S : sample: covered(S, f, threshold) >= rank implies gives(S, threshold)
proof
  have (m + 1)*(1 - eps) > 0
  obtain k : nat with k = ceil((m + 1)*(1 - eps))
  have 1 <= k <= m
  have forall S : sample, q : real: gives(S, q) iff covered(S, f, q) >= k
  have Pr[S ~ D^m, x ~ D](exists q : real: covered(S, f, q) >= k and q < f(x)) <= 1 - k/(m + 1)
  have Pr[S ~ D^m, x ~ D](fails(S, x)) <= Pr[S ~ D^m, x ~ D](exists q : real: covered(S, f, q) >= k and q < f(x))
  have 1 - k/(m + 1) <= eps
qed

# The rule seldom gives a threshold with a mass of more than eps above it, and the score of this rank is one.
theorem tolerance_threshold
  fix eps, delta, threshold : real   fix m, rank : nat   fix D : distribution   fix f : point -> real
  assume 0 < eps < 1 and 0 < delta < 1 and enough_with_confidence(m, eps, delta, rank)
  let gives(S : sample, q) = enough_with_confidence(m, eps, delta, covered(S, f, q))
  let fails(S : sample) = exists q : real: gives(S, q) and D({p : f(p) > q}) > eps
  show Pr[S ~ D^m](fails(S)) <= delta
    and forall S : sample: length(S) = m and covered(S, f, threshold) >= rank implies gives(S, threshold)
proof
  obtain t with D({p : f(p) >= t}) >= eps and D({p : f(p) > t}) <= eps
  let top = {p : f(p) >= t}
  let unlikely(S : sample) = binomial_tail(m, D(top), hits(S, top) + 1) <= delta
  have forall S : sample: length(S) = m and fails(S) implies unlikely(S)
  proof
    take any S : sample with length(S) = m and fails(S)
    obtain q with gives(S, q) and D({p : f(p) > q}) > eps
    have q < t
    have hits(S, top) + covered(S, f, q) <= m
    have binomial_tail(m, D(top), hits(S, top) + 1) <= binomial_tail(m, eps, m - covered(S, f, q) + 1)
  qed
  have Pr[S ~ D^m](not unlikely(S)) >= 1 - delta by test_set_bound
  have Pr[S ~ D^m](fails(S)) <= Pr[S ~ D^m](unlikely(S)) <= delta
  have forall S : sample: length(S) = m and covered(S, f, threshold) >= rank implies gives(S, threshold)
  proof
    take any S : sample with length(S) = m and covered(S, f, threshold) >= rank
    have covered(S, f, threshold) <= m
    have binomial_tail(m, eps, m - covered(S, f, threshold) + 1) <= binomial_tail(m, eps, m - rank + 1)
  qed
qed
