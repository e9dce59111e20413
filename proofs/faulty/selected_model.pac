# Wrong: the model with the least training error gets the bound of a test set, as if it had been fixed before the draw.
# Right: the bound pays for the choice, with ln(|H|/delta) for ln(1/delta), or the error is measured on new draws.
theorem training_error_as_test_error
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  fix selected : sample -> set
  let training_error(h) = freq(S, h xor c)
  let h = selected(S)
  assume 0 < delta < 1 and m >= 1
  assume h in H and forall g in H: training_error(h) <= training_error(g)
  show Pr(D(h xor c) <= training_error(h) + sqrt(ln(1/delta)/(2*m))) >= 1 - delta
  expect refuted

# Wrong: on average, the training error of that model is its true error.
# Right: this holds for a fixed model. The least of several training errors is too low on average.
theorem training_error_is_unbiased
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  fix selected : sample -> set
  let training_error(h) = freq(S, h xor c)
  let h = selected(S)
  assume m >= 1
  assume h in H and forall g in H: training_error(h) <= training_error(g)
  show E(training_error(h)) = E(D(h xor c))
  expect refuted
