# Wrong: Hoeffding's bound for a loss in [0, 1] is used for a loss of any range.
# Right: the exponent is -2 m t^2/(b - a)^2.
theorem range_left_out
  fix a, b, t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume m >= 1 and t > 0 and a < b
  assume forall x : point: a <= f(x) <= b
  show Pr(mean(x in S : f(x)) - E[x ~ D](f(x)) >= t) <= exp(-2*m*t^2)
  expect refuted

# Wrong: a loss of size at most c is taken to have a range of c.
# Right: it lies in [-c, c], whose length is 2c, so the exponent is -m t^2/(2 c^2).
theorem size_taken_for_the_range
  fix c, t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume m >= 1 and t > 0 and c > 0
  assume forall x : point: abs(f(x)) <= c
  show Pr(mean(x in S : f(x)) - E[x ~ D](f(x)) >= t) <= exp(-2*m*t^2/c^2)
  expect refuted
