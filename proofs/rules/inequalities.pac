# The inequalities that a textbook uses by name: the union bound, Markov, Chebyshev, Cauchy-Schwarz and Jensen.
import "means.pac"

lemma union_bound_of_family
  fix D : distribution on U   fix I : finite set of T   fix F : T -> set of U
  show Pr[y ~ D](exists i in I: y in F(i)) <= sum(i in I: D(F(i)))
  rule cost 2 for Pr[y ~ D](exists i in I: y in F(i))
  rule cost 3 for sum(i in I: D(F(i)))
proof
  let joined(J : set of T) = {y : U : exists i in J: y in F(i)}
  let P = {J : set of T : finite(J) and D(joined(J)) <= sum(i in J: D(F(i)))}
  have D(joined({})) = 0
  have {} in P
  have forall J subset I: forall i in I minus J: J in P implies J union {i} in P
  proof
    take any J subset I
    take any i in I minus J
    suppose J in P
    have D(joined(J union {i})) <= D(joined(J)) + D(F(i)) <= sum(j in J union {i}: D(F(j)))
  qed
  have I in P
qed

lemma union_bound_for_all
  fix D : distribution on U   fix I : finite set of T   fix F : T -> set of U
  show Pr[y ~ D](forall i in I: y in F(i)) >= 1 - sum(i in I: Pr[y ~ D](y not in F(i)))
  rule cost 2 for Pr[y ~ D](forall i in I: y in F(i))

lemma markov
  fix D : distribution on T   fix X : set of T   fix a : real   fix f : T -> real
  assume D(X) = 1 and (forall x in X: 0 <= f(x)) and bounded(x in X : f(x))
  show a*Pr[x ~ D](f(x) >= a) <= E[x ~ D](f(x))
  rule cost 2 for Pr[x ~ D](f(x) >= a)

lemma markov_strict
  fix D : distribution on T   fix X : set of T   fix a : real   fix f : T -> real
  assume D(X) = 1 and (forall x in X: 0 <= f(x)) and bounded(x in X : f(x))
  show a*Pr[x ~ D](f(x) > a) <= E[x ~ D](f(x))
  rule cost 2 for Pr[x ~ D](f(x) > a)

lemma chebyshev
  fix D : distribution on T   fix X : set of T   fix a : real   fix f : T -> real
  assume D(X) = 1 and a >= 0 and bounded(x in X : f(x))
  show a^2*Pr[x ~ D](abs(f(x)) >= a) <= E[x ~ D](f(x)^2)
  rule cost 2 for Pr[x ~ D](abs(f(x)) >= a)

lemma chebyshev_strict
  fix D : distribution on T   fix X : set of T   fix a : real   fix f : T -> real
  assume D(X) = 1 and a >= 0 and bounded(x in X : f(x))
  show a^2*Pr[x ~ D](abs(f(x)) > a) <= E[x ~ D](f(x)^2)
  rule cost 2 for Pr[x ~ D](abs(f(x)) > a)

lemma quadratic_is_nonnegative
  fix h, u, v, s : real
  assume h^2 <= u*v and u >= 0 and v >= 0
  show 2*s*h <= s^2*u + v

lemma discriminant
  fix h, u, v : real
  assume u >= 0 and forall s : real: 2*s*h <= s^2*u + v
  show h^2 <= u*v
proof
  case u > 0
    have 2*(h/u)*h <= (h/u)^2*u + v
  end
  case u = 0 and h != 0
    let t = (v + 1)/(2*h)
    have 2*t*h <= t^2*u + v
  end
  case u = 0 and h = 0
  end
qed

lemma cauchy_schwarz_one_sum
  fix A : finite set of T   fix h, u : T -> real
  assume forall x in A: h(x)^2 <= u(x)
  show sum(x in A: h(x))^2 <= |A| * sum(x in A: u(x))
  rule cost 3 for sum(x in A: h(x)), sum(x in A: u(x))
proof
  have forall s : real: 2*s*sum(x in A: h(x)) <= s^2*|A| + sum(x in A: u(x))
  have sum(x in A: h(x))^2 <= |A| * sum(x in A: u(x)) by discriminant
qed

# With h = f g, u = f^2 and v = g^2 these are the usual forms.
lemma cauchy_schwarz_sums
  fix A : finite set of T   fix h, u, v : T -> real
  assume (forall x in A: h(x)^2 <= u(x)*v(x)) and forall x in A: u(x) >= 0 and v(x) >= 0
  show sum(x in A: h(x))^2 <= sum(x in A: u(x)) * sum(x in A: v(x))
  rule cost 3 for sum(x in A: h(x)), sum(x in A: u(x)), sum(x in A: v(x))
