# Tolerance limits: how much mass lies above an order statistic.

# A threshold that fewer than k draws exceed, however it is chosen, is unlikely to have much mass above it.
theorem tolerance_threshold
  fix eps : real
  fix m, k : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix q : sample -> real
  let above(t) = {p : f(p) > t}
  assume 0 < eps < 1
  assume forall R : sample: length(R) = m implies hits(R, above(q(R))) < k
  show Pr(D(above(q(S))) > eps) <= binomial_tail(m, eps, k)
proof
  obtain t with D({p : f(p) >= t}) >= eps and D(above(t)) <= eps
  let top = {p : f(p) >= t}
  have D(above(q(S))) > eps implies q(S) < t
  have q(S) < t implies hits(S, top) <= hits(S, above(q(S))) < k
  have D(above(q(S))) > eps implies hits(S, top) < k
  have Pr(D(above(q(S))) > eps) <= Pr(hits(S, top) < k) = binomial_tail(m, D(top), k) <= binomial_tail(m, eps, k)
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
    by greatest_value(A = 1..length(S), f = i -> f(S[i]))
  have hits(S, {p : T : f(p) > f(S[i])}) = 0
qed

lemma least_is_attained
  fix A : finite set of T   fix g : T -> real
  assume exists x : T: x in A
  show exists x in A: min(y in A : g(y)) = g(x)
proof
  obtain x in A with sup(y in A : -g(y)) = -g(x)
qed

lemma few_above_kth_largest
  fix S : sequence of T   fix f : T -> real   fix k : real
  assume length(S) >= 1 and k >= 1
  show hits(S, {p : T : f(p) > kth_largest(S, f, k)}) < k
proof
  obtain i in high_places(S, f, k) with kth_largest(S, f, k) = f(S[i])
    by least_is_attained(A = high_places(S, f, k), g = i -> f(S[i]))
  have hits(S, {p : T : f(p) > kth_largest(S, f, k)}) = hits(S, {p : T : f(p) > f(S[i])})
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
  let limit(R : sample) = if length(R) >= 1 then kth_largest(R, f, k) else 0
  have forall R : sample: length(R) = m implies hits(R, above(limit(R))) < k
  proof
    take any R : sample with length(R) = m
    have hits(R, above(limit(R))) = hits(R, above(kth_largest(R, f, k))) < k by few_above_kth_largest
  qed
  have D(above(q)) = D(above(limit(S)))
  have Pr(D(above(q)) > eps) = Pr(D(above(limit(S))) > eps)
  have Pr(D(above(limit(S))) > eps) <= binomial_tail(m, eps, k) by tolerance_threshold(f = f, q = limit)
qed
