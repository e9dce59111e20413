# Hoeffding's lemma, Chernoff's method, and Hoeffding's inequality for a sum of bounded terms.
import "draws.pac"
import "recursion.pac"

lemma abs_on_both_sides
  fix x : real
  show -abs(x) <= x <= abs(x)
  rule for abs(x)

lemma bounded_by_clipping
  fix A : set of T   fix f, g, h : T -> real
  assume bounded(x in A : f(x)) and bounded(x in A : g(x))
  show bounded(x in A : min(f(x), max(g(x), h(x)))) and bounded(x in A : max(f(x), min(g(x), h(x))))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  obtain v with forall x in A: abs(g(x)) <= v
  have bounded(x in A : min(f(x), max(g(x), h(x))))
  have bounded(x in A : max(f(x), min(g(x), h(x))))
qed

lemma second_draw_first
  fix P : distribution on T   fix Q : distribution on U   fix A : set of (T * U)
  show product(P, Q)(A) = E[y ~ Q](Pr[x ~ P]((x, y) in A))
  rule backward

lemma chord_below_exponential
  fix a, b, y : real
  assume a <= y <= b and a < b
  show ((b - y)*exp(a) + (y - a)*exp(b))/(b - a) <= exp(y + (b - a)^2/8)
proof
  obtain p with p = (y - a)/(b - a)
  obtain w with w = b - a
  have 0 <= p <= 1
  have ln(1 - p + p*exp(w)) <= p*w + w^2/8
  have 1 - p + p*exp(w) <= exp(p*w + w^2/8)
  have ((b - y)*exp(a) + (y - a)*exp(b))/(b - a) = exp(a)*(1 - p + p*exp(w))
    <= exp(a)*exp(p*w + w^2/8) = exp(y + (b - a)^2/8)
qed

lemma moment_in_a_range
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix a, b : real
  assume D(X) = 1 and forall x in X: a <= f(x) <= b
  let mu = E[x ~ D](f(x))
  show E[x ~ D](exp(f(x))) <= exp(mu + (b - a)^2/8)
proof
  have a <= mu <= b
  case a = b
    have E[x ~ D](exp(f(x))) <= exp(b) <= exp(mu + (b - a)^2/8)
  end
  case a < b
    have forall x in X: (b - a)*exp(f(x)) <= (b - f(x))*exp(a) + (f(x) - a)*exp(b)
    have (b - a)*E[x ~ D](exp(f(x))) <= E[x ~ D]((b - f(x))*exp(a) + (f(x) - a)*exp(b))
      = (b - mu)*exp(a) + (mu - a)*exp(b)
    have E[x ~ D](exp(f(x))) <= ((b - mu)*exp(a) + (mu - a)*exp(b))/(b - a)
    have ((b - mu)*exp(a) + (mu - a)*exp(b))/(b - a) <= exp(mu + (b - a)^2/8) by chord_below_exponential
  end
qed

lemma hoeffding_lemma_for_means
  fix D : distribution on T   fix X : set of T   fix t, c, a, b : real   fix f : T -> real
  assume D(X) = 1 and forall x in X: a <= f(x) <= b
  let moment = E[x ~ D](exp(t*f(x) + c))
  show moment <= exp(t*E[x ~ D](f(x)) + c + t^2*(b - a)^2/8)
  rule cited for moment
proof
  let g(x : T) = t*f(x) + c
  have E[x ~ D](g(x)) = t*E[x ~ D](f(x)) + c
  case t >= 0
    have moment <= exp(E[x ~ D](g(x)) + t^2*(b - a)^2/8) by moment_in_a_range(a = t*a + c, b = t*b + c)
  end
  case t < 0
    have moment <= exp(E[x ~ D](g(x)) + t^2*(b - a)^2/8) by moment_in_a_range(a = t*b + c, b = t*a + c)
  end
qed

