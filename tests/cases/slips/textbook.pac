# Slips of the kind that students make, each beside the claim that was meant. Model-written and model-labelled.

theorem markov_without_a_sign
  fix D : distribution
  fix f : point -> real
  fix t : real
  assume t > 0 and forall x : point: -1 <= f(x) <= 1
  show Pr[x ~ D](f(x) >= t) <= abs(E[x ~ D](f(x)))/t
  expect refuted

theorem markov_without_a_sign_corrected
  fix D : distribution
  fix f : point -> real
  fix t : real
  assume t > 0 and forall x : point: -1 <= f(x) <= 1
  show Pr[x ~ D](f(x) >= t) <= E[x ~ D](abs(f(x)))/t

theorem markov_squared_below_only
  fix D : distribution
  fix f : point -> real
  fix t, b : real
  assume t > 0 and forall x : point: 0 <= f(x) <= b
  show Pr[x ~ D](f(x) >= t) <= E[x ~ D](f(x))/t^2
  expect refuted

theorem markov_squared_below_only_corrected
  fix D : distribution
  fix f : point -> real
  fix t, b : real
  assume t > 0 and forall x : point: 0 <= f(x) <= b
  show Pr[x ~ D](f(x) >= t) <= E[x ~ D](f(x)^2)/t^2

theorem reverse_markov
  fix D : distribution
  fix f : point -> real
  fix a : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume 0 < a < 1 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](f(x) > a) >= mu - a/2
  expect refuted

theorem reverse_markov_corrected
  fix D : distribution
  fix f : point -> real
  fix a : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume 0 < a < 1 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](f(x) > a) >= (mu - a)/(1 - a)

theorem chebyshev_dropped_square
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](abs(f(x) - mu) >= t) <= v/t
  expect refuted

theorem chebyshev_dropped_square_corrected
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](abs(f(x) - mu) >= t) <= v/t^2

theorem chebyshev_halved_for_one_side
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](f(x) - mu >= t) <= v/(2*t^2)
  expect refuted

theorem chebyshev_halved_for_one_side_corrected
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](f(x) - mu >= t) <= v/(v + t^2)

theorem cantelli_on_both_sides
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](abs(f(x) - mu) >= t) <= v/(v + t^2)
  expect refuted

theorem cantelli_on_both_sides_corrected
  fix D : distribution
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](abs(f(x) - mu) >= t) <= 2*v/(v + t^2)

theorem variance_of_a_bounded_variable
  fix D : distribution
  fix f : point -> real
  fix a, b : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume forall x : point: a <= f(x) <= b
  show v <= (b - a)^2/4.1
  expect refuted

theorem variance_of_a_bounded_variable_corrected
  fix D : distribution
  fix f : point -> real
  fix a, b : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume forall x : point: a <= f(x) <= b
  show v <= (b - a)^2/4

theorem jensen_the_wrong_way
  fix D : distribution
  fix f : point -> real
  assume forall x : point: 1 <= f(x) <= 5
  show ln(E[x ~ D](f(x))) <= E[x ~ D](ln(f(x)))
  expect refuted

theorem jensen_the_wrong_way_corrected
  fix D : distribution
  fix f : point -> real
  assume forall x : point: 1 <= f(x) <= 5
  show ln(E[x ~ D](f(x))) >= E[x ~ D](ln(f(x)))

theorem mean_of_a_reciprocal
  fix D : distribution
  fix f : point -> real
  assume forall x : point: 2 <= f(x) <= 3
  show E[x ~ D](1/f(x)) = 1/E[x ~ D](f(x))
  expect refuted

theorem mean_of_a_reciprocal_corrected
  fix D : distribution
  fix f : point -> real
  assume forall x : point: 2 <= f(x) <= 3
  show E[x ~ D](1/f(x)) >= 1/E[x ~ D](f(x))

theorem product_without_independence
  fix D : distribution
  fix f, g : point -> real
  assume forall x : point: 0 <= f(x) <= 1 and 0 <= g(x) <= 1
  show E[x ~ D](f(x)*g(x)) <= E[x ~ D](f(x))*E[x ~ D](g(x))
  expect refuted

