# A fixed mixture of eight constant bets, as an upper bound on a mean loss between lo and hi.

# Each loss x multiplies a bettor's money by (anchor - x)/(anchor - u). The nearer the anchor, the bolder the bet.
# The first suits the largest variance that the range allows, and each of the others a ninth of the one before.
define anchor(j, m, level, lo, hi) = hi + (hi - lo)/(3^j*sqrt(1.5*ln(1/level)/m))
define share(j) = 1.5*0.4^j
define growth(S : sequence of T, f : T -> real, m, b, u) = prod(i in 1..m: (b - f(S[i]))/(b - u))

# The rule gives each u against which the bettors together grow rich.
define bets_give(S : sequence of T, f : T -> real, m, level, lo, hi, u) =
  u >= hi or sum(j in 1..8: share(j)*growth(S, f, m, anchor(j, m, level, lo, hi), u)) >= 1/level

lemma anchor_above
  fix j, m, level, lo, hi : real
  assume m >= 1 and 0 < level < 1 and lo < hi
  show anchor(j, m, level, lo, hi) > hi
proof
  have 1.5*ln(1/level)/m > 0
  have 3^j*sqrt(1.5*ln(1/level)/m) > 0
qed

lemma fair_growth
  fix m : nat   fix D : distribution   fix f : point -> real   fix b, mu, lo, hi : real
  draw S ~ D^m
  assume (forall x : point: lo <= f(x) <= hi) and mu = E[x ~ D](f(x)) and mu < b
  show E(growth(S, f, m, b, mu)) = 1
  rule backward
proof
  have E[x ~ D]((b - f(x))/(b - mu)) = (b - E[x ~ D](f(x)))/(b - mu) = 1
  have E(growth(S, f, m, b, mu)) = prod(i in 1..m: E[x ~ D]((b - f(x))/(b - mu))) = 1
qed

lemma growth_rises
  fix m : nat   fix S : sample   fix f : point -> real   fix b, u, v : real
  assume length(S) = m and (forall x : point: f(x) <= b) and u <= v < b
  show 0 <= growth(S, f, m, b, u) <= growth(S, f, m, b, v)
proof
  have forall i in 1..m: 0 <= (b - f(S[i]))/(b - u) <= (b - f(S[i]))/(b - v)
qed

lemma mixture_holds
  fix level, lo, hi : real   fix m, k : nat   fix D : distribution   fix f : point -> real   fix w, b : real -> real
  draw S ~ D^m
  assume 0 < level < 1 and forall x : point: lo <= f(x) <= hi
  assume sum(j in 1..k: w(j)) <= 1 and forall j in 1..k: w(j) >= 0 and b(j) > hi
  let wealth(u) = sum(j in 1..k: w(j)*growth(S, f, m, b(j), u))
  let fails = exists u : real: (u >= hi or wealth(u) >= 1/level) and u < E[x ~ D](f(x))
  show Pr(fails) <= level
  rule backward
proof
  obtain mu with mu = E[x ~ D](f(x))
  have mu <= hi
  have forall j in 1..k: growth(S, f, m, b(j), mu) >= 0 by growth_rises(u = mu, v = mu)
  have wealth(mu) >= 0
  have forall j in 1..k: E(growth(S, f, m, b(j), mu)) = 1
  have E(wealth(mu)) = sum(j in 1..k: w(j)*E(growth(S, f, m, b(j), mu))) = sum(j in 1..k: w(j)) <= 1
  have fails implies wealth(mu) >= 1/level
  proof
    suppose fails
    obtain u with (u >= hi or wealth(u) >= 1/level) and u < E[x ~ D](f(x))
    have u < mu
    have forall j in 1..k: growth(S, f, m, b(j), u) <= growth(S, f, m, b(j), mu) by growth_rises(u = u, v = mu)
    have wealth(u) <= wealth(mu)
  qed
  have Pr(fails) <= Pr(wealth(mu) >= 1/level) <= level*E(wealth(mu)) <= level
qed

# The bets seldom give a bound below the mean.
theorem bets_hold
  fix level, lo, hi : real   fix m : nat   fix D : distribution   fix f : point -> real
  draw S ~ D^m
  assume m >= 1 and 0 < level < 1 and lo < hi and forall x : point: lo <= f(x) <= hi
  let fails = exists u : real: bets_give(S, f, m, level, lo, hi, u) and u < E[x ~ D](f(x))
  show Pr(fails) <= level
  rule backward
proof
  have forall j in 1..8: anchor(j, m, level, lo, hi) > hi by anchor_above
  have sum(j in 1..8: share(j)) <= 1
  have Pr(fails) <= level
qed