lemma moment_of_weights
  fix A : finite set of T   fix t, c, a, b : real   fix w, f : T -> real
  let total = sum(x in A: w(x))
  assume (forall x in A: 0 <= w(x)) and total > 0 and forall x in A: a <= f(x) <= b
  show sum(x in A: w(x)*exp(t*f(x) + c))/total <= exp(t*sum(x in A: w(x)*f(x))/total + c + t^2*(b - a)^2/8)
proof
  let P = weighted(x in A : w(x))
  have E[x ~ P](exp(t*f(x) + c)) <= exp(t*E[x ~ P](f(x)) + c + t^2*(b - a)^2/8) by hoeffding_lemma_for_means
  have E[x ~ P](exp(t*f(x) + c)) = sum(x in A: w(x)*exp(t*f(x) + c))/total
  have E[x ~ P](f(x)) = sum(x in A: w(x)*f(x))/total
qed

lemma hoeffding_lemma_for_weights
  fix A : finite set of T   fix t, c, a, b : real   fix w, f : T -> real
  assume sum(x in A: w(x)) = 1 and (forall x in A: 0 <= w(x)) and forall x in A: a <= f(x) <= b
  let moment = sum(x in A: w(x)*exp(t*f(x) + c))
  show moment <= exp(t*sum(x in A: w(x)*f(x)) + c + t^2*(b - a)^2/8)
  rule cited for moment
proof
  let total = sum(x in A: w(x))
  have moment/total <= exp(t*sum(x in A: w(x)*f(x))/total + c + t^2*(b - a)^2/8) by moment_of_weights
qed

lemma hoeffding_lemma_for_any_weights
  fix A : finite set of T   fix t, c, a, b : real   fix w, f : T -> real
  let total = sum(x in A: w(x))
  assume (forall x in A: 0 <= w(x)) and total > 0 and forall x in A: a <= f(x) <= b
  let moment = sum(x in A: w(x)*exp(t*f(x) + c))
  show moment <= total*exp(t*sum(x in A: w(x)*f(x))/total + c + t^2*(b - a)^2/8)
  rule cited for moment
proof
  have moment/total <= exp(t*sum(x in A: w(x)*f(x))/total + c + t^2*(b - a)^2/8) by moment_of_weights
qed

# Markov's inequality for exp(s f).
lemma chernoff_method
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix s, u, K : real
  assume D(X) = 1 and bounded(x in X : f(x)) and s >= 0 and E[x ~ D](exp(s*f(x))) <= exp(K)
  show Pr[x ~ D](f(x) >= u) <= exp(K - s*u)
proof
  have exp(s*u)*Pr[x ~ D](f(x) >= u) <= E[x ~ D](exp(s*f(x)))
qed

lemma subgaussian_tail
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix u, M, C : real
  assume D(X) = 1 and bounded(x in X : f(x)) and C > 0 and u >= M
  assume forall s >= 0: E[x ~ D](exp(s*f(x))) <= exp(s*M + s^2*C/8)
  show Pr[x ~ D](f(x) >= u) <= exp(-2*(u - M)^2/C)
proof
  let s = 4*(u - M)/C
  have s >= 0
  have Pr[x ~ D](f(x) >= u) <= exp(s*M + s^2*C/8 - s*u) by chernoff_method
qed

lemma moment_of_sum
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix f : real -> T -> real   fix s : real   fix K : real -> real
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall i in 1..m: bounded(x in X(i) : f(i)(x))
  assume forall i in 1..m: E[x ~ P(i)](exp(s*f(i)(x))) <= exp(K(i))
  show E[S ~ [P(i) for i in 1..m]](exp(s*sum(i in 1..m: f(i)(S[i])))) <= exp(sum(i in 1..m: K(i)))
proof
  have E[S ~ [P(i) for i in 1..m]](exp(s*sum(i in 1..m: f(i)(S[i])))) = prod(i in 1..m: E[x ~ P(i)](exp(s*f(i)(x))))
    <= exp(sum(i in 1..m: K(i)))
qed

