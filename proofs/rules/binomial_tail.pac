# The binomial tail: the chance of fewer than k successes in m trials of chance p.
import "binomials.pac"

lemma tail_as_terms
  fix m, k : nat   fix p : real
  show binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  rule for first_terms(m, p, 1 - p, k)
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k) by binomial_tail.definition
qed

lemma tail_at_the_ends
  fix m, k : nat   fix p : real
  show (k = 0 implies binomial_tail(m, p, k) = 0) and (k > m implies binomial_tail(m, p, k) = 1)
  rule cost 0 for binomial_tail(m, p, k)
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  have k = 0 implies first_terms(m, p, 1 - p, k) = 0
  have k > m implies first_terms(m, p, 1 - p, k) = (p + (1 - p))^m by all_terms
qed

lemma tail_last_term
  fix m, k : nat   fix p : real
  assume 1 <= k <= m + 1
  show binomial_tail(m, p, k) = binomial_tail(m, p, k - 1) + binomial(m, k - 1)*p^(k - 1)*(1 - p)^(m - k + 1)
  rule cost 2 for binomial_tail(m, p, k), binomial_tail(m, p, k - 1)
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  have binomial_tail(m, p, k - 1) = first_terms(m, p, 1 - p, k - 1)
  have first_terms(m, p, 1 - p, k) = first_terms(m, p, 1 - p, k - 1) + binomial_term(m, p, 1 - p, k - 1)
qed

lemma tail_as_sum
  fix m, k : nat   fix p : real
  assume k <= m + 1
  show binomial_tail(m, p, k) = sum(i in 0..k - 1: binomial(m, i)*p^i*(1 - p)^(m - i))
  rule view
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  have first_terms(m, p, 1 - p, k) = sum(i in 0..k - 1: binomial(m, i)*p^i*(1 - p)^(m - i))
qed

lemma tail_of_none
  fix m : nat   fix p : real
  show binomial_tail(m, p, 0) = 0
  rule rewrite

lemma tail_of_one
  fix m : nat   fix p : real
  show binomial_tail(m, p, 1) = (1 - p)^m
  rule rewrite
proof
  have binomial_tail(m, p, 1) = binomial_tail(m, p, 0) + binomial(m, 0)*p^0*(1 - p)^m
qed

lemma tail_of_few
  fix m, k : nat   fix p : real
  assume 2 <= k <= 4 and k <= m + 1
  show binomial_tail(m, p, k) = binomial_tail(m, p, k - 1) + binomial(m, k - 1)*p^(k - 1)*(1 - p)^(m - k + 1)
  rule rewrite
proof
  have binomial_tail(m, p, k) = binomial_tail(m, p, k - 1) + binomial(m, k - 1)*p^(k - 1)*(1 - p)^(m - k + 1)
qed

lemma tail_of_all_but_one
  fix m : nat   fix p : real
  show binomial_tail(m, p, m) = 1 - p^m
  rule rewrite
proof
  have binomial_tail(m, p, m + 1) = binomial_tail(m, p, m) + binomial(m, m)*p^m*(1 - p)^0
  have binomial(m, m) = 1 and binomial_tail(m, p, m + 1) = 1
qed

lemma tail_recursion
  fix m, k : nat   fix p : real
  assume m >= 1 and k >= 1
  show binomial_tail(m, p, k) = (1 - p)*binomial_tail(m - 1, p, k) + p*binomial_tail(m - 1, p, k - 1)
  rule cost 2 for binomial_tail(m, p, k), binomial_tail(m - 1, p, k)
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  have binomial_tail(m - 1, p, k) = first_terms(m - 1, p, 1 - p, k)
  have binomial_tail(m - 1, p, k - 1) = first_terms(m - 1, p, 1 - p, k - 1)
  have first_terms(m, p, 1 - p, (k - 1) + 1)
    = (1 - p)*first_terms(m - 1, p, 1 - p, (k - 1) + 1) + p*first_terms(m - 1, p, 1 - p, k - 1) by first_terms_pascal
qed

lemma tail_monotone
  fix m, j, k : nat   fix p : real
  assume 0 <= p <= 1 and j <= k
  show binomial_tail(m, p, j) <= binomial_tail(m, p, k)
  rule cost 2 for binomial_tail(m, p, j), binomial_tail(m, p, k)
proof
  have binomial_tail(m, p, k) = first_terms(m, p, 1 - p, k)
  have binomial_tail(m, p, j) = first_terms(m, p, 1 - p, j)
  have forall i in j..k - 1: 0 <= binomial_term(m, p, 1 - p, i)
  have first_terms(m, p, 1 - p, k) = first_terms(m, p, 1 - p, j) + sum(i in j..k - 1: binomial_term(m, p, 1 - p, i))
  have 0 <= sum(i in j..k - 1: binomial_term(m, p, 1 - p, i))
qed

lemma tail_range
  fix m, k : nat   fix p : real
  assume 0 <= p <= 1
  show 0 <= binomial_tail(m, p, k) <= 1
  rule for binomial_tail(m, p, k)
proof
  have 0 = binomial_tail(m, p, 0) <= binomial_tail(m, p, k) <= binomial_tail(m, p, m + k + 1) = 1
qed

lemma tails_by_chance
  fix p, q : real
  assume 0 <= p <= q <= 1
  show forall m, k : nat: binomial_tail(m, q, k) <= binomial_tail(m, p, k)
