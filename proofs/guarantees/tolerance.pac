# Tolerance limits: how much mass lies above an order statistic.

# Repeats are counted. For k in 1..length(S), exactly one q is such.
define is_kth_largest(q, S : sequence of T, f : T -> real, k) =
  hits(S, {p : T : f(p) > q}) < k <= hits(S, {p : T : f(p) >= q})

# Wilks' tolerance limit: the k-th largest score is unlikely to have much mass above it.
theorem tolerance_limit
  fix eps : real
  fix m, k : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume 0 < eps < 1
  let above(q) = {p : f(p) > q}
  let too_low = exists q : real: is_kth_largest(q, S, f, k) and D(above(q)) > eps
  show Pr(too_low) <= binomial_tail(m, eps, k)
proof
  obtain t with D({p : f(p) >= t}) >= eps and D(above(t)) <= eps
  let top = {p : f(p) >= t}
  have too_low implies hits(S, top) < k
  proof
    suppose too_low
    obtain q with is_kth_largest(q, S, f, k) and D(above(q)) > eps
    have q < t
    have hits(S, top) <= hits(S, above(q))
  qed
  have Pr(too_low) <= Pr(hits(S, top) < k) = binomial_tail(m, D(top), k) <= binomial_tail(m, eps, k)
qed
