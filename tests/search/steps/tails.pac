# Steps that cite the tail bounds by name, in the many ways that such a step is written.

theorem mean_in_unit_range
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t : real
  assume m >= 1 and t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr(E[x ~ D](f(x)) - mean(x in S : f(x)) > t) <= exp(-2*m*t^2)
proof
  have Pr(E[x ~ D](f(x)) - mean(x in S : f(x)) > t) <= exp(-2*m*t^2) by hoeffding
qed

theorem both_tails_in_any_range
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t, a, b : real
  assume m >= 1 and t >= 0 and a < b and forall x : point: a <= f(x) <= b
  show Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) >= t) <= 2*exp(-2*m*t^2/(b - a)^2)
proof
  have Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) >= t) <= 2*exp(-2*m*t^2/(b - a)^2) by hoeffding
qed

theorem solved_for_delta
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix B, delta : real
  assume m >= 1 and 0 < delta < 1 and B > 0 and forall x : point: abs(f(x)) <= B
  let t = B*sqrt(2*ln(2/delta)/m)
  show Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) <= t) >= 1 - delta
proof
  have Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) <= t) >= 1 - delta by hoeffding
qed

theorem mean_over_the_sample
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t : real
  assume m >= 1 and t >= 0 and forall x : point: 0 <= f(x) <= 1
  let total = sum(i in 1..m : f(S[i]))
  show Pr(total <= E(total) - t) <= exp(-2*t^2/m)
proof
  have Pr(total <= E(total) - t) <= exp(-2*t^2/m) by hoeffding
qed

theorem sample_size
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix eps, delta : real
  assume 0 < delta < 1 and eps > 0 and m >= ln(2/delta)/(2*eps^2) and m >= 1 and forall x : point: 0 <= f(x) <= 1
  let gap = mean(x in S : f(x)) - E[x ~ D](f(x))
  show Pr(-eps < gap < eps) >= 1 - delta
proof
  have Pr(-eps < gap < eps) >= 1 - delta by hoeffding
qed

theorem counted_hits
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix A : set
  fix t : real
  assume m >= 1 and t > 0
  show Pr(hits(S, A) >= m*D(A) + t) <= exp(-2*t^2/m)
proof
  have Pr(hits(S, A) >= m*D(A) + t) <= exp(-2*t^2/m) by hoeffding
qed

theorem two_frequencies
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix A, B : set
  fix eps : real
  assume m >= 1 and eps > 0 and D(A) + eps <= D(B)
  show Pr(freq(S, A) >= freq(S, B)) <= exp(-m*eps^2/2)
proof
  have Pr(freq(S, A) >= freq(S, B)) <= exp(-m*eps^2/2) by hoeffding
qed

theorem difference_of_losses
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f, g : point -> real
  fix t : real
  assume m >= 1 and t > 0 and forall x : point: 0 <= f(x) <= 1 and 0 <= g(x) <= 1
  let risk(h : point -> real) = E[x ~ D](h(x))
  show Pr(mean(x in S : f(x) - g(x)) - (risk(f) - risk(g)) >= t) <= exp(-m*t^2/2)
proof
  have Pr(mean(x in S : f(x) - g(x)) - (risk(f) - risk(g)) >= t) <= exp(-m*t^2/2) by hoeffding
qed

theorem zero_one_loss
  fix m : nat   fix D : distribution on (T * bool)   draw S ~ D^m
  fix h : T -> bool
  fix delta : real
  assume m >= 1 and 0 < delta < 1
  let err = Pr[z ~ D](h(first(z)) != second(z))
  let emp = mean(z in S : if h(first(z)) != second(z) then 1 else 0)
  show Pr(err > emp + sqrt(ln(1/delta)/(2*m))) <= delta
proof
  have Pr(err > emp + sqrt(ln(1/delta)/(2*m))) <= delta by hoeffding
qed

