# One step for each move of the goal-directed prover that the lecture proofs lean on.

# The facts about other sums are kept from the nonlinear solver.
theorem own_facts_first
  fix g, R : real   fix n : nat   fix a, b, c : real -> real
  let M = sum(i in 1..n : a(i)^2)
  let U = sum(i in 1..n : b(i))
  let V = sum(i in 1..n : c(i)^2)
  assume g > 0 and M*g <= U and U^2 <= V and V <= M*R^2 and (M*g)^2 <= M*R^2
  show M <= (R/g)^2

theorem divided_by_a_positive_number
  fix l, c : real   fix m : nat   fix a, b, z : real -> real
  let gap = sum(i in 1..m : a(i))
  let price = sum(i in 1..m : b(i))
  let Z = 1 + sum(i in 1..m : z(i)^2)
  assume l > 0 and m >= 1 and l*gap - price <= ln(Z) <= l^2/(8*m) + c
  show gap <= l/(8*m) + (price + c)/l

theorem complement_with_a_mean
  fix t, delta : real   fix m : nat   fix D : distribution   fix loss : sample -> point -> real
  draw S ~ D^m
  assume m >= 1 and Pr(mean(x in S : loss(S, x)) >= t) <= delta
  show Pr(mean(x in S : loss(S, x)) < t) >= 1 - delta

theorem spread_by_weights
  fix T, m : nat   fix w, wrong : real -> real -> real   fix err : real -> real   fix a : real
  assume forall t in 1..T: sum(i in 1..m : w(t, i)) = 1
  assume forall t in 1..T: err(t) = sum(i in 1..m : if wrong(t, i) > 0 then w(t, i) else 0)
  show forall t in 1..T: sum(i in 1..m : w(t, i)*(if wrong(t, i) > 0 then a else 1)) = 1 - err(t) + a*err(t)

theorem normalised_at_each_step
  fix T, m : nat   fix gain : real -> real -> real
  assume m >= 1
  let w(0, i) = 1/m, w(t + 1, i) = w(t, i)*exp(gain(t, i))/sum(j in 1..m : w(t, j)*exp(gain(t, j)))
  show forall t in 0..T: sum(i in 1..m : w(t, i)) = 1

theorem some_round_meets_the_assumption
  fix T : nat   fix g : real   fix err : real -> real
  assume g >= 0 and forall t in 1..T: 0 < err(t) <= 1/2 - g
  show forall t in 1..T: 4*g^2 < 1

theorem triangle_among_other_norms
  fix d : nat   fix u, v, noise : real^d   fix G : real^d -> real^d
  assume forall p, q in real^d: norm(G(p) - G(q)) <= norm(p - q)
  show norm(G(v) - G(u) + noise) <= norm(G(v) - G(u)) + norm(noise)

theorem product_with_a_sum_of_vectors
  fix m, d : nat   fix x : nat -> real^d   fix w : real^d   fix s : real -> real
  show sum(i in 1..m : s(i)*dot(w, x(i))) = dot(w, sum(i in 1..m : s(i)*x(i)))

theorem mean_of_a_squared_norm
  fix d : nat   fix R : real   fix D : distribution   fix phi : point -> real^d
  assume forall x : point: norm(phi(x)) <= R
  show E[x ~ D](norm(phi(x))^2) <= R^2

theorem vector_by_its_coordinates
  fix d : nat   fix u : real^d
  show u(d + 1) = 0

theorem a_least_value
  fix A : finite set   fix f : point -> real
  assume A != {}
  show exists x in A: forall y in A: f(x) <= f(y)

theorem the_largest_member
  fix m : nat   fix F : real -> real
  let K = {k in 0..m : F(k) <= 1}
  assume K != {}
  show F(max(k in K : k)) <= 1

theorem mean_of_a_function_of_a_count
  fix m : nat   fix D : distribution   fix A : set
  draw S ~ D^m
  show E(1/(1 + hits(S, A))) = sum(k in 0..m : Pr(hits(S, A) = k)/(k + 1))
