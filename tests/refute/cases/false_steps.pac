# False steps of a second course, each under all the assumptions of the proof that it might stand in.

theorem perceptron_bound_not_squared
  fix R, g : real
  fix d, n : nat
  fix x : real -> real^d
  fix y : real -> real
  fix u : real^d
  assume g > 0 and norm(u) = 1
  assume forall t in 1..n: norm(x(t)) <= R and (y(t) = 1 or y(t) = -1) and y(t)*dot(u, x(t)) >= g
  let w(0) = 0, w(t + 1) = if y(t + 1)*dot(w(t), x(t + 1)) <= 0 then w(t) + y(t + 1)*x(t + 1) else w(t)
  let M(t) = sum(k in 1..t : if y(k)*dot(w(k - 1), x(k)) <= 0 then 1 else 0)
  assume n >= 1
  show M(n) <= R/g

theorem perceptron_cross_term_dropped
  fix R, g : real
  fix d, n, t : nat
  fix x : real -> real^d
  fix y : real -> real
  fix u : real^d
  assume g > 0 and norm(u) = 1
  assume forall k in 1..n: norm(x(k)) <= R and (y(k) = 1 or y(k) = -1) and y(k)*dot(u, x(k)) >= g
  let w(0) = 0, w(k + 1) = if y(k + 1)*dot(w(k), x(k + 1)) <= 0 then w(k) + y(k + 1)*x(k + 1) else w(k)
  assume 1 <= t <= n and y(t)*dot(w(t - 1), x(t)) <= 0
  show norm(w(t))^2 = norm(w(t - 1))^2 + norm(x(t))^2

theorem perceptron_invariant_with_the_norm_not_squared
  fix R, g : real
  fix d, n : nat
  fix x : real -> real^d
  fix y : real -> real
  fix u : real^d
  assume g > 0 and norm(u) = 1
  assume forall t in 1..n: norm(x(t)) <= R and (y(t) = 1 or y(t) = -1) and y(t)*dot(u, x(t)) >= g
  let w(0) = 0, w(t + 1) = if y(t + 1)*dot(w(t), x(t + 1)) <= 0 then w(t) + y(t + 1)*x(t + 1) else w(t)
  let M(t) = sum(k in 1..t : if y(k)*dot(w(k - 1), x(k)) <= 0 then 1 else 0)
  show forall t : nat: t <= n implies dot(u, w(t)) >= M(t)*g and norm(w(t))^2 <= M(t)*R

theorem perceptron_in_the_plane_gains_every_round
  fix R, g : real
  fix n : nat
  fix x : real -> real^2
  fix y : real -> real
  fix u : real^2
  assume g > 0 and norm(u) = 1
  assume forall t in 1..n: norm(x(t)) <= R and (y(t) = 1 or y(t) = -1) and y(t)*dot(u, x(t)) >= g
  let w(0) = 0, w(t + 1) = if y(t + 1)*dot(w(t), x(t + 1)) <= 0 then w(t) + y(t + 1)*x(t + 1) else w(t)
  show dot(u, w(n)) >= n*g

theorem hedge_without_the_second_order_term
  fix h : real
  fix N, T : nat
  fix loss : real -> real -> real
  assume h > 0 and N >= 1
  assume forall t in 1..T, i in 1..N: 0 <= loss(t, i) <= 1
  let w(0, i) = 1, w(t + 1, i) = w(t, i)*exp(-h*loss(t + 1, i))
  let W(t) = sum(i in 1..N : w(t, i))
  let paid(t) = sum(i in 1..N : w(t - 1, i)/W(t - 1)*loss(t, i))
  show forall t in 1..T: ln(W(t)/W(t - 1)) <= -h*paid(t)

theorem hedge_weights_off_by_one_round
  fix h : real
  fix N : nat
  fix loss : real -> real -> real
  assume h > 0 and N >= 1
  let w(0, i) = 1, w(t + 1, i) = w(t, i)*exp(-h*loss(t + 1, i))
  show forall t : nat: forall i in 1..N: w(t, i) = exp(-h*sum(k in 1..t : loss(k - 1, i)))

theorem hedge_best_expert_of_each_round
  fix h : real
  fix N, T : nat
  fix loss : real -> real -> real
  assume h > 0 and N >= 1
  assume forall t in 1..T, i in 1..N: 0 <= loss(t, i) <= 1
  let w(0, i) = 1, w(t + 1, i) = w(t, i)*exp(-h*loss(t + 1, i))
  show max(i in 1..N : w(T, i)) >= exp(-h*sum(t in 1..T : min(i in 1..N : loss(t, i))))