theorem squared_loss
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix h, y : point -> real
  fix t, B : real
  assume m >= 1 and t > 0 and B > 0 and forall x : point: abs(h(x)) <= B and abs(y(x)) <= B
  let loss(x : point) = (h(x) - y(x))^2
  show Pr(E[x ~ D](loss(x)) - mean(x in S : loss(x)) >= t) <= exp(-m*t^2/(8*B^4))
proof
  have Pr(E[x ~ D](loss(x)) - mean(x in S : loss(x)) >= t) <= exp(-m*t^2/(8*B^4)) by hoeffding
qed

theorem weighted_signs
  fix m : nat   draw s ~ signs^m
  fix w : real -> real
  fix t : real
  let W = sum(i in 1..m : w(i)^2)
  assume t >= 0 and W > 0
  show Pr(abs(sum(i in 1..m : w(i)*s[i])) >= t) <= 2*exp(-t^2/(2*W))
proof
  have Pr(abs(sum(i in 1..m : w(i)*s[i])) >= t) <= 2*exp(-t^2/(2*W)) by hoeffding
qed

theorem signs_and_a_vector
  fix m : nat   draw s ~ signs^m
  fix a : real^m
  fix t : real
  assume t >= 0 and norm(a) = 1
  show Pr(sum(i in 1..m : s[i]*a[i]) > t) <= exp(-t^2/2)
proof
  have Pr(sum(i in 1..m : s[i]*a[i]) > t) <= exp(-t^2/2) by hoeffding
qed

theorem majority_of_coins
  fix m : nat   fix g : real
  assume m >= 1 and 0 < g < 1/2
  draw X ~ bernoulli(1/2 + g)^m
  show Pr(sum(i in 1..m : X[i]) <= m/2) <= exp(-2*m*g^2)
proof
  have Pr(sum(i in 1..m : X[i]) <= m/2) <= exp(-2*m*g^2) by hoeffding
qed

theorem coins_that_differ
  fix m : nat   fix t : real   fix p : real -> real
  assume m >= 1 and t >= 0 and forall i in 1..m: 0 <= p(i) <= 1
  draw X ~ [bernoulli(p(i)) for i in 1..m]
  show Pr(mean(x in X : x) - sum(i in 1..m : p(i))/m >= t) <= exp(-2*m*t^2)
proof
  have Pr(mean(x in X : x) - sum(i in 1..m : p(i))/m >= t) <= exp(-2*m*t^2) by hoeffding
qed

theorem laws_with_one_mean
  fix m : nat   fix P : real -> distribution   draw X ~ [P(i) for i in 1..m]
  fix f : point -> real
  fix t, mu : real
  assume m >= 1 and t >= 0 and forall x : point: 0 <= f(x) <= 1
  assume forall i in 1..m: E(f(X[i])) = mu
  show Pr(abs(mean(x in X : f(x)) - mu) > t) <= 2*exp(-2*m*t^2)
proof
  have Pr(abs(mean(x in X : f(x)) - mu) > t) <= 2*exp(-2*m*t^2) by hoeffding
qed

theorem bound_on_the_mean
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix p, t : real
  assume m >= 1 and t >= 0 and (forall x : point: 0 <= f(x) <= 1) and E[x ~ D](f(x)) <= p
  show Pr(mean(x in S : f(x)) >= p + t) <= exp(-2*m*t^2)
proof
  have Pr(mean(x in S : f(x)) >= p + t) <= exp(-2*m*t^2) by hoeffding
qed

theorem held_out
  fix m, n : nat   fix D : distribution   draw S ~ D^m, V ~ D^n
  fix loss : sample -> point -> real
  fix t : real
  assume n >= 1 and t > 0 and forall R : sample, x : point: 0 <= loss(R, x) <= 1
  let gap = E[x ~ D](loss(S, x)) - mean(x in V : loss(S, x))
  show Pr[V](gap >= t) <= exp(-2*n*t^2)
proof
  have Pr[V](gap >= t) <= exp(-2*n*t^2) by hoeffding
qed

theorem importance_weights
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix w, f : point -> real
  fix t, W : real
  assume m >= 1 and t > 0 and W > 0 and forall x : point: 0 <= f(x) <= 1 and 0 <= w(x) <= W
  show Pr(abs((1/m)*sum(i in 1..m : w(S[i])*f(S[i])) - E[x ~ D](w(x)*f(x))) >= t)
    <= 2*exp(-2*m*t^2/W^2)
