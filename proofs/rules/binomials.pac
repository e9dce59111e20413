# Factorials and binomial coefficients.
import "series.pac"

lemma factorial_below_power
  fix k : nat
  show forall n : nat: k <= n implies factorial(n) <= factorial(k)*n^(n - k)
proof
  induction on n
  suppose k <= n
  case n = k
  end
  case n > k
    have factorial(n - 1) <= factorial(k)*(n - 1)^(n - 1 - k)
    have (n - 1)^(n - 1 - k) <= n^(n - 1 - k)
    have factorial(n) = n*factorial(n - 1) <= n*(factorial(k)*n^(n - 1 - k)) = factorial(k)*n^(n - k)
  end
qed

lemma factorial_above_power
  fix k : nat
  show forall n : nat: k <= n implies factorial(k)*(k + 1)^(n - k) <= factorial(n)
proof
  induction on n
  suppose k <= n
  case n = k
  end
  case n > k
    have factorial(k)*(k + 1)^(n - 1 - k) <= factorial(n - 1)
    have factorial(k)*(k + 1)^(n - k) = (k + 1)*(factorial(k)*(k + 1)^(n - 1 - k)) <= n*factorial(n - 1) = factorial(n)
  end
qed

lemma factorial_monotone
  fix k, n : nat
  assume k <= n
  show factorial(k) <= factorial(n)
  rule cost 2 for factorial(k), factorial(n)
proof
  have 1 <= (k + 1)^(n - k)
  have factorial(k)*(k + 1)^(n - k) <= factorial(n) by factorial_above_power
qed

lemma factorial_between_powers
  fix n : nat
  show 2^(n - 1) <= factorial(n) <= n^n and (n >= 2 implies factorial(n) <= 2*n^(n - 2))
  rule cost 2 for factorial(n)
proof
  have factorial(n) <= factorial(0)*n^(n - 0) by factorial_below_power
  have n >= 2 implies factorial(n) <= factorial(2)*n^(n - 2) by factorial_below_power
  have n >= 1 implies factorial(1)*(1 + 1)^(n - 1) <= factorial(n) by factorial_above_power
  have n = 0 implies 2^(n - 1) <= 1
qed

lemma factorial_above_doubling
  fix n : nat
  assume n >= 4
  show 2^n < factorial(n)
  rule cost 2 for factorial(n)
proof
  have factorial(4)*(4 + 1)^(n - 4) <= factorial(n) by factorial_above_power
  have 2^n = 16*2^(n - 4) <= 16*5^(n - 4) < 24*5^(n - 4)
  have factorial(4) = 24
qed

lemma stirling_logarithms
  show forall n : nat: n >= 1 implies n*ln(n) - n + 1 <= ln(factorial(n)) <= (n + 1)*ln(n) - n + 1
proof
  induction on n
  suppose n >= 1
  case n = 1
    have factorial(n) = 1
  end
  case n >= 2
    have (n - 1)*ln(n - 1) - n + 2 <= ln(factorial(n - 1)) <= n*ln(n - 1) - n + 2
    have ln(factorial(n)) = ln(n*factorial(n - 1)) = ln(n) + ln(factorial(n - 1))
    have (n - 1)*(ln(n) - ln(n - 1)) <= 1 <= n*(ln(n) - ln(n - 1))
  end
qed

lemma stirling_bounds
  fix n : nat
  assume n >= 1
  show e*(n/e)^n <= factorial(n) <= e*n*(n/e)^n and n*ln(n) - n + 1 <= ln(factorial(n)) <= (n + 1)*ln(n) - n + 1
  rule cost 2 for factorial(n)
proof
  have n*ln(n) - n + 1 <= ln(factorial(n)) <= (n + 1)*ln(n) - n + 1 by stirling_logarithms
  have ln(e*(n/e)^n) = n*ln(n) - n + 1 and ln(e*n*(n/e)^n) = (n + 1)*ln(n) - n + 1
  have e*(n/e)^n <= factorial(n) <= e*n*(n/e)^n
qed

lemma binomial_by_factorials
  fix n, k : nat
  assume k <= n
  show binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k))
  rule cost 2 for binomial(n, k), factorial(n)
proof
  have binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k)) by binomial.definition
qed

lemma binomial_positive
  fix n, k : nat
  assume k <= n
  show binomial(n, k) >= 1 and (k = n implies binomial(n, k) = 1)
  rule for binomial(n, k)
proof
  have binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k))
  have binomial(n, k) > 0
  have k = n implies factorial(n - k) = 1 and factorial(k) = factorial(n)
qed

lemma binomial_symmetric
  fix n, k, j : nat
  assume k + j = n
  show binomial(n, k) = binomial(n, j)
  rule cost 2 for binomial(n, k), binomial(n, j)
