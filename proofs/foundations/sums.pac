# Finite sums, and the masses of finite unions.
import "counting.pac"

lemma sum_remove
  fix A : finite set of T
  fix x : T
  fix f : T -> real
  assume x in A
  show finite(A minus {x}) and sum(y in A: f(y)) = sum(y in A minus {x}: f(y)) + f(x)
proof
  have finite(A minus {x})
  have sum(y in A: f(y)) = sum(y in A minus {x}: f(y)) + f(x)
qed

# A linear bound on each term adds up. With a = b = 1 and c = 0, this says that sums are monotone.
lemma sum_bound
  fix A : finite set of T
  fix f, g : T -> real
  fix a, b, c : real
  assume forall x in A: a*f(x) <= b*g(x) + c
  let holds(B : set of T) = a*sum(x in B: f(x)) <= b*sum(x in B: g(x)) + c*|B|
  show holds(A)
proof
  let P = {B : set of T : finite(B) and (B subset A implies holds(B))}
  have forall B : finite set of T: (forall x in B: B minus {x} in P) implies B in P
  proof
    take any B : finite set of T
    suppose forall x in B: B minus {x} in P
    case B = {} or not B subset A
      have B = {} implies |B| = 0 and holds(B)
    end
    case B != {} and B subset A
      obtain x in B with x in A
      let rest = B minus {x}
      have finite(rest) and |rest| = |B| - 1
      have holds(rest)
      have sum(y in B: f(y)) = sum(y in rest: f(y)) + f(x)
      have sum(y in B: g(y)) = sum(y in rest: g(y)) + g(x)
      have holds(B)
    end
  qed
  have A in P by finite_induction
qed

# The union bound for a finite family.
theorem union_of_family
  fix D : distribution on U
  fix I : finite set of T
  fix F : T -> set of U
  let joined(J : set of T) = {p : U : exists i in J: p in F(i)}
  let holds(J : set of T) = D(joined(J)) <= sum(i in J: D(F(i)))
  show holds(I)
proof
  let P = {J : set of T : finite(J) and holds(J)}
  have forall J : finite set of T: (forall i in J: J minus {i} in P) implies J in P
  proof
    take any J : finite set of T
    suppose forall i in J: J minus {i} in P
    case J = {}
      have D(joined(J)) = 0
    end
    case J != {}
      obtain i : T with i in J
      let rest = J minus {i}
      have finite(rest) and holds(rest)
      have D(joined(J)) <= D(joined(rest)) + D(F(i))
      have holds(J)
    end
  qed
  have I in P
qed

# Disjoint sets of mass at least b each: there is room for no more than 1/b of them.
lemma disjoint_family
  fix D : distribution on U
  fix I : finite set of T
  fix F : T -> set of U
  fix b : real
  assume forall i in I: D(F(i)) >= b
  assume forall i, j in I: forall p in F(i): p in F(j) implies i = j
  let joined(J : set of T) = {p : U : exists i in J: p in F(i)}
  show |I| * b <= D(joined(I))
proof
  let P = {J : set of T : finite(J) and (J subset I implies |J| * b <= D(joined(J)))}
  have forall J : finite set of T: (forall i in J: J minus {i} in P) implies J in P
  proof
    take any J : finite set of T
    suppose forall i in J: J minus {i} in P
    case J = {} or not J subset I
      have J = {} implies |J| = 0
    end
    case J != {} and J subset I
      obtain i in J with i in I
      let rest = J minus {i}
      have finite(rest) and |rest| = |J| - 1
      have |rest| * b <= D(joined(rest))
      have joined(J) = joined(rest) union F(i) and joined(rest) inter F(i) = {}
      have D(joined(J)) >= D(joined(rest)) + D(F(i))
      have |J| * b <= D(joined(J))
    end
  qed
  have I in P by finite_induction
qed

lemma term_below_sum
  fix A : finite set of T
  fix x : T
  fix f : T -> real
  assume x in A and forall y in A: f(y) >= 0
  show f(x) <= sum(y in A: f(y))
proof
  let rest = A minus {x}
  have finite(rest) and sum(y in A: f(y)) = sum(y in rest: f(y)) + f(x)
  have 0 <= sum(y in rest: f(y))
qed
