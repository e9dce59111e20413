# Wrong: the test stops after N(S) draws, once the data look good, and the bound for that many draws is read off.
# Right: the number of draws is fixed beforehand. A bound that holds at all times at once needs a union bound over
# them, or Ville's inequality.
theorem stopping_when_it_looks_good
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix errors : set
  assume 0 < delta < 1 and m >= 1
  let seen(n) = |{i in 1..n : S[i] in errors}|
  show Pr(exists n in 1..m: binomial_tail(n, D(errors), seen(n) + 1) <= delta) <= delta
  expect refuted

# Wrong: the confidence is chosen after a look at the sample, and the bound is said to fail that seldom on average.
# Right: delta is fixed before the draw.
theorem confidence_chosen_afterwards
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix errors : set
  fix delta : sample -> real
  assume m >= 1 and 0 < delta(S) < 1
  show Pr(D(errors) > freq(S, errors) + sqrt(ln(1/delta(S))/(2*m))) <= E(delta(S))
  expect refuted
