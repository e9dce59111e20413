# The laws of arithmetic that are not axioms.
import "logic.pac"

lemma square
  fix a : real
  show 0 <= a*a
proof
  case a >= 0
  end
  case a < 0
  end
qed

lemma inverse
  fix a : real
  assume a != 0
  show a*(1/a) = 1

lemma abs
  fix a : real
  show (0 <= a implies abs(a) = a) and (a < 0 implies abs(a) = -a)
proof
  have abs(a) = (if 0 <= a then a else -a) by abs.definition
qed

lemma min
  fix a, b : real
  show (a <= b implies min(a, b) = a) and (b < a implies min(a, b) = b)
proof
  have min(a, b) = (if a <= b then a else b) by min.definition
qed

lemma max
  fix a, b : real
  show (a <= b implies max(a, b) = b) and (b < a implies max(a, b) = a)
proof
  have max(a, b) = (if a <= b then b else a) by max.definition
qed

lemma ceil
  fix a : real
  show integer(ceil(a)) and a <= ceil(a) and ceil(a) < a + 1
proof
  have ceil(a) = -floor(-a) by ceil.definition
  have integer(-floor(-a))
  have integer(ceil(a))
qed

# The square of an integer between 0 and 1 would be a smaller one.
lemma int.gap
  fix a, b : real
  assume integer(a), integer(b)
  show a <= b or b + 1 <= a
proof
  have none: forall n : nat: n <= 0 or 1 <= n
  proof
    induction on n
    suppose not (n <= 0 or 1 <= n)
    have integer(n*n)
    have 0 < n*n
    have n*n < n
    have n*n <= 0 or 1 <= n*n
      by forall.instance(P = {j : real : integer(j) and 0 <= j and j < n implies j <= 0 or 1 <= j}, x = n*n)
  qed
  have integer(a - b)
  have a - b in nat implies a - b <= 0 or 1 <= a - b
    by forall.instance(P = {n : real : n in nat implies n <= 0 or 1 <= n}, x = a - b)
qed

lemma bounded.between
  fix f : T -> real
  fix a, b : real
  assume forall x : T: a <= f(x) <= b
  show bounded(f)
  rule backward cost 2
proof
  have forall x : T: abs(f(x)) <= max(-a, b)
  have exists c : real: forall x : T: abs(f(x)) <= c
  have bounded(f) by bounded.definition
qed

lemma bounded.bound
  fix f : T -> real
  assume bounded(f)
  show exists b : real: forall x : T: abs(f(x)) <= b
  rule backward
proof
  have exists b : real: forall x : T: abs(f(x)) <= b by bounded.definition
qed

lemma bounded_by
  fix f : T -> real
  fix b : real
  assume forall x : T: abs(f(x)) <= b
  show bounded(f)
  rule backward cost 2
proof
  have bounded(f) by bounded.between(a = -b)
qed

lemma ln.increasing
  fix a, b : real
  assume 0 < a, a < b
  show ln(a) < ln(b)
proof
  have 0 < a/b
  have a/b < 1
  have ln(a) = ln(a/b) + ln(b)
  have ln(a/b) < 0 by ln.tangent
qed

lemma ln_injective
  fix a, b : real
  assume 0 < a, 0 < b, ln(a) = ln(b)
  show a = b
proof
  have not a < b
  have not b < a
qed

lemma exp_of_zero
  fix x : real
  assume x = 0
  show exp(x) = 1
proof
  have 0 < exp(x) and ln(exp(x)) = x
  have ln(1) = 0
  have exp(x) = 1
qed

lemma exp_times
  fix a, x, y : real
  assume 0 < a, y = ln(a) + x
  show exp(y) = a*exp(x)
proof
  have 0 < exp(x) and ln(exp(x)) = x
  have 0 < exp(y) and ln(exp(y)) = y
  have 0 < a*exp(x)
  have ln(a*exp(x)) = ln(a) + ln(exp(x))
  have exp(y) = a*exp(x)
qed

lemma sqrt
  fix a : real
  assume 0 <= a
  show 0 <= sqrt(a) and sqrt(a)*sqrt(a) = a
