# Finite sums.
import "sets.pac"

lemma sum_of_nothing
  fix A : set of T   fix f : T -> real
  assume forall x : T: x not in A
  show sum(x in A: f(x)) = 0
  rule cost 0 for sum(x in A: f(x))
proof
  have sum(x in A: f(x)) = 0 by sum.empty
qed

lemma sum_of_empty_range
  fix a, b : real   fix f : real -> real
  assume b < a
  show sum(i in a..b: f(i)) = 0
  rule rewrite

lemma sum_with_one_more
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a not in A
  show sum(x in A union {a}: f(x)) = sum(x in A: f(x)) + f(a)
  rule rewrite
proof
  have sum(x in A union {a}: f(x)) = sum(x in A: f(x)) + f(a) by sum.insert
qed

lemma sum_of_bounds
  fix A : finite set of T   fix a, b, c, d : real   fix f, g, h : T -> real
  assume forall x in A: 0 <= a*f(x) + b*g(x) + c*h(x) + d
  let holds(B : set of T) = 0 <= a*sum(x in B: f(x)) + b*sum(x in B: g(x)) + c*sum(x in B: h(x)) + d*|B|
  show holds(A)
proof
  let P = {B : set of T : finite(B) and holds(B)}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  proof
    take any B subset A
    take any y in A minus B
    suppose B in P
    have |B union {y}| = |B| + 1
    have 0 <= a*f(y) + b*g(y) + c*h(y) + d
    have holds(B union {y})
  qed
  have A in P by member_by_member
qed

lemma sum_constant
  fix A : finite set of T   fix c : real
  show sum(x in A: c) = |A| * c
  rule rewrite
proof
  let zero(x : T) = 0
  have sum(x in A: c) >= |A| * c by sum_of_bounds
  have sum(x in A: c) <= |A| * c by sum_of_bounds
qed

lemma sum_linear
  fix A : finite set of T   fix a : real   fix f, g : T -> real
  show sum(x in A: a*f(x) + g(x)) = a*sum(x in A: f(x)) + sum(x in A: g(x))
  rule linear
proof
  let h(x : T) = a*f(x) + g(x)
  have sum(x in A: h(x)) <= a*sum(x in A: f(x)) + sum(x in A: g(x)) by sum_of_bounds
  have sum(x in A: h(x)) >= a*sum(x in A: f(x)) + sum(x in A: g(x)) by sum_of_bounds
qed

lemma sum_nonnegative
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 <= f(x)
  show 0 <= sum(x in A: f(x))
  rule backward
  rule for sum(x in A: f(x))
proof
  have 0 <= sum(x in A: f(x)) by sum_of_bounds
qed

lemma sum_zero
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: 0 = f(x)
  show 0 = sum(x in A: f(x))
  rule backward
proof
  have 0 <= -sum(x in A: f(x))
qed

lemma sum_congruent
  fix A : finite set of T   fix f, g : T -> real
  assume forall x in A: f(x) = g(x)
  show sum(x in A: f(x)) = sum(x in A: g(x))
  rule backward
proof
  have 0 = sum(x in A: g(x) - f(x))
  have sum(x in A: g(x) - f(x)) = sum(x in A: g(x)) - sum(x in A: f(x))
qed

lemma sum_monotone
  fix A : finite set of T   fix f, g : T -> real
  assume forall x in A: f(x) <= g(x)
  show sum(x in A: f(x)) <= sum(x in A: g(x))
  rule backward
proof
  have 0 <= sum(x in A: g(x) - f(x))
  have sum(x in A: g(x) - f(x)) = sum(x in A: g(x)) - sum(x in A: f(x))
qed

lemma sum_scaled
  fix A : finite set of T   fix a : real   fix f : T -> real
  show sum(x in A: a*f(x)) = a*sum(x in A: f(x))
  rule rewrite

lemma sum_added
  fix A : finite set of T   fix f, g : T -> real
  show sum(x in A: f(x) + g(x)) = sum(x in A: f(x)) + sum(x in A: g(x))
  rule rewrite

lemma sum_without_one
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A
  show sum(x in A: f(x)) = sum(x in A minus {a}: f(x)) + f(a)
  rule backward
proof
  have sum(x in A: f(x)) = sum(x in A minus {a}: f(x)) + f(a) by sum.insert
qed

lemma sum_positive
  fix A : finite set of T   fix f : T -> real
  assume (forall x in A: 0 < f(x)) and |A| > 0
  show 0 < sum(x in A: f(x))
  rule backward