proof
  have Pr(abs((1/m)*sum(i in 1..m : w(S[i])*f(S[i])) - E[x ~ D](w(x)*f(x))) >= t)
    <= 2*exp(-2*m*t^2/W^2) by hoeffding
qed

theorem width_for_each
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix H : finite set of U   fix loss : U -> point -> real   fix p : U -> real
  fix delta : real
  assume m >= 1 and 0 < delta < 1 and (forall h in H: 0 < p(h) <= 1) and forall h in H, x : point: 0 <= loss(h, x) <= 1
  let width(h : U) = sqrt((ln(1/p(h)) + ln(1/delta))/(2*m))
  show forall h in H: Pr(E[x ~ D](loss(h, x)) > mean(x in S : loss(h, x)) + width(h)) <= p(h)*delta
proof
  have forall h in H: Pr(E[x ~ D](loss(h, x)) > mean(x in S : loss(h, x)) + width(h)) <= p(h)*delta by hoeffding
qed

theorem chosen_on_other_data
  fix m, n : nat   fix D : distribution   draw S ~ D^m, V ~ D^n
  fix A : sample -> set   fix c : set
  fix t : real
  assume m >= 1 and t > 0
  let wrong = A(V) xor c
  show Pr(abs(freq(S, wrong) - D(wrong)) > t) <= 2*exp(-2*m*t^2)
proof
  have Pr(abs(freq(S, wrong) - D(wrong)) > t) <= 2*exp(-2*m*t^2) by hoeffding
qed

theorem first_draws
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix n : nat
  fix t : real
  assume t > 0 and 1 <= n <= m and forall x : point: 0 <= f(x) <= 1
  show Pr(sum(i in 1..n : f(S[i]))/n - E[x ~ D](f(x)) >= t) <= exp(-2*n*t^2)
proof
  have Pr(sum(i in 1..n : f(S[i]))/n - E[x ~ D](f(x)) >= t) <= exp(-2*n*t^2) by hoeffding
qed

theorem numbers_given
  fix D : distribution   draw S ~ D^1000
  fix f : point -> real
  assume forall x : point: 0 <= f(x) <= 1
  show Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) > 0.05) <= 0.02
proof
  have Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) > 0.05) <= 0.02 by hoeffding
qed

theorem clipped_loss
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t, B : real
  assume m >= 1 and t > 0 and B > 0
  let loss(x : point) = min(B, max(0, 1 - f(x)))
  show Pr(E[x ~ D](loss(x)) - mean(x in S : loss(x)) > t) <= exp(-2*m*t^2/B^2)
proof
  have Pr(E[x ~ D](loss(x)) - mean(x in S : loss(x)) > t) <= exp(-2*m*t^2/B^2) by hoeffding
qed

theorem ghost_swaps
  fix m : nat   fix D : distribution   draw S ~ D^m, V ~ D^m, s ~ signs^m
  fix f : point -> real
  fix t : real
  assume m >= 1 and t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr[s](abs(sum(i in 1..m : s[i]*(f(S[i]) - f(V[i])))/m) > t) <= 2*exp(-m*t^2/2)
proof
  have Pr[s](abs(sum(i in 1..m : s[i]*(f(S[i]) - f(V[i])))/m) > t) <= 2*exp(-m*t^2/2) by hoeffding
qed

theorem heavy_and_unseen
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix A : set
  fix eps : real
  assume m >= 1 and eps > 0
  show Pr(D(A) > 2*eps and freq(S, A) <= eps) <= exp(-2*m*eps^2)
proof
  have Pr(D(A) > 2*eps and freq(S, A) <= eps) <= exp(-2*m*eps^2) by hoeffding
qed

theorem median_of_blocks
  fix k, n : nat   fix D : distribution   draw B ~ (D^n)^k   fix bad : set of sample
  assume k >= 1 and Pr[R ~ D^n](R in bad) <= 1/4
  show Pr(|{j in 1..k : B[j] in bad}| >= k/2) <= exp(-k/8)