theorem product_without_independence_corrected
  fix D : distribution
  fix f, g : point -> real
  assume forall x : point: 0 <= f(x) <= 1 and 0 <= g(x) <= 1
  show E[x ~ D](E[y ~ D](f(x)*g(y))) <= E[x ~ D](f(x))*E[x ~ D](g(x))

theorem cauchy_schwarz_without_roots
  fix D : distribution
  fix f, g : point -> real
  assume bounded(f) and bounded(g)
  show E[x ~ D](f(x)*g(x)) <= E[x ~ D](f(x)^2)*E[x ~ D](g(x)^2)
  expect refuted

theorem cauchy_schwarz_without_roots_corrected
  fix D : distribution
  fix f, g : point -> real
  assume bounded(f) and bounded(g)
  show E[x ~ D](f(x)*g(x))^2 <= E[x ~ D](f(x)^2)*E[x ~ D](g(x)^2)

theorem hoeffding_lemma_constant
  fix D : distribution
  fix f : point -> real
  fix a, b, s : real
  assume (forall x : point: a <= f(x) <= b) and E[x ~ D](f(x)) = 0
  show E[x ~ D](exp(s*f(x))) <= exp(s^2*(b - a)^2/9)
  expect refuted

theorem hoeffding_lemma_constant_corrected
  fix D : distribution
  fix f : point -> real
  fix a, b, s : real
  assume (forall x : point: a <= f(x) <= b) and E[x ~ D](f(x)) = 0
  show E[x ~ D](exp(s*f(x))) <= exp(s^2*(b - a)^2/8)

theorem chernoff_with_any_parameter
  fix D : distribution
  fix f : point -> real
  fix s, t : real
  assume forall x : point: 0 <= f(x) <= 1
  show Pr[x ~ D](f(x) >= t) <= exp(-s*t)*E[x ~ D](exp(s*f(x)))
  expect refuted

theorem chernoff_with_any_parameter_corrected
  fix D : distribution
  fix f : point -> real
  fix s, t : real
  assume forall x : point: 0 <= f(x) <= 1
  show s >= 0 implies Pr[x ~ D](f(x) >= t) <= exp(-s*t)*E[x ~ D](exp(s*f(x)))

theorem paley_zygmund_dropped_square
  fix D : distribution
  fix f : point -> real
  fix a : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume (forall x : point: 0 <= f(x) <= 1) and 0 < a < 1 and mu > 0
  show Pr[x ~ D](f(x) > a*mu) >= (1 - a)*mu^2/E[x ~ D](f(x)^2)
  expect refuted

theorem paley_zygmund_dropped_square_corrected
  fix D : distribution
  fix f : point -> real
  fix a : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume (forall x : point: 0 <= f(x) <= 1) and 0 < a < 1 and mu > 0
  show Pr[x ~ D](f(x) > a*mu) >= (1 - a)^2*mu^2/E[x ~ D](f(x)^2)

theorem variance_of_a_mean
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  show E((mean - mu)^2) = v/m^2
  expect refuted

theorem variance_of_a_mean_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  show E((mean - mu)^2) = v/m

theorem sample_variance_is_unbiased
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 2 and forall x : point: 0 <= f(x) <= 1
  show E(sum(i in 1..m: (f(S[i]) - mean)^2)/m) = v
  expect refuted

theorem sample_variance_is_unbiased_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 2 and forall x : point: 0 <= f(x) <= 1
  show E(sum(i in 1..m: (f(S[i]) - mean)^2)/(m - 1)) = v

theorem diagonal_terms_forgotten
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  show forall i, j in 1..m: E(f(S[i])*f(S[j])) = mu^2
  expect refuted

theorem diagonal_terms_forgotten_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  show forall i, j in 1..m: i != j implies E(f(S[i])*f(S[j])) = mu^2

theorem hoeffding_one_tail_for_two
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 3 and t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr(abs(mean - mu) >= t) <= exp(-2*m*t^2)
  expect refuted

theorem hoeffding_one_tail_for_two_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 3 and t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr(abs(mean - mu) >= t) <= 2*exp(-2*m*t^2)

