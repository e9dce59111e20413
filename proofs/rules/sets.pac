# Which sets are finite, and their sizes.
import "numbers.pac"
import "samples.pac"
import "../laws/counting.pac"

# A property of the parts of a finite set may be shown one member at a time.
lemma member_by_member
  fix P : set of set of T   fix A : finite set of T
  assume {} in P
  assume forall B subset A: forall x in A minus B: finite(B) and B in P implies B union {x} in P
  show A in P
proof
  let Q = {B : set of T : B subset A implies B in P}
  have forall B : set of T: finite(B) and (forall x in B: B minus {x} in Q) implies B in Q
  proof
    take any B : set of T
    suppose finite(B) and forall x in B: B minus {x} in Q
    suppose B subset A
    case B = {}
    end
    case B != {}
      obtain x : T with x in B
      have finite(B minus {x})
      have B minus {x} in P
      have (B minus {x}) union {x} in P
      have (B minus {x}) union {x} = B
    end
  qed
  have A in Q by by_members(P = Q)
qed

lemma size_natural
  fix A : finite set of T
  show |A| in nat
  rule for |A|
  rule backward

lemma size_of_nothing
  fix A : set of T
  assume forall x : T: x not in A
  show finite(A) and |A| = 0
  rule cost 0 for |A|
proof
  have finite(A) and |A| = 0
qed

lemma size_with_member
  fix A : set of T   fix x : T
  assume x in A and finite(A)
  show |A| >= 1
  rule for |A|
proof
  have |A| >= 1
qed

lemma finite_single
  fix a : T
  show finite({a})
  rule backward
proof
  have finite({a})
qed

lemma size_of_single
  fix a : T
  show |{a}| = 1
  rule rewrite
  rule cost 0 for |{a}|
proof
  have |{a}| = 1
qed

lemma finite_single_set
  fix A : set of T
  show finite({A})
  rule backward
proof
  have finite({A}) by finite_single(a = A)
qed

lemma size_of_single_set
  fix A : set of T
  show |{A}| = 1
  rule rewrite
  rule cost 0 for |{A}|
proof
  have finite({A}) and |{A}| = 1 by size_of_single(a = A)
qed

lemma finite_range
  fix a, b : real
  show finite(a..b)
  rule backward
proof
  have finite(ceil(a)..floor(b))
  have finite(a..b)
qed

lemma size_of_range
  fix a, b : int
  assume a <= b + 1
  show |a..b| = b - a + 1
  rule rewrite
  rule cost 0 for |a..b|
proof
  have |a..b| = b - a + 1 by card.range
qed

lemma size_of_real_range
  fix a, b : real
  show |a..b| = max(0, floor(b) - ceil(a) + 1)
  rule cost 2 for |a..b|
proof
  have |a..b| = |ceil(a)..floor(b)|
  have |ceil(a)..floor(b)| = max(0, floor(b) - ceil(a) + 1)
qed

lemma finite_part
  fix A : finite set of T   fix B : set of T
  show finite(A inter B)
  rule backward
proof
  have finite(A inter B)
qed

lemma finite_either
  fix A, B : finite set of T
  show finite(A union B)
  rule backward
proof
  have finite(A union B) by card.union
qed

lemma finite_inside
  fix A, B : set of T
  assume A subset B and finite(B)
  show finite(A)
  rule backward
proof
  have finite(A)
qed

lemma size_inside
  fix A, B : set of T
  assume A subset B and finite(B)
  show |A| <= |B|
  rule backward
  rule for |A|
proof
  have |A| <= |B|
qed

lemma size_of_equal_sets
  fix A, B : set of T
  assume A = B and finite(B)
  show |A| = |B|
  rule backward
  rule for |A|
proof
  have |A| = |B|
qed

lemma size_of_part
  fix A : finite set of T   fix B : set of T
  show |A inter B| <= |A|
  rule cost 0 for |A inter B|

lemma size_of_union
  fix A, B : finite set of T
  show |A union B| + |A inter B| = |A| + |B|
  rule cost 0 for |A union B|
proof
  have |A union B| + |A inter B| = |A| + |B| by card.union
qed

lemma size_of_cover
  fix A, B, C : set of T
  assume A subset B union C and finite(B) and finite(C)
  show |A| <= |B| + |C|
  rule cost 2 for |A|, |B|, |C|
proof
  have |A| <= |B union C| <= |B| + |C|
qed

lemma size_of_disjoint_parts
  fix A, B, C : set of T
  assume B subset A and C subset A and (forall x in B: x not in C) and finite(A)
  show |B| + |C| <= |A|
  rule cost 2 for |A|, |B|, |C|
proof
  have |B inter C| = 0
  have |B| + |C| = |B union C| <= |A|
qed

lemma size_of_difference
  fix A : finite set of T   fix B : set of T
  show |A minus B| = |A| - |A inter B|
  rule cost 2 for |A minus B|
proof
  have |(A minus B) inter (A inter B)| = 0
  have |A| = |(A minus B) union (A inter B)| = |A minus B| + |A inter B|
qed

lemma size_without_member
  fix A : finite set of T   fix x : T
  assume x in A
  show |A minus {x}| = |A| - 1
  rule for |A minus {x}|
proof
  have |A minus {x}| = |A| - 1
qed

lemma finite_image
  fix A : finite set of T   fix f : T -> U
  show finite({f(x) : x in A})
  rule backward
proof
  have finite({f(x) : x in A}) by card.image
qed

lemma finite_image_sets
  fix A : finite set of T   fix f : T -> set of U
  show finite({f(x) : x in A})
  rule backward