proof
  have Pr(|{j in 1..k : B[j] in bad}| >= k/2) <= exp(-k/8) by hoeffding
qed

theorem confidence_at_each_time
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix delta : real
  assume 0 < delta < 1 and forall x : point: 0 <= f(x) <= 1
  let width(n) = sqrt(ln(2*m/delta)/(2*n))
  show forall n in 1..m: Pr(abs(sum(i in 1..n : f(S[i]))/n - E[x ~ D](f(x))) > width(n)) <= delta/m
proof
  have forall n in 1..m: Pr(abs(sum(i in 1..n : f(S[i]))/n - E[x ~ D](f(x))) > width(n)) <= delta/m by hoeffding
qed

theorem with_no_hint
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t : real
  assume m >= 1 and t > 0 and forall x : point: 0 <= f(x) <= 1
  show Pr(sum(i in 1..m : f(S[i]))/m - E[x ~ D](f(x)) >= t) <= exp(-2*m*t^2)
proof
  have Pr(sum(i in 1..m : f(S[i]))/m - E[x ~ D](f(x)) >= t) <= exp(-2*m*t^2)
qed

theorem centred_moment
  fix D : distribution   draw x ~ D
  fix f : point -> real
  fix s, c : real
  assume abs(f(x)) <= c
  assume E(f(x)) = 0
  show E(exp(s*f(x))) <= exp(s^2*c^2/2)
proof
  have E(exp(s*f(x))) <= exp(s^2*c^2/2) by hoeffding_lemma
qed

theorem moment_of_one_place
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix l : real
  assume m >= 1 and forall x : point: 0 <= f(x) <= 1
  show forall i in 1..m: ln(E(exp(l*(E[x ~ D](f(x)) - f(S[i]))/m))) <= l^2/(8*m^2)
proof
  have forall i in 1..m: ln(E(exp(l*(E[x ~ D](f(x)) - f(S[i]))/m))) <= l^2/(8*m^2) by hoeffding_lemma
qed

theorem moment_of_a_difference
  fix D : distribution
  fix f, g : point -> real
  fix s : real
  assume forall x : point: 0 <= f(x) <= 1 and 0 <= g(x) <= 1
  show E[x ~ D](exp(s*(f(x) - g(x)))) <= exp(s*E[x ~ D](f(x) - g(x)) + s^2/2)
proof
  have E[x ~ D](exp(s*(f(x) - g(x)))) <= exp(s*E[x ~ D](f(x) - g(x)) + s^2/2) by hoeffding_lemma
qed

theorem moment_with_weights
  fix N : nat   fix p, l : real -> real
  fix h : real
  assume sum(i in 1..N : p(i)) = 1 and forall i in 1..N: p(i) > 0 and 0 <= l(i) <= 1
  show ln(sum(i in 1..N : p(i)*exp(-h*l(i)))) <= -h*sum(i in 1..N : p(i)*l(i)) + h^2/8
proof
  have ln(sum(i in 1..N : p(i)*exp(-h*l(i)))) <= -h*sum(i in 1..N : p(i)*l(i)) + h^2/8 by hoeffding_lemma
qed

theorem moment_with_any_weights
  fix N : nat   fix w, l : real -> real
  fix h : real
  let W = sum(i in 1..N : w(i))
  assume N >= 1 and forall i in 1..N: w(i) > 0 and -1 <= l(i) <= 1
  show sum(i in 1..N : w(i)*exp(h*l(i))) <= W*exp(h*sum(i in 1..N : w(i)/W*l(i)) + h^2/2)
proof
  have sum(i in 1..N : w(i)*exp(h*l(i))) <= W*exp(h*sum(i in 1..N : w(i)/W*l(i)) + h^2/2) by hoeffding_lemma
qed

