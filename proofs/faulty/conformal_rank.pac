# The new point x is covered if its score is at most the k-th smallest of the sample's scores.

# Wrong: k is ceil((1 - alpha) m), the sample's own quantile. That forgets that x takes one of m + 1 ranks.
# Right: k is ceil((1 - alpha) (m + 1)).
theorem quantile_of_the_sample
  fix alpha : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m, x ~ D
  fix score : point -> real
  assume 0 < alpha < 1 and m >= 1
  let k = ceil((1 - alpha)*m)
  let covered = |{i in 1..m : score(S[i]) < score(x)}| < k
  show Pr(covered) >= 1 - alpha
  expect refuted

# Wrong: the k-th smallest score covers with chance (k + 1)/(m + 1), so one rank less than the right one would do.
# Right: it covers with chance at least k/(m + 1).
theorem rank_one_too_low
  fix alpha : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m, x ~ D
  fix score : point -> real
  let k = ceil((1 - alpha)*(m + 1)) - 1
  assume 0 < alpha < 1 and 1 <= k < m
  let covered = |{i in 1..m : score(S[i]) < score(x)}| < k
  show Pr(covered) >= 1 - alpha
  expect refuted
