# Which functions are bounded on a set, by the way that they are written.
import "sums.pac"

lemma bound_on_a_set
  fix A : set of T   fix f : T -> real   fix b : real
  assume forall x in A: abs(f(x)) <= b
  show bounded(x in A : f(x))
  rule backward
proof
  have bounded(x in A : f(x)) by bounded_on.definition
qed

lemma bounded_between
  fix A : set of T   fix f : T -> real   fix a, b : real
  assume forall x in A: a <= f(x) and f(x) <= b
  show bounded(x in A : f(x))
  rule backward
proof
  have bounded(x in A : f(x))
qed

lemma bounded_by_some_number
  fix f : T -> real
  assume bounded(f)
  show exists b : real: forall x : T: abs(f(x)) <= b
  rule backward

lemma bounded_there_by_some_number
  fix A : set of T   fix f : T -> real
  assume bounded(x in A : f(x))
  show exists b : real: forall x in A: abs(f(x)) <= b
  rule backward
proof
  have exists b : real: forall x in A: abs(f(x)) <= b by bounded_on.definition
qed

lemma bounded_everywhere
  fix f : T -> real
  assume bounded(x in T : f(x))
  show bounded(f)
  rule backward
proof
  obtain u with forall x : T: true implies abs(f(x)) <= u
  have bounded(f)
qed

lemma bounded_where_the_mass_is
  fix D : distribution on T   fix A : set of T   fix f : T -> real
  assume D(A) = 1 and bounded(x in A : f(x))
  show bounded_under(D, f)
  rule backward
proof
  have exists B : set of T: D(B) = 1 and bounded(x in B : f(x))
  have bounded_under(D, f) by bounded_under.definition
qed

lemma sure_everywhere
  fix D : distribution on T
  show D({x : T : true}) = 1
  rule backward
  rule rewrite

lemma bounded_constant
  fix A : set of T   fix c : real
  show bounded(x in A : c)
  rule backward
proof
  have bounded(x in A : c) by bound_on_a_set
qed

lemma bounded_in_the_first
  fix A : set of T   fix B : T -> set of U   fix f : T -> real
  assume bounded(x in A : f(x))
  show bounded(z in {z : T * U : first(z) in A and second(z) in B(first(z))} : f(first(z)))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have bounded(z in {z : T * U : first(z) in A and second(z) in B(first(z))} : f(first(z)))
qed

lemma bounded_in_the_second
  fix A : set of T   fix B : set of U   fix f : U -> real
  assume bounded(y in B : f(y))
  show bounded(z in A * B : f(second(z)))
  rule backward
proof
  obtain u with forall y in B: abs(f(y)) <= u
  have bounded(z in A * B : f(second(z)))
qed

lemma bounded_sum_of_two
  fix A : set of T   fix f, g : T -> real
  assume bounded(x in A : f(x)) and bounded(x in A : g(x))
  show bounded(x in A : f(x) + g(x)) and bounded(x in A : f(x) - g(x))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  obtain v with forall x in A: abs(g(x)) <= v
  have bounded(x in A : f(x) + g(x))
  have bounded(x in A : f(x) - g(x))
qed

lemma bounded_product
  fix A : set of T   fix f, g : T -> real
  assume bounded(x in A : f(x)) and bounded(x in A : g(x))
  show bounded(x in A : f(x)*g(x))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  obtain v with forall x in A: abs(g(x)) <= v
  have forall x in A: abs(f(x)*g(x)) = abs(f(x))*abs(g(x)) <= u*v
  have bounded(x in A : f(x)*g(x))
qed

lemma bounded_extremes
  fix A : set of T   fix f, g : T -> real
  assume bounded(x in A : f(x)) and bounded(x in A : g(x))
  show bounded(x in A : min(f(x), g(x))) and bounded(x in A : max(f(x), g(x)))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  obtain v with forall x in A: abs(g(x)) <= v
  have bounded(x in A : min(f(x), g(x)))
  have bounded(x in A : max(f(x), g(x)))
qed

lemma bounded_either_way
  fix A : set of T   fix c : bool   fix f, g : T -> real
  assume bounded(x in A : f(x)) and bounded(x in A : g(x))
  show bounded(x in A : if c then f(x) else g(x))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  obtain v with forall x in A: abs(g(x)) <= v
  have bounded(x in A : if c then f(x) else g(x))
qed

lemma bounded_choice
  fix A, B : set of T   fix f, g : T -> real
  assume bounded(x in A inter B : f(x)) and bounded(x in A minus B : g(x))
  show bounded(x in A : if x in B then f(x) else g(x))
  rule backward
