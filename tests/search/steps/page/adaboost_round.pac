# One round of AdaBoost: the normaliser is at most exp(-2 gamma^2)
# (Mohri et al., Theorem 7.2; Shalev-Shwartz and Ben-David, Theorem 10.2).
theorem adaboost_round
  fix m : nat
  fix w, y, h : 1..m -> real
  fix gamma : real
  assume forall i in 1..m: w(i) >= 0 and y(i) in {-1, 1} and h(i) in {-1, 1}
  assume sum(i in 1..m: w(i)) = 1
  let wrong = {i in 1..m : h(i) != y(i)}
  let right = {i in 1..m : h(i) = y(i)}
  let eps = sum(i in wrong: w(i))
  assume gamma > 0 and 0 < eps <= 1/2 - gamma
  let alpha = ln((1 - eps)/eps) / 2
  let Z = sum(i in 1..m: w(i) * exp(-alpha*y(i)*h(i)))
  show Z <= exp(-2*gamma^2)
proof
  have Z = sum(i in right: w(i) * exp(-alpha)) + sum(i in wrong: w(i) * exp(alpha))
    = (1 - eps) * exp(-alpha) + eps * exp(alpha)
    = (1 - eps) * sqrt(eps/(1 - eps)) + eps * sqrt((1 - eps)/eps)
    = 2 * sqrt(eps*(1 - eps))
    <= sqrt(1 - 4*gamma^2)
    <= exp(-2*gamma^2)
qed
