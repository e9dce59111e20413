# The signs of exp, ln, roots, powers and reciprocals, and how they keep order.
# The search uses an instance wherever a goal has each function that the claim has.
# Most certificates carry the two lemmas with a written proof, which keeps their evidence short.

lemma exp_positive
  fix x : real
  show 0 < exp(x)

lemma exp_monotone
  fix x, y : real
  assume x <= y
  show exp(x) <= exp(y)

lemma ln_positive
  fix x : real
  assume 1 < x
  show 0 < ln(x)

lemma ln_nonnegative
  fix x : real
  assume 1 <= x
  show 0 <= ln(x)

lemma ln_negative
  fix x : real
  assume 0 < x < 1
  show ln(x) < 0

lemma ln_monotone
  fix x, y : real
  assume 0 < x <= y
  show ln(x) <= ln(y)

lemma power_positive
  fix a, n : real
  assume 0 < a
  show 0 < a^n

lemma power_nonnegative
  fix a, n : real
  assume 0 <= a, 0 <= n
  show 0 <= a^n

lemma power_monotone
  fix a, b, n : real
  assume 0 <= a <= b, 0 <= n
  show a^n <= b^n
proof
  case n = 0
    have a^n = 1
    have b^n = 1
  end
  case 0 < n and b = 0
    have a^n = 0
    have b^n = 0
  end
  case 0 < n and a = 0 and 0 < b
    have a^n = 0
    have 0 < b^n
  end
  case 0 < a
    have 0 < a^n and ln(a^n) = n*ln(a)
    have 0 < b^n and ln(b^n) = n*ln(b)
    have n*ln(a) <= n*ln(b)
    have 0 < b^n < a^n implies ln(b^n) < ln(a^n)
  end
qed

lemma power_grows
  fix a, m, n : real
  assume 1 <= a, m <= n
  show a^m <= a^n

lemma power_below_exponential
  fix a, n, x : real
  assume 0 <= a, 0 <= n, n*(a - 1) <= x
  show a^n <= exp(x)
proof
  have 0 < exp(x) and ln(exp(x)) = x
  case n = 0
    have a^n = 1
    have n*(a - 1) = 0
    have ln(exp(x)) <= exp(x) - 1
  end
  case 0 < n and a = 0
    have a^n = 0
  end
  case 0 < a
    have 0 < a^n and ln(a^n) = n*ln(a)
    have ln(a) <= a - 1
    have n*ln(a) <= n*(a - 1)
    have 0 < exp(x) < a^n implies ln(exp(x)) < ln(a^n)
  end
qed

lemma power_of_one
  fix a, n : real
  assume a = 1
  show a^n <= 1