proof
  have forall s : real: forall x in A: 2*s*h(x) <= s^2*u(x) + v(x)
  have forall s : real: 2*s*sum(x in A: h(x)) <= s^2*sum(x in A: u(x)) + sum(x in A: v(x))
  have sum(x in A: h(x))^2 <= sum(x in A: u(x)) * sum(x in A: v(x)) by discriminant
qed

lemma cauchy_schwarz_product
  fix A : finite set of T   fix f, g : T -> real
  show sum(x in A: f(x)*g(x))^2 <= sum(x in A: f(x)^2) * sum(x in A: g(x)^2)
  rule cost 3 for sum(x in A: f(x)*g(x))
proof
  have sum(x in A: f(x)*g(x))^2 <= sum(x in A: f(x)^2) * sum(x in A: g(x)^2)
qed

lemma cauchy_schwarz_means
  fix D : distribution on T   fix X : set of T   fix h, u, v : T -> real
  assume D(X) = 1 and (forall x in X: h(x)^2 <= u(x)*v(x)) and forall x in X: u(x) >= 0 and v(x) >= 0
  assume bounded(x in X : h(x)) and bounded(x in X : u(x)) and bounded(x in X : v(x))
  show E[x ~ D](h(x))^2 <= E[x ~ D](u(x)) * E[x ~ D](v(x))
  rule cost 3 for E[x ~ D](h(x)), E[x ~ D](u(x)), E[x ~ D](v(x))
proof
  have forall s : real: forall x in X: 2*s*h(x) <= s^2*u(x) + v(x)
  have forall s : real: 2*s*E[x ~ D](h(x)) <= s^2*E[x ~ D](u(x)) + E[x ~ D](v(x))
  have E[x ~ D](h(x))^2 <= E[x ~ D](u(x)) * E[x ~ D](v(x)) by discriminant
qed

lemma cauchy_schwarz_mean_product
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and bounded(x in X : f(x)) and bounded(x in X : g(x))
  show E[x ~ D](f(x)*g(x))^2 <= E[x ~ D](f(x)^2) * E[x ~ D](g(x)^2)
  rule cost 2 for E[x ~ D](f(x)^2), E[x ~ D](g(x)^2), E[x ~ D](f(x)*g(x))
proof
  have E[x ~ D](f(x)*g(x))^2 <= E[x ~ D](f(x)^2) * E[x ~ D](g(x)^2)
qed

lemma cauchy_schwarz_event
  fix D : distribution on T   fix X : set of T   fix A : set of T   fix h, u : T -> real
  assume D(X) = 1 and (forall x in X: h(x)^2 <= (if x in A then u(x) else 0)) and forall x in X: u(x) >= 0
  assume bounded(x in X : h(x)) and bounded(x in X : u(x))
  show E[x ~ D](h(x))^2 <= E[x ~ D](u(x)) * D(A)
  rule cost 3 for D(A), E[x ~ D](h(x)), E[x ~ D](u(x))
proof
  have E[x ~ D](h(x))^2 <= E[x ~ D](u(x)) * E[x ~ D](if x in A then 1 else 0)
qed

lemma jensen_square
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show E[x ~ D](f(x))^2 <= E[x ~ D](f(x)^2)
  rule cost 2 for E[x ~ D](f(x)^2)
proof
  have 0 <= E[x ~ D]((f(x) - E[y ~ D](f(y)))^2)
qed

lemma jensen_below_square
  fix D : distribution on T   fix X : set of T   fix h, u : T -> real
  assume D(X) = 1 and (forall x in X: h(x)^2 <= u(x)) and bounded(x in X : h(x)) and bounded(x in X : u(x))
  show E[x ~ D](h(x))^2 <= E[x ~ D](u(x))
  rule cost 3 for E[x ~ D](h(x)), E[x ~ D](u(x))
proof
  have E[x ~ D](h(x))^2 <= E[x ~ D](h(x)^2) <= E[x ~ D](u(x))
qed

lemma jensen_abs
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show abs(E[x ~ D](f(x))) <= E[x ~ D](abs(f(x)))
  rule cost 2 for E[x ~ D](abs(f(x)))
  rule cost 2 for abs(E[x ~ D](f(x)))
proof
  have -E[x ~ D](abs(f(x))) <= E[x ~ D](f(x)) <= E[x ~ D](abs(f(x)))
qed

