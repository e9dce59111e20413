# The laws of counting that are not axioms.
import "arithmetic.pac"

lemma no_members
  fix A : set of T
  assume forall x : T: x not in A
  show finite(A) and |A| = 0
  rule backward
proof
  have finite(A) and |A| = 0 by card.empty
qed

lemma one_member
  fix x : T
  show finite({x}) and |{x}| = 1
  rule backward
proof
  have finite({x}) and |{x}| = 1 by card.single
qed

lemma fewer_members
  fix A, B : set of T
  assume A subset B, finite(B)
  show finite(A) and |A| <= |B|
  rule backward
proof
  have finite(A) and |A| <= |B| by card.subset
qed

lemma some_members
  fix A, B : set of T
  assume finite(A)
  show finite(A inter B)
  rule backward
proof
  have finite(A inter B) by card.subset(B = A)
qed

lemma same_size
  fix A, B : set of T
  assume finite(B), A = B
  show finite(A) and |A| = |B|
proof
  have finite(A) and |A| <= |B|
  have |B| <= |A|
qed

lemma card.member
  fix H : set of T
  fix g : T
  assume finite(H), g in H
  show 1 <= |H|
proof
  have finite({g}) and |{g}| = 1
  have |{g}| <= |H|
qed

lemma card.positive
  fix H : set of T
  assume finite(H), 0 < |H|
  show exists g : T: g in H
proof
  have exists g : T: g in H by card.empty
qed

lemma one_member_more
  fix A, B : set of T
  fix x : T
  assume finite(A), x not in A, B = A union {x}
  show finite(B) and |B| = |A| + 1
  rule backward
proof
  have finite({x}) and |{x}| = 1
  have finite(A inter {x}) and |A inter {x}| = 0
  have finite(A union {x}) and |A union {x}| + |A inter {x}| = |A| + |{x}| by card.union
  have finite(B) and |B| = |A union {x}|
qed

lemma one_member_less
  fix A : set of T
  fix x : T
  assume finite(A), x in A
  show finite(A minus {x}) and |A minus {x}| = |A| - 1
  rule backward
  rule for |A minus {x}|
proof
  have finite(A minus {x})
  have |A| = |A minus {x}| + 1 by one_member_more
qed

# A property of all finite sets may be used of the sets with one member less.
lemma by_members
  fix P : set of set of T
  fix A : set of T
  assume finite(A)
  assume forall B : set of T: finite(B) and (forall x in B: B minus {x} in P) implies B in P
  show A in P
proof
  let holds_at(n) = forall B : set of T: finite(B) and |B| = n implies B in P
  have forall n : nat: holds_at(n)
  proof
    induction on n
    take any B : set of T
    suppose finite(B) and |B| = n
    have forall x in B: B minus {x} in P
    proof
      take any x in B
      have finite(B minus {x}) and |B minus {x}| = n - 1
      have 1 <= |B|
      have holds_at(n - 1)
    qed
  qed
  have integer(|A|) and 0 <= |A|
  have holds_at(|A|)
qed

lemma card.image
  fix A : set of T
  fix B : set of U
  fix f : T -> U
  assume finite(A), forall y in B: exists x in A: y = f(x)
  show finite(B) and |B| <= |A|
proof
  let image(X : set of T) = {y : U : exists x in X: y = f(x)}
  let P = {X : set of T : finite(X) and finite(image(X)) and |image(X)| <= |X|}
  have forall X : set of T: finite(X) and (forall x in X: X minus {x} in P) implies X in P
  proof
    take any X : set of T
    suppose finite(X) and (forall x in X: X minus {x} in P)
    case not exists x : T: x in X
      have finite(image(X)) and |image(X)| = 0
      have 0 <= |X|
    end
    case exists x : T: x in X
      obtain x : T with x in X
      let rest = image(X minus {x})
      have X minus {x} in P
      have |X minus {x}| = |X| - 1
      have finite({f(x)}) and |{f(x)}| = 1
      have finite(rest inter {f(x)})
      have 0 <= |rest inter {f(x)}|
      have finite(rest union {f(x)}) and |rest union {f(x)}| <= |rest| + 1 by card.union
      have image(X) subset rest union {f(x)}
      proof
        take any y in image(X)
        obtain z in X with y = f(z)
        have z = x implies f(z) = f(x)
        have z != x implies y in rest
      qed
      have finite(image(X)) and |image(X)| <= |rest union {f(x)}|
    end
  qed
  have A in P by by_members
  have finite(B) and |B| <= |image(A)|
