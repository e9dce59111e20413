# Which functions are bounded, by the way that they are written.
import "sums.pac"

lemma bounded_by_some_number
  fix f : T -> real
  assume bounded(f)
  show exists b : real: forall x : T: abs(f(x)) <= b
  rule backward

lemma bounded_constant
  fix c : real
  show bounded(fun(x in T : c))
  rule backward
proof
  have bounded(fun(x in T : c)) by bounded_by
qed

lemma bounded_sum_of_two
  fix f, g : T -> real
  assume bounded(f) and bounded(g)
  show bounded(fun(x in T : f(x) + g(x))) and bounded(fun(x in T : f(x) - g(x)))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  obtain v with forall x : T: abs(g(x)) <= v
  have bounded(fun(x in T : f(x) + g(x)))
  have bounded(fun(x in T : f(x) - g(x)))
qed

lemma bounded_product
  fix f, g : T -> real
  assume bounded(f) and bounded(g)
  show bounded(fun(x in T : f(x)*g(x)))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  obtain v with forall x : T: abs(g(x)) <= v
  have forall x : T: abs(f(x)*g(x)) = abs(f(x))*abs(g(x)) <= u*v
  have bounded(fun(x in T : f(x)*g(x)))
qed

lemma bounded_extremes
  fix f, g : T -> real
  assume bounded(f) and bounded(g)
  show bounded(fun(x in T : min(f(x), g(x)))) and bounded(fun(x in T : max(f(x), g(x))))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  obtain v with forall x : T: abs(g(x)) <= v
  have bounded(fun(x in T : min(f(x), g(x))))
  have bounded(fun(x in T : max(f(x), g(x))))
qed

lemma bounded_choice
  fix f, g : T -> real   fix A : set of T
  assume bounded(f) and bounded(g)
  show bounded(fun(x in T : if x in A then f(x) else g(x)))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  obtain v with forall x : T: abs(g(x)) <= v
  have bounded(fun(x in T : if x in A then f(x) else g(x)))
qed

lemma bounded_function_of
  fix f : T -> real
  assume bounded(f)
  show bounded(fun(x in T : -f(x))) and bounded(fun(x in T : abs(f(x)))) and bounded(fun(x in T : exp(f(x))))
    and bounded(fun(x in T : floor(f(x)))) and bounded(fun(x in T : ceil(f(x))))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  have bounded(fun(x in T : -f(x)))
  have bounded(fun(x in T : abs(f(x))))
  have bounded(fun(x in T : exp(f(x)))) by bounded_by(b = exp(u))
  have bounded(fun(x in T : floor(f(x)))) by bounded_by(b = u + 1)
  have bounded(fun(x in T : ceil(f(x)))) by bounded_by(b = u + 1)
qed

lemma bounded_fraction
  fix f : T -> real   fix c : real
  assume bounded(f) and c != 0
  show bounded(fun(x in T : f(x)/c))
  rule backward
proof
  have bounded(fun(x in T : f(x)*(1/c)))
qed

lemma bounded_power
  fix f : T -> real   fix n : nat
  assume bounded(f)
  show bounded(fun(x in T : f(x)^n))
  rule backward
proof
  have forall k : nat: bounded(fun(x in T : f(x)^k))
  proof
    induction on k
    case k = 0
      have bounded(fun(x in T : f(x)^k)) by bounded_by
    end
    case k >= 1
      have bounded(fun(x in T : f(x)^(k - 1)))
      have bounded(fun(x in T : f(x)*f(x)^(k - 1)))
      obtain u with forall x : T: abs(f(x)*f(x)^(k - 1)) <= u
      have forall x : T: f(x)^k = f(x)*f(x)^(k - 1)
      have bounded(fun(x in T : f(x)^k))
    end
  qed
qed

lemma bounded_real_power
  fix f : T -> real   fix r : real
  assume bounded(f) and r > 0 and forall x : T: 0 <= f(x)
  show bounded(fun(x in T : f(x)^r))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  have forall x : T: 0 <= f(x)^r <= (abs(u) + 1)^r
  have bounded(fun(x in T : f(x)^r))
qed

lemma bounded_exponent
  fix f : T -> real   fix c : real
  assume bounded(f) and c > 0
  show bounded(fun(x in T : c^f(x)))
  rule backward
proof
  obtain u with forall x : T: abs(exp(f(x)*ln(c))) <= u
  have bounded(fun(x in T : c^f(x)))
qed

lemma bounded_root
  fix f : T -> real
  assume bounded(f) and forall x : T: 0 <= f(x)
  show bounded(fun(x in T : sqrt(f(x))))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  have bounded(fun(x in T : sqrt(f(x)))) by bounded_by(b = u + 1)
qed

lemma bounded_logarithm
  fix f : T -> real   fix a : real
  assume (forall x : T: a <= f(x)) and a > 0 and bounded(f)
  show bounded(fun(x in T : ln(f(x))))
  rule backward
proof
  obtain u with forall x : T: abs(f(x)) <= u
  have forall x : T: ln(a) <= ln(f(x)) <= u
  have bounded(fun(x in T : ln(f(x))))
qed

lemma bounded_quotient
  fix f, g : T -> real   fix a : real
  assume (forall x : T: a <= g(x)) and a > 0 and bounded(f)
  show bounded(fun(x in T : f(x)/g(x)))
  rule backward
proof
  have bounded(fun(x in T : 1/g(x))) by bounded.between(a = 0, b = 1/a)
  have bounded(fun(x in T : f(x)*(1/g(x))))
qed