proof
  have binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k))
  have binomial(n, j) = factorial(n)/(factorial(j)*factorial(n - j))
  have factorial(n - k) = factorial(j) and factorial(n - j) = factorial(k)
qed

lemma binomial_absorption
  fix n, k : nat
  assume n >= 1 and k >= 1
  show k*binomial(n, k) = n*binomial(n - 1, k - 1)
  rule cost 2 for binomial(n, k)
proof
  case k > n
    have binomial(n, k) = 0 and binomial(n - 1, k - 1) = 0
  end
  case k <= n
    have binomial(n, k) = factorial(n)/(factorial(k)*factorial(n - k))
    have binomial(n - 1, k - 1) = factorial(n - 1)/(factorial(k - 1)*factorial(n - k))
    have k*factorial(n)/(factorial(k)*factorial(n - k))
      = k*n*factorial(n - 1)/(factorial(k)*factorial(n - k))
      = n*factorial(n - 1)/(factorial(k - 1)*factorial(n - k))
  end
qed

lemma binomial_ratio
  fix n, k : nat
  assume k >= 1
  show k*binomial(n, k) = (n - k + 1)*binomial(n, k - 1)
  rule cost 2 for binomial(n, k), binomial(n, k - 1)
proof
  have k*binomial(n + 1, k) = (n + 1)*binomial(n, k - 1)
  have binomial(n + 1, k) = binomial(n, k - 1) + binomial(n, k)
qed

lemma binomial_of_few
  fix n, k : nat
  assume 1 <= k <= 8
  show binomial(n, k) = (n - k + 1)/k*binomial(n, k - 1)
  rule rewrite
proof
  have k*binomial(n, k) = (n - k + 1)*binomial(n, k - 1)
qed

lemma binomial_of_none
  fix n : nat
  show binomial(n, 0) = 1
  rule rewrite

lemma binomial_of_all_but_few
  fix n, k : nat
  assume k <= n and n - k <= 2
  show binomial(n, k) = (if k = n then 1 else if k = n - 1 then n else n*(n - 1)/2)
  rule cost 2 for binomial(n, k)
proof
  have binomial(n, k) = binomial(n, n - k)
  have binomial(n, 1) = n
  have binomial(n, 2) = n*(n - 1)/2
  case k = n
  end
  case k = n - 1
    have binomial(n, n - k) = binomial(n, 1)
  end
  case k = n - 2
    have binomial(n, n - k) = binomial(n, 2)
  end
qed

lemma binomial_times_factorial
  fix n : nat
  show forall k : nat: factorial(k)*binomial(n, k) <= n^k
proof
  induction on k
  case k = 0
  end
  case k >= 1
    have factorial(k - 1)*binomial(n, k - 1) <= n^(k - 1)
    have k*binomial(n, k) = (n - k + 1)*binomial(n, k - 1) <= n*binomial(n, k - 1)
    have factorial(k)*binomial(n, k) = factorial(k - 1)*(k*binomial(n, k)) <= factorial(k - 1)*(n*binomial(n, k - 1))
    have n*(factorial(k - 1)*binomial(n, k - 1)) <= n*n^(k - 1) = n^k
  end
qed

lemma binomial_below_all_subsets
  show forall n, k : nat: binomial(n, k) <= 2^n
proof
  induction on n
  take any k : nat
  have 1 <= 2^n
  case n = 0 or k = 0
  end
  case n >= 1 and k >= 1
    have binomial(n - 1, k - 1) <= 2^(n - 1) and binomial(n - 1, k) <= 2^(n - 1)
    have binomial(n, k) = binomial(n - 1, k - 1) + binomial(n - 1, k) <= 2*2^(n - 1) = 2^n
  end
qed

lemma binomial_below_powers
  fix n, k : nat
  show binomial(n, k) <= 2^n and binomial(n, k) <= n^k/factorial(k) <= n^k
  rule cost 2 for binomial(n, k)
proof
  have binomial(n, k) <= 2^n by binomial_below_all_subsets
  have factorial(k)*binomial(n, k) <= n^k by binomial_times_factorial
  have binomial(n, k) <= n^k/factorial(k) <= n^k
qed

lemma binomial_below_exponential
  fix n, k : nat
  assume n >= 1 and k >= 1
  show binomial(n, k) <= (e*n/k)^k
  rule cost 2 for binomial(n, k)
proof
  have (k/e)^k <= e*(k/e)^k <= factorial(k)
  have binomial(n, k) <= n^k/factorial(k) <= n^k/(k/e)^k = (e*n/k)^k
qed

lemma binomial_monotone
  fix k, n : nat
  show forall m : nat: n <= m implies binomial(n, k) <= binomial(m, k)
