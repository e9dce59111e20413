# Tolerance limits: how much mass lies above an order statistic.

# A threshold that fewer than k draws exceed is unlikely to have much mass above it.
theorem tolerance_thresholds
  fix eps : real
  fix m, k : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume 0 < eps < 1
  let above(t) = {p : f(p) > t}
  let misleads(t) = hits(S, above(t)) < k and D(above(t)) > eps
  show Pr(exists t : real: misleads(t)) <= binomial_tail(m, eps, k)
proof
  obtain s with D({p : f(p) >= s}) >= eps and D(above(s)) <= eps
  let top = {p : f(p) >= s}
  have forall t : real: misleads(t) implies hits(S, top) < k
  proof
    take any t : real with misleads(t)
    have t < s
    have hits(S, top) <= hits(S, above(t))
  qed
  have Pr(exists t : real: misleads(t)) <= Pr(hits(S, top) < k) = binomial_tail(m, D(top), k) <= binomial_tail(m, eps, k)
qed

# The k-th largest of the scores, repeats counted, is the least one that fewer than k of them exceed.
define high_places(S : sequence of T, f : T -> real, k) = {i in 1..length(S) : hits(S, {p : T : f(p) > f(S[i])}) < k}
define kth_largest(S : sequence of T, f : T -> real, k) = min(i in high_places(S, f, k) : f(S[i]))

lemma some_high_place
  fix S : sequence of T   fix f : T -> real   fix k : real
  assume length(S) >= 1 and k >= 1
  show exists i : real: i in high_places(S, f, k)
  rule backward
proof
  obtain i in 1..length(S) with forall j in 1..length(S): f(S[j]) <= f(S[i])
  have hits(S, {p : T : f(p) > f(S[i])}) = 0
qed

# Wilks' tolerance limit: the mass above the k-th largest score.
theorem tolerance_limit
  fix eps : real
  fix m : nat
  fix k in 1..m
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume 0 < eps < 1
  let above(t) = {p : f(p) > t}
  let q = kth_largest(S, f, k)
  show Pr(D(above(q)) > eps) <= binomial_tail(m, eps, k)
proof
  have hits(S, above(q)) < k
  proof
    obtain i in high_places(S, f, k) with q = f(S[i])
    have hits(S, above(q)) = hits(S, above(f(S[i])))
  qed
  have Pr(D(above(q)) > eps) <= Pr(exists t : real: hits(S, above(t)) < k and D(above(t)) > eps)
    <= binomial_tail(m, eps, k) by tolerance_thresholds
qed