lemma bounded_mass
  fix P : T -> distribution on U   fix A : T -> set of U
  show bounded(fun(x in T : P(x)(A(x))))
  rule backward
proof
  have bounded(fun(x in T : P(x)(A(x)))) by bounded.between
qed

lemma bounded_mean
  fix P : T -> distribution on U   fix f : T -> U -> real
  assume bounded(fun(z in T * U : f(first(z))(second(z))))
  show bounded(fun(x in T : E[y ~ P(x)](f(x)(y))))
  rule backward
proof
  obtain u with forall z : T * U: abs(f(first(z))(second(z))) <= u
  have forall x : T: forall y : U: -u <= f(x)(y) <= u
  proof
    take any x : T
    take any y : U
    have abs(f(first((x, y)))(second((x, y)))) <= u
      by forall.instance(P = {z : T * U : abs(f(first(z))(second(z))) <= u}, x = (x, y))
  qed
  have forall x : T: bounded(fun(y in U : f(x)(y)))
  have forall x : T: -u <= E[y ~ P(x)](f(x)(y)) and E[y ~ P(x)](f(x)(y)) <= u by expect.range
  have bounded(fun(x in T : E[y ~ P(x)](f(x)(y))))
qed

lemma bounded_sum
  fix A : finite set of U   fix f : U -> T -> real
  assume forall i in A: bounded(f(i))
  show bounded(fun(x in T : sum(i in A: f(i)(x))))
  rule backward
proof
  let total(B : set of U) = fun(x in T : sum(i in B: f(i)(x)))
  let P = {B : set of U : finite(B) and bounded(total(B))}
  have bounded(total({}))
  have forall B subset A: forall j in A minus B: B in P implies B union {j} in P
  proof
    take any B subset A
    take any j in A minus B
    suppose B in P
    have bounded(fun(x in T : total(B)(x) + f(j)(x)))
    obtain u with forall x : T: abs(total(B)(x) + f(j)(x)) <= u
    have bounded(total(B union {j}))
  qed
  have A in P by member_by_member
qed

lemma bounded_partial_sum
  fix A : finite set of U   fix B : T -> set of U   fix f : U -> T -> real
  assume forall i in A: bounded(f(i))
  show bounded(fun(x in T : sum(i in A inter B(x): f(i)(x))))
  rule backward
proof
  obtain u with forall x : T: abs(sum(i in A: if i in B(x) then f(i)(x) else 0)) <= u
  have bounded(fun(x in T : sum(i in A inter B(x): f(i)(x)))) by bounded_by(b = u)
qed

lemma bounded_size
  fix A : finite set of U   fix B : T -> set of U
  show bounded(fun(x in T : |A inter B(x)|))
  rule backward
proof
  have bounded(fun(x in T : |A inter B(x)|))
qed

lemma bounded_on_finite_set
  fix A : finite set of T   fix f, g : T -> real
  assume bounded(g)
  show bounded(fun(x in T : if x in A then f(x) else g(x)))
  rule backward
proof
  obtain u with forall x : T: abs(g(x)) <= u
  have forall x in A: abs(f(x)) <= sum(y in A: abs(f(y)))
  have 0 <= sum(y in A: abs(f(y)))
  have bounded(fun(x in T : if x in A then f(x) else g(x))) by bounded_by(b = abs(u) + sum(y in A: abs(f(y))))
qed

lemma bounded_through_finite_set
  fix A : finite set of U   fix f : U -> real   fix h : T -> U   fix c : real
  show bounded(fun(x in T : if h(x) in A then f(h(x)) else c))
  rule backward
proof
  obtain u with forall y : U: abs(if y in A then f(y) else c) <= u
  have forall x : T: abs(if h(x) in A then f(h(x)) else c) <= u
qed

lemma bounded_by_indicator
  fix A : finite set of T   fix f : T -> real
  show bounded(fun(x in T : f(x)*(if x in A then 1 else 0)))
  rule backward
proof
  obtain u with forall x : T: abs(if x in A then f(x) else 0) <= u
  have forall x : T: abs(f(x)*(if x in A then 1 else 0)) <= u
qed

lemma bounded_through_indicator
  fix A : finite set of U   fix f : U -> real   fix h : T -> U
  show bounded(fun(x in T : f(h(x))*(if h(x) in A then 1 else 0)))
  rule backward
proof
  obtain u with forall y : U: abs(f(y)*(if y in A then 1 else 0)) <= u
  have forall x : T: abs(f(h(x))*(if h(x) in A then 1 else 0)) <= u
qed

lemma bounded_between
  fix f : T -> real   fix a, b : real
  assume forall x : T: a <= f(x) and f(x) <= b
  show bounded(f)
  rule backward
proof
  have bounded(f)
qed

lemma bounded_composition
  fix f : U -> real   fix g : T -> U
  assume bounded(f)
  show bounded(fun(x in T : f(g(x))))
  rule backward
proof
  obtain u with forall y : U: abs(f(y)) <= u
  have bounded(fun(x in T : f(g(x))))
qed

lemma bounded_in_two_arguments
  fix f : U -> V -> real   fix g : T -> U   fix h : T -> V
  let paired(z : U * V) = f(first(z))(second(z))
  assume bounded(paired)
  show bounded(fun(x in T : f(g(x))(h(x))))
  rule backward
proof
  have bounded(fun(x in T : paired((g(x), h(x))))) by bounded_composition(g = fun(x in T : (g(x), h(x))))
qed

lemma bounded_in_size
  fix f : T -> real   fix b : real
  assume forall x : T: abs(f(x)) <= b
  show bounded(f)
  rule backward
proof
  have bounded(f)
qed
