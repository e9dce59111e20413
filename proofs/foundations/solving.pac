# The steps by which `pacproof derive` solves an inequality.
# An equation among the assumptions lets a step write its result in any form.
import "../lemmas/tails.pac"

# Steps that keep the solutions.

lemma solving_by_scaling
  fix k, u, v : real
  assume k > 0, u = k*v
  show (0 <= u iff 0 <= v) and (0 < u iff 0 < v)

lemma solving_by_factors
  fix u, v, g : real
  assume g = u*v
  show (0 < g iff (0 < u and 0 < v) or (u < 0 and v < 0)) and (g < 0 iff (0 < u and v < 0) or (u < 0 and 0 < v))

lemma solving_by_logarithms
  fix a, b, c, d : real
  assume a > 0, b > 0, c = ln(a), d = ln(b)
  show (a <= b iff c <= d) and (a < b iff c < d)

lemma solving_by_powers
  fix a, b, p, c, d : real
  assume a >= 0, b >= 0, p > 0, c = a^p, d = b^p
  show (a <= b iff c <= d) and (a < b iff c < d)
proof
  have a < b implies a^p < b^p
  have b < a implies b^p < a^p
  have a = b implies a^p = b^p
qed

lemma solving_by_a_power_undone
  fix a, b, p, c, d : real
  assume a >= 0, d > 0, p > 0, c = a^p, b = d^(1/p)
  show (a <= b iff c <= d) and (a < b iff c < d)
proof
  have b > 0 and d = b^p
  have (a <= b iff c <= d) and (a < b iff c < d) by solving_by_powers
qed

lemma solving_by_squaring
  fix c, b, d : real
  assume c >= 0, d = b^2
  show (sqrt(c) <= b iff 0 <= b and c <= d) and (sqrt(c) < b iff 0 < b and c < d) and (b = 0 implies d = 0)
proof
  have sqrt(c) <= b implies 0 <= b and c <= b^2
  have sqrt(c) < b implies 0 < b and c < b^2
  have 0 <= b and c <= b^2 implies sqrt(c) <= b
  have 0 < b and c < b^2 implies sqrt(c) < b
qed

lemma solving_by_roots
  fix u, r, c, d : real
  assume r >= 0, c = u^2, d = r^2
  show (c <= d iff -r <= u <= r) and (c < d iff -r < u < r)
proof
  have u^2 <= r^2 implies -r <= u <= r
  have u^2 < r^2 implies -r < u < r
  have -r <= u <= r implies u^2 <= r^2
  have -r < u < r implies u^2 < r^2
qed

lemma solving_a_quadratic
  fix a, b, c, u, g, r, low, high : real
  assume a > 0, r >= 0, r^2 = b^2 - 4*a*c, g = a*u^2 + b*u + c, 2*a*low = -b - r, 2*a*high = -b + r
  show (g <= 0 iff low <= u <= high) and (g < 0 iff low < u < high) and low <= high
    and (c <= 0 iff low <= 0 <= high) and (c < 0 iff low < 0 < high)
proof
  have low <= high
  have b = -a*(low + high)
  have c = a*(low*high)
  have g = a*((u - low)*(u - high))
  have (0 <= g iff 0 <= (u - low)*(u - high)) and (0 < g iff 0 < (u - low)*(u - high))
    by solving_by_scaling(k = a, u = g, v = (u - low)*(u - high))
  have (0 <= c iff 0 <= low*high) and (0 < c iff 0 < low*high) by solving_by_scaling(k = a, u = c, v = low*high)
  have (u - low)*(u - high) <= 0 iff low <= u <= high
  have (u - low)*(u - high) < 0 iff low < u < high
  have low*high <= 0 iff low <= 0 <= high
  have low*high < 0 iff low < 0 < high
qed

lemma solving_a_divisor_mul
  fix a, b : real
  show a*b = 0 iff a = 0 or b = 0

lemma solving_a_divisor_div
  fix a, b : real
  assume b != 0
  show a/b = 0 iff a = 0

lemma solving_a_divisor_pow
  fix a : real   fix b : int
  assume b >= 1
  show a^b = 0 iff a = 0
proof
  case a > 0
  end
  case a = 0
  end
  case a < 0
    have 0 < (-a)^b
  end
qed

lemma solving_abs
  fix a : real
  show (0 <= a implies abs(a) = a) and (a <= 0 implies abs(a) = -a)

lemma solving_max
  fix a, b : real
  show (a <= b implies max(a, b) = b) and (b <= a implies max(a, b) = a)

lemma solving_min
  fix a, b : real
  show (a <= b implies min(a, b) = a) and (b <= a implies min(a, b) = b)

lemma solving_floor
  fix u, r : real
  show (r <= floor(u) iff ceil(r) <= u) and (r < floor(u) iff floor(r) + 1 <= u)

lemma solving_ceil
  fix u, r : real
  show (ceil(u) <= r iff u <= floor(r)) and (ceil(u) < r iff u <= ceil(r) - 1)

lemma solving_in_integers
  fix n, k : int
  show n <= k or k + 1 <= n

lemma solving_kl_by_value
  fix p, q : real
  assume 0 <= p <= 1, 0 < q < 1
  show (0 < p < 1 implies kl(p, q) = p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)))
    and (p = 0 implies kl(p, q) = -ln(1 - q)) and (p = 1 implies kl(p, q) = -ln(q))
proof
  have 0 < p < 1 implies kl(p, q) = p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q))
  have kl(0, q) = -ln(1 - q)
  have kl(1, q) = -ln(q)
qed

# kl(p, q) grows as q moves away from p.
lemma solving_kl
  fix p, a, b : real
  assume 0 <= p <= 1, 0 < a < 1, 0 < b < 1, p <= a <= b or b <= a <= p
  show kl(p, a) <= kl(p, b)
