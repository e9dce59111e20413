# Bessel's correction: the sample variance with m - 1 is unbiased.
theorem sample_variance
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume m >= 2 and bounded(f)
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let avg = sum(i in 1..m : f(S[i]))/m
  let squares = sum(i in 1..m : (f(S[i]) - avg)^2)
  show E(squares/(m - 1)) = v
proof
  have squares = sum(i in 1..m : (f(S[i]) - mu)^2) - 2*(avg - mu)*sum(i in 1..m : f(S[i]) - mu) + m*(avg - mu)^2
    = sum(i in 1..m : (f(S[i]) - mu)^2) - m*(avg - mu)^2
  have forall i, j in 1..m: i != j implies E((f(S[i]) - mu)*(f(S[j]) - mu)) = 0 by independence
  have E((avg - mu)^2) = sum(i in 1..m : sum(j in 1..m : E((f(S[i]) - mu)*(f(S[j]) - mu))))/m^2
    = sum(i in 1..m : E((f(S[i]) - mu)^2))/m^2
    = v/m
  have E(squares) = sum(i in 1..m : E((f(S[i]) - mu)^2)) - m*E((avg - mu)^2)
    = (m - 1)*v
qed