theorem moment_of_an_average
  fix N : nat   fix l : real -> real
  fix h : real
  assume N >= 1 and forall i in 1..N: 0 <= l(i) <= 1
  show sum(i in 1..N : exp(-h*l(i)))/N <= exp(-h*sum(i in 1..N : l(i))/N + h^2/8)
proof
  have sum(i in 1..N : exp(-h*l(i)))/N <= exp(-h*sum(i in 1..N : l(i))/N + h^2/8) by hoeffding_lemma
qed

theorem small_variance
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t, v : real
  assume m >= 1 and t > 0 and (forall x : point: 0 <= f(x) <= 1) and Var[x ~ D](f(x)) <= v
  show Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) >= t) <= 2*exp(-m*t^2/(2*v + 2*t/3))
proof
  have Pr(abs(mean(x in S : f(x)) - E[x ~ D](f(x))) >= t) <= 2*exp(-m*t^2/(2*v + 2*t/3)) by bernstein
qed

theorem rare_event
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix A : set
  fix t : real
  assume m >= 1 and t > 0
  let p = D(A)
  show Pr(p - freq(S, A) > t) <= exp(-m*t^2/(2*p + 2*t/3))
proof
  have Pr(p - freq(S, A) > t) <= exp(-m*t^2/(2*p + 2*t/3)) by bernstein
qed

theorem variance_itself
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix t : real
  assume m >= 1 and t > 0 and forall x : point: 0 <= f(x) <= 1
  let v = Var[x ~ D](f(x))
  show Pr(mean(x in S : f(x)) <= E[x ~ D](f(x)) + t) >= 1 - exp(-m*t^2/(2*(v + t/3)))
proof
  have Pr(mean(x in S : f(x)) <= E[x ~ D](f(x)) + t) >= 1 - exp(-m*t^2/(2*(v + t/3))) by bernstein
qed

theorem coins_by_variance
  fix m : nat   fix p, t : real
  assume m >= 1 and 0 < p < 1 and t > 0
  draw X ~ bernoulli(p)^m
  show Pr(mean(x in X : x) - p >= t) <= exp(-m*t^2/(2*p*(1 - p) + 2*t/3))
proof
  have Pr(mean(x in X : x) - p >= t) <= exp(-m*t^2/(2*p*(1 - p) + 2*t/3)) by bernstein
qed

theorem differences_of_one_size
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix g : sample -> real
  fix t, c : real
  assume m >= 1 and t >= 0 and c > 0 and bounded(g)
  assume forall i in 1..m, z : point: abs(g(S) - g(replace(S, i, z))) <= c
  show Pr(abs(g(S) - E(g(S))) > t) <= 2*exp(-2*t^2/(m*c^2))
proof
  have Pr(abs(g(S) - E(g(S))) > t) <= 2*exp(-2*t^2/(m*c^2)) by mcdiarmid
qed

theorem differences_on_one_side
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix g : sample -> real
  fix delta : real
  assume m >= 1 and 0 < delta < 1 and forall R : sample: 0 <= g(R) <= 1
  assume forall R : sample, i in 1..m, z : point: length(R) = m implies g(R) - g(replace(R, i, z)) <= 2/m
  show Pr(E(g(S)) <= g(S) + sqrt(2*ln(1/delta)/m)) >= 1 - delta
proof
  have Pr(E(g(S)) <= g(S) + sqrt(2*ln(1/delta)/m)) >= 1 - delta by mcdiarmid
qed

theorem samples_that_differ_once
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix g : sample -> real
  fix c : real -> real
  fix t, C : real
  assume t >= 0 and C > 0 and sum(i in 1..m : c(i)^2) <= C and bounded(g)
  assume forall R, W : sample, i in 1..m:
    length(R) = m and length(W) = m and (forall j in 1..m: j != i implies R[j] = W[j]) implies abs(g(R) - g(W)) <= c(i)
  show Pr(g(S) >= E(g(S)) + t) <= exp(-2*t^2/C)
proof
  have Pr(g(S) >= E(g(S)) + t) <= exp(-2*t^2/C) by mcdiarmid
qed