proof
  have 0 <= (b - a)*(a - p)/(a*(1 - a))
  have p*(1 - b/a) <= p*ln(a/b)
  have (1 - p)*(1 - (1 - b)/(1 - a)) <= (1 - p)*ln((1 - a)/(1 - b))
  have 0 <= p*ln(a/b) + (1 - p)*ln((1 - a)/(1 - b))
  have kl(p, b) = kl(p, a) + p*ln(a/b) + (1 - p)*ln((1 - a)/(1 - b))
qed

# Steps that put a bound in the place of a term.

lemma relaxing
  fix w, a, b, g : real
  assume w >= 0, g = w*(b - a)
  show (a <= b implies 0 <= g) and (0 < w and a < b implies 0 < g)

lemma relaxing_ln
  fix u, t, c, d : real
  assume u > 0, t > 0, c = ln(u), d = u/t + ln(t/e)
  show c <= d

lemma relaxing_a_power
  fix a, n, c, d : real
  assume a > 0, n >= 0, c = a^n, d = exp((a - 1)*n)
  show c <= d and (a != 1 and n > 0 implies c < d)
proof
  have a^n <= exp((a - 1)*n)
  have a != 1 and n > 0 implies a^n < exp((a - 1)*n) proof
    suppose a != 1 and n > 0
    have ln(a) < a - 1
    have n*ln(a) < (a - 1)*n
  qed
qed

lemma relaxing_a_quadratic
  fix a, b, c, u, g, r : real
  assume a > 0, b >= 0, c >= 0, g = a*u^2 - b*u - c, r = b/a + sqrt(c/a)
  show (r <= u implies 0 <= g) and (r < u implies 0 < g)
proof
  let s = sqrt(c/a)
  have s >= 0 and b/a >= 0 and c = a*s^2
  have r <= u implies s*s <= u*(u - b/a)
  have r < u implies s*s < u*(u - b/a)
  have g = a*(u*(u - b/a) - s*s)
qed

lemma relaxing_rounding
  fix u : real
  show u - 1 < floor(u) <= u and u <= ceil(u) < u + 1

lemma relaxing_kl_by_pinsker
  fix p, q, d : real
  assume 0 <= p <= 1, 0 < q < 1, d = 2*(p - q)^2
  show d <= kl(p, q)
proof
  case p = 0
  end
  case p = 1
  end
  case 0 < p < 1
    have 2*(p - q)^2 <= p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)) by pinsker
  end
qed

# Tighter than Pinsker's inequality where both chances are below 1/4.
lemma relaxing_kl_for_small_chances
  fix p, q, d : real
  assume 0 <= p <= 1, 0 < q < 1, d = (p - q)^2/(2*max(p, q))
  show d <= kl(p, q)
proof
  have p < 1 implies q - p <= (1 - p)*ln((1 - p)/(1 - q))
  case p = 0
  end
  case 0 < p <= q
    have (p - q)^2/(2*q) <= p*ln(p/q) + q - p
  end
  case q < p
    have (p - q)^2/(2*p) <= p*ln(p/q) + q - p
  end
qed

lemma relaxing_kl_by_chi_square
  fix p, q, d : real
  assume 0 <= p <= 1, 0 < q < 1, d = (p - q)^2/(q*(1 - q))
  show kl(p, q) <= d
proof
  case p = 0
  end
  case p = 1
  end
  case 0 < p < 1
    have p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)) <= (p - q)^2/(q*(1 - q)) by chi_square
  end
qed

# The sign of a term, from those of its parts.

lemma positive_add
  fix a, b : real
  assume 0 < a, 0 <= b
  show 0 < a + b

lemma positive_add_right
  fix a, b : real
  assume 0 <= a, 0 < b
  show 0 < a + b

lemma nonnegative_add
  fix a, b : real
  assume 0 <= a, 0 <= b
  show 0 <= a + b

lemma positive_mul
  fix a, b : real
  assume 0 < a, 0 < b
  show 0 < a*b

lemma nonnegative_mul
  fix a, b : real
  assume 0 <= a, 0 <= b
  show 0 <= a*b

lemma positive_div
  fix a, b : real
  assume 0 < a, 0 < b
  show 0 < a/b

lemma nonnegative_div
  fix a, b : real
  assume 0 <= a, 0 < b
  show 0 <= a/b

lemma positive_pow
  fix a, b : real
  assume 0 < a
  show 0 < a^b

lemma positive_exp
  fix a : real
  show 0 < exp(a)

lemma positive_ln
  fix a : real
  assume 1 < a
  show 0 < ln(a)

lemma nonnegative_ln
  fix a : real
  assume 1 <= a
  show 0 <= ln(a)

lemma positive_sqrt
  fix a : real
  assume 0 < a
  show 0 < sqrt(a)

lemma nonnegative_sqrt
  fix a : real
  assume 0 <= a
  show 0 <= sqrt(a)

lemma positive_max
  fix a, b : real
  assume 0 < a
  show 0 < max(a, b)

lemma positive_max_right
  fix a, b : real
  assume 0 < b
  show 0 < max(a, b)

lemma positive_ceil
  fix a : real
  assume 0 < a
  show 0 < ceil(a)

lemma positive_floor
  fix a : real
  assume 1 <= a
  show 0 < floor(a)

lemma positive_kl
  fix a, b : real
  assume 0 <= a <= 1, 0 < b < 1, a != b
  show 0 < kl(a, b)
proof
  have 0 < 2*(a - b)^2
  have 2*(a - b)^2 <= kl(a, b) by relaxing_kl_by_pinsker(p = a, q = b, d = 2*(a - b)^2)
qed