proof
  induction on m
  suppose n <= m
  case m = n or k = 0
  end
  case m > n and k >= 1
    have binomial(n, k) <= binomial(m - 1, k) <= binomial(m, k)
  end
qed

lemma binomial_grows
  fix k, n, m : nat
  assume n <= m
  show binomial(n, k) <= binomial(m, k)
  rule cost 2 for binomial(n, k), binomial(m, k)
proof
  have binomial(n, k) <= binomial(m, k) by binomial_monotone
qed

# The i-th term of (x + y)^m, and the sum of the first k terms.
define binomial_term(m, x, y, i) = if i <= m then binomial(m, i)*x^i*y^(m - i) else 0
define first_terms(m, x, y, k) = sum(i in 0..k - 1: binomial_term(m, x, y, i))

lemma power_by_one_factor
  fix n : nat   fix x : real
  assume n >= 1
  show x^n = x*x^(n - 1)

lemma binomial_term_first
  fix m, i : nat   fix x, y : real
  assume i = 0
  show binomial_term(m, x, y, i) = y^m
proof
  have binomial(m, i)*x^i = 1
  have binomial_term(m, x, y, i) = binomial(m, i)*x^i*y^(m - i) = y^(m - i) = y^m
qed

lemma binomial_term_pascal
  fix m, i : nat   fix x, y : real
  assume m >= 1 and i >= 1
  show binomial_term(m, x, y, i) = y*binomial_term(m - 1, x, y, i) + x*binomial_term(m - 1, x, y, i - 1)
proof
  let a = binomial(m - 1, i - 1)
  let b = binomial(m - 1, i)
  have binomial(m, i) = a + b
  have x^i = x*x^(i - 1)
  case i <= m
    have binomial_term(m, x, y, i) = binomial(m, i)*x^i*y^(m - i) = a*x^i*y^(m - i) + b*x^i*y^(m - i)
    have x*binomial_term(m - 1, x, y, i - 1) = x*a*x^(i - 1)*y^(m - i) = a*x^i*y^(m - i)
    case i < m
      have y^(m - i) = y*y^(m - 1 - i)
      have y*binomial_term(m - 1, x, y, i) = y*b*x^i*y^(m - 1 - i) = b*x^i*y^(m - i)
    end
    case i = m
      have b = 0
      have y*binomial_term(m - 1, x, y, i) = 0 = b*x^i*y^(m - i)
    end
  end
  case i > m
  end
qed

lemma first_terms_pascal
  fix m : nat   fix x, y : real
  assume m >= 1
  show forall k : nat: first_terms(m, x, y, k + 1) = y*first_terms(m - 1, x, y, k + 1) + x*first_terms(m - 1, x, y, k)
proof
  let before(j) = first_terms(m - 1, x, y, j)
  let term(j) = binomial_term(m - 1, x, y, j)
  induction on k
  have first_terms(m, x, y, k + 1) = first_terms(m, x, y, k) + binomial_term(m, x, y, k)
  have before(k + 1) = before(k) + term(k)
  have y*before(k + 1) = y*before(k) + y*term(k)
  case k = 0
    have first_terms(m, x, y, k) = 0 and before(k) = 0
    have x*before(k) = 0 and y*before(k) = 0
    have y^m = y*y^(m - 1) by power_by_one_factor
    have binomial_term(m, x, y, k) = y^m by binomial_term_first
    have y*term(k) = y*y^(m - 1) by binomial_term_first
  end
  case k >= 1
    have first_terms(m, x, y, k) = y*before(k) + x*before(k - 1)
    have before(k) = before(k - 1) + term(k - 1)
    have x*before(k) = x*before(k - 1) + x*term(k - 1)
    have binomial_term(m, x, y, k) = y*term(k) + x*term(k - 1) by binomial_term_pascal
  end
qed

lemma all_terms
  fix x, y : real
  show forall m, k : nat: k > m implies first_terms(m, x, y, k) = (x + y)^m
proof
  induction on m
  take any k : nat with k > m
  case m = 0
    have first_terms(m, x, y, k) = binomial_term(m, x, y, 0) by sum_with_one_term(a = 0)
    have binomial_term(m, x, y, 0) = y^m
    have y^m = 1 = (x + y)^m
  end
  case m >= 1
    have first_terms(m - 1, x, y, k) = (x + y)^(m - 1) and first_terms(m - 1, x, y, k - 1) = (x + y)^(m - 1)
    have first_terms(m, x, y, (k - 1) + 1) = y*first_terms(m - 1, x, y, (k - 1) + 1) + x*first_terms(m - 1, x, y, k - 1)
      by first_terms_pascal
    have y*first_terms(m - 1, x, y, k) = y*(x + y)^(m - 1) and x*first_terms(m - 1, x, y, k - 1) = x*(x + y)^(m - 1)
    have (x + y)^m = (x + y)*(x + y)^(m - 1)
  end