proof
  obtain a : T with a in A
  have sum(x in A: f(x)) = sum(x in A minus {a}: f(x)) + f(a)
  have sum(x in A minus {a}: f(x)) >= 0
qed

lemma sum_has_terms
  fix A : finite set of T   fix f : T -> real
  show |A| >= 1 or sum(x in A: f(x)) = 0
  rule cost 2 for sum(x in A: f(x))

lemma some_term_is_large
  fix A : finite set of T   fix f : T -> real   fix c : real
  show (sum(x in A: f(x)) > c*|A| implies exists x in A: c < f(x))
    and (sum(x in A: f(x)) >= c*|A| and |A| > 0 implies exists x in A: c <= f(x))
  rule backward
proof
  have (forall x in A: f(x) <= c) implies sum(x in A: f(x)) <= c*|A|
  have (forall x in A: f(x) < c) and |A| > 0 implies sum(x in A: f(x)) < c*|A|
qed

lemma some_term_is_small
  fix A : finite set of T   fix f : T -> real   fix c : real
  show (sum(x in A: f(x)) < c*|A| implies exists x in A: f(x) < c)
    and (sum(x in A: f(x)) <= c*|A| and |A| > 0 implies exists x in A: f(x) <= c)
  rule backward
proof
  have (forall x in A: f(x) >= c) implies sum(x in A: f(x)) >= c*|A|
  have (forall x in A: f(x) > c) and |A| > 0 implies sum(x in A: f(x)) > c*|A|
qed

lemma sum_integer
  fix A : finite set of T   fix f : T -> real
  assume forall x in A: integer(f(x))
  show integer(sum(x in A: f(x)))
  rule backward
proof
  let P = {B : set of T : finite(B) and integer(sum(x in B: f(x)))}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  proof
    take any B subset A
    take any y in A minus B
    suppose B in P
    have sum(x in B union {y}: f(x)) = sum(x in B: f(x)) + f(y)
    have integer(sum(x in B: f(x)) + f(y))
  qed
  have A in P by member_by_member
qed

lemma sum_of_single
  fix a : T   fix f : T -> real
  show sum(x in {a}: f(x)) = f(a)
  rule rewrite
proof
  have sum(x in {a}: f(x)) = sum(x in {a} minus {a}: f(x)) + f(a)
qed

lemma sum_of_single_set
  fix A : set of T   fix f : set of T -> real
  show sum(B in {A}: f(B)) = f(A)
  rule rewrite
proof
  have sum(B in {A}: f(B)) = f(A)
qed

lemma sum_of_truth_values
  fix f : bool -> real
  show sum(b in bool: f(b)) = f(true) + f(false)
  rule rewrite
proof
  have sum(b in bool: f(b)) = sum(b in {true}: f(b)) + f(false) by sum.insert
qed

lemma sum_over_equal_sets
  fix A, B : set of T   fix f : T -> real
  assume A = B and finite(A) and finite(B)
  show sum(x in A: f(x)) = sum(x in B: f(x))
  rule backward
  rule cost 2 for sum(x in A: f(x))

lemma sum_of_those_in
  fix A : finite set of T   fix C : set of T   fix f : T -> real
  let holds(B : set of T) = sum(x in B inter C: f(x)) = sum(x in B: if x in C then f(x) else 0)
  show holds(A)
proof
  let P = {B : set of T : finite(B) and holds(B)}
  have {} in P
  have forall B subset A: forall y in A minus B: B in P implies B union {y} in P
  proof
    take any B subset A
    take any y in A minus B
    suppose B in P
    have sum(x in B union {y}: if x in C then f(x) else 0)
      = sum(x in B: if x in C then f(x) else 0) + (if y in C then f(y) else 0)
    case y in C
      have sum(x in (B union {y}) inter C: f(x)) = sum(x in B inter C: f(x)) + f(y) by sum.insert
    end
    case y not in C
      have sum(x in (B union {y}) inter C: f(x)) = sum(x in B inter C: f(x))
    end
  qed
  have A in P by member_by_member
qed

lemma sum_over_part
  fix A : finite set of T   fix B : set of T   fix f : T -> real
  show sum(x in A inter B: f(x)) = sum(x in A: if x in B then f(x) else 0)
  rule rewrite
  rule view
proof
  have sum(x in A inter B: f(x)) = sum(x in A: if x in B then f(x) else 0) by sum_of_those_in
