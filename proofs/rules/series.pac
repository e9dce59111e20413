# Sums over a range of integers: their last term, telescoping, and the usual closed forms.
import "sums.pac"

lemma sum_last_term
  fix a, b : int   fix f : real -> real
  assume a <= b
  show sum(i in a..b: f(i)) = sum(i in a..b - 1: f(i)) + f(b)
  rule cost 0 for sum(i in a..b: f(i)), sum(i in a..b - 1: f(i))
  rule cost 3 for sum(i in a..b: f(i))
proof
  have sum(i in a..b: f(i)) = sum(i in a..b - 1: f(i)) + f(b) by sum.insert
qed

lemma count_last_place
  fix a, b : int   fix B : set of real
  assume a <= b
  show |(a..b) inter B| = |(a..b - 1) inter B| + (if b in B then 1 else 0)
  rule cost 0 for |(a..b) inter B|, |(a..b - 1) inter B|

lemma sum_first_term
  fix a, b : int   fix f : real -> real
  assume a <= b
  show sum(i in a..b: f(i)) = f(a) + sum(i in a + 1..b: f(i))
  rule cost 2 for sum(i in a..b: f(i)), sum(i in a + 1..b: f(i))
  rule cost 2 for sum(i in a + 1..b: f(i)), sum(i in a..b: f(i))
proof
  have sum(i in a..b: f(i)) = f(a) + sum(i in a + 1..b: f(i)) by sum.insert
qed

lemma sum_of_few
  fix a, b : int   fix f : real -> real
  assume b <= a + 20 and a <= b
  show sum(i in a..b: f(i)) = sum(i in a..b - 1: f(i)) + f(b)
  rule rewrite cost 0

lemma sum_in_two
  fix a, b, c : int   fix f : real -> real
  assume a <= b + 1 and b <= c
  show sum(i in a..c: f(i)) = sum(i in a..b: f(i)) + sum(i in b + 1..c: f(i))
  rule cost 2 for sum(i in a..b: f(i)), sum(i in b + 1..c: f(i))
proof
  have sum(i in a..c: f(i)) = sum(i in (a..b) union (b + 1..c): f(i))
qed

lemma sum_shifted
  fix a, b, c, d : int   fix f : real -> real
  assume b - a = d - c
  show sum(i in a..b: f(i)) = sum(i in c..d: f(i + a - c))
  rule view
proof
  have sum(i in a..b: f(i)) = sum(i in c..d: f(i + a - c)) by sum_by_bijection(g = i -> i - a + c)
qed

lemma sum_reversed
  fix a, b, c, d : int   fix f : real -> real
  assume b - a = d - c
  show sum(i in a..b: f(i)) = sum(i in c..d: f(b + c - i))
  rule view
proof
  have sum(i in a..b: f(i)) = sum(i in c..d: f(b + c - i)) by sum_by_bijection(g = i -> b + c - i)
qed

lemma sum_of_differences
  fix a : int   fix g : real -> real
  show forall n : nat: sum(i in a..a + n - 1: g(i) - g(i - 1)) = g(a + n - 1) - g(a - 1)
proof
  induction on n
  case n = 0
  end
  case n >= 1
    have sum(i in a..a + n - 1: g(i) - g(i - 1))
      = sum(i in a..a + (n - 1) - 1: g(i) - g(i - 1)) + g(a + n - 1) - g(a + n - 2)
      = g(a + n - 1) - g(a - 1)
  end
qed

# A term in n is the sum of its steps, so a closed form for any sum is checked one step at a time.
lemma sum_of_steps
  fix n, k : real   fix a : int   fix g : real -> real
  assume integer(n + k) and a <= n + k + 1
  show g(n) = g(a - 1 - k) + sum(i in a..n + k: g(i - k) - g(i - k - 1))
  rule view
proof
  let steps = n + k + 1 - a
  have integer(steps)
  have sum(i in a..a + steps - 1: g(i - k) - g(i - 1 - k)) = g(a + steps - 1 - k) - g(a - 1 - k) by sum_of_differences
qed

lemma sum_of_gains
  fix a, b : int   fix g : real -> real
  assume a <= b + 1
  show sum(i in a..b: g(i) - g(i - 1)) = g(b) - g(a - 1)
  rule for sum(i in a..b: g(i) - g(i - 1))

lemma sum_of_losses
  fix a, b : int   fix g : real -> real
  assume a <= b + 1
  show sum(i in a..b: g(i) - g(i + 1)) = g(a) - g(b + 1)
  rule for sum(i in a..b: g(i) - g(i + 1))

lemma sum_of_growth_rates
  fix a, b : int   fix g : real -> real
  assume a <= b + 1 and forall i in a - 1..b: 0 < g(i)
  show sum(i in a..b: ln(g(i)/g(i - 1))) = ln(g(b)/g(a - 1)) and ln(g(b)/g(a - 1)) = ln(g(b)) - ln(g(a - 1))
  rule for sum(i in a..b: ln(g(i)/g(i - 1)))
