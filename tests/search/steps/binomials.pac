# Steps about factorials, binomial coefficients, the binomial tail and the law of a count.
theorem factorial_and_powers
  fix n : int
  assume n >= 3
  show 2^(n - 1) <= factorial(n) and factorial(n) < n^(n - 1)

theorem factorial_by_stirling
  fix n : nat
  assume n >= 1
  show (n/e)^n <= factorial(n)

theorem factorial_outgrows_doubling
  fix n : nat
  assume n >= 4
  show 2^n < factorial(n)

theorem few_to_choose
  fix n : nat
  show binomial(n, 2) = n*(n - 1)/2 and binomial(n, 3) = n*(n - 1)*(n - 2)/6 and binomial(n + 1, n) = n + 1

theorem chosen_or_left
  fix n, k : nat
  assume k <= n
  show 0 < binomial(n, k) = binomial(n, n - k) <= 2^n

theorem middle_coefficient
  fix n : nat
  show binomial(2*n, n) <= 4^n

theorem choices_in_order
  fix n, k : nat
  show binomial(n, k) <= n^k and (k + 1)*binomial(n + 1, k + 1) = (n + 1)*binomial(n, k)

theorem chances_add_up
  fix n : nat   fix p : real
  show sum(k in 0..n: binomial(n, k)*p^k*(1 - p)^(n - k)) = 1

theorem subsets_by_size
  fix A : finite set   fix k : nat
  show |{B : set : B subset A and |B| = k}| = binomial(|A|, k)

theorem short_tails
  fix m : nat   fix p : real
  assume m >= 1
  show binomial_tail(m, p, 1) = (1 - p)^m and binomial_tail(m, p, 2) = (1 - p)^m + m*p*(1 - p)^(m - 1)

theorem tail_written_out
  fix m, k : nat   fix p : real
  assume k <= m
  show binomial_tail(m, p, k + 1) = sum(i in 0..k: binomial(m, i)*p^i*(1 - p)^(m - i))

theorem tail_in_each_argument
  fix m, k : nat   fix p, q : real
  assume 0 <= p <= q <= 1
  show 0 <= binomial_tail(m + 1, q, k) <= binomial_tail(m, p, k + 1) <= 1

theorem half_of_two
  fix D : distribution   draw S ~ D^2   fix A : set
  assume D(A) = 1/2
  show Pr(freq(S, A) = 1/2) = 1/2

theorem low_frequency
  fix m, k : nat   fix D : distribution   draw S ~ D^m   fix A : set
  assume m >= 1
  show Pr(freq(S, A) <= k/m) = binomial_tail(m, D(A), k + 1)

theorem audit_by_name
  fix D : distribution   draw S ~ D^100   fix A : set
  assume D(A) >= 0.1
  show Pr(freq(S, A) <= 0.035) <= 0.01
proof
  have Pr(freq(S, A) <= 0.035) = binomial_tail(100, D(A), 4) <= binomial_tail(100, 0.1, 4) <= 0.01 by binomial_law
qed

theorem heads
  fix p : real   fix m, k : nat
  assume 0 <= p <= 1 and k <= m
  draw S ~ bernoulli(p)^m
  show Pr(sum(i in 1..m: S[i]) = k) = binomial(m, k)*p^k*(1 - p)^(m - k)

theorem two_heads_of_four
  draw S ~ bernoulli(1/3)^4
  show Pr(sum(i in 1..4: S[i]) = 2) = 8/27

theorem count_on_fresh_draws
  fix m, n, k : nat   fix D : distribution   draw S ~ D^m, V ~ D^n   fix h : sample -> set
  show Pr[V](hits(V, h(S)) > k) = 1 - binomial_tail(n, D(h(S)), k + 1)

theorem moments_of_a_count
  fix m : nat   fix D : distribution   draw S ~ D^m   fix A : set
  show E(hits(S, A)) = m*D(A) and Var(hits(S, A)) = m*D(A)*(1 - D(A))
