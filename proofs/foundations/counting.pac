# The sizes of finite sets.

lemma card_equal
  fix A, B : set of T
  assume finite(B) and A = B
  show finite(A) and |A| = |B|
proof
  have finite(A) and |A| <= |B|
  have |B| <= |A|
qed

lemma card_cover
  fix A, B, C : set of T
  assume finite(A) and finite(B) and C subset A union B
  show finite(C) and |C| <= |A| + |B|
  rule backward cost 2
proof
  have finite(A union B) and |A union B| + |A inter B| = |A| + |B|
  have finite(C) and |C| <= |A union B|
qed

lemma card_split
  fix A, B, C : set of T
  assume finite(A) and finite(B) and C = A union B and A inter B = {}
  show finite(C) and |C| = |A| + |B|
proof
  have finite(A union B) and |A union B| + |A inter B| = |A| + |B|
  have |A inter B| = 0
  have finite(C) and |C| = |A union B|
qed

lemma card_remove
  fix A : finite set of T
  fix x : T
  assume x in A
  show finite(A minus {x}) and |A minus {x}| = |A| - 1
proof
  have finite(A minus {x}) and finite({x}) and |{x}| = 1
  have |A| = |A minus {x}| + |{x}|
qed

# To prove a property of all finite sets, one may use it for the sets with one member less.
lemma finite_induction
  fix P : set of set of T
  fix A : finite set of T
  assume forall B : finite set of T: (forall x in B: B minus {x} in P) implies B in P
  show A in P
proof
  let holds_at(n) = forall B : finite set of T: |B| = n implies B in P
  have forall n : nat: holds_at(n)
  proof
    take any n by induction
    take any B : finite set of T
    suppose |B| = n
    have forall x in B: B minus {x} in P
    proof
      take any x in B
      have finite(B minus {x}) and |B minus {x}| = n - 1
    qed
  qed
  have holds_at(|A|)
qed

# An injection from A to B, with the map that undoes it.
lemma card_injection
  fix A : set of T
  fix B : finite set of U
  fix f : T -> U
  fix g : U -> T
  assume forall x in A: f(x) in B and g(f(x)) = x
  show finite(A) and |A| <= |B|
proof
  have finite(A) and |A| <= |B| by card.image
qed

# The union of |I| sets with at most b members each.
lemma card_family
  fix I : finite set of T
  fix F : T -> set of U
  fix b : real
  assume forall i in I: finite(F(i)) and |F(i)| <= b
  let joined(J : set of T) = {y : U : exists i in J: y in F(i)}
  show finite(joined(I)) and |joined(I)| <= |I| * b
proof
  let P = {J : set of T : J subset I implies finite(joined(J)) and |joined(J)| <= |J| * b}
  have forall J : finite set of T: (forall i in J: J minus {i} in P) implies J in P
  proof
    take any J : finite set of T
    suppose forall i in J: J minus {i} in P
    suppose J subset I
    case J = {}
      have finite(joined(J)) and |joined(J)| = 0 and |J| = 0
    end
    case J != {}
      obtain i : T with i in J
      let rest = J minus {i}
      have finite(rest) and |rest| = |J| - 1
      have finite(joined(rest)) and |joined(rest)| <= |rest| * b
      have finite(joined(J)) and |joined(J)| <= |joined(rest)| + |F(i)|
    end
  qed
  have I in P by finite_induction
qed

lemma card_subsets
  fix A : finite set of T
  let subsets(X : set of T) = {B : set of T : B subset X}
  show finite(subsets(A)) and |subsets(A)| <= 2^|A|
proof
  let P = {X : set of T : finite(subsets(X)) and finite(X) and |subsets(X)| <= 2^|X|}
  have forall X : finite set of T: (forall x in X: X minus {x} in P) implies X in P
  proof
    take any X : finite set of T
    suppose forall x in X: X minus {x} in P
    case X = {}
      have finite(subsets(X)) and |subsets(X)| <= |{X}|
      have |X| = 0
    end
    case X != {}
      obtain x : T with x in X
      let without = subsets(X minus {x})
      let with_x = {B in subsets(X) : x in B}
      have finite(X minus {x}) and |X minus {x}| = |X| - 1
      have finite(without) and |without| <= 2^(|X| - 1)
      have finite(with_x) and |with_x| <= |without| by card_injection(f = B -> B minus {x}, g = B -> B union {x})
      have finite(subsets(X)) and |subsets(X)| <= |without| + |with_x|
      have 2^|X| = 2 * 2^(|X| - 1)
    end
  qed
  have A in P
qed

lemma some_maximum
  fix A : finite set of T
  fix f : T -> real
  assume A != {}
  let peaks(B : set of T) = exists x in B: forall y in B: f(y) <= f(x)
  show peaks(A)
  rule backward
proof
  let P = {B : set of T : B = {} or peaks(B)}
  have forall B : finite set of T: (forall x in B: B minus {x} in P) implies B in P
  proof
    take any B : finite set of T
    suppose forall x in B: B minus {x} in P
    case B = {}
    end
    case B != {}
      obtain x : T with x in B
      case forall y in B: f(y) <= f(x)
      end
      case exists y in B: f(y) > f(x)
        obtain y in B with f(y) > f(x)
        have peaks(B minus {x})
        obtain z in B minus {x} with forall w in B minus {x}: f(w) <= f(z)
        have forall w in B: f(w) <= f(z)
      end
    end
  qed
  have A in P
qed
