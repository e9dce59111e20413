# The tightest fit with k faces: what it misses has the tail of a binomial count, also with atoms and ties.
# Weight is shaved off the outside of the last face, a little at a time. A draw in a shaving settles that face.
import "thinning.pac"
import "../rules/binomial_tail.pac"

# The points of c that some f(j) puts beyond all the points of X in c.
define beyond_faces(c : set of T, f : real -> T -> real, k, X : set of T) =
  {p in c : exists j in 1..k: forall q in X inter c: f(j)(q) < f(j)(p)}
define misses_much(D : distribution on T, w : T -> real, c : set of T, f : real -> T -> real, k, a) =
  {X : set of T : weight(D, w, beyond_faces(c, f, k, X)) > a}

lemma one_shaving
  fix D : distribution on T   fix v, w : T -> real   fix c : set of T   fix f : real -> T -> real
  fix m, k : nat   fix a, s : real
  assume m >= 1 and k >= 1
  assume is_weight(v) and is_weight(w) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = s
  assume forall x : T: v(x) < w(x) implies x in c and weight(D, w, {p in c : f(k)(x) < f(k)(p)}) <= s
  let P = misses_much(D, w, c, f, k, a + s)
  let Q = misses_much(D, w, c, f, k - 1, a)
  show thinned(D, w, m, P) <= thinned(D, v, m, misses_much(D, v, c, f, k, a)) + m*s*thinned(D, w, m - 1, Q)
proof
  have forall x : T: v(x) < w(x) implies given_point(P, x) subset Q
  proof
    take any x : T with v(x) < w(x)
    take any X in given_point(P, x)
    let outside = {p in c : f(k)(x) < f(k)(p)}
    have x in c and weight(D, w, outside) <= s
    let before = beyond_faces(c, f, k - 1, X)
    have beyond_faces(c, f, k, X union {x}) subset before union outside
    have weight(D, w, beyond_faces(c, f, k, X union {x})) <= weight(D, w, before) + weight(D, w, outside)
      by weight_of_cover
  qed
  have thinned(D, w, m, P) <= thinned(D, v, m, P) + m*s*thinned(D, w, m - 1, Q) by thinned_further(P = P, Q = Q)
  have forall A : set of T: weight(D, w, A) <= weight(D, v, A) + E[x ~ D](w(x) - v(x))
  have P subset misses_much(D, v, c, f, k, a)
  have thinned(D, v, m, P) <= thinned(D, v, m, misses_much(D, v, c, f, k, a))
qed

lemma first_term_apart
  fix x, y >= 0   fix m, k : nat
  assume k >= 1
  show first_terms(m, x, y, k) = y^m + sum(i in 0..k - 2: binomial_term(m, x, y, i + 1)) >= y^m
proof
  have binomial_term(m, x, y, 0) = y^m
  have first_terms(m, x, y, k) = binomial_term(m, x, y, 0) + sum(i in 1..k - 1: binomial_term(m, x, y, i))
  have sum(i in 1..k - 1: binomial_term(m, x, y, i)) = sum(i in 0..k - 2: binomial_term(m, x, y, i + 1)) >= 0
qed

lemma power_above_tangent
  fix x, s >= 0
  show forall i : nat: x^(i + 1) + (i + 1)*s*x^i <= (x + s)^(i + 1)
proof
  induction on i
  case i = 0
  end
  case i >= 1
    have x^i + i*s*x^(i - 1) <= (x + s)^i
    have x^(i + 1) + (i + 1)*s*x^i = x*(x^i + i*s*x^(i - 1)) + s*x^i <= x*(x + s)^i + s*(x + s)^i = (x + s)^(i + 1)
  end
qed

lemma binomial_term_above_tangent
  fix x, y, s >= 0   fix m, i : nat
  assume m >= 1
  show binomial_term(m, x, y, i + 1) + m*s*binomial_term(m - 1, x, y, i) <= binomial_term(m, x + s, y, i + 1)
proof
  case i >= m
  end
  case i < m
    let b = binomial(m, i + 1)*y^(m - i - 1)
    have (i + 1)*binomial(m, i + 1) = m*binomial(m - 1, i)
    have m*s*binomial_term(m - 1, x, y, i) = m*s*binomial(m - 1, i)*x^i*y^(m - i - 1) = b*(i + 1)*s*x^i
    have b >= 0
    have x^(i + 1) + (i + 1)*s*x^i <= (x + s)^(i + 1)
    have b*(x^(i + 1) + (i + 1)*s*x^i) <= b*(x + s)^(i + 1)
  end
qed

lemma first_terms_above_tangent
  fix x, y, s >= 0   fix m, k : nat
  assume m >= 1 and k >= 1
  show first_terms(m, x, y, k) + m*s*first_terms(m - 1, x, y, k - 1) <= first_terms(m, x + s, y, k)
proof
  let later(z) = sum(i in 0..k - 2: binomial_term(m, z, y, i + 1))
  have first_terms(m, x, y, k) = y^m + later(x) by first_term_apart
  have first_terms(m, x + s, y, k) = y^m + later(x + s) by first_term_apart
  have forall i in 0..k - 2:
    binomial_term(m, x, y, i + 1) + m*s*binomial_term(m - 1, x, y, i) <= binomial_term(m, x + s, y, i + 1)
    by binomial_term_above_tangent
  have later(x) + m*s*first_terms(m - 1, x, y, k - 1) <= later(x + s)
qed

lemma nothing_to_miss
  fix D : distribution on T   fix w : T -> real   fix c : set of T   fix f : real -> T -> real
  fix m, k : nat   fix a >= 0
  assume is_weight(w) and (k = 0 or weight(D, w, c) <= a)
  show thinned(D, w, m, misses_much(D, w, c, f, k, a)) = 0
