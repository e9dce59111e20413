# Wrong: the prior is fitted to the sample. It can then favour the hypothesis that the learner picks, and the
# divergence that should pay for that choice is near 0. The posteriors here put all their weight on one hypothesis.
# Right: the prior is fixed before the draw, or is fitted to other draws.
theorem prior_fitted_to_the_sample
  fix delta, l : real
  fix m, N : nat
  fix D : distribution
  draw S ~ D^m
  fix loss : real -> point -> real
  fix prior : sample -> real -> real
  assume 0 < delta < 1 and l > 0 and m >= 1 and N >= 1
  assume forall i in 1..N, x : point: 0 <= loss(i, x) <= 1
  assume sum(i in 1..N : prior(S, i)) = 1 and forall i in 1..N: prior(S, i) > 0
  let gap(i) = E[x ~ D](loss(i, x)) - mean(x in S : loss(i, x))
  show Pr(forall i in 1..N: gap(i) <= l/(8*m) + (ln(1/prior(S, i)) + ln(1/delta))/l) >= 1 - delta
  expect refuted