qed

lemma sum_over_subset
  fix A, B : set of T   fix f : T -> real
  assume B subset A and finite(A)
  show sum(x in B: f(x)) = sum(x in A: if x in B then f(x) else 0)
  rule view cost 2
proof
  have sum(x in B: f(x)) = sum(x in A inter B: f(x))
qed

lemma size_of_part_as_sum
  fix A : finite set of T   fix B : set of T
  show |A inter B| = sum(x in A: if x in B then 1 else 0)
  rule rewrite
  rule view
proof
  have |A inter B| = sum(x in A inter B: 1) = sum(x in A: if x in B then 1 else 0)
qed

lemma size_as_sum
  fix A, B : set of T
  assume B subset A and finite(A)
  show |B| = sum(x in A: if x in B then 1 else 0)
  rule view cost 2
proof
  have |B| = sum(x in B: 1)
  have sum(x in B: 1) = sum(x in A: if x in B then 1 else 0)
qed

lemma sum_over_disjoint
  fix A, B : finite set of T   fix f : T -> real
  assume forall x in A: x not in B
  show sum(x in A union B: f(x)) = sum(x in A: f(x)) + sum(x in B: f(x))
  rule rewrite

lemma sum_with_one_term
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A and forall x in A: x != a implies f(x) = 0
  show sum(x in A: f(x)) = f(a)
  rule cost 2 for sum(x in A: f(x))
proof
  have sum(x in A: f(x)) = sum(x in A minus {a}: f(x)) + f(a)
  have 0 = sum(x in A minus {a}: f(x))
qed

lemma sum_above_term
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A and forall x in A: 0 <= f(x)
  show f(a) <= sum(x in A: f(x))
  rule cost 2 for sum(x in A: f(x))
proof
  have sum(x in A: f(x)) = sum(x in A minus {a}: f(x)) + f(a)
  have 0 <= sum(x in A minus {a}: f(x))
qed

lemma sum_at_one_place
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A
  show sum(x in A: f(x)*(if x = a then 1 else 0)) = f(a)
  rule rewrite
proof
  have sum(x in A: f(x)*(if x = a then 1 else 0)) = f(a)
qed

lemma sum_at_other_places
  fix A : finite set of T   fix a : T   fix f : T -> real
  assume a in A
  show sum(x in A: f(x)*(if x != a then 1 else 0)) = sum(x in A: f(x)) - f(a)
  rule rewrite
proof
  have sum(x in A: f(x)*(if x != a then 1 else 0)) = sum(x in A: f(x)) - sum(x in A: f(x)*(if x = a then 1 else 0))
qed

lemma sum_of_two_indicators
  fix A : finite set of T   fix B, C : set of T   fix f : T -> real
  show sum(x in A: f(x)*(if x in B then 1 else 0)*(if x in C then 1 else 0))
    = sum(x in A: f(x)*(if x in B and x in C then 1 else 0))
  rule rewrite

lemma sum_by_cases
  fix A : finite set of T   fix B, C : set of T   fix f : T -> real
  let inside(X : set of T) = sum(x in A: f(x)*(if x in X then 1 else 0))
  assume forall x in A: (x in B iff x not in C)
  show inside(B) + inside(C) = sum(x in A: f(x))
  rule cost 2 for inside(B), inside(C)

lemma sum_swap
  fix A : finite set of T   fix B : finite set of U   fix g : T -> real   fix f : T -> U -> real
  show sum(x in A: g(x)*sum(y in B: f(x)(y))) = sum(y in B: sum(x in A: g(x)*f(x)(y)))
  rule view
proof
  let holds(X : set of T) = sum(x in X: g(x)*sum(y in B: f(x)(y))) = sum(y in B: sum(x in X: g(x)*f(x)(y)))
  let P = {X : set of T : finite(X) and holds(X)}
  have forall y : U: sum(x in {x : T : false}: g(x)*f(x)(y)) = 0
  have {} in P
  have forall X subset A: forall z in A minus X: X in P implies X union {z} in P
  have A in P by member_by_member
qed

# The maps f and g undo each other.
lemma sum_by_bijection
  fix A : finite set of T   fix B : finite set of U   fix f : T -> U   fix g : U -> T   fix h : U -> real
  assume forall x in A: f(x) in B and g(f(x)) = x
  assume forall y in B: g(y) in A and f(g(y)) = y
  show sum(y in B: h(y)) = sum(x in A: h(f(x)))