lemma tail_of_bounded_sum
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix f : real -> T -> real   fix a, b : real -> real   fix u, M, C : real
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall i in 1..m: forall x in X(i): a(i) <= f(i)(x) <= b(i)
  assume sum(i in 1..m: E[x ~ P(i)](f(i)(x))) <= M and sum(i in 1..m: (b(i) - a(i))^2) <= C and C > 0 and u >= M
  let total(S : sequence of T) = sum(i in 1..m: f(i)(S[i]))
  show Pr[S ~ [P(i) for i in 1..m]](total(S) >= u) <= exp(-2*(u - M)^2/C)
proof
  have forall i in 1..m: bounded(x in X(i) : f(i)(x))
  have forall s >= 0: E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(s*M + s^2*C/8)
  proof
    take any s >= 0
    let K(i) = if i in 1..m then s*E[x ~ P(i)](f(i)(x)) + s^2*(b(i) - a(i))^2/8 else 0
    have forall i in 1..m: E[x ~ P(i)](exp(s*f(i)(x))) <= exp(s*E[x ~ P(i)](f(i)(x)) + s^2*(b(i) - a(i))^2/8)
      by hoeffding_lemma
    have E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(sum(i in 1..m: K(i))) by moment_of_sum
    have sum(i in 1..m: K(i)) = s*sum(i in 1..m: E[x ~ P(i)](f(i)(x))) + s^2*sum(i in 1..m: (b(i) - a(i))^2)/8
      <= s*M + s^2*C/8
  qed
  have Pr[S ~ [P(i) for i in 1..m]](total(S) >= u) <= exp(-2*(u - M)^2/C) by subgaussian_tail(X = entries_in(X, m))
qed

lemma tail_of_some_places
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat   fix I : finite set of real
  fix f : real -> T -> real   fix a, b : real -> real   fix u, M, C : real
  assume I subset 1..m and (forall i in 1..m: P(i)(X(i)) = 1)
  assume forall i in I: forall x in X(i): a(i) <= f(i)(x) <= b(i)
  assume sum(i in I: E[x ~ P(i)](f(i)(x))) <= M and sum(i in I: (b(i) - a(i))^2) <= C and C > 0 and u >= M
  show Pr[S ~ [P(i) for i in 1..m]](sum(i in I: f(i)(S[i])) >= u) <= exp(-2*(u - M)^2/C)
proof
  let g(i) = fun(x in T : if i in I then f(i)(x) else 0)
  let only(c : real -> real) = i -> (if i in I then c(i) else 0)
  have forall i in 1..m: forall x in X(i): only(a)(i) <= g(i)(x) and g(i)(x) <= only(b)(i)
  have forall i in 1..m: E[x ~ P(i)](g(i)(x)) = (if i in I then E[x ~ P(i)](f(i)(x)) else 0)
  have sum(i in 1..m: E[x ~ P(i)](g(i)(x))) = sum(i in 1..m: if i in I then E[x ~ P(i)](f(i)(x)) else 0)
    = sum(i in I: E[x ~ P(i)](f(i)(x)))
  have sum(i in 1..m: (only(b)(i) - only(a)(i))^2) = sum(i in 1..m: if i in I then (b(i) - a(i))^2 else 0)
    = sum(i in I: (b(i) - a(i))^2)
  have Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: g(i)(S[i])) >= u) <= exp(-2*(u - M)^2/C)
    by tail_of_bounded_sum(a = only(a), b = only(b))
  have forall S : sequence of T: length(S) = m implies sum(i in I: f(i)(S[i])) = sum(i in 1..m: g(i)(S[i]))
  have Pr[S ~ [P(i) for i in 1..m]](sum(i in I: f(i)(S[i])) >= u)
    = Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: g(i)(S[i])) >= u)
qed