qed

lemma range_grows
  fix a, b : real
  assume integer(b), a <= b
  show a..b = (a..b - 1) union {b}
proof
  take any i : real
  have integer(b - 1)
  have integer(i) implies i <= b - 1 or b <= i
  have b = i implies integer(i)
qed

lemma card.range
  fix a, b : real
  assume integer(a), integer(b)
  show finite(a..b) and |a..b| = max(0, b - a + 1)
  rule backward
proof
  let holds_at(n) = forall c : real: integer(c) and c - a + 1 = n implies finite(a..c) and |a..c| = n
  have forall n : nat: holds_at(n)
  proof
    induction on n
    take any c : real
    suppose integer(c) and c - a + 1 = n
    case n = 0
      have finite(a..c) and |a..c| = 0
    end
    case n >= 1
      have integer(c - 1) and holds_at(n - 1)
      have finite(a..c - 1) and |a..c - 1| = n - 1
      have a..c = (a..c - 1) union {c}
      have finite(a..c) and |a..c| = |a..c - 1| + 1 by one_member_more
    end
  qed
  case b < a
    have finite(a..b) and |a..b| = 0
    have b + 1 <= a
  end
  case a <= b
    have integer(b - a + 1)
    have holds_at(b - a + 1)
    have finite(a..b) and |a..b| = b - a + 1
  end
qed

lemma factorial.successor
  fix m, n : real
  assume integer(m), 0 <= m, n = m + 1
  show factorial(n) = n*factorial(m)
  rule backward
proof
  let logarithm(k) = sum(i in 1..k: ln(i))
  have integer(m + 1)
  have integer(n)
  have finite(1..m)
  have finite(1..n)
  have 1..n = (1..n - 1) union {n}
  have 1..n = (1..m) union {n}
  have logarithm(n) = logarithm(m) + ln(n) by sum.insert
  have exp(logarithm(n)) = n*exp(logarithm(m))
  have factorial(n) = exp(logarithm(n)) by factorial.definition
  have factorial(m) = exp(logarithm(m)) by factorial.definition
  have n*factorial(m) = n*exp(logarithm(m))
qed

lemma empty_product
  fix n : nat
  assume n = 0
  show factorial(n) = 1
  rule backward
proof
  have factorial(n) = factorial(0)
  have finite(1..0)
  have sum(i in 1..0: ln(i)) = 0 by sum.empty
  have exp(sum(i in 1..0: ln(i))) = 1
  have factorial(0) = 1
qed

lemma factorial
  fix n : nat
  show integer(factorial(n)) and 1 <= factorial(n) and (n = 0 implies factorial(n) = 1)
  rule for factorial(n)
proof
  have all: forall k : nat: integer(factorial(k)) and 1 <= factorial(k)
  proof
    induction on k
    case k = 0
      have factorial(k) = 1
      have integer(factorial(k))
    end
    case k >= 1
      have integer(k - 1)
      have integer(factorial(k - 1)) and 1 <= factorial(k - 1)
      have integer(k*factorial(k - 1))
      have 1 <= k*factorial(k - 1)
      have factorial(k) = k*factorial(k - 1)
      have integer(factorial(k))
    end
  qed
  have integer(factorial(n)) and 1 <= factorial(n)
  have n = 0 implies factorial(n) = 1
qed