theorem massart_mean_and_max_swapped
  fix r : real
  fix m : nat
  fix A : finite set of real^m
  draw s ~ signs^m
  assume m >= 1 and r > 0 and |A| >= 2 and forall a in A: norm(a) <= r
  let corr(a : real^m) = sum(i in 1..m : s[i]*a[i])
  let t = sqrt(2*ln(|A|))/r
  show E(max(a in A : exp(t*corr(a)))) <= max(a in A : E(exp(t*corr(a))))

theorem massart_without_the_two
  fix r : real
  fix m : nat
  fix A : finite set of real^m
  draw s ~ signs^m
  assume m >= 1 and r >= 0 and |A| >= 1 and forall a in A: norm(a) <= r
  show E(max(a in A : sum(i in 1..m : s[i]*a[i]))) <= r*sqrt(ln(|A|))

theorem correlation_at_most_the_norm
  fix m : nat
  fix a : real^m
  draw s ~ signs^m
  show sum(i in 1..m : s[i]*a[i]) <= norm(a)

theorem rademacher_sup_and_mean_swapped
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix F : set of (point -> real)
  assume 0 < delta < 1 and m >= 1 and F != {}
  assume forall f in F: forall x : point: 0 <= f(x) <= 1
  let gap(f) = E[x ~ D](f(x)) - mean(x in S : f(x))
  show E(sup(f in F : gap(f))) <= sup(f in F : E(gap(f)))

theorem symmetrisation_without_the_two
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix F : set of (point -> real)
  assume m >= 1 and F != {}
  assume forall f in F: forall x : point: 0 <= f(x) <= 1
  let Rad = E(E[s ~ signs^m](sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m)))
  show E(sup(f in F : E[x ~ D](f(x)) - mean(x in S : f(x)))) <= Rad/2

theorem one_draw_changes_the_gap_too_little
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix F : set of (point -> real)
  assume m >= 1 and F != {}
  assume forall f in F: forall x : point: 0 <= f(x) <= 1
  let gap(R : sample) = sup(f in F : E[x ~ D](f(x)) - mean(x in R : f(x)))
  show forall i in 1..m: forall z : point: abs(gap(replace(S, i, z)) - gap(S)) <= 1/m^2

theorem ghost_sample_has_the_same_mean
  fix m : nat
  fix D : distribution
  draw S ~ D^m, V ~ D^m
  fix f : point -> real
  assume m >= 1
  show mean(x in S : f(x)) = mean(x in V : f(x))

theorem ghost_sample_adds_no_variance
  fix m : nat
  fix D : distribution
  draw S ~ D^m, V ~ D^m
  fix f : point -> real
  assume m >= 2
  show Var(mean(x in S : f(x)) - mean(x in V : f(x))) <= Var[S](mean(x in S : f(x)))

theorem one_draw_taken_for_two
  fix D : distribution
  draw x ~ D, z ~ D
  fix f, g : point -> real
  show E(f(x)*g(x)) = E(f(x)*g(z))

theorem places_taken_to_have_one_law
  fix m : nat
  fix p : real -> real
  assume m >= 1 and forall i in 1..m: 0 < p(i) < 1
  draw X ~ [bernoulli(p(i)) for i in 1..m]
  show Var(sum(i in 1..m : X[i])) = m*p(1)*(1 - p(1))

theorem base_rate_lost
  fix theta, mu, nu, v : real
  fix D : distribution
  draw x ~ D
  fix c : set
  fix f : point -> real
  assume forall z : point: 0 <= f(z) <= 1
  assume mu < theta < nu <= 1 and v > 0
  let flagged = f(x) >= theta
  assume Pr(x in c) > 0 and Pr(flagged) > 0
  assume E(f(x)) <= mu and Var(f(x)) <= v and E(f(x) given x in c) >= nu
  show Pr(x in c given flagged) = Pr(flagged given x in c)

theorem variance_of_a_count
  fix m : nat
  fix D : distribution on real
  draw S ~ D^m
  fix A : set
  show Var(hits(S, A)) = m^2*D(A)*(1 - D(A))

theorem jensen_the_wrong_way
  fix n : nat
  fix w, x : real -> real
  assume n >= 2 and sum(i in 1..n : w(i)) = 1 and forall i in 1..n: w(i) > 0 and x(i) > 0
  show ln(sum(i in 1..n : w(i)*x(i))) <= sum(i in 1..n : w(i)*ln(x(i)))

