# The bettors' wealth, from below, by four sums of the losses. So a certificate need not hold the losses themselves.
import "bets.pac"

# All that is used of the data.
define has_sums(S : sequence of T, f : T -> real, m, most, centre, s1, s2, s3, s4) =
  length(S) = m and (forall i in 1..m: f(S[i]) <= most)
  and sum(i in 1..m: f(S[i]) - centre) <= s1 and sum(i in 1..m: (f(S[i]) - centre)^2) <= s2
  and sum(i in 1..m: (f(S[i]) - centre)^3) <= s3 and sum(i in 1..m: (f(S[i]) - centre)^4) <= s4

# For d <= r < s, two polynomials in d lie above -ln(1 - d/s). The first is exact at 0 and r, and the second near 0.
define curvature(s, r) = (ln(s) - ln(s - r) - r/s)/r/r
define quadratic(s, r, s1, s2) = s1/s + curvature(s, r)*s2
define quartic(s, r, s1, s2, s3, s4) = (s1 + (s2/2 + (s3/3 + s4/4/(s - r))/s)/s)/s

define least_growth(m, b, u, most, centre, s1, s2, s3, s4) =
  exp(m*(ln(b - centre) - ln(b - u))
    - min(quadratic(b - centre, most - centre, s1, s2), quartic(b - centre, most - centre, s1, s2, s3, s4)))

lemma ln_by_a_parabola
  fix z, r : real
  assume 0 < r < 1 and z <= r
  show -ln(1 - z) <= z + z^2*(-ln(1 - r) - r)/r^2

lemma ln_by_the_quadratic
  fix d, r, s : real
  assume 0 < r < s and d <= r
  show -ln(1 - d/s) <= quadratic(s, r, d, d^2)
proof
  let gap = -ln(1 - r/s) - r/s
  have 0 < r/s < 1 and d/s <= r/s
  have ln(1 - r/s) = ln(s - r) - ln(s)
  have (d/s)^2*gap/(r/s)^2 = d^2*gap/r/r = curvature(s, r)*d^2
  have -ln(1 - d/s) <= d/s + (d/s)^2*gap/(r/s)^2 by ln_by_a_parabola(z = d/s, r = r/s)
qed

lemma ln_by_the_quartic
  fix d, r, s : real
  assume 0 < r < s and d <= r
  show -ln(1 - d/s) <= quartic(s, r, d, d^2, d^3, d^4)

lemma coefficients_not_negative
  fix r, s : real
  assume 0 < r < s
  show 1/s >= 0 and curvature(s, r) >= 0 and 1/2/s/s >= 0 and 1/3/s/s/s >= 0 and 1/4/(s - r)/s/s/s >= 0

lemma growth_by_a_polynomial
  fix m : nat   fix S : sample   fix f : point -> real   fix b, u, most, c, s, r, s1, s2, s3, s4, a1, a2, a3, a4 : real
  assume has_sums(S, f, m, most, c, s1, s2, s3, s4) and 0 < r < s and u < b and s = b - c and r = most - c
  assume a1 >= 0 and a2 >= 0 and a3 >= 0 and a4 >= 0
  assume forall d <= r: -ln(1 - d/s) <= a1*d + a2*d^2 + a3*d^3 + a4*d^4
  show exp(m*(ln(s) - ln(b - u)) - (a1*s1 + a2*s2 + a3*s3 + a4*s4)) <= growth(S, f, m, b, u)
proof
  let d(i) = f(S[i]) - c
  let cost(i) = a1*d(i) + a2*d(i)^2 + a3*d(i)^3 + a4*d(i)^4
  let gain(i) = (b - f(S[i]))/(b - u)
  let start = ln(s) - ln(b - u)
  have forall i in 1..m: gain(i) > 0 and start - cost(i) <= ln(gain(i))
  proof
    take any i in 1..m
    have d(i) <= r
    have -ln(1 - d(i)/s) <= cost(i)
    have ln(gain(i)) = start + ln(1 - d(i)/s)
  qed
  have sum(i in 1..m: cost(i))
    = a1*sum(i in 1..m: d(i)) + a2*sum(i in 1..m: d(i)^2) + a3*sum(i in 1..m: d(i)^3) + a4*sum(i in 1..m: d(i)^4)
    <= a1*s1 + a2*s2 + a3*s3 + a4*s4
  have m*start - sum(i in 1..m: cost(i)) = sum(i in 1..m: start - cost(i)) <= sum(i in 1..m: ln(gain(i)))
  have exp(m*start - (a1*s1 + a2*s2 + a3*s3 + a4*s4)) <= exp(sum(i in 1..m: ln(gain(i)))) = growth(S, f, m, b, u)
qed