proof
  have forall X : set of T: weight(D, w, beyond_faces(c, f, k, X)) <= a
  proof
    take any X : set of T
    case k = 0
      have weight(D, w, beyond_faces(c, f, k, X)) = 0
    end
    case weight(D, w, c) <= a
      have weight(D, w, beyond_faces(c, f, k, X)) <= weight(D, w, c)
    end
  qed
qed

lemma many_shavings
  fix D : distribution on T   fix c : set of T   fix f : real -> T -> real   fix s > 0
  let chance(w : T -> real, m, k, a) = thinned(D, w, m, misses_much(D, w, c, f, k, a))
  show forall n, m, k : nat, w : T -> real, r >= 0:
    is_weight(w) and E[x ~ D](w(x)) <= n*s + r implies chance(w, m, k, n*s) <= first_terms(m, n*s, r + k*s, k)
proof
  induction on n
  take any m, k : nat, w : T -> real, r >= 0 with is_weight(w) and E[x ~ D](w(x)) <= n*s + r
  let y = r + k*s
  have n*s >= 0 and y >= r
  case k = 0 or weight(D, w, c) <= n*s
    have chance(w, m, k, n*s) = 0 by nothing_to_miss
    have 0 <= first_terms(m, n*s, y, k)
  end
  case k >= 1 and (n = 0 or m = 0)
    have chance(w, m, k, n*s) <= E[x ~ D](w(x))^m by thinned_at_most_all(P = misses_much(D, w, c, f, k, n*s))
    have 0 <= E[x ~ D](w(x))
    have n = 0 implies E[x ~ D](w(x))^m <= y^m
    have m = 0 implies E[x ~ D](w(x))^m = 1 = y^m
    have y^m <= first_terms(m, n*s, y, k) by first_term_apart
  end
  case k >= 1 and n >= 1 and m >= 1 and weight(D, w, c) > n*s
    let a = (n - 1)*s
    have a >= 0
    obtain v : T -> real with is_weight(v) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = s
      and forall x : T: v(x) < w(x) implies x in c and weight(D, w, {p in c : f(k)(x) < f(k)(p)}) <= s
      by thinning_from_outside
    have E[x ~ D](v(x)) <= a + r
    have chance(w, m, k, n*s) <= chance(v, m, k, a) + m*s*chance(w, m - 1, k - 1, a) by one_shaving
    have chance(v, m, k, a) <= first_terms(m, a, y, k)
    have chance(w, m - 1, k - 1, a) <= first_terms(m - 1, a, (r + s) + (k - 1)*s, k - 1)
    have m*s*chance(w, m - 1, k - 1, a) <= m*s*first_terms(m - 1, a, y, k - 1)
    have first_terms(m, a, y, k) + m*s*first_terms(m - 1, a, y, k - 1) <= first_terms(m, n*s, y, k)
      by first_terms_above_tangent
  end
qed

lemma first_terms_scaled
  fix x, y >= 0   fix z >= 1   fix m, k : nat
  show first_terms(m, x, z*y, k) <= z^m*first_terms(m, x, y, k)
proof
  have forall i in 0..k - 1: binomial_term(m, x, z*y, i) <= z^m*binomial_term(m, x, y, i)
  proof
    take any i in 0..k - 1
    case i > m
    end
    case i <= m
      have (z*y)^(m - i) = z^(m - i)*y^(m - i) <= z^m*y^(m - i)
      have binomial(m, i)*x^i >= 0
      have binomial(m, i)*x^i*(z*y)^(m - i) <= binomial(m, i)*x^i*z^m*y^(m - i)
    end
  qed
qed

lemma factor_that_vanishes
  fix x, y, b >= 0   fix m : nat
  assume forall n : nat: n >= 1 implies x <= (1 + b/n)^m*y
  show x <= y
proof
  suppose x > y
  have x*m*b/(x - y) >= 0
  obtain n : int with n = floor(x*m*b/(x - y)) + 1
  have n >= 1 and n > x*m*b/(x - y)
  have x <= (1 + b/n)^m*y <= exp(m*b/n)*y
  have x*(1 - m*b/n) <= x*exp(-m*b/n) <= y
  have x*m*b/n < x - y
qed

# The part of c beyond the positive draws, in any of k directions, is heavy no more often than fewer than k draws land
# in a set of mass eps.
theorem tightest_fit_binomial
  fix eps : real
  fix k, m : nat
  fix D : distribution on T
  draw S ~ D^m
  fix c : set of T
  fix f : real -> T -> real
  assume 0 < eps < 1
  let missed = {p in c : exists j in 1..k: forall q in S inter c: f(j)(q) < f(j)(p)}
  show Pr(D(missed) > eps) <= binomial_tail(m, eps, k)
proof
  let one(x : T) = 1
  let b = k*eps/(1 - eps)
  have b >= 0
  have Pr(D(missed) > eps) = thinned(D, one, m, misses_much(D, one, c, f, k, eps))
  have binomial_tail(m, eps, k) = first_terms(m, eps, 1 - eps, k)
  have forall n : nat: n >= 1 implies Pr(D(missed) > eps) <= (1 + b/n)^m*binomial_tail(m, eps, k)
  proof
    take any n : nat with n >= 1
    have thinned(D, one, m, misses_much(D, one, c, f, k, eps)) <= first_terms(m, eps, 1 - eps + k*eps/n, k)
      by many_shavings(s = eps/n)
    have first_terms(m, eps, 1 - eps + k*eps/n, k) <= (1 + b/n)^m*first_terms(m, eps, 1 - eps, k)
  qed
  have Pr(D(missed) > eps) <= binomial_tail(m, eps, k) by factor_that_vanishes
qed