theorem divergence_taken_to_be_symmetric
  fix n : nat
  fix p, q : real -> real
  assume n >= 3 and sum(i in 1..n : p(i)) = 1 and sum(i in 1..n : q(i)) = 1
  assume forall i in 1..n: p(i) > 0 and q(i) > 0
  show sum(i in 1..n : p(i)*ln(p(i)/q(i))) = sum(i in 1..n : q(i)*ln(q(i)/p(i)))

theorem pinsker_with_too_large_a_constant
  fix p, q : real
  assume 0 <= p <= 1 and 0 < q < 1
  show kl(p, q) >= 3*(p - q)^2

theorem gibbs_weights_with_the_wrong_sign
  fix h : real
  fix N : nat
  fix loss : real -> real
  assume h > 0 and N >= 1
  draw k ~ weighted(i in 1..N : exp(h*loss(i)))
  show E(loss(k)) <= sum(i in 1..N : loss(i))/N

theorem adaboost_normaliser_without_the_two
  fix m, T : nat
  fix y : real -> real
  fix h : real -> real -> real
  assume m >= 1 and forall i in 1..m: (y(i) = 1 or y(i) = -1) and forall t in 1..T: h(t, i) = 1 or h(t, i) = -1
  let err(q : real -> real, t) = sum(i in 1..m : if y(i) != h(t, i) then q(i) else 0)
  let tilted(q : real -> real, t, i) = q(i)*exp(-ln((1 - err(q, t))/err(q, t))/2*y(i)*h(t, i))
  let start = fun(i in real : 1/m)
  assume T >= 1 and 0 < err(start, 1) < 1/2
  show sum(i in 1..m : tilted(start, 1, i)) <= sqrt(err(start, 1)*(1 - err(start, 1)))

theorem adaboost_weights_never_grow
  fix m, T : nat
  fix y, a : real -> real
  fix h : real -> real -> real
  assume m >= 1 and forall i in 1..m: (y(i) = 1 or y(i) = -1) and forall t in 1..T: h(t, i) = 1 or h(t, i) = -1
  let q(0, i) = 1/m, q(t + 1, i) = q(t, i)*exp(-a(t + 1)*y(i)*h(t + 1, i))/sum(j in 1..m : q(t, j)*exp(-a(t + 1)*y(j)*h(t + 1, j)))
  assume T >= 2 and forall t in 1..T: a(t) > 0 and sum(i in 1..m : if y(i) != h(t, i) then q(t - 1, i) else 0) < 1/2
  show forall i in 1..m: q(T, i) <= q(T - 1, i)

theorem gradient_descent_without_the_step_term
  fix h, G, B : real
  fix d, T : nat
  fix w, v : real -> real^d
  fix u : real^d
  assume h > 0 and T >= 3 and d >= 2 and norm(u) <= B and w(1) = 0
  assume forall t in 1..T: w(t + 1) = w(t) - h*v(t) and norm(v(t)) <= G
  show sum(t in 1..T : dot(w(t) - u, v(t))) <= B^2/(2*h)

theorem unit_vectors_at_an_angle_taken_to_be_equal
  fix d : nat
  fix u, v : real^d
  assume norm(u) = 1 and norm(v) = 1 and dot(u, v) > 1/2
  show u = v

theorem norm_of_a_mean_of_vectors
  fix R : real
  fix d, m : nat
  fix D : distribution
  draw S ~ D^m
  fix phi : point -> real^d
  assume m >= 1 and forall x : point: norm(phi(x)) <= R
  show E[s ~ signs^m](norm(sum(i in 1..m : s[i]*phi(S[i])))) <= R

theorem drawn_vectors_lie_close_together
  fix d, m : nat
  fix D : distribution on real^d
  draw S ~ D^m
  assume m >= 2 and d >= 2
  show norm(S[1] - S[2]) <= norm(S[1])

theorem product_of_means
  fix m : nat
  draw s ~ signs^m
  assume m >= 1
  show E(prod(i in 1..m : 1 + s[1]/2)) = prod(i in 1..m : E(1 + s[i]/2))

theorem halving_keeps_half
  fix n : nat
  fix H : finite class
  fix c : set
  fix x : real -> point
  assume c in H and |H| >= 2
  let V(0) = H, V(t + 1) = {g in V(t) : x(t + 1) in g iff x(t + 1) in c}
  show forall t in 1..n: |V(t)| <= |V(t - 1)|/2

theorem logarithm_of_a_signed_sum
  fix m : nat
  draw s ~ signs^m
  assume m >= 3
  show E(ln(m + 1 + sum(i in 1..m : s[i]))) >= ln(m + 1)