proof
  obtain u with forall x in A inter B: abs(f(x)) <= u
  obtain v with forall x in A minus B: abs(g(x)) <= v
  have bounded(x in A : if x in B then f(x) else g(x))
qed

lemma bounded_function_of
  fix A : set of T   fix f : T -> real
  assume bounded(x in A : f(x))
  show bounded(x in A : -f(x)) and bounded(x in A : abs(f(x))) and bounded(x in A : exp(f(x)))
    and bounded(x in A : floor(f(x))) and bounded(x in A : ceil(f(x)))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have bounded(x in A : -f(x))
  have bounded(x in A : abs(f(x)))
  have bounded(x in A : exp(f(x))) by bound_on_a_set(b = exp(u))
  have bounded(x in A : floor(f(x))) by bound_on_a_set(b = u + 1)
  have bounded(x in A : ceil(f(x))) by bound_on_a_set(b = u + 1)
qed

lemma bounded_fraction
  fix A : set of T   fix f : T -> real   fix c : real
  assume bounded(x in A : f(x)) and c != 0
  show bounded(x in A : f(x)/c)
  rule backward
proof
  have bounded(x in A : f(x)*(1/c))
qed

lemma bounded_power
  fix A : set of T   fix f : T -> real   fix n : nat
  assume bounded(x in A : f(x))
  show bounded(x in A : f(x)^n)
  rule backward
proof
  have forall k : nat: bounded(x in A : f(x)^k)
  proof
    induction on k
    case k = 0
      have bounded(x in A : f(x)^k) by bound_on_a_set
    end
    case k >= 1
      have bounded(x in A : f(x)^(k - 1))
      obtain u with forall x in A: abs(f(x)*f(x)^(k - 1)) <= u
      have forall x : T: f(x)^k = f(x)*f(x)^(k - 1)
      have bounded(x in A : f(x)^k)
    end
  qed
qed

lemma bounded_real_power
  fix A : set of T   fix f : T -> real   fix r : real
  assume bounded(x in A : f(x)) and r > 0 and forall x in A: 0 <= f(x)
  show bounded(x in A : f(x)^r)
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have forall x in A: 0 <= f(x)^r <= (abs(u) + 1)^r
  have bounded(x in A : f(x)^r)
qed

lemma bounded_exponent
  fix A : set of T   fix f : T -> real   fix c : real
  assume bounded(x in A : f(x)) and c > 0
  show bounded(x in A : c^f(x))
  rule backward
proof
  obtain u with forall x in A: abs(exp(f(x)*ln(c))) <= u
  have bounded(x in A : c^f(x))
qed

lemma bounded_root
  fix A : set of T   fix f : T -> real
  assume bounded(x in A : f(x)) and forall x in A: 0 <= f(x)
  show bounded(x in A : sqrt(f(x)))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have bounded(x in A : sqrt(f(x))) by bound_on_a_set(b = u + 1)
qed

lemma bounded_logarithm
  fix A : set of T   fix f : T -> real   fix a : real
  assume (forall x in A: a <= f(x)) and a > 0 and bounded(x in A : f(x))
  show bounded(x in A : ln(f(x)))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have forall x in A: ln(a) <= ln(f(x)) <= u
  have bounded(x in A : ln(f(x)))
qed

lemma bounded_quotient
  fix A : set of T   fix f, g : T -> real   fix a : real
  assume (forall x in A: a <= g(x)) and a > 0 and bounded(x in A : f(x))
  show bounded(x in A : f(x)/g(x))
  rule backward
proof
  have bounded(x in A : 1/g(x)) by bound_on_a_set(b = 1/a)
  obtain u with forall x in A: abs(f(x)*(1/g(x))) <= u
  have bounded(x in A : f(x)/g(x))
qed

lemma bounded_mass
  fix A : set of T   fix P : T -> distribution on U   fix B : T -> set of U
  show bounded(x in A : P(x)(B(x)))
  rule backward
proof
  have bounded(x in A : P(x)(B(x))) by bound_on_a_set
qed

lemma bounded_in_pairs
  fix A : set of T   fix B : T -> set of U   fix f : T -> U -> real
  assume bounded(z in {z : T * U : first(z) in A and second(z) in B(first(z))} : f(first(z))(second(z)))
  show exists b : real: forall x in A: forall y in B(x): abs(f(x)(y)) <= b
proof
  let Z = {z : T * U : first(z) in A and second(z) in B(first(z))}
  obtain u with forall z in Z: abs(f(first(z))(second(z))) <= u
  have forall x in A: forall y in B(x): abs(f(x)(y)) <= u
  proof
    take any x in A
    take any y in B(x)
    have abs(f(x)(y)) <= u
      by forall.instance(P = {z : T * U : z in Z implies abs(f(first(z))(second(z))) <= u}, x = (x, y))
  qed
