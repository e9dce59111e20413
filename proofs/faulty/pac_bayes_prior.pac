# Wrong: the prior is fitted to the sample, like the posterior. It can then equal the posterior, and the divergence
# that should pay for the fit is 0.
# Right: the prior is fixed before the draw, or is fitted to other draws.
theorem gibbs_posterior_as_its_own_prior
  fix delta, l, beta : real
  fix m, N : nat
  fix D : distribution
  draw S ~ D^m
  fix loss : real -> point -> real
  assume 0 < delta < 1 and l > 0 and beta > 0 and m >= 1 and N >= 1
  assume forall i in 1..N, x : point: 0 <= loss(i, x) <= 1
  let training(i) = mean(x in S : loss(i, x))
  let gap(i) = E[x ~ D](loss(i, x)) - training(i)
  let prior(i) = exp(-beta*training(i))/sum(j in 1..N : exp(-beta*training(j)))
  let q(i) = prior(i)
  let KL = sum(i in 1..N : q(i)*ln(q(i)/prior(i)))
  show Pr(sum(i in 1..N : q(i)*gap(i)) <= l/(8*m) + (KL + ln(1/delta))/l) >= 1 - delta
  expect refuted

# The same slip with any such prior, and the posteriors that put all their weight on one hypothesis.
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