lemma jensen_sqrt
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and (forall x in X: f(x) >= 0) and bounded(x in X : f(x)) and forall x in X: g(x) = sqrt(f(x))
  show E[x ~ D](g(x)) <= sqrt(E[x ~ D](f(x)))
  rule cost 2 for E[x ~ D](g(x))

lemma jensen_exp
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show exp(E[x ~ D](f(x))) <= E[x ~ D](exp(f(x)))
  rule cost 2 for E[x ~ D](exp(f(x)))
proof
  let mu = E[x ~ D](f(x))
  have exp(mu) = E[x ~ D](exp(mu)*(1 + f(x) - mu)) <= E[x ~ D](exp(f(x)))
qed

lemma jensen_ln
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and (forall x in X: f(x) > 0) and bounded(x in X : f(x))
  assume bounded(x in X : g(x)) and forall x in X: g(x) = ln(f(x))
  show E[x ~ D](g(x)) <= ln(E[x ~ D](f(x)))
  rule cost 2 for E[x ~ D](g(x))
proof
  let mu = E[x ~ D](f(x))
  have E[x ~ D](g(x)) <= E[x ~ D](ln(mu) + f(x)/mu - 1) = ln(mu)
qed

lemma jensen_reciprocal
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and (forall x in X: f(x) > 0) and bounded(x in X : f(x))
  assume bounded(x in X : g(x)) and forall x in X: g(x) = 1/f(x)
  show 1/E[x ~ D](f(x)) <= E[x ~ D](g(x))
  rule cost 3 for E[x ~ D](f(x)), E[x ~ D](g(x))
proof
  let mu = E[x ~ D](f(x))
  have 1/mu = E[x ~ D](2/mu - f(x)/mu^2) <= E[x ~ D](g(x))
qed

lemma jensen_weighted_exp
  fix A : finite set of T   fix w, f : T -> real
  assume (forall x in A: w(x) >= 0) and sum(x in A: w(x)) = 1
  show exp(sum(x in A: w(x)*f(x))) <= sum(x in A: w(x)*exp(f(x)))
  rule cost 2 for sum(x in A: w(x)*exp(f(x)))
proof
  let mu = sum(x in A: w(x)*f(x))
  have exp(mu) = sum(x in A: w(x)*exp(mu)*(1 + f(x) - mu)) <= sum(x in A: w(x)*exp(f(x)))
qed

lemma jensen_weighted_ln
  fix A : finite set of T   fix w, f : T -> real
  assume (forall x in A: w(x) >= 0 and f(x) > 0) and sum(x in A: w(x)) = 1
  show sum(x in A: w(x)*ln(f(x))) <= ln(sum(x in A: w(x)*f(x)))
  rule cost 2 for sum(x in A: w(x)*ln(f(x)))
proof
  let mu = sum(x in A: w(x)*f(x))
  obtain a in A with w(a) > 0
  have mu >= w(a)*f(a) > 0
  have sum(x in A: w(x)*ln(f(x))) <= sum(x in A: w(x)*(ln(mu) + f(x)/mu - 1)) = ln(mu)
qed

lemma jensen_weighted_sqrt
  fix A : finite set of T   fix w, f : T -> real
  assume (forall x in A: w(x) >= 0 and f(x) >= 0) and sum(x in A: w(x)) = 1
  show sum(x in A: w(x)*sqrt(f(x))) <= sqrt(sum(x in A: w(x)*f(x)))
  rule cost 2 for sum(x in A: w(x)*sqrt(f(x)))
proof
  have sum(x in A: w(x)*sqrt(f(x)))^2 <= sum(x in A: w(x)) * sum(x in A: w(x)*f(x))
qed

lemma jensen_average_exp
  fix A : finite set of T   fix f : T -> real
  assume |A| > 0
  show |A| * exp(sum(x in A: f(x)) / |A|) <= sum(x in A: exp(f(x)))
  rule cost 3 for sum(x in A: exp(f(x)))
proof
  let mu = sum(x in A: f(x)) / |A|
  have |A| * exp(mu) = sum(x in A: exp(mu)*(1 + f(x) - mu)) <= sum(x in A: exp(f(x)))
qed

lemma jensen_average_ln
  fix A : finite set of T   fix f : T -> real
  assume |A| > 0 and forall x in A: f(x) > 0
  show sum(x in A: ln(f(x))) <= |A| * ln(sum(x in A: f(x)) / |A|)
  rule cost 3 for sum(x in A: ln(f(x)))
proof
  let mu = sum(x in A: f(x)) / |A|
  have sum(x in A: ln(f(x))) <= sum(x in A: ln(mu) + f(x)/mu - 1) = |A| * ln(mu)
qed