proof
  have sqrt(a) = (if 0 < a then exp(ln(a)/2) else 0) by sqrt.definition
  case a = 0
    have sqrt(a) = 0
    have sqrt(a)*sqrt(a) = 0
  end
  case 0 < a
    let r = exp(ln(a)/2)
    have 0 < r and ln(r) = ln(a)/2
    have 0 < r*r
    have ln(r*r) = ln(r) + ln(r) by ln.product
    have r*r = a by ln_injective
    have sqrt(a) = r
    have sqrt(a)*sqrt(a) = sqrt(a)*r = r*r
  end
qed

lemma pow_of_positive
  fix a, b : real
  assume 0 < a
  show a^b = exp(b*ln(abs(a)))
proof
  have a^b = exp(b*ln(abs(a))) by pow.definition
qed

lemma pow.positive
  fix a, b : real
  assume 0 < a
  show 0 < a^b and ln(a^b) = b*ln(a)
proof
  let x = b*ln(abs(a))
  have a^b = exp(x) by pow_of_positive
  have 0 < exp(x) and ln(exp(x)) = x
  have ln(a^b) = ln(exp(x))
  have x = b*ln(a)
qed

lemma pow.zero_base
  fix a, b : real
  assume a = 0, 0 < b
  show a^b = 0
proof
  have a^b = 0 by pow.definition
qed

lemma pow.zero_exponent
  fix a, b : real
  assume b = 0
  show a^b = 1
proof
  have 1 = a^0
  have a^b = a^0
qed

lemma even_or_odd
  fix b : real
  assume integer(b)
  show integer(b/2) or integer((b - 1)/2)
proof
  let k = floor(b/2)
  have integer(k) and k <= b/2 and b/2 < k + 1
  have integer(2*k)
  have integer(2*k + 1)
  have b <= 2*k or 2*k + 1 <= b
  have b <= 2*k + 1
  case b = 2*k
    have integer(b/2)
  end
  case b = 2*k + 1
    have integer((b - 1)/2)
  end
qed

lemma pow.negative
  fix a, b : real
  assume a < 0, integer(b)
  show (integer(b/2) and a^b = (-a)^b) or (integer((b - 1)/2) and a^b = -(-a)^b)
proof
  let r = exp(b*ln(abs(a)))
  have a^b = (if integer(b/2) then r else -r) by pow.definition
  have abs(-a) = abs(a)
  have (-a)^b = exp(b*ln(abs(-a)))
  have exp(b*ln(abs(-a))) = r
  have integer(b/2) or integer((b - 1)/2) by even_or_odd
qed

lemma positive_successor
  fix a, b, c : real
  assume 0 < a, c = b + 1
  show a^c = a*a^b
proof
  have 0 < a^b and ln(a^b) = b*ln(a)
  have 0 < a^c and ln(a^c) = c*ln(a)
  have c*ln(a) = (b + 1)*ln(a)
  have 0 < a*a^b
  have ln(a*a^b) = ln(a) + ln(a^b)
  have a^c = a*a^b
qed

lemma pow.successor
  fix a, b, c : real
  assume integer(b), 0 <= b, c = b + 1
  show a^c = a*a^b
proof
  have integer(b + 1)
  have integer(c)
  case 0 < a
    have a^c = a*a^b
  end
  case a = 0
    have a^c = 0
    have a*a^b = 0*a^b
  end
  case a < 0
    let r = (-a)^b
    have (-a)^c = -a*r
    have (integer(b/2) and a^b = r) or (integer((b - 1)/2) and a^b = -r)
    have (integer(c/2) and a^c = (-a)^c) or (integer((c - 1)/2) and a^c = -(-a)^c)
    have not (integer(c/2) and integer(b/2))
    have not (integer((c - 1)/2) and integer((b - 1)/2))
    have a^b = r implies a*a^b = a*r
    have a^b = -r implies a*a^b = a*(-r)
  end
qed

lemma pow.int
  fix a, b : real
  assume integer(a), integer(b), 0 <= b
  show integer(a^b)
proof
  have all: forall n : nat: integer(a^n)
  proof
    induction on n
    case n = 0
      have a^n = 1
      have integer(a^n)
    end
    case n >= 1
      have integer(n - 1)
      have integer(a^(n - 1))
      have integer(a*a^(n - 1))
      have a^n = a*a^(n - 1)
      have integer(a^n)
    end
  qed
  have integer(a^b)
qed
