# Finite products.
import "bounded.pac"
import "series.pac"

lemma product_of_positives
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 < f(x)
  show prod(x in A: f(x)) = exp(sum(x in A: ln(f(x))))
  rule cost 2 for prod(x in A: f(x))
proof
  have |{x in A : f(x) < 0}| = 0
  have sum(x in A: ln(abs(f(x)))) = sum(x in A: ln(f(x)))
  have (-1)^|{x in A : f(x) < 0}| = 1 and not exists x in A: f(x) = 0
  have prod(x in A: f(x)) = exp(sum(x in A: ln(f(x)))) by prod.definition
qed

lemma product_of_nothing
  fix A : set of T   fix f : T -> real
  assume forall x : T: x not in A
  show prod(x in A: f(x)) = 1
  rule cost 0 for prod(x in A: f(x))
proof
  have forall x in A: 0 < f(x)
  have prod(x in A: f(x)) = exp(sum(x in A: ln(f(x)))) = 1
qed

lemma product_of_empty_range
  fix a, b : real   fix f : real -> real
  assume b < a
  show prod(i in a..b: f(i)) = 1
  rule rewrite

lemma product_with_zero
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A and f(a) = 0
  show prod(x in A: f(x)) = 0
  rule cost 2 for prod(x in A: f(x))
proof
  have exists x in A: f(x) = 0
  have prod(x in A: f(x)) = 0 by prod.definition
qed

lemma product_without_zero
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: f(x) != 0
  show prod(x in A: f(x)) = (-1)^|{x in A : f(x) < 0}| * exp(sum(x in A: ln(abs(f(x)))))
proof
  have not exists x in A: f(x) = 0
  have prod(x in A: f(x)) = (-1)^|{x in A : f(x) < 0}| * exp(sum(x in A: ln(abs(f(x))))) by prod.definition
qed

lemma signs_alternate
  fix n : nat
  show (-1)^(n + 1) = -(-1)^n

lemma one_factor_with_its_sign
  fix u, v, s, t, c : real
  assume (c < 0 and v = -u or c > 0 and v = u) and t = s*abs(c)
  show v*t = u*s*c
proof
  case c < 0
    have v = -u and t = -s*c
  end
  case c > 0
    have v = u and t = s*c
  end
qed

lemma product_with_one_more
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a not in A
  show prod(x in A union {a}: f(x)) = prod(x in A: f(x)) * f(a)
  rule rewrite
proof
  let B = A union {a}
  let negatives(X : set of T) = |{x in X : f(x) < 0}|
  let size(X : set of T) = exp(sum(x in X: ln(abs(f(x)))))
  case exists x in B: f(x) = 0
    obtain b in B with f(b) = 0
    have prod(x in B: f(x)) = 0 by product_with_zero(a = b)
    have b in A implies prod(x in A: f(x)) = 0
    have prod(x in A: f(x)) = 0 or f(a) = 0
  end
  case forall x in B: f(x) != 0
    have f(a) != 0
    have negatives(B) = negatives(A) + (if f(a) < 0 then 1 else 0)
    have size(B) = size(A) * abs(f(a))
    have prod(x in A: f(x)) = (-1)^negatives(A) * size(A) by product_without_zero
    have prod(x in B: f(x)) = (-1)^negatives(B) * size(B) by product_without_zero
    have (-1)^(negatives(A) + 1) = -(-1)^negatives(A) by signs_alternate
    have f(a) < 0 implies (-1)^negatives(B) = (-1)^(negatives(A) + 1)
    have f(a) > 0 implies (-1)^negatives(B) = (-1)^negatives(A)
    have (-1)^negatives(B) * size(B) = (-1)^negatives(A) * size(A) * f(a) by one_factor_with_its_sign
    have prod(x in A: f(x)) * f(a) = (-1)^negatives(A) * size(A) * f(a)
  end
qed

lemma product_monotone
  fix A : finite set of T   fix f, g : T -> real
  assume (forall x in A: 0 <= f(x)) and forall x in A: f(x) <= g(x)
  let holds(B : set of T) = 0 <= prod(x in B: f(x)) and prod(x in B: f(x)) <= prod(x in B: g(x))
  show holds(A)
proof
  let P = {B : set of T : finite(B) and holds(B)}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  have A in P by member_by_member
qed

lemma product_nonnegative
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 <= f(x)
  show 0 <= prod(x in A: f(x))
  rule backward
  rule for prod(x in A: f(x))
proof
  have 0 <= prod(x in A: f(x)) by product_monotone
qed

lemma product_positive
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 < f(x)
  show 0 < prod(x in A: f(x))
  rule backward

lemma product_of_smaller
  fix A : finite set of T   fix f, g : T -> real
  assume (forall x in A: 0 <= f(x)) and forall x in A: f(x) <= g(x)
  show prod(x in A: f(x)) <= prod(x in A: g(x))
  rule backward
proof
  have prod(x in A: f(x)) <= prod(x in A: g(x)) by product_monotone
qed

lemma product_of_products
  fix A : finite set of T   fix f, g, h : T -> real
  assume forall x in A: h(x) = f(x)*g(x)
  let holds(B : set of T) = prod(x in B: h(x)) = prod(x in B: f(x)) * prod(x in B: g(x))
  show holds(A)
