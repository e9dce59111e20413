# Hoeffding's lemma and inequality, and the sharper bound with the relative entropy.
# The first two are rules of the prelude, whose steps are in rules/tails.pac.

# A bounded variable has exponential moments no larger than those of a Gaussian with variance (b - a)^2/4.
theorem hoeffdings_lemma
  fix a, b, t : real
  fix D : distribution
  draw x ~ D
  fix f : point -> real
  assume a <= f(x) <= b
  show E(exp(t*(f(x) - E(f(x))))) <= exp(t^2*(b - a)^2/8)
proof
  have E(exp(t*(f(x) - E(f(x))))) <= exp(t^2*(b - a)^2/8) by hoeffding_lemma
qed

# A sum of independent bounded terms, each with a law of its own, is seldom far above its mean.
theorem hoeffding_for_different_laws
  fix t : real
  fix m : nat
  fix P : real -> distribution
  draw S ~ [P(i) for i in 1..m]
  fix f : real -> point -> real
  fix a, b : real -> real
  let X(i) = f(i, S[i])
  let C = sum(i in 1..m: (b(i) - a(i))^2)
  assume t >= 0 and C > 0 and forall i in 1..m, x : point: a(i) <= f(i, x) <= b(i)
  show Pr(sum(i in 1..m: X(i) - E(X(i))) >= t) <= exp(-2*t^2/C)
proof
  have Pr(sum(i in 1..m: X(i) - E(X(i))) >= t) <= exp(-2*t^2/C) by hoeffding
qed

# The chance that an average of values in [0, 1] reaches q falls with the relative entropy from its mean.
theorem chernoff_hoeffding
  fix q : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  let p = E[x ~ D](f(x))
  assume 0 < p <= q <= 1 and p < 1
  show Pr(mean(x in S : f(x)) >= q) <= exp(-m*kl(q, p))
proof
  let total = sum(i in 1..m: f(S[i]))
  have Pr(mean(x in S : f(x)) >= q) = Pr(total >= m*q)
  case q = 1
    have total >= m implies forall i in 1..m: f(S[i]) = 1
    proof
      suppose total >= m
      take any i in 1..m
      have 1 - f(S[i]) <= sum(j in 1..m: 1 - f(S[j])) <= 0
    qed
    have Pr(total >= m*q) <= Pr(forall i in 1..m: f(S[i]) = 1) = Pr[x ~ D](f(x) = 1)^m
    have Pr[x ~ D](f(x) = 1) <= p
    have Pr[x ~ D](f(x) = 1)^m <= p^m = exp(-m*kl(q, p))
  end
  case q < 1
    obtain s with s = ln(q/p) - ln((1 - q)/(1 - p))
    have ln((1 - q)/(1 - p)) <= 0 <= ln(q/p)
    have forall x : point: exp(s*f(x)) <= 1 - f(x) + f(x)*exp(s)
    have E[x ~ D](exp(s*f(x))) <= 1 - p + p*exp(s) = (1 - p)/(1 - q)
    let K = -m*ln((1 - q)/(1 - p))
    have E(exp(s*total)) = E[x ~ D](exp(s*f(x)))^m <= ((1 - p)/(1 - q))^m = exp(K)
    have Pr(total >= m*q) <= exp(K - s*(m*q)) by chernoff_method(X = {R : sample : length(R) = m})
    have K - s*(m*q) = -m*kl(q, p)
  end
qed
