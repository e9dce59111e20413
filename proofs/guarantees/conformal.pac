# Split conformal prediction: a new score is among the k lowest of m + 1 with probability at least k/(m + 1).

# Were they fewer, the least of the other values would have fewer than k below it too.
lemma enough_low_ranks
  fix I : finite set of T
  fix v : T -> real
  fix k : nat
  assume k <= |I|
  let low = {j in I : |{i in I : v(i) < v(j)}| < k}
  show |low| >= k
proof
  suppose |low| < k
  have |I minus low| > 0
  obtain j in I minus low with forall i in I minus low: -v(i) <= -v(j) by greatest_value
  have |{i in I : v(i) < v(j)}| <= |low|
qed

theorem split_conformal
  fix m, k : nat
  fix D : distribution
  fix f : point -> real
  draw S ~ D^m, x ~ D
  assume 1 <= k <= m
  let below(R : sample, z : point) = |{i in 1..m : f(R[i]) < f(z)}|
  show Pr(below(S, x) < k) >= k/(m + 1)
proof
  let score(j) = if j = 0 then f(x) else f(S[j])
  let rank(j) = |{i in 0..m : score(i) < score(j)}|
  have rank(0) = below(S, x)
  have forall j in 1..m: rank(j) = below(replace(S, j, x), S[j])
  have forall j in 1..m: Pr(rank(j) < k) = Pr(below(replace(S, j, x), S[j]) < k) = Pr(below(S, x) < k) by independence
  have |{j in 0..m : rank(j) < k}| >= k by enough_low_ranks
  have k <= E(|{j in 0..m : rank(j) < k}|)
    = sum(j in 0..m : Pr(rank(j) < k))
    = Pr(rank(0) < k) + sum(j in 1..m : Pr(rank(j) < k))
    = (m + 1)*Pr(below(S, x) < k)
qed