proof
  let P = {B : set of T : finite(B) and holds(B)}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  have A in P by member_by_member
qed

lemma product_constant
  fix A : finite set of T   fix c : real
  show prod(x in A: c) = c^|A|
  rule rewrite
proof
  let P = {B : set of T : finite(B) and prod(x in B: c) = c^|B|}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  proof
    take any B subset A
    take any y in A minus B
    suppose B in P
    have |B union {y}| = |B| + 1
    have prod(x in B union {y}: c) = prod(x in B: c) * c
    have prod(x in B: c) * c = c^|B| * c = c^(|B| + 1)
  qed
  have A in P by member_by_member
qed

lemma product_congruent
  fix A : finite set of T   fix f, g : T -> real
  assume forall x in A: f(x) = g(x)
  show prod(x in A: f(x)) = prod(x in A: g(x))
  rule backward
proof
  have prod(x in A: f(x)) = prod(x in A: g(x)) * prod(x in A: 1) by product_of_products
qed

lemma product_of_two
  fix A : finite set of T   fix f, g : T -> real
  show prod(x in A: f(x)*g(x)) = prod(x in A: f(x)) * prod(x in A: g(x))
  rule cost 2 for prod(x in A: f(x)), prod(x in A: g(x))
  rule cost 2 for prod(x in A: f(x)*g(x))
proof
  have prod(x in A: f(x)*g(x)) = prod(x in A: f(x)) * prod(x in A: g(x)) by product_of_products
qed

lemma product_of_exponentials
  fix A : finite set of T   fix f : T -> real
  show prod(x in A: exp(f(x))) = exp(sum(x in A: f(x)))
  rule rewrite
proof
  have prod(x in A: exp(f(x))) = exp(sum(x in A: ln(exp(f(x))))) = exp(sum(x in A: f(x)))
qed

lemma logarithm_of_product
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 < f(x)
  show ln(prod(x in A: f(x))) = sum(x in A: ln(f(x)))
  rule cost 2 for ln(prod(x in A: f(x)))

lemma product_below_exponential
  fix A : finite set of T   fix f, g : T -> real
  assume (forall x in A: 0 <= f(x)) and forall x in A: f(x) <= exp(g(x))
  show prod(x in A: f(x)) <= exp(sum(x in A: g(x)))
  rule backward
proof
  have prod(x in A: f(x)) <= prod(x in A: exp(g(x))) = exp(sum(x in A: g(x)))
qed

lemma product_below_power
  fix A : finite set of T   fix f : T -> real   fix c : real
  assume (forall x in A: f(x) <= c) and forall x in A: 0 <= f(x)
  show prod(x in A: f(x)) <= c^|A|
  rule cost 2 for prod(x in A: f(x))
proof
  have prod(x in A: f(x)) <= prod(x in A: c) = c^|A|
qed

lemma product_last_factor
  fix a, b : int   fix f : real -> real
  assume a <= b
  show prod(i in a..b: f(i)) = prod(i in a..b - 1: f(i)) * f(b)
  rule cost 0 for prod(i in a..b: f(i)), prod(i in a..b - 1: f(i))
  rule cost 3 for prod(i in a..b: f(i))
proof
  have a..b = (a..b - 1) union {b}
  have prod(i in a..b: f(i)) = prod(i in (a..b - 1) union {b}: f(i)) = prod(i in a..b - 1: f(i)) * f(b)
qed

lemma product_of_few
  fix a, b : int   fix f : real -> real
  assume b <= a + 20 and a <= b
  show prod(i in a..b: f(i)) = prod(i in a..b - 1: f(i)) * f(b)
  rule rewrite cost 0

lemma product_of_ratios
  fix a, b : int   fix g : real -> real
  assume a <= b + 1 and forall i in a - 1..b: 0 < g(i)
  show prod(i in a..b: g(i)/g(i - 1)) = g(b)/g(a - 1)
  rule for prod(i in a..b: g(i)/g(i - 1))
proof
  have prod(i in a..b: g(i)/g(i - 1)) = exp(sum(i in a..b: ln(g(i)/g(i - 1))))
  have sum(i in a..b: ln(g(i)/g(i - 1))) = ln(g(b)/g(a - 1))
qed

lemma bounded_product_of_many
  fix A : set of T   fix I : finite set of U   fix f : U -> T -> real
  assume forall i in I: bounded(x in A : f(i)(x))
  show bounded(x in A : prod(i in I: f(i)(x)))
  rule backward
proof
  let total(B : set of U, x : T) = prod(i in B: f(i)(x))
  let P = {B : set of U : finite(B) and bounded(x in A : total(B, x))}
  have bounded(x in A : total({}, x)) by bound_on_a_set(b = 1)
  have forall B subset I: forall j in I minus B: B in P implies B union {j} in P
  proof
    take any B subset I
    take any j in I minus B
    suppose B in P
    obtain u with forall x in A: abs(total(B, x)*f(j)(x)) <= u
    have bounded(x in A : total(B union {j}, x))
  qed
  have I in P by member_by_member
qed