theorem hoeffding_range_not_squared
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix a, b, t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 1 and t > 0 and a < b and forall x : point: a <= f(x) <= b
  show Pr(mean - mu >= t) <= exp(-2*m*t^2/(b - a))
  expect refuted

theorem hoeffding_range_not_squared_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix a, b, t : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume m >= 1 and t > 0 and a < b and forall x : point: a <= f(x) <= b
  show Pr(mean - mu >= t) <= exp(-2*m*t^2/(b - a)^2)

theorem sample_size_of_a_mean
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix eps, delta : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume 0 < eps < 1 and 0 < delta < 1/2 and m >= ln(2/delta)/(2*eps) and forall x : point: 0 <= f(x) <= 1
  show Pr(abs(mean - mu) > eps) <= delta
  expect refuted

theorem sample_size_of_a_mean_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix f : point -> real
  fix eps, delta : real
  let mu = E[x ~ D](f(x))
  let v = E[x ~ D]((f(x) - mu)^2)
  let mean = sum(i in 1..m: f(S[i]))/m
  assume 0 < eps < 1 and 0 < delta < 1/2 and m >= ln(2/delta)/(2*eps) and forall x : point: 0 <= f(x) <= 1
  show m >= ln(2/delta)/(2*eps^2) implies Pr(abs(mean - mu) > eps) <= delta

theorem union_bound_as_an_equation
  fix D : distribution
  fix n : nat
  fix B : 1..n -> set
  assume n >= 1
  show D({x : exists i in 1..n: x in B(i)}) = sum(i in 1..n: D(B(i)))
  expect refuted

theorem union_bound_as_an_equation_corrected
  fix D : distribution
  fix n : nat
  fix B : 1..n -> set
  assume n >= 1
  show D({x : exists i in 1..n: x in B(i)}) <= sum(i in 1..n: D(B(i)))

theorem union_bound_with_unscaled_weights
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix H : finite class
  fix w : set -> real
  fix delta : real
  assume 0 < delta < 1 and forall h in H: 0 < w(h) <= 1 and Pr(S misses h) <= w(h)*delta
  show Pr(exists h in H: S misses h) <= delta
  expect refuted

theorem union_bound_with_unscaled_weights_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix H : finite class
  fix w : set -> real
  fix delta : real
  assume 0 < delta < 1 and forall h in H: 0 < w(h) <= 1 and Pr(S misses h) <= w(h)*delta
  show Pr(exists h in H: S misses h) <= delta*sum(h in H: w(h))

theorem prior_has_a_heavy_member
  fix H : finite class
  fix w : set -> real
  assume (forall h in H: w(h) > 0) and sum(h in H: w(h)) = 1
  show sum(h in H: w(h)^2) <= 1/|H|
  expect refuted

theorem prior_has_a_heavy_member_corrected
  fix H : finite class
  fix w : set -> real
  assume (forall h in H: w(h) > 0) and sum(h in H: w(h)) = 1
  show sum(h in H: w(h)^2) >= 1/|H|

theorem maximum_through_a_mean
  fix D : distribution
  fix f, g : point -> real
  assume bounded(f) and bounded(g)
  show E[x ~ D](max(f(x), g(x))) <= max(E[x ~ D](f(x)), E[x ~ D](g(x)))
  expect refuted

theorem maximum_through_a_mean_corrected
  fix D : distribution
  fix f, g : point -> real
  assume bounded(f) and bounded(g)
  show E[x ~ D](max(f(x), g(x))) >= max(E[x ~ D](f(x)), E[x ~ D](g(x)))

theorem maximum_of_a_family
  fix D : distribution
  fix n : nat
  fix X : real -> point -> real
  fix M : point -> real
  fix b : real
  assume n >= 2 and (forall i in 1..n: forall x : point: 0 <= X(i)(x) <= 1)
  assume forall x : point: (exists i in 1..n: M(x) = X(i)(x)) and (forall i in 1..n: X(i)(x) <= M(x))
  assume forall i in 1..n: E[x ~ D](X(i)(x)) <= b
  show E[x ~ D](M(x)) <= b
  expect refuted