qed

lemma mean_within
  fix D : distribution on T   fix A : set of T   fix f : T -> real   fix a, b : real
  assume D(A) = 1 and a <= b and forall x in A: a <= f(x) <= b
  show bounded(x in A : f(x)) and a <= E[x ~ D](f(x)) <= b
proof
  let g(x : T) = if x in A then f(x) else a
  have bounded(x in A : f(x))
  have bounded(x in T : g(x))
  have E[x ~ D](f(x)) = E[x ~ D](g(x)) by expect.congruent
  have a <= E[x ~ D](g(x)) and E[x ~ D](g(x)) <= b by expect.range
qed

lemma bounded_mean
  fix A : set of T   fix P : T -> distribution on U   fix B : T -> set of U   fix f : T -> U -> real
  assume forall x in A: P(x)(B(x)) = 1
  assume bounded(z in {z : T * U : first(z) in A and second(z) in B(first(z))} : f(first(z))(second(z)))
  show bounded(x in A : E[y ~ P(x)](f(x)(y)))
  rule backward
proof
  obtain u with forall x in A: forall y in B(x): abs(f(x)(y)) <= u by bounded_in_pairs
  have forall x in A: bounded(y in B(x) : f(x)(y))
  have forall x in A: abs(E[y ~ P(x)](f(x)(y))) <= abs(u) by mean_within(a = -abs(u), b = abs(u))
  have bounded(x in A : E[y ~ P(x)](f(x)(y)))
qed

lemma bounded_sum
  fix A : set of T   fix I : finite set of U   fix f : U -> T -> real
  assume forall i in I: bounded(x in A : f(i)(x))
  show bounded(x in A : sum(i in I: f(i)(x)))
  rule backward
proof
  let total(B : set of U, x : T) = sum(i in B: f(i)(x))
  let P = {B : set of U : finite(B) and bounded(x in A : total(B, x))}
  have bounded(x in A : total({}, x))
  have forall B subset I: forall j in I minus B: B in P implies B union {j} in P
  proof
    take any B subset I
    take any j in I minus B
    suppose B in P
    obtain u with forall x in A: abs(total(B, x) + f(j)(x)) <= u
    have bounded(x in A : total(B union {j}, x))
  qed
  have I in P by member_by_member
qed

lemma bounded_partial_sum
  fix A : set of T   fix I : finite set of U   fix B : T -> set of U   fix f : U -> T -> real
  assume forall i in I: bounded(x in {x in A : i in B(x)} : f(i)(x))
  show bounded(x in A : sum(i in I inter B(x): f(i)(x)))
  rule backward
proof
  obtain u with forall x in A: abs(sum(i in I: if i in B(x) then f(i)(x) else 0)) <= u
  have bounded(x in A : sum(i in I inter B(x): f(i)(x))) by bound_on_a_set(b = u)
qed

lemma bounded_size
  fix A : set of T   fix I : finite set of U   fix B : T -> set of U
  show bounded(x in A : |I inter B(x)|)
  rule backward
proof
  have bounded(x in A : |I inter B(x)|)
qed

lemma bounded_count
  fix A : set of T   fix n : T -> real   fix B : T -> set of real
  assume bounded(x in A : n(x))
  show bounded(x in A : |(1..n(x)) inter B(x)|) and bounded(x in A : |1..n(x)|)
  rule backward
proof
  obtain u with forall x in A: abs(n(x)) <= u
  have forall x in A: |(1..n(x)) inter B(x)| <= |1..n(x)| <= |1..u|
  have bounded(x in A : |(1..n(x)) inter B(x)|)
  have bounded(x in A : |1..n(x)|)
qed

lemma bounded_sum_of_varying_length
  fix A : set of T   fix n : T -> real   fix f : real -> T -> real   fix b : real
  assume (forall x in A: n(x) <= b) and forall i in 1..b: bounded(x in {x in A : i <= n(x)} : f(i)(x))
  show bounded(x in A : sum(i in 1..n(x): f(i)(x)))
  rule backward
proof
  obtain u with forall x in A: abs(sum(i in {i in 1..b : i <= n(x)}: f(i)(x))) <= u
  have forall x in A: sum(i in 1..n(x): f(i)(x)) = sum(i in {i in 1..b : i <= n(x)}: f(i)(x))
  have bounded(x in A : sum(i in 1..n(x): f(i)(x)))
qed