# The cited tail bounds serve any law L of independent draws. The search brings an event to the form that they have,
# and reads the constants from the conditions, in their order.
lemma hoeffding_for_sums
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix I : set of real   fix f : real -> T -> real   fix total : sequence of T -> real
  fix a, b : real -> real   fix k, u, M, C : real
  assume k > 0 and L = independent(m, P) and (forall i in 1..m: P(i)(X(i)) = 1) and I subset 1..m and finite(I)
  assume forall S : sequence of T: length(S) = m implies total(S) = sum(i in I: f(i)(S[i]))
  assume forall i in I: forall x in X(i): a(i) <= f(i)(x) <= b(i)
  assume sum(i in I: E[x ~ P(i)](f(i)(x))) <= M and u >= k*M and sum(i in I: (b(i) - a(i))^2) <= C and C > 0
  show Pr[S ~ L](k*total(S) >= u) <= exp(-2*(u/k - M)^2/C)
  rule cited for Pr[S ~ L](k*total(S) >= u)
proof
  have u/k >= M
  have Pr[S ~ L](k*total(S) >= u) = Pr[S ~ [P(i) for i in 1..m]](k*total(S) >= u)
    = Pr[S ~ [P(i) for i in 1..m]](total(S) >= u/k)
  have Pr[S ~ [P(i) for i in 1..m]](total(S) >= u/k) = Pr[S ~ [P(i) for i in 1..m]](sum(i in I: f(i)(S[i])) >= u/k)
  have Pr[S ~ [P(i) for i in 1..m]](sum(i in I: f(i)(S[i])) >= u/k) <= exp(-2*(u/k - M)^2/C) by tail_of_some_places
qed

lemma tail_of_bounded_mean
  fix D : distribution on T   fix X : set of T   fix m : nat   fix f : T -> real   fix a, b, t : real
  assume m >= 1 and t >= 0 and D(X) = 1 and (forall x in X: a <= f(x) <= b) and a < b
  let gap(S : sequence of T) = sum(i in 1..m: f(S[i]))/m - E[x ~ D](f(x))
  let above = Pr[S ~ D^m](gap(S) >= t)
  let below = Pr[S ~ D^m](-gap(S) >= t)
  show above <= exp(-2*m*t^2/(b - a)^2) and below <= exp(-2*m*t^2/(b - a)^2)
  rule cost 2 for above
  rule cost 2 for below
proof
  have above <= exp(-2*m*t^2/(b - a)^2) by hoeffding_for_sums
  have below <= exp(-2*m*t^2/(b - a)^2) by hoeffding_for_sums
qed

# What depends on the earlier draws alone stays as it is when a later one is replaced.
lemma prefix_not_replaced
  fix R : sequence of T   fix i, n : int   fix p : T   fix f : real -> T -> U
  assume 0 <= n < i <= length(R)
  show [f(j)(replace(R, i, p)[j]) for j in 1..n] = [f(j)(R[j]) for j in 1..n]
  rule rewrite

lemma prefix_with_last_replaced
  fix R : sequence of T   fix i : int   fix p : T
  assume 1 <= i <= length(R)
  show [replace(R, i, p)[j] for j in 1..i] = insert([R[j] for j in 1..i - 1], i, p)
  rule rewrite

lemma recursion_not_replaced
  fix R : sequence of T   fix i, n : int   fix p : T   fix x : U   fix f : real -> U -> T -> U
  assume 0 <= n < i <= length(R)
  let run(W : sequence of T, k) = iterate(k, x, t -> fun(w in U : f(t)(w)(W[t + 1])))
  show run(replace(R, i, p), n) = run(R, n)
  rule rewrite
proof
  have forall k : nat: k < i implies run(replace(R, i, p), k) = run(R, k)
  proof
    induction on k
    suppose k < i
    case k = 0
    end
    case k >= 1
      have run(replace(R, i, p), k - 1) = run(R, k - 1) and replace(R, i, p)[k] = R[k]
      have run(replace(R, i, p), k) = f(k - 1)(run(replace(R, i, p), k - 1))(replace(R, i, p)[k])
        = f(k - 1)(run(R, k - 1))(R[k]) = run(R, k)
    end
  qed
qed