lemma binomial_past_the_end
  fix n, k : nat
  assume n < k
  show binomial(n, k) = 0
  rule backward
proof
  have binomial(n, k) = 0 by binomial.definition
qed

lemma binomial_times
  fix n, k, j : nat
  assume j = n - k
  show binomial(n, k)*factorial(k)*factorial(j) = factorial(n)
  rule backward
proof
  have integer(n - k)
  have factorial(n - k) = factorial(j)
  have 1 <= factorial(k)
  have 1 <= factorial(n - k)
  have 0 < factorial(k)*factorial(n - k)
  have binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k)) by binomial.definition
  have binomial(n, k)*factorial(k)*factorial(n - k) = factorial(n)
qed

lemma binomial_at_an_end
  fix n, k : nat
  assume k = 0 or k = n
  show binomial(n, k) = 1
  rule backward
proof
  have integer(n - k)
  have binomial(n, k)*factorial(k)*factorial(n - k) = factorial(n)
  have 1 <= factorial(n)
  case k = 0
    have factorial(k) = 1
    have factorial(n - k) = factorial(n)
    have binomial(n, k)*factorial(n) = factorial(n)
  end
  case k = n
    have factorial(n - k) = 1
    have factorial(k) = factorial(n)
    have binomial(n, k)*factorial(n) = factorial(n)
  end
qed

lemma binomial.pascal
  fix n, k : real
  assume integer(n), 1 <= n, integer(k), 1 <= k
  show binomial(n, k) = binomial(n - 1, k - 1) + binomial(n - 1, k)
  rule backward
proof
  have integer(n - 1) and integer(k - 1) and integer(n - k) and integer(n - k - 1)
  have n <= k or k + 1 <= n
  case n < k
    have binomial(n, k) = 0
    have binomial(n - 1, k - 1) = 0
    have binomial(n - 1, k) = 0
  end
  case n = k
    have binomial(n, k) = 1
    have binomial(n - 1, k - 1) = 1
    have binomial(n - 1, k) = 0
  end
  case k + 1 <= n
    let w = factorial(k)*factorial(n - k)
    let both = binomial(n - 1, k - 1) + binomial(n - 1, k)
    have binomial(n - 1, k - 1)*factorial(k - 1)*factorial(n - k) = factorial(n - 1)
    have binomial(n - 1, k - 1)*w = k*factorial(n - 1) by factorial.successor(m = k - 1, n = k)
    have binomial(n - 1, k)*factorial(k)*factorial(n - k - 1) = factorial(n - 1)
    have binomial(n - 1, k)*w = (n - k)*factorial(n - 1) by factorial.successor(m = n - k - 1, n = n - k)
    have both*w = factorial(n) by factorial.successor
    have binomial(n, k)*w = factorial(n)
    have 1 <= factorial(k)
    have 1 <= factorial(n - k)
    have 0 < w
    have binomial(n, k)*w = both*w
  end
qed

lemma binomial
  fix n, k : nat
  show integer(binomial(n, k)) and 0 <= binomial(n, k) and (k = 0 implies binomial(n, k) = 1)
    and (n < k implies binomial(n, k) = 0)
proof
  have all: forall m : nat: forall j : nat: binomial(m, j) in nat
  proof
    induction on m
    take any j : nat
    case j = 0
      have binomial(m, j) = 1
      have integer(binomial(m, j))
    end
    case m < j
      have binomial(m, j) = 0
      have integer(binomial(m, j))
    end
    case 1 <= j <= m
      let both = binomial(m - 1, j - 1) + binomial(m - 1, j)
      have integer(m - 1) and integer(j - 1)
      have binomial(m - 1, j - 1) in nat
      have binomial(m - 1, j) in nat
      have integer(both)
      have binomial(m, j) = both
      have integer(binomial(m, j))
    end
  qed
  have binomial(n, k) in nat
  have k = 0 implies binomial(n, k) = 1
  have n < k implies binomial(n, k) = 0
qed