theorem maximum_of_a_family_corrected
  fix D : distribution
  fix n : nat
  fix X : real -> point -> real
  fix M : point -> real
  fix b : real
  assume n >= 2 and (forall i in 1..n: forall x : point: 0 <= X(i)(x) <= 1)
  assume forall x : point: (exists i in 1..n: M(x) = X(i)(x)) and (forall i in 1..n: X(i)(x) <= M(x))
  assume forall i in 1..n: E[x ~ D](X(i)(x)) <= b
  show E[x ~ D](M(x)) <= n*b

theorem square_of_a_sum
  fix n : nat
  fix a : real -> real
  assume n >= 1
  show sum(i in 1..n: a(i))^2 <= 2*sum(i in 1..n: a(i)^2)
  expect refuted

theorem square_of_a_sum_corrected
  fix n : nat
  fix a : real -> real
  assume n >= 1
  show sum(i in 1..n: a(i))^2 <= n*sum(i in 1..n: a(i)^2)

theorem training_error_is_unbiased
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  assume m >= 2
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show E(LS(A(S))) = E(L(A(S)))
  expect refuted

theorem training_error_is_unbiased_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  assume m >= 2
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show E(LS(A(S))) <= E(L(A(S)))

theorem erm_loses_one_eps
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  fix eps : real
  assume m >= 1 and best in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show (forall h in H: abs(LS(h) - L(h)) <= eps) implies L(A(S)) <= L(best) + eps
  expect refuted

theorem erm_loses_one_eps_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  fix eps : real
  assume m >= 1 and best in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show (forall h in H: abs(LS(h) - L(h)) <= eps) implies L(A(S)) <= L(best) + 2*eps

theorem erm_without_a_union_bound
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  fix eps : real
  assume m >= 1 and 0 < eps < 1 and c in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show Pr(L(A(S)) > eps) <= (1 - eps)^m
  expect refuted

theorem erm_without_a_union_bound_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, best : set
  fix H : finite class
  fix A : sample -> set
  let L(h) = D(h xor c)
  let LS(h) = freq(S, h xor c)
  fix eps : real
  assume m >= 1 and 0 < eps < 1 and c in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show Pr(L(A(S)) > eps) <= |H|*(1 - eps)^m

theorem consistent_learner_without_a_class
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix A : sample -> set
  fix eps, delta : real
  assume 0 < eps < 1 and 0 < delta < 1 and m >= ln(1/delta)/eps
  assume S misses A(S) xor c
  show Pr(D(A(S) xor c) > eps) <= delta
  expect refuted

theorem consistent_learner_without_a_class_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix A : sample -> set
  fix eps, delta : real
  assume 0 < eps < 1 and 0 < delta < 1 and m >= ln(1/delta)/eps
  assume S misses A(S) xor c
  show Pr(freq(S, A(S) xor c) > eps) <= delta

theorem minimiser_of_a_real_loss
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix H : finite set of T
  fix loss : T -> point -> real
  fix A : sample -> T
  fix best : T
  let L(h) = E[x ~ D](loss(h)(x))
  let LS(h) = sum(i in 1..m: loss(h)(S[i]))/m
  assume m >= 1 and best in H and forall h : T: forall x : point: 0 <= loss(h)(x) <= 1
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show E(L(A(S))) <= L(best)
  expect refuted

theorem minimiser_of_a_real_loss_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix H : finite set of T
  fix loss : T -> point -> real
  fix A : sample -> T
  fix best : T
  let L(h) = E[x ~ D](loss(h)(x))
  let LS(h) = sum(i in 1..m: loss(h)(S[i]))/m
  assume m >= 1 and best in H and forall h : T: forall x : point: 0 <= loss(h)(x) <= 1
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show E(LS(A(S))) <= L(best)

theorem labelled_examples
  fix m : nat
  fix D : distribution on (T * bool)
  draw S ~ D^m
  fix H : finite set of (T -> bool)
  fix A : sequence of (T * bool) -> (T -> bool)
  fix best : T -> bool
  let wrong(h : T -> bool) = {z : T * bool : not (h(first(z)) iff second(z))}
  let L(h) = D(wrong(h))
  let LS(h) = freq(S, wrong(h))
  assume m >= 2 and best in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show L(A(S)) <= LS(best) + abs(L(best) - LS(best))
  expect refuted