lemma growth_by_two_polynomials
  fix m : nat   fix S : sample   fix f : point -> real   fix b, u, most, c, s1, s2, s3, s4, s, r : real
  assume has_sums(S, f, m, most, c, s1, s2, s3, s4) and 0 < r < s and u < b and s = b - c and r = most - c
  let grown(cost) = exp(m*(ln(s) - ln(b - u)) - cost) <= growth(S, f, m, b, u)
  show grown(quadratic(s, r, s1, s2)) and grown(quartic(s, r, s1, s2, s3, s4))
proof
  have 1/s >= 0 and curvature(s, r) >= 0 and 1/2/s/s >= 0 and 1/3/s/s/s >= 0 and 1/4/(s - r)/s/s/s >= 0
    by coefficients_not_negative
  have forall d <= r: -ln(1 - d/s) <= quadratic(s, r, d, d^2) by ln_by_the_quadratic
  have forall d <= r: -ln(1 - d/s) <= quartic(s, r, d, d^2, d^3, d^4) by ln_by_the_quartic
  have grown(quadratic(s, r, s1, s2))
    by growth_by_a_polynomial(a1 = 1/s, a2 = curvature(s, r), a3 = 0, a4 = 0, s3 = s3, s4 = s4)
  have grown(quartic(s, r, s1, s2, s3, s4))
    by growth_by_a_polynomial(a1 = 1/s, a2 = 1/2/s/s, a3 = 1/3/s/s/s, a4 = 1/4/(s - r)/s/s/s)
qed

lemma the_lesser_cost
  fix a, x, y, g : real
  assume exp(a - x) <= g and exp(a - y) <= g
  show exp(a - min(x, y)) <= g
  rule backward

lemma growth_from_sums
  fix m : nat   fix S : sample   fix f : point -> real   fix b, u, most, c, s1, s2, s3, s4 : real
  assume c < most < b and u < b and has_sums(S, f, m, most, c, s1, s2, s3, s4)
  show least_growth(m, b, u, most, c, s1, s2, s3, s4) <= growth(S, f, m, b, u)
  rule backward
proof
  let grown(cost) = exp(m*(ln(b - c) - ln(b - u)) - cost) <= growth(S, f, m, b, u)
  have grown(quadratic(b - c, most - c, s1, s2)) and grown(quartic(b - c, most - c, s1, s2, s3, s4))
    by growth_by_two_polynomials(s = b - c, r = most - c, most = most, c = c)
  have least_growth(m, b, u, most, c, s1, s2, s3, s4) <= growth(S, f, m, b, u)
qed

lemma mixture_from_sums
  fix m, k : nat   fix S : sample   fix f : point -> real   fix w, b : real -> real
  fix hi, u, most, c, s1, s2, s3, s4 : real
  assume c < most <= hi and u < hi and (forall j in 1..k: b(j) > hi) and forall j in 1..k: w(j) >= 0
  assume has_sums(S, f, m, most, c, s1, s2, s3, s4)
  let least(j) = least_growth(m, b(j), u, most, c, s1, s2, s3, s4)
  show sum(j in 1..k: w(j)*least(j)) <= sum(j in 1..k: w(j)*growth(S, f, m, b(j), u))
proof
  have forall j in 1..k: w(j)*least(j) <= w(j)*growth(S, f, m, b(j), u)
  proof
    take any j in 1..k
    have b(j) > hi and w(j) >= 0
    have least(j) <= growth(S, f, m, b(j), u)
  qed
qed

# The bettors' wealth against u is at least this.
define least_wealth(m, level, lo, hi, most, centre, s1, s2, s3, s4, u) =
  sum(j in 1..8: share(j)*least_growth(m, anchor(j, m, level, lo, hi), u, most, centre, s1, s2, s3, s4))

# On every sample with these sums, the bets give `upper`.
theorem upper_from_sums
  fix m : nat   fix f : point -> real   fix level, lo, hi, upper, most, centre, s1, s2, s3, s4 : real
  assume m >= 1 and 0 < level < 1 and lo < hi and centre < most <= hi
  assume upper >= hi or least_wealth(m, level, lo, hi, most, centre, s1, s2, s3, s4, upper) >= 1/level
  show forall S : sample:
    has_sums(S, f, m, most, centre, s1, s2, s3, s4) implies bets_give(S, f, m, level, lo, hi, upper)
proof
  let b(j) = anchor(j, m, level, lo, hi)
  take any S : sample with has_sums(S, f, m, most, centre, s1, s2, s3, s4)
  case upper >= hi
  end
  case upper < hi
    have forall j in 1..8: b(j) > hi by anchor_above
    have least_wealth(m, level, lo, hi, most, centre, s1, s2, s3, s4, upper)
      <= sum(j in 1..8: share(j)*growth(S, f, m, b(j), upper)) by mixture_from_sums(k = 8, w = share, b = b, hi = hi)
  end
qed

# In this form the kernel can compute a sum over the bettors.
lemma eight_terms
  fix g : real -> real   fix t : real
  assume t <= g(1) + g(2) + g(3) + g(4) + g(5) + g(6) + g(7) + g(8)
  show t <= sum(j in 1..8: g(j))