lemma bounded_with_one_replaced
  fix A : set of T   fix R : T -> sequence of U   fix p : T -> U   fix i, j : int   fix f : U -> real
  assume forall x in A: 1 <= i <= length(R(x)) and 1 <= j <= length(R(x))
  assume bounded(x in A : f(p(x))) and bounded(x in A : f(R(x)[j]))
  show bounded(x in A : f(replace(R(x), i, p(x))[j]))
  rule backward
proof
  obtain u with forall x in A: abs(f(p(x))) <= u
  obtain v with forall x in A: abs(f(R(x)[j])) <= v
  have forall x in A: f(replace(R(x), i, p(x))[j]) = (if j = i then f(p(x)) else f(R(x)[j]))
  have bounded(x in A : f(replace(R(x), i, p(x))[j]))
qed

lemma bounded_through_a_set
  fix A : set of T   fix B : set of U   fix f : U -> real   fix g : T -> U
  assume bounded(y in B : f(y)) and forall x in A: g(x) in B
  show bounded(x in A : f(g(x)))
  rule backward
proof
  obtain u with forall y in B: abs(f(y)) <= u
  have bounded(x in A : f(g(x)))
qed

lemma bounded_on_a_part
  fix A, B : set of T   fix f : T -> real
  assume bounded(y in B : f(y)) and A subset B
  show bounded(x in A : f(x))
  rule backward
proof
  have bounded(x in A : f(x))
qed

lemma bounded_composition
  fix A : set of T   fix f : U -> real   fix g : T -> U
  assume bounded(f)
  show bounded(x in A : f(g(x)))
  rule backward
proof
  obtain u with forall y : U: abs(f(y)) <= u
  have bounded(x in A : f(g(x)))
qed

lemma bounded_on_any_set
  fix A : set of T   fix f : T -> real
  assume bounded(f)
  show bounded(x in A : f(x))
  rule backward

lemma bounded_in_two_arguments
  fix A : set of T   fix B : set of (U * V)   fix f : U -> V -> real   fix g : T -> U   fix h : T -> V
  assume bounded(z in B : f(first(z))(second(z))) and forall x in A: (g(x), h(x)) in B
  show bounded(x in A : f(g(x))(h(x)))
  rule backward
proof
  have bounded(x in A : f(g(x))(h(x))) by bounded_through_a_set
qed

lemma bounded_in_any_two_arguments
  fix A : set of T   fix f : U -> V -> real   fix g : T -> U   fix h : T -> V
  assume bounded(fun(z in U * V : f(first(z))(second(z))))
  show bounded(x in A : f(g(x))(h(x)))
  rule backward
proof
  have bounded(x in A : f(g(x))(h(x))) by bounded_in_two_arguments(B = {z : U * V : true})
qed

lemma bounded_by_indicator
  fix A, B : set of T   fix f : T -> real
  assume bounded(x in A inter B : f(x))
  show bounded(x in A : f(x)*(if x in B then 1 else 0))
  rule backward
proof
  obtain u with forall x in A: abs(if x in B then f(x) else 0) <= u
  have bounded(x in A : f(x)*(if x in B then 1 else 0))
qed

lemma bounded_like_another
  fix A : set of T   fix f, g : T -> real
  assume (forall x in A: f(x) = g(x)) and bounded(x in A : g(x))
  show bounded(x in A : f(x))
  rule backward
proof
  obtain u with forall x in A: abs(g(x)) <= u
  have bounded(x in A : f(x))
qed

lemma bounded_through_lipschitz_map
  fix A : set of T   fix f : real -> real   fix g : T -> real   fix L : real
  assume (forall a, b : real: abs(f(a) - f(b)) <= L*abs(a - b)) and bounded(x in A : g(x))
  show bounded(x in A : f(g(x)))
  rule backward
proof
  obtain u with forall x in A: abs(L*abs(g(x) - 0)) <= u
  have forall x in A: abs(f(g(x)) - f(0)) <= L*abs(g(x) - 0)
  have bounded(x in A : f(g(x))) by bound_on_a_set(b = abs(f(0)) + u)
qed

lemma bounded_on_finite_set
  fix A : finite set of T   fix f : T -> real
  show bounded(x in A : f(x))
  rule backward
proof
  have forall x in A: abs(f(x)) <= sum(y in A: abs(f(y)))
  have bounded(x in A : f(x))
qed

lemma bounded_through_finite_set
  fix A : set of T   fix B : finite set of U   fix f : U -> real   fix h : T -> U
  show bounded(x in {x in A : h(x) in B} : f(h(x)))
  rule backward
proof
  have bounded(x in {x in A : h(x) in B} : f(h(x))) by bounded_through_a_set
qed