proof
  have sum(y in B: h(y)) = sum(y in B: sum(x in A: h(y)*(if x = g(y) then 1 else 0)))
  have forall x in A, y in B: (x = g(y) iff y = f(x))
  have sum(y in B: sum(x in A: h(y)*(if x = g(y) then 1 else 0)))
    = sum(y in B: sum(x in A: h(y)*(if y = f(x) then 1 else 0)))
    = sum(x in A: sum(y in B: h(y)*(if y = f(x) then 1 else 0)))
    = sum(x in A: h(f(x)))
qed

lemma sum_over_product
  fix A : finite set of T   fix B : finite set of U   fix f : T * U -> real
  show sum(z in {z : T * U : first(z) in A and second(z) in B}: f(z)) = sum(x in A: sum(y in B: f((x, y))))
  rule rewrite
proof
  let Z = {z : T * U : first(z) in A and second(z) in B}
  let row(x : T) = {z in Z : x = first(z)}
  have forall x in A: sum(z in row(x): f(z)) = sum(y in B: f((x, y)))
  proof
    take any x in A
    have sum(z in row(x): f(z)) = sum(y in B: f((x, y))) by sum_by_bijection(g = fun(z in Z : second(z)))
  qed
  have sum(z in Z: f(z))
    = sum(z in Z: sum(x in A: f(z)*(if x = first(z) then 1 else 0)))
    = sum(x in A: sum(z in Z: f(z)*(if x = first(z) then 1 else 0)))
    = sum(x in A: sum(z in row(x): f(z)))
    = sum(x in A: sum(y in B: f((x, y))))
qed

lemma size_of_product
  fix A : finite set of T   fix B : finite set of U
  show |{z : T * U : first(z) in A and second(z) in B}| = |A| * |B|
  rule rewrite
proof
  let Z = {z : T * U : first(z) in A and second(z) in B}
  have |Z| = sum(z in Z: 1)
  have sum(z in Z: 1) = sum(x in A: sum(y in B: 1)) by sum_over_product
qed

lemma size_of_pair_image
  fix A : finite set of T   fix B : finite set of U   fix f : T -> U -> V
  let values = {v : V : exists x in A, y in B: v = f(x)(y)}
  show |values| <= |A| * |B|
  rule for |values|
proof
  let Z = {z : T * U : first(z) in A and second(z) in B}
  have |values| <= |Z| by card.image(f = z -> f(first(z))(second(z)))
qed

lemma size_of_pair_image_sets
  fix A : finite set of T   fix B : finite set of U   fix f : T -> U -> set of V
  let values = {v : set of V : exists x in A, y in B: v = f(x)(y)}
  show |values| <= |A| * |B|
  rule for |values|
proof
  have |values| <= |A| * |B| by size_of_pair_image
qed

lemma size_of_family
  fix I : finite set of T   fix F : T -> set of U
  let joined = {y : U : exists i in I: y in F(i)}
  assume forall i in I: finite(F(i))
  show |joined| <= sum(i in I: |F(i)|)
  rule cost 2 for |joined|
  rule cost 2 for sum(i in I: |F(i)|)
proof
  have |joined|
    <= sum(y in joined: sum(i in I: if y in F(i) then 1 else 0))
    = sum(i in I: sum(y in joined: if y in F(i) then 1 else 0))
    = sum(i in I: |F(i)|)
qed

lemma size_of_disjoint_family
  fix I : finite set of T   fix F : T -> set of U
  assume forall i in I: finite(F(i))
  assume forall i, j in I: forall y in F(i): y in F(j) implies i = j
  show sum(i in I: |F(i)|) = |{y : U : exists i in I: y in F(i)}|
  rule cost 3 for sum(i in I: |F(i)|)
proof
  let joined = {y : U : exists i in I: y in F(i)}
  have |joined|
    = sum(y in joined: sum(i in I: if y in F(i) then 1 else 0))
    = sum(i in I: sum(y in joined: if y in F(i) then 1 else 0))
    = sum(i in I: |F(i)|)
qed

lemma sum_triangle
  fix A : finite set of T   fix f : T -> real
  show abs(sum(x in A: f(x))) <= sum(x in A: abs(f(x)))
  rule cost 2 for abs(sum(x in A: f(x)))
  rule cost 2 for sum(x in A: abs(f(x)))
proof
  have -sum(x in A: abs(f(x))) <= sum(x in A: f(x)) <= sum(x in A: abs(f(x)))
qed
