# Claims with a term that the assumptions let leave its domain.

theorem undefined_max_of_nothing
  fix N : nat
  fix loss : real -> real
  show max(i in 1..N : loss(i)) >= loss(1)

theorem undefined_sup_of_an_empty_class
  fix F : set of (point -> real)
  fix z : point
  assume forall f in F: f(z) <= 1
  show sup(f in F : f(z)) <= 1

theorem undefined_sup_of_the_line
  show sup(x in real : 2*x) >= 0

theorem undefined_given_a_null_event
  fix D : distribution
  draw x ~ D
  fix A, B : set
  show Pr(x in A given x in B) <= 1

theorem undefined_coordinate
  fix d : nat
  fix u : real^d
  assume d >= 2 and norm(u) = 1
  show u[d + 1] <= 1

theorem undefined_coordinate_in_a_sum
  fix d : nat
  fix u : real^d
  show sum(i in 1..d : u[i + 1] - u[i]) <= 2*norm(u)

theorem undefined_kl
  fix p, q : real
  assume 0 <= p <= q <= 1
  show kl(p, q) >= 0

theorem undefined_bernoulli
  show E[x ~ bernoulli(2)](x) = 2

theorem undefined_weights
  fix N : nat
  fix w : real -> real
  assume N >= 2 and sum(i in 1..N : w(i)) = 1
  show E[k ~ weighted(i in 1..N : w(i))](k) <= N

theorem undefined_later_step
  fix n : nat
  let a(0) = 3, a(t + 1) = a(t) - 1 + 0/a(t)
  show a(n) <= 3

theorem undefined_step_before_the_first
  fix n : nat
  let a(0) = 1, a(t + 1) = 2*a(t)
  show a(n) = 2*a(n - 1)

theorem undefined_mean_of_nothing
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  assume forall x : point: 0 <= f(x) <= 1
  show E(mean(x in S : f(x))) <= 1

theorem undefined_under_some_signs
  fix m : nat
  draw s ~ signs^m, v ~ signs^m
  assume m >= 1
  show E(1/(s[1] + v[1])) = 0

theorem undefined_replace
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix z : point
  show length(replace(S, m + 1, z)) = m