proof
  have finite({f(x) : x in A}) by card.image
qed

lemma size_of_image
  fix A : finite set of T   fix f : T -> U
  show |{f(x) : x in A}| <= |A|
  rule for |{f(x) : x in A}|
proof
  have |{f(x) : x in A}| <= |A| by card.image
qed

lemma size_of_image_sets
  fix A : finite set of T   fix f : T -> set of U
  show |{f(x) : x in A}| <= |A|
  rule for |{f(x) : x in A}|
proof
  have |{f(x) : x in A}| <= |A| by card.image
qed

# The maps f and g undo each other.
lemma size_by_bijection
  fix A : finite set of T   fix B : set of U   fix f : T -> U   fix g : U -> T
  assume forall x in A: f(x) in B and g(f(x)) = x
  assume forall y in B: g(y) in A and f(g(y)) = y
  show finite(B) and |B| = |A|
proof
  have finite(B) and |B| <= |A| by card.image
  have |A| <= |B| by card.image
qed

lemma finite_family
  fix I : finite set of T   fix F : T -> set of U
  assume forall i in I: finite(F(i))
  show finite({y : U : exists i in I: y in F(i)})
  rule backward
proof
  let joined(J : set of T) = {y : U : exists i in J: y in F(i)}
  have forall J subset I: forall i in I: finite(joined(J)) implies finite(joined(J union {i}))
  proof
    take any J subset I
    take any i in I
    suppose finite(joined(J))
    have finite(joined(J) union F(i))
    have joined(J union {i}) subset joined(J) union F(i)
  qed
  have finite(joined({}))
  have finite(joined(I)) by member_by_member(A = I)
qed

lemma finite_product
  fix A : finite set of T   fix B : finite set of U
  show finite({z : T * U : first(z) in A and second(z) in B})
  rule backward
proof
  let all = {z : T * U : exists x in A: z in {(x, y) : y in B}}
  have finite(all)
  have {z : T * U : first(z) in A and second(z) in B} subset all
qed

lemma all_subsets
  fix A : finite set of T
  let subsets(X : set of T) = {B : set of T : B subset X}
  show finite(subsets(A)) and |subsets(A)| = 2^|A|
proof
  let P = {X : set of T : finite(X) and finite(subsets(X)) and |subsets(X)| = 2^|X|}
  have finite(subsets({})) and |subsets({})| = |{{x : T : false}}| by same_size
  have finite({x : T : false}) and |{x : T : false}| = 0
  have {} in P
  have forall X subset A: forall x in A minus X: X in P implies X union {x} in P
  proof
    take any X subset A
    take any x in A minus X
    suppose X in P
    let with_x = {B in subsets(X union {x}) : x in B}
    have finite(with_x) and |with_x| = |subsets(X)| by size_by_bijection(f = B -> B union {x}, g = B -> B minus {x})
    have |subsets(X) inter with_x| = 0
    have finite(subsets(X union {x})) and |subsets(X union {x})| = |subsets(X) union with_x| by same_size
    have finite(X union {x}) and |X union {x}| = |X| + 1
    have |subsets(X union {x})| = 2 * 2^|X| = 2^|X union {x}|
  qed
  have A in P by member_by_member
qed

lemma finite_subsets
  fix A : finite set of T
  show finite({B : set of T : B subset A})
  rule backward
proof
  have finite({B : set of T : B subset A}) by all_subsets
qed

lemma size_of_subsets
  fix A : finite set of T
  show |{B : set of T : B subset A}| = 2^|A|
  rule rewrite
proof
  have |{B : set of T : B subset A}| = 2^|A| by all_subsets
qed

lemma finite_traces
  fix A : set of T   fix K : set of set of T
  assume finite(A) and forall B in K: B subset A
  show finite(K)
  rule backward cost 2
proof
  have finite(K)
qed

lemma size_of_traces
  fix A : set of T   fix K : set of set of T
  assume finite(A) and forall B in K: B subset A
  show |K| <= 2^|A|
  rule cost 3 for |K|
proof
  have |K| <= |{B : set of T : B subset A}| = 2^|A|
qed

lemma finite_cuts
  fix A : finite set of T   fix H : set of U   fix f : U -> set of T
  show finite({f(h) inter A : h in H})
  rule backward
proof
  have finite({f(h) inter A : h in H})
qed

lemma finite_drawn
  fix R : sequence of T
  show finite({p : T : p in R})
  rule backward
proof
  have forall p in R: exists i in 1..length(R): p = R[i]
  have finite({p : T : p in R})
qed

lemma size_of_drawn
  fix R : sequence of T
  show |{p : T : p in R}| <= length(R)
  rule for |{p : T : p in R}|
proof
  have forall p in R: exists i in 1..length(R): p = R[i]
  have |{p : T : p in R}| <= |1..length(R)|
qed

lemma finite_truth_values
  fix A : set of bool
  show finite(A)
  rule backward
proof
  have finite(A) by card.subset(B = {true} union {false})
qed

lemma finite_integers
  fix A : set of real   fix a, b : real
  assume (forall i in A: a <= i and i <= b) and forall i in A: integer(i)
  show finite(A)
  rule backward
proof
  have finite(A) by card.subset(B = a..b)
qed

lemma finite_nothing
  fix A : set of T
  assume forall x : T: x not in A
  show finite(A)
  rule backward
proof
  have finite(A)
qed

lemma finite_within
  fix A, B : set of T
  assume finite(B) and A subset B
  show finite(A)
  rule backward cost 2
