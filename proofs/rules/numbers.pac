# Numbers: what `if`, rounding, factorials and binomials say of themselves.

lemma if_true
  fix c : bool   fix a, b : real
  assume c
  show (if c then a else b) = a
  rule rewrite

lemma if_false
  fix c : bool   fix a, b : real
  assume not c
  show (if c then a else b) = b
  rule rewrite

lemma if_as_indicator
  fix c : bool   fix a, b : real
  show (if c then a else b) = b + (a - b)*(if c then 1 else 0)
  rule rewrite

lemma exp_of_indicator
  fix c : bool   fix a, b : real
  show exp(a*(if c then 1 else 0) + b) = exp(b) + (exp(a + b) - exp(b))*(if c then 1 else 0)
  rule rewrite

lemma abs_of_indicator
  fix c : bool   fix a, b : real
  show abs(a*(if c then 1 else 0) + b) = abs(b) + (abs(a + b) - abs(b))*(if c then 1 else 0)
  rule rewrite

lemma power_of_indicator
  fix c : bool   fix r : real
  show r^(if c then 1 else 0) = 1 + (r - 1)*(if c then 1 else 0)
  rule rewrite

lemma indicator_range
  fix c : bool
  show 0 <= (if c then 1 else 0) <= 1
  rule for (if c then 1 else 0)

lemma abs_squared
  fix x : real
  show abs(x)^2 = x^2
  rule for abs(x)

lemma integer_equal
  fix a, b : real
  assume a = b and integer(b)
  show integer(a)
  rule backward

lemma integer_of_two
  fix a, b : int
  show integer(a + b) and integer(a - b)
  rule backward

lemma integer_floor
  fix x : real
  show integer(floor(x)) and integer(ceil(x))
  rule backward

lemma integer_choice
  fix c : bool   fix a, b : real
  assume integer(a) and integer(b)
  show integer(if c then a else b) and integer(min(a, b)) and integer(max(a, b))
  rule backward

lemma integer_power
  fix a : int   fix n : nat
  show integer(a^n)
  rule backward
proof
  have integer(a^n)
qed

lemma factorial_natural
  fix n : nat
  show integer(factorial(n)) and factorial(n) >= 1 and (n = 0 implies factorial(n) = 1)
  rule cost 0 for factorial(n)
proof
  have integer(factorial(n)) and factorial(n) >= 1 and (n = 0 implies factorial(n) = 1) by factorial
qed

lemma factorial_step
  fix n : nat
  assume n >= 1
  show factorial(n) = n*factorial(n - 1)
  rule cost 0 for factorial(n)
proof
  have factorial(n) = n*factorial(n - 1) by factorial.successor
qed

lemma binomial_natural
  fix n, k : nat
  show integer(binomial(n, k)) and binomial(n, k) >= 0 and (k = 0 implies binomial(n, k) = 1)
    and (n < k implies binomial(n, k) = 0)
  rule cost 0 for binomial(n, k)
proof
  have integer(binomial(n, k)) and binomial(n, k) >= 0 and (k = 0 implies binomial(n, k) = 1)
      and (n < k implies binomial(n, k) = 0) by binomial
qed

lemma binomial_step
  fix n, k : nat
  assume n >= 1 and k >= 1
  show binomial(n, k) = binomial(n - 1, k - 1) + binomial(n - 1, k)
  rule cost 0 for binomial(n, k)
proof
  have binomial(n, k) = binomial(n - 1, k - 1) + binomial(n - 1, k) by binomial.pascal
qed
