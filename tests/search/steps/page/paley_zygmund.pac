# The Paley-Zygmund inequality, by Cauchy-Schwarz (Boucheron et al., Exercise 2.4).
theorem paley_zygmund
  fix D : distribution
  fix Z : point -> real
  fix a : real
  assume bounded(Z) and 0 < a < 1
  assume forall x : point: Z(x) >= 0
  let mu = E[x ~ D](Z(x))
  let moment = E[x ~ D](Z(x)^2)
  assume moment > 0
  show Pr[x ~ D](Z(x) >= a*mu) >= (1 - a)^2 * mu^2 / moment
proof
  let p = Pr[x ~ D](Z(x) >= a*mu)
  have mu = E[x ~ D](Z(x) * (if Z(x) < a*mu then 1 else 0)) + E[x ~ D](Z(x) * (if Z(x) >= a*mu then 1 else 0))
    <= a*mu + E[x ~ D](Z(x) * (if Z(x) >= a*mu then 1 else 0))
    <= a*mu + sqrt(moment * p)
  have (1 - a)^2 * mu^2 <= moment * p
qed