proof
  induction on m
  take any k : nat
  case m = 0 or k = 0
  end
  case m >= 1 and k >= 1
    let before(r, j) = binomial_tail(m - 1, r, j)
    have before(q, k) <= before(p, k) and before(q, k - 1) <= before(p, k - 1)
    have before(p, k - 1) <= before(p, k)
    have binomial_tail(m, q, k) = (1 - q)*before(q, k) + q*before(q, k - 1)
    have binomial_tail(m, p, k) = (1 - p)*before(p, k) + p*before(p, k - 1)
    have (1 - q)*before(q, k) + q*before(q, k - 1) <= (1 - q)*before(p, k) + q*before(p, k - 1)
      <= (1 - p)*before(p, k) + p*before(p, k - 1)
  end
qed

lemma binomial_law_decreasing
  fix m, k : nat   fix p, q : real
  assume 0 <= p <= q <= 1
  show binomial_tail(m, q, k) <= binomial_tail(m, p, k)
  rule cost 2 for binomial_tail(m, q, k), binomial_tail(m, p, k)
proof
  have binomial_tail(m, q, k) <= binomial_tail(m, p, k) by tails_by_chance
qed

# A bound on the chance, such as an assumption gives, is a bound on the tail.
lemma tail_at_least_chance
  fix m, k : nat   fix p, q : real
  assume p <= q and 0 <= p and q <= 1
  show binomial_tail(m, q, k) <= binomial_tail(m, p, k)
  rule cost 2 for binomial_tail(m, q, k)

lemma tail_at_most_chance
  fix m, k : nat   fix p, q : real
  assume p <= q and 0 <= p and q <= 1
  show binomial_tail(m, q, k) <= binomial_tail(m, p, k)
  rule cost 2 for binomial_tail(m, p, k)

lemma tails_by_trials
  fix n, k : nat   fix p : real
  assume 0 <= p <= 1
  show forall m : nat: n <= m implies binomial_tail(m, p, k) <= binomial_tail(n, p, k)
proof
  induction on m
  suppose n <= m
  case m = n or k = 0
  end
  case m > n and k >= 1
    have binomial_tail(m - 1, p, k - 1) <= binomial_tail(m - 1, p, k) <= binomial_tail(n, p, k)
    have binomial_tail(m, p, k) = (1 - p)*binomial_tail(m - 1, p, k) + p*binomial_tail(m - 1, p, k - 1)
      <= binomial_tail(m - 1, p, k)
  end
qed

lemma tail_with_more_trials
  fix m, n, k : nat   fix p : real
  assume n <= m and 0 <= p <= 1
  show binomial_tail(m, p, k) <= binomial_tail(n, p, k)
  rule cost 2 for binomial_tail(m, p, k), binomial_tail(n, p, k)
proof
  have binomial_tail(m, p, k) <= binomial_tail(n, p, k) by tails_by_trials
qed

lemma tails_compared
  fix m, n, j, k : nat   fix p, q : real
  assume n <= m and j <= k and 0 <= p <= q <= 1
  show binomial_tail(m, q, j) <= binomial_tail(n, p, k)
  rule backward
proof
  have binomial_tail(m, q, j) <= binomial_tail(m, p, j) <= binomial_tail(n, p, j) <= binomial_tail(n, p, k)
qed

lemma tails_of_failures
  fix p : real
  show forall m, k : nat: k <= m + 1 implies binomial_tail(m, p, k) + binomial_tail(m, 1 - p, m + 1 - k) = 1
proof
  induction on m
  take any k : nat with k <= m + 1
  case k = 0 or k = m + 1
  end
  case 1 <= k <= m
    let before(r, j) = binomial_tail(m - 1, r, j)
    have before(p, k) + before(1 - p, m - k) = 1
    have before(p, k - 1) + before(1 - p, m + 1 - k) = 1
    have binomial_tail(m, p, k) = (1 - p)*before(p, k) + p*before(p, k - 1)
    have binomial_tail(m, 1 - p, m + 1 - k) = p*before(1 - p, m + 1 - k) + (1 - p)*before(1 - p, m - k)
  end
qed

# Fewer than k successes, or else fewer than j failures.
lemma tail_complement
  fix m, k, j : nat   fix p, q : real
  assume k + j = m + 1 and p + q = 1
  show binomial_tail(m, p, k) + binomial_tail(m, q, j) = 1
  rule cost 2 for binomial_tail(m, p, k), binomial_tail(m, q, j)
proof
  have binomial_tail(m, p, k) + binomial_tail(m, 1 - p, m + 1 - k) = 1 by tails_of_failures
  have binomial_tail(m, q, j) = binomial_tail(m, 1 - p, m + 1 - k)
qed

lemma first_crossing
  fix P : set of real
  assume 0 not in P
  show forall n : nat: n in P implies exists k : nat: k not in P and k + 1 in P
proof
  induction on n
  suppose n in P
  case n = 0
  end
  case n >= 1 and n - 1 in P
  end
  case n >= 1 and n - 1 not in P
    have exists k : nat: k not in P and k + 1 in P
  end
qed

lemma tail_passes_a_level
  fix m : nat   fix p, a : real
  assume 0 <= a < 1
  show exists k : nat: binomial_tail(m, p, k) <= a < binomial_tail(m, p, k + 1)
  rule backward
proof
  let P = {k : nat : binomial_tail(m, p, k) > a}
  have 0 not in P and m + 1 in P
  obtain k : nat with k not in P and k + 1 in P by first_crossing(P = P)
qed

lemma tail_reaches_a_level
  fix m : nat   fix p, a : real
  assume 0 < a <= 1
  show exists k : nat: binomial_tail(m, p, k) < a <= binomial_tail(m, p, k + 1)
  rule backward
proof
  let P = {k : nat : binomial_tail(m, p, k) >= a}
  have 0 not in P and m + 1 in P
  obtain k : nat with k not in P and k + 1 in P by first_crossing(P = P)
qed