proof
  have sum(i in a..b: ln(g(i)/g(i - 1))) = sum(i in a..b: ln(g(i)) - ln(g(i - 1))) = ln(g(b)) - ln(g(a - 1))
qed

lemma sum_telescopes
  fix a, b : int   fix f, g : real -> real
  assume a <= b + 1 and forall i in a..b: f(i) = g(i + 1)
  show sum(i in a..b: f(i)) - sum(i in a..b: g(i)) = g(b + 1) - g(a)
  rule cost 3 for sum(i in a..b: f(i)), sum(i in a..b: g(i))
proof
  have sum(i in a..b: f(i)) - sum(i in a..b: g(i)) = sum(i in a..b: g(i + 1) - g(i)) = g(b + 1) - g(a)
qed

lemma sum_arithmetic
  fix a, b : int
  assume a <= b + 1
  show sum(i in a..b: i) = (b*(b + 1) - a*(a - 1))/2
  rule rewrite

lemma sum_of_squares
  fix a, b : int
  assume a <= b + 1
  show sum(i in a..b: i^2) = (b*(b + 1)*(2*b + 1) - a*(a - 1)*(2*a - 1))/6
  rule rewrite

lemma sum_geometric
  fix a : nat   fix b : int   fix r : real
  assume a <= b + 1
  show (1 - r)*sum(i in a..b: r^i) = r^a - r^(b + 1)
    and (r != 1 implies sum(i in a..b: r^i) = (r^a - r^(b + 1))/(1 - r))
  rule cost 2 for sum(i in a..b: r^i)
proof
  have forall i in a..b: (1 - r)*r^i = r^i - r^(i + 1)
  have (1 - r)*sum(i in a..b: r^i) = sum(i in a..b: r^i - r^(i + 1)) = r^a - r^(b + 1)
qed

lemma sum_geometric_powers
  fix a, b : int   fix r, c, k : real
  assume a <= b + 1 and r > 0
  show (1 - r^c)*sum(i in a..b: r^(c*i + k)) = r^(c*a + k) - r^(c*(b + 1) + k)
  rule cost 2 for sum(i in a..b: r^(c*i + k))

lemma sum_geometric_fractions
  fix a, b : int   fix r, k : real
  assume a <= b + 1 and r > 0
  show (r - 1)*sum(i in a..b: 1/r^(i + k)) = 1/r^(a + k - 1) - 1/r^(b + k)
  rule cost 2 for sum(i in a..b: 1/r^(i + k))

lemma sum_geometric_exponentials
  fix a, b : int   fix c, k : real
  assume a <= b + 1
  show (1 - exp(c))*sum(i in a..b: exp(c*i + k)) = exp(c*a + k) - exp(c*(b + 1) + k)
  rule cost 2 for sum(i in a..b: exp(c*i + k))

lemma sum_of_pronic_fractions
  fix a, b : int
  assume 1 <= a <= b + 1
  show sum(i in a..b: 1/(i*(i + 1))) = 1/a - 1/(b + 1)
  rule rewrite
proof
  let g(k) = 1/k
  have sum(i in a..b: 1/(i*(i + 1))) = sum(i in a..b: g(i) - g(i + 1)) = g(a) - g(b + 1)
qed

lemma sum_of_inverse_squares
  fix n : nat
  show sum(i in 1..n: 1/i^2) <= 5/3 - 2/(2*n + 1) + (if n = 0 then 1/3 else 0)
  rule cost 2 for sum(i in 1..n: 1/i^2)
proof
  let g(k) = 5/3 - 2/(2*k + 1)
  case n = 0
  end
  case n >= 1
    have sum(i in 1..n: 1/i^2) = 1 + sum(i in 2..n: 1/i^2) <= 1 + (g(n) - g(1))
  end
qed

lemma sum_harmonic
  fix n : nat
  show ln(n + 1) <= sum(i in 1..n: 1/i) and (n >= 1 implies sum(i in 1..n: 1/i) <= 1 + ln(n))
  rule cost 2
proof
  have ln(n + 1) <= sum(i in 1..n: 1/i)
  have n >= 1 implies sum(i in 1..n: 1/i) <= 1 + ln(n)
  proof
    suppose n >= 1
    have sum(i in 1..n: 1/i) = 1 + sum(i in 2..n: 1/i) <= 1 + ln(n)
  qed
qed

lemma sum_of_inverse_roots
  fix n : nat
  show sum(i in 1..n: 1/sqrt(i)) <= 2*sqrt(n)
  rule cost 2 for sum(i in 1..n: 1/sqrt(i))