theorem mean_with_a_bound
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix g : sample -> real
  fix t, b, beta : real
  assume m >= 1 and t > 0 and beta >= 0 and bounded(g) and E(g(S)) <= b
  assume forall i in 1..m, z : point: abs(g(replace(S, i, z)) - g(S)) <= 2*beta + 1/m
  show Pr(g(S) > b + t) <= exp(-2*m*t^2/(2*m*beta + 1)^2)
proof
  have Pr(g(S) > b + t) <= exp(-2*m*t^2/(2*m*beta + 1)^2) by mcdiarmid
qed

theorem function_of_signs
  fix m : nat   fix D : distribution   draw S ~ D^m, s ~ signs^m
  fix g : sample -> sequence of real -> real
  fix t : real
  assume m >= 1 and t >= 0 and 0 <= g(S, s) <= 1
  assume forall i in 1..m, z in {-1, 1}: abs(g(S, replace(s, i, z)) - g(S, s)) <= 2/m
  show Pr[s](E[s](g(S, s)) - g(S, s) >= t) <= exp(-m*t^2/2)
proof
  have Pr[s](E[s](g(S, s)) - g(S, s) >= t) <= exp(-m*t^2/2) by mcdiarmid
qed

theorem differences_by_prefix
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix d : real -> sample -> real
  fix t : real
  assume m >= 1 and t >= 0 and forall i in 1..m: abs(d(i, S)) <= 1
  assume forall i in 1..m: E[z ~ D](d(i, replace(S, i, z))) = 0
  assume forall i in 1..m, R, W : sample:
    length(R) = m and length(W) = m and (forall j in 1..i: R[j] = W[j]) implies d(i, R) = d(i, W)
  show Pr(abs(sum(i in 1..m : d(i, S))) >= t) <= 2*exp(-t^2/(2*m))
proof
  have Pr(abs(sum(i in 1..m : d(i, S))) >= t) <= 2*exp(-t^2/(2*m)) by azuma
qed

theorem online_to_batch
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix loss : sample -> point -> real
  fix delta : real
  assume m >= 1 and 0 < delta < 1 and forall R : sample, x : point: 0 <= loss(R, x) <= 1
  let past(i) = [S[j] for j in 1..i - 1]
  let risk = sum(i in 1..m : E[x ~ D](loss(past(i), x)))/m
  let paid = sum(i in 1..m : loss(past(i), S[i]))/m
  show Pr(risk <= paid + sqrt(2*ln(1/delta)/m)) >= 1 - delta
proof
  have Pr(risk <= paid + sqrt(2*ln(1/delta)/m)) >= 1 - delta by azuma
qed

theorem stakes_by_recursion
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix f : point -> real
  fix next : real -> point -> real   fix stake : real -> real
  fix t : real
  assume m >= 1 and t >= 0 and (forall x : point: abs(f(x)) <= 1) and E[x ~ D](f(x)) = 0
  assume forall y : real: 0 <= stake(y) <= 1
  let w(0) = 0, w(k + 1) = next(w(k), S[k + 1])
  show Pr(sum(i in 1..m : stake(w(i - 1))*f(S[i])) >= t) <= exp(-t^2/(2*m))
proof
  have Pr(sum(i in 1..m : stake(w(i - 1))*f(S[i])) >= t) <= exp(-t^2/(2*m)) by azuma
qed

theorem martingale_from_zero
  fix m : nat   fix D : distribution   draw S ~ D^m
  fix M : real -> sample -> real
  fix t, c : real
  assume m >= 1 and t >= 0 and c > 0 and forall i in 0..m: bounded(M(i))
  assume forall i in 1..m: abs(M(i, S) - M(i - 1, S)) <= c and E[z ~ D](M(i, replace(S, i, z))) = M(i - 1, S)
  assume forall i in 0..m, j in i + 1..m, z : point: M(i, replace(S, j, z)) = M(i, S)
  assume M(0, S) = 0
  show Pr(M(m, S) >= t) <= exp(-t^2/(2*m*c^2))
proof
  have Pr(M(m, S) >= t) <= exp(-t^2/(2*m*c^2)) by azuma
qed
