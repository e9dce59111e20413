# Partial sums of binomial coefficients.
import "counting.pac"

# The number of ways to choose at most d things out of m. It is 0 when d is negative.
define binomial_sum(m, d) = sum(i in 0..d: binomial(m, i))

lemma binomial_sum_last
  fix m, d : nat
  show binomial_sum(m, d) = binomial_sum(m, d - 1) + binomial(m, d)
proof
  have binomial_sum(m, d) = binomial_sum(m, d - 1) + binomial(m, d)
qed

lemma binomial_sum_zero
  show forall d : nat: binomial_sum(0, d) = 1
  rule backward
proof
  induction on d
  have binomial_sum(0, d) = binomial_sum(0, d - 1) + binomial(0, d)
  case d = 0
  end
  case d >= 1
    have binomial_sum(0, d - 1) = 1
  end
qed

# Pascal's rule, summed.
lemma binomial_sum_pascal
  fix m, n : nat
  assume n = m + 1
  show forall d : nat: binomial_sum(n, d) = binomial_sum(m, d) + binomial_sum(m, d - 1)
  rule backward
proof
  induction on d
  have binomial_sum(n, d) = binomial_sum(n, d - 1) + binomial(n, d)
  have binomial_sum(m, d) = binomial_sum(m, d - 1) + binomial(m, d)
  case d = 0
  end
  case d >= 1
    have binomial_sum(n, d - 1) = binomial_sum(m, d - 1) + binomial_sum(m, d - 2)
    have binomial_sum(m, d - 1) = binomial_sum(m, d - 2) + binomial(m, d - 1)
    have binomial(n, d) = binomial(m, d) + binomial(m, d - 1)
  end
qed

# Half of the binomial theorem: x^d is at most x^i in each of the terms that are kept.
lemma binomial_sum_weighted
  fix x : real
  assume 0 < x <= 1
  show forall m, d : nat: x^d * binomial_sum(m, d) <= (1 + x)^m
proof
  induction on m
  take any d : nat
  case m = 0
    have binomial_sum(m, d) = binomial_sum(0, d) = 1
    have x^d <= 1
  end
  case m >= 1
    have binomial_sum(m, d) = binomial_sum(m - 1, d) + binomial_sum(m - 1, d - 1)
    have x^d * binomial_sum(m - 1, d) <= (1 + x)^(m - 1)
    have x^(d - 1) * binomial_sum(m - 1, d - 1) <= (1 + x)^(m - 1)
    have x^d = x * x^(d - 1)
    have x^d * binomial_sum(m - 1, d - 1) = x * x^(d - 1) * binomial_sum(m - 1, d - 1) <= x * (1 + x)^(m - 1)
    have (1 + x)^m = (1 + x) * (1 + x)^(m - 1)
  end
qed

# C(n, 0) + ... + C(n, d) grows like a polynomial of degree d. The usual statement has n = m.
theorem binomial_sum_bound
  fix n, m, d : nat
  assume n <= m and 1 <= d <= m
  show binomial_sum(n, d) <= (e*m/d)^d
proof
  have 0 < d/m <= 1
  have (d/m)^d * binomial_sum(n, d) <= (1 + d/m)^n by binomial_sum_weighted
  have (1 + d/m)^n <= (1 + d/m)^m <= exp(d)
  have ln(e*m/d) = 1 - ln(d/m)
  have exp(d) = (d/m)^d * (e*m/d)^d
qed
