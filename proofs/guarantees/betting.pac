# The betting bound: no mixture of fair bets against the sample is likely to grow rich.

# Bettor j starts with the share w(j), and stakes l(j) on each draw's falling below the mean.
theorem betting_bound
  fix delta : real
  fix m, k : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix w, l : real -> real
  assume 0 < delta < 1 and forall x : point: 0 <= f(x) <= 1
  let mu = E[x ~ D](f(x))
  assume sum(j in 1..k: w(j)) <= 1 and forall j in 1..k: w(j) >= 0 and l(j) >= 0 and l(j)*(1 - mu) <= 1
  let gain(j, x : point) = 1 + l(j)*(mu - f(x))
  let wealth = sum(j in 1..k: w(j)*prod(i in 1..m: gain(j, S[i])))
  show Pr(wealth < 1/delta) >= 1 - delta
proof
  have forall j in 1..k, x : point: gain(j, x) >= 1 - l(j)*(1 - mu) >= 0
  have forall j in 1..k: prod(i in 1..m: gain(j, S[i])) >= 0
  have wealth >= 0
  have forall j in 1..k: E(prod(i in 1..m: gain(j, S[i]))) = prod(i in 1..m: E[x ~ D](gain(j, x))) = 1
  have E(wealth) = sum(j in 1..k: w(j)*E(prod(i in 1..m: gain(j, S[i])))) = sum(j in 1..k: w(j)) <= 1
  have Pr(wealth >= 1/delta) <= delta*E(wealth) <= delta
qed