theorem labelled_examples_corrected
  fix m : nat
  fix D : distribution on (T * bool)
  draw S ~ D^m
  fix H : finite set of (T -> bool)
  fix A : sequence of (T * bool) -> (T -> bool)
  fix best : T -> bool
  let wrong(h : T -> bool) = {z : T * bool : not (h(first(z)) iff second(z))}
  let L(h) = D(wrong(h))
  let LS(h) = freq(S, wrong(h))
  assume m >= 2 and best in H
  assume A(S) in H and forall h in H: LS(A(S)) <= LS(h)
  show L(A(S)) <= LS(best) + abs(L(A(S)) - LS(A(S)))

theorem class_of_real_functions
  fix D : distribution
  fix F : finite set of (point -> real)
  fix b : real
  assume forall f in F: (forall x : point: 0 <= f(x) <= 1) and E[x ~ D](f(x)) <= b
  show b >= 0 implies Pr[x ~ D](exists f in F: f(x) >= 1/2) <= 2*b
  expect refuted

theorem class_of_real_functions_corrected
  fix D : distribution
  fix F : finite set of (point -> real)
  fix b : real
  assume forall f in F: (forall x : point: 0 <= f(x) <= 1) and E[x ~ D](f(x)) <= b
  show Pr[x ~ D](exists f in F: f(x) >= 1/2) <= 2*b*|F|

theorem size_of_a_union
  fix A, B : finite set of T
  assume |A| >= 2 and |B| >= 2
  show |A union B| >= |A| + |B| - 1
  expect refuted

theorem size_of_a_union_corrected
  fix A, B : finite set of T
  assume |A| >= 2 and |B| >= 2
  show |A union B| >= |A| + |B| - |A inter B|

theorem size_of_an_image
  fix A : finite set of T
  fix f : T -> U
  assume |A| >= 1
  show |{f(x) : x in A}| = |A|
  expect refuted

theorem size_of_an_image_corrected
  fix A : finite set of T
  fix f : T -> U
  assume |A| >= 1
  show |{f(x) : x in A}| <= |A|

theorem traces_of_unions_add
  fix F, G : finite set of set of T
  fix C : finite set of T
  let on(K : set of set of T) = {h inter C : h in K}
  let H = {h : set of T : exists f in F, g in G: h = f union g}
  assume |C| >= 1
  show |on(H)| <= |on(F)| + |on(G)|
  expect refuted

theorem traces_of_unions_add_corrected
  fix F, G : finite set of set of T
  fix C : finite set of T
  let on(K : set of set of T) = {h inter C : h in K}
  let H = {h : set of T : exists f in F, g in G: h = f union g}
  assume |C| >= 1
  show |on(H)| <= |on(F)|*|on(G)|

theorem counting_the_draws_in_a_set
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume m >= 1
  show E(|{i in 1..m : S[i] in A}|^2) = (m*D(A))^2
  expect refuted

theorem counting_the_draws_in_a_set_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume m >= 1
  show E(|{i in 1..m : S[i] in A}|) = m*D(A)

theorem mean_on_the_line
  fix D : distribution on real
  fix f : real -> real
  assume forall x : real: 0 <= f(x) <= 1
  show E[x ~ D](f(x)^2) >= E[x ~ D](f(x))
  expect refuted

theorem mean_on_the_line_corrected
  fix D : distribution on real
  fix f : real -> real
  assume forall x : real: 0 <= f(x) <= 1
  show E[x ~ D](f(x)^2) <= E[x ~ D](f(x))

theorem missing_mass_constant
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix r : nat
  fix C : real -> set
  assume m >= 1
  show E(sum(i in 1..r: if S misses C(i) then D(C(i)) else 0)) <= r/(4.1*m)
  expect refuted

theorem missing_mass_constant_corrected
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix r : nat
  fix C : real -> set
  assume m >= 1
  show E(sum(i in 1..r: if S misses C(i) then D(C(i)) else 0)) <= r/(e*m)