qed

lemma binomial_theorem
  fix n : nat   fix x, y : real
  show sum(i in 0..n: binomial(n, i)*x^i*y^(n - i)) = (x + y)^n
  rule for sum(i in 0..n: binomial(n, i)*x^i*y^(n - i))
proof
  have first_terms(n, x, y, n + 1) = (x + y)^n by all_terms
  have sum(i in 0..n: binomial(n, i)*x^i*y^(n - i)) = first_terms(n, x, y, n + 1)
qed

lemma binomial_theorem_of_one
  fix n : nat   fix x : real
  show sum(i in 0..n: binomial(n, i)*x^i) = (1 + x)^n
  rule for sum(i in 0..n: binomial(n, i)*x^i)
proof
  have forall i in 0..n: 1^(n - i) = 1
  have sum(i in 0..n: binomial(n, i)*x^i*1^(n - i)) = (x + 1)^n
  have forall i in 0..n: binomial(n, i)*x^i = binomial(n, i)*x^i*1^(n - i)
  have sum(i in 0..n: binomial(n, i)*x^i) = sum(i in 0..n: binomial(n, i)*x^i*1^(n - i))
qed

lemma binomial_row
  fix n : nat
  show sum(i in 0..n: binomial(n, i)) = 2^n
  rule for sum(i in 0..n: binomial(n, i))
proof
  have sum(i in 0..n: binomial(n, i)) = sum(i in 0..n: binomial(n, i)*1^i) = (1 + 1)^n
qed

define subsets_of_size(A : set of T, k) = {B : set of T : B subset A and |B| = k}

lemma subsets_with_one_more
  fix A : finite set of T   fix x : T   fix k : real
  assume x not in A
  show |subsets_of_size(A union {x}, k)| = |subsets_of_size(A, k - 1)| + |subsets_of_size(A, k)|
proof
  let with_x = {B in subsets_of_size(A union {x}, k) : x in B}
  have forall B in subsets_of_size(A, k - 1): B union {x} in with_x and (B union {x}) minus {x} = B
  proof
    take any B in subsets_of_size(A, k - 1)
    have x not in B and finite(B)
    have |B union {x}| = |B| + 1
  qed
  have forall B in with_x: B minus {x} in subsets_of_size(A, k - 1) and (B minus {x}) union {x} = B
  proof
    take any B in with_x
    have |B minus {x}| = |B| - 1
  qed
  have finite(with_x) and |with_x| = |subsets_of_size(A, k - 1)|
    by size_by_bijection(f = B -> B union {x}, g = B -> B minus {x})
  have |with_x inter subsets_of_size(A, k)| = 0
  have |subsets_of_size(A union {x}, k)| = |with_x union subsets_of_size(A, k)|
qed

lemma binomial_counts_subsets
  fix A : finite set of T   fix k : nat
  show |subsets_of_size(A, k)| = binomial(|A|, k)
  rule for |subsets_of_size(A, k)|
proof
  let P = {X : finite set of T : forall j : nat: |subsets_of_size(X, j)| = binomial(|X|, j)}
  have none: forall X : finite set of T: |subsets_of_size(X, 0)| = 1
  proof
    take any X : finite set of T
    have forall B in subsets_of_size(X, 0): B = {}
    have |{x : T : false}| = 0
    have |subsets_of_size(X, 0)| = |{{x : T : false}}|
  qed
  have forall X : finite set of T: (forall x in X: X minus {x} in P) implies X in P
  proof
    take any X : finite set of T
    suppose forall x in X: X minus {x} in P
    have forall j : nat: |subsets_of_size(X, j)| = binomial(|X|, j)
    proof
      take any j : nat
      case j = 0
        have |subsets_of_size(X, j)| = |subsets_of_size(X, 0)| = 1
      end
      case j > |X|
        have forall B subset X: |B| < j
        have |subsets_of_size(X, j)| = 0
      end
      case 1 <= j <= |X|
        obtain x : T with x in X
        let Y = X minus {x}
        have Y in P and |Y| = |X| - 1
        have |subsets_of_size(X, j)| = |subsets_of_size(Y union {x}, j)|
        have |subsets_of_size(Y union {x}, j)| = |subsets_of_size(Y, j - 1)| + |subsets_of_size(Y, j)|
          by subsets_with_one_more
        have |subsets_of_size(Y, j - 1)| = binomial(|Y|, j - 1) = binomial(|X| - 1, j - 1)
        have |subsets_of_size(Y, j)| = binomial(|Y|, j) = binomial(|X| - 1, j)
      end
    qed
  qed
  have A in P by by_members
qed
