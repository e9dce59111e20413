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

# No value is below itself, so the value at place 0 may stand in for the one at place j.
lemma rank_among_the_others
  fix m, j : nat
  fix v, w : real -> real   fix t : real
  assume 1 <= j <= m and v(j) = t and w(j) = v(0)
  assume forall i in 1..m: i != j implies w(i) = v(i)
  show |{i in 0..m : v(i) < v(j)}| = |{i in 1..m : w(i) < t}|
proof
  let lower(u) = if u < t then 1 else 0
  have |{i in 0..m : v(i) < v(j)}| = sum(i in 0..m : lower(v(i)))
    = lower(v(0)) + sum(i in 1..m : lower(v(i)))
    = sum(i in 1..m : lower(v(i)) + (if i = j then lower(v(0)) else 0))
    = sum(i in 1..m : lower(w(i)))
    = |{i in 1..m : w(i) < t}|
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
  proof
    take any j in 1..m
    let moved(i) = f(replace(S, j, x)[i])
    have score(j) = f(S[j]) and moved(j) = score(0)
    have forall i in 1..m: i != j implies moved(i) = score(i)
    have rank(j) = below(replace(S, j, x), S[j]) by rank_among_the_others(v = score, w = moved, t = f(S[j]))
  qed
  have forall j in 1..m: Pr(rank(j) < k) = Pr(below(replace(S, j, x), S[j]) < k) = Pr(below(S, x) < k) by independence
  have Pr(rank(0) < k) = Pr(below(S, x) < k)
  have sum(j in 1..m : Pr(rank(j) < k)) = sum(j in 1..m : Pr(below(S, x) < k))
  have |{j in 0..m : rank(j) < k}| >= k by enough_low_ranks
  have k <= E(|{j in 0..m : rank(j) < k}|)
    = sum(j in 0..m : Pr(rank(j) < k))
    = Pr(rank(0) < k) + sum(j in 1..m : Pr(rank(j) < k))
    = (m + 1)*Pr(below(S, x) < k)
qed
