# Bernstein's inequality, which is sharper than Hoeffding's where the variance is small.
import "../rules/sequences.pac"

lemma moment_by_variance
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix s, b : real
  assume D(X) = 1 and bounded(x in X : f(x)) and s >= 0 and s*b < 3
  let mu = E[x ~ D](f(x))
  assume forall x in X: f(x) - mu <= b
  show E[x ~ D](exp(s*f(x))) <= exp(s*mu + s^2/(2*(1 - s*b/3))*Var[x ~ D](f(x)))
proof
  obtain r with r = s^2/(2*(1 - s*b/3))
  have forall y <= b: exp(s*y) <= 1 + s*y + r*y^2
  proof
    take any y <= b
    have s*y <= s*b
    have exp(s*y) <= 1 + s*y + (s*y)^2/(2*(1 - s*y/3))
    have (s*y)^2/(2*(1 - s*y/3)) <= (s*y)^2/(2*(1 - s*b/3)) = r*y^2
  qed
  have forall x in X: exp(s*(f(x) - mu)) <= 1 + s*(f(x) - mu) + r*(f(x) - mu)^2
  have E[x ~ D](exp(s*(f(x) - mu))) <= E[x ~ D](1 + s*(f(x) - mu) + r*(f(x) - mu)^2)
    = 1 + r*Var[x ~ D](f(x)) <= exp(r*Var[x ~ D](f(x)))
  have E[x ~ D](exp(s*f(x))) = exp(s*mu)*E[x ~ D](exp(s*(f(x) - mu)))
    <= exp(s*mu)*exp(r*Var[x ~ D](f(x))) = exp(s*mu + r*Var[x ~ D](f(x)))
qed

lemma best_exponent_for_variance
  fix t, b, V : real
  assume t >= 0 and b > 0 and V >= 0 and 2*V + 2*b*t/3 > 0
  show exists s >= 0: s*b < 3 and s^2/(2*(1 - s*b/3))*V - s*t <= -t^2/(2*V + 2*b*t/3)
proof
  let fits(s) = s >= 0 and s*b < 3 and s^2/(2*(1 - s*b/3))*V - s*t <= -t^2/(2*V + 2*b*t/3)
  case V = 0
    have fits(3/(2*b))
  end
  case V > 0
    obtain s with s = t/(V + b*t/3)
    have fits(s)
  end
qed

lemma tail_by_variance
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix f : real -> T -> real   fix b, t, M, V : real
  let mu(i) = E[x ~ P(i)](f(i)(x))
  let variance(i) = Var[x ~ P(i)](f(i)(x))
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall i in 1..m: bounded(x in X(i) : f(i)(x))
  assume b > 0 and forall i in 1..m: forall x in X(i): f(i)(x) - mu(i) <= b
  assume sum(i in 1..m: variance(i)) <= V and sum(i in 1..m: mu(i)) <= M and t >= 0 and 2*V + 2*b*t/3 > 0
  let total(S : sequence of T) = sum(i in 1..m: f(i)(S[i]))
  show Pr[S ~ [P(i) for i in 1..m]](total(S) >= M + t) <= exp(-t^2/(2*V + 2*b*t/3))
proof
  have sum(i in 1..m: variance(i)) >= 0
  obtain s >= 0 with s*b < 3 and s^2/(2*(1 - s*b/3))*V - s*t <= -t^2/(2*V + 2*b*t/3) by best_exponent_for_variance
  let r = s^2/(2*(1 - s*b/3))
  let K(i) = if i in 1..m then s*mu(i) + r*variance(i) else 0
  have r >= 0
  have forall i in 1..m: E[x ~ P(i)](exp(s*f(i)(x))) <= exp(s*mu(i) + r*variance(i))
  proof
    take any i in 1..m
    have E[x ~ P(i)](exp(s*f(i)(x))) <= exp(s*mu(i) + r*variance(i)) by moment_by_variance
  qed
  have E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(sum(i in 1..m: K(i))) by moment_of_sum
  have sum(i in 1..m: K(i)) = s*sum(i in 1..m: mu(i)) + r*sum(i in 1..m: variance(i)) <= s*M + r*V
  have E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(s*M + r*V)
  have Pr[S ~ [P(i) for i in 1..m]](total(S) >= M + t) <= exp(s*M + r*V - s*(M + t))
    by chernoff_method(X = entries_in(X, m))
qed

lemma bernstein_for_sums
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix f : real -> T -> real   fix total : sequence of T -> real   fix k, u, b, M, V : real
  let mu(i) = E[x ~ P(i)](f(i)(x))
  let t = u/k - M
  assume k > 0 and L = independent(m, P) and forall i in 1..m: P(i)(X(i)) = 1
  assume forall S : sequence of T: length(S) = m implies total(S) = sum(i in 1..m: f(i)(S[i]))
  assume forall i in 1..m: bounded(x in X(i) : f(i)(x))
  assume (forall i in 1..m: forall x in X(i): f(i)(x) - mu(i) <= b) and b > 0
  assume sum(i in 1..m: Var[x ~ P(i)](f(i)(x))) <= V and sum(i in 1..m: mu(i)) <= M and u >= k*M
  assume u > k*M or V > 0
  show 2*V + 2*b*t/3 > 0 and Pr[S ~ L](k*total(S) >= u) <= exp(-t^2/(2*V + 2*b*t/3))
  rule cited for Pr[S ~ L](k*total(S) >= u)
proof
  have t >= 0 and (t > 0 or V > 0)
  have sum(i in 1..m: Var[x ~ P(i)](f(i)(x))) >= 0
  have 2*V + 2*b*t/3 > 0
  have Pr[S ~ L](k*total(S) >= u) = Pr[S ~ [P(i) for i in 1..m]](k*total(S) >= u)
    <= Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: f(i)(S[i])) >= M + t)
  have Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: f(i)(S[i])) >= M + t) <= exp(-t^2/(2*V + 2*b*t/3))
    by tail_by_variance
qed

# The average of a function that stays within b of its mean, and has variance at most v.
theorem bernstein_inequality
  fix t, b, v : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  assume m >= 1 and t > 0 and b > 0 and bounded(f)
  assume (forall x : point: abs(f(x) - mu) <= b) and Var[x ~ D](f(x)) <= v
  show Pr(mean(x in S : f(x)) - mu >= t) <= exp(-m*t^2/(2*v + 2*b*t/3))
proof
  have Pr(mean(x in S : f(x)) - mu >= t) <= exp(-m*t^2/(2*v + 2*b*t/3)) by bernstein
qed
