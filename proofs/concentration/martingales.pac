# The inequalities of Azuma and Ville. A term's mean over the i-th draw is that over z of its value at replace(S, i, z).
import "../rules/sequences.pac"

lemma mean_after_one_draw
  fix P : real -> distribution on T   fix X : real -> set of T   fix m, k : int   fix F, G : sequence of T -> real
  let Z = entries_in(X, m)
  let expected(H : sequence of T -> real) = E[S ~ [P(i) for i in 1..m]](H(S))
  assume 1 <= k <= m and (forall i in 1..m: P(i)(X(i)) = 1) and bounded(S in Z : F(S)) and bounded(S in Z : G(S))
  assume forall S in Z: E[z ~ P(k)](F(replace(S, k, z))) <= G(S)
  show expected(F) <= expected(G)
proof
  have exists H : sequence of T -> real: forall S in Z: H(S) = E[z ~ P(k)](F(replace(S, k, z)))
    by taking fun(S in Z : if S in Z then E[z ~ P(k)](F(replace(S, k, z))) else 0)
  obtain H : sequence of T -> real with forall S in Z: H(S) = E[z ~ P(k)](F(replace(S, k, z)))
  have bounded(S in Z : H(S))
  have expected(F) = expected(H) by independence_of_one_place_of_laws
  have forall S in Z: H(S) <= G(S)
qed

# A supermartingale loses on average. It need not even depend on the earlier draws alone.
lemma supermartingale_falls
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat   fix M : real -> sequence of T -> real
  let Z = entries_in(X, m)
  let expected(k) = E[S ~ [P(i) for i in 1..m]](M(k)(S))
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall k in 0..m: bounded(S in Z : M(k)(S))
  assume forall k in 1..m: forall S in Z: E[z ~ P(k)](M(k)(replace(S, k, z))) <= M(k - 1)(S)
  show expected(m) <= expected(0)
proof
  have forall k : nat: k <= m implies expected(k) <= expected(0)
  proof
    induction on k
    suppose k <= m
    case k = 0
    end
    case k >= 1
      have bounded(S in Z : M(k)(S)) and bounded(S in Z : M(k - 1)(S))
      have expected(k) <= expected(k - 1) by mean_after_one_draw
    end
  qed
qed

lemma supermartingale_of_a_sample
  fix D : distribution on T   fix m : nat   fix M : real -> sequence of T -> real
  let Z = {S : sequence of T : length(S) = m}
  assume forall k in 0..m: bounded(S in Z : M(k)(S))
  assume forall k in 1..m: forall S in Z: E[z ~ D](M(k)(replace(S, k, z))) <= M(k - 1)(S)
  show E[S ~ D^m](M(m)(S)) <= E[S ~ D^m](M(0)(S))
proof
  have E[S ~ [D for i in 1..m]](M(m)(S)) <= E[S ~ [D for i in 1..m]](M(0)(S)) by supermartingale_falls
  have E[S ~ D^m](M(m)(S)) <= E[S ~ D^m](M(0)(S)) by draws.definition
qed

lemma moment_of_martingale
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix d : real -> sequence of T -> real   fix K : real -> real   fix s : real
  let Z = entries_in(X, m)
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall i in 1..m: bounded(S in Z : d(i)(S))
  assume forall j in 1..m, i in 1..j - 1: forall S in Z, z in X(j): d(i)(replace(S, j, z)) = d(i)(S)
  assume forall i in 1..m: forall S in Z: E[z ~ P(i)](exp(s*d(i)(replace(S, i, z)))) <= exp(K(i))
  show E[S ~ [P(i) for i in 1..m]](exp(s*sum(i in 1..m: d(i)(S)))) <= exp(sum(i in 1..m: K(i)))
proof
  let M(k) = fun(S in Z : exp(s*sum(i in 1..k: d(i)(S)) - sum(i in 1..k: K(i))))
  have forall k in 0..m: bounded(S in Z : M(k)(S))
  have forall k in 1..m: forall S in Z: E[z ~ P(k)](M(k)(replace(S, k, z))) <= M(k - 1)(S)
  proof
    take any k in 1..m
    take any S in Z
    have forall z in X(k): M(k)(replace(S, k, z)) = M(k - 1)(S)*exp(-K(k))*exp(s*d(k)(replace(S, k, z)))
    proof
      take any z in X(k)
      have sum(i in 1..k: d(i)(replace(S, k, z))) = sum(i in 1..k - 1: d(i)(replace(S, k, z))) + d(k)(replace(S, k, z))
        = sum(i in 1..k - 1: d(i)(S)) + d(k)(replace(S, k, z))
      have sum(i in 1..k: K(i)) = sum(i in 1..k - 1: K(i)) + K(k)
    qed
    have M(k - 1)(S) > 0
    have E[z ~ P(k)](M(k)(replace(S, k, z))) = E[z ~ P(k)](M(k - 1)(S)*exp(-K(k))*exp(s*d(k)(replace(S, k, z))))
      = M(k - 1)(S)*exp(-K(k))*E[z ~ P(k)](exp(s*d(k)(replace(S, k, z))))
      <= M(k - 1)(S)*exp(-K(k))*exp(K(k)) = M(k - 1)(S)
  qed
  have E[S ~ [P(i) for i in 1..m]](M(m)(S)) <= E[S ~ [P(i) for i in 1..m]](M(0)(S)) by supermartingale_falls
  have E[S ~ [P(i) for i in 1..m]](M(0)(S)) = 1
  have E[S ~ [P(i) for i in 1..m]](exp(s*sum(i in 1..m: d(i)(S))))
    = exp(sum(i in 1..m: K(i)))*E[S ~ [P(i) for i in 1..m]](M(m)(S))
qed

lemma tail_of_martingale
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix d : real -> sequence of T -> real   fix a, b, mu : real -> real   fix u, M, C : real
  let Z = entries_in(X, m)
  assume (forall i in 1..m: P(i)(X(i)) = 1) and forall i in 1..m: forall S in Z: a(i) <= d(i)(S) <= b(i)
  assume forall j in 1..m, i in 1..j - 1: forall S in Z, z in X(j): d(i)(replace(S, j, z)) = d(i)(S)
  assume forall i in 1..m: forall S in Z: E[z ~ P(i)](d(i)(replace(S, i, z))) <= mu(i)
  assume sum(i in 1..m: mu(i)) <= M and sum(i in 1..m: (b(i) - a(i))^2) <= C and C > 0 and u >= M
  let total(S : sequence of T) = sum(i in 1..m: d(i)(S))
  show Pr[S ~ [P(i) for i in 1..m]](total(S) >= u) <= exp(-2*(u - M)^2/C)
proof
  have forall i in 1..m: bounded(S in Z : d(i)(S))
  have forall s >= 0: E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(s*M + s^2*C/8)
  proof
    take any s >= 0
    let K(i) = s*mu(i) + s^2*(b(i) - a(i))^2/8
    have forall i in 1..m: forall S in Z: E[z ~ P(i)](exp(s*d(i)(replace(S, i, z)))) <= exp(K(i))
    proof
      take any i in 1..m
      take any S in Z
      let f(z : T) = d(i)(replace(S, i, z))
      have forall z in X(i): replace(S, i, z) in Z
      have forall z in X(i): a(i) <= f(z) and f(z) <= b(i)
      have E[z ~ P(i)](exp(s*f(z))) <= exp(s*E[z ~ P(i)](f(z)) + s^2*(b(i) - a(i))^2/8) by hoeffding_lemma
      have E[z ~ P(i)](f(z)) <= mu(i)
    qed
    have E[S ~ [P(i) for i in 1..m]](exp(s*total(S))) <= exp(sum(i in 1..m: K(i))) by moment_of_martingale
    have sum(i in 1..m: K(i)) = s*sum(i in 1..m: mu(i)) + s^2*sum(i in 1..m: (b(i) - a(i))^2)/8 <= s*M + s^2*C/8
  qed
  have Pr[S ~ [P(i) for i in 1..m]](total(S) >= u) <= exp(-2*(u - M)^2/C) by subgaussian_tail(X = Z)
qed

lemma azuma_for_sums
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix d : real -> sequence of T -> real   fix a, b, mu : real -> real   fix k, u, M, C : real
  let Z = entries_in(X, m)
  assume k > 0 and L = independent(m, P) and forall i in 1..m: P(i)(X(i)) = 1
  assume forall i in 1..m: forall S in Z: a(i) <= d(i)(S) <= b(i)
  assume forall j in 1..m, i in 1..j - 1: forall S in Z, z in X(j): d(i)(replace(S, j, z)) = d(i)(S)
  assume forall i in 1..m: forall S in Z: E[z ~ P(i)](d(i)(replace(S, i, z))) <= mu(i)
  assume sum(i in 1..m: mu(i)) <= M and sum(i in 1..m: (b(i) - a(i))^2) <= C and C > 0 and u >= k*M
  let total(S : sequence of T) = sum(i in 1..m: d(i)(S))
  show Pr[S ~ L](k*total(S) >= u) <= exp(-2*(u/k - M)^2/C)
  rule cited for Pr[S ~ L](k*total(S) >= u)
proof
  have u/k >= M
  have Pr[S ~ L](k*total(S) >= u) = Pr[S ~ [P(i) for i in 1..m]](k*total(S) >= u)
    <= Pr[S ~ [P(i) for i in 1..m]](total(S) >= u/k)
  have Pr[S ~ [P(i) for i in 1..m]](total(S) >= u/k) <= exp(-2*(u/k - M)^2/C) by tail_of_martingale
qed

# The martingale G itself, in place of the sum of its differences.
lemma azuma_for_the_end
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix G : real -> sequence of T -> real   fix g : sequence of T -> real   fix a, b : real -> real   fix u, M, C : real
  let Z = entries_in(X, m)
  assume L = independent(m, P) and (forall i in 1..m: P(i)(X(i)) = 1) and G(m) = g
  assume forall i in 1..m: forall S in Z: a(i) <= G(i)(S) - G(i - 1)(S) <= b(i)
  assume forall j in 1..m, i in 0..j - 1: forall S in Z, z in X(j): G(i)(replace(S, j, z)) = G(i)(S)
  assume forall i in 0..m: bounded(S in Z : G(i)(S))
  assume forall i in 1..m: forall S in Z: E[z ~ P(i)](G(i)(replace(S, i, z))) <= G(i - 1)(S)
  assume (forall S in Z: G(0)(S) <= M) and u >= M and sum(i in 1..m: (b(i) - a(i))^2) <= C and C > 0
  show Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C)
  rule cited for Pr[S ~ L](g(S) >= u)
proof
  let d(i) = fun(S in Z : G(i)(S) - G(i - 1)(S))
  have forall j in 1..m, i in 1..j - 1: forall S in Z, z in X(j): d(i)(replace(S, j, z)) = d(i)(S)
  proof
    take any j in 1..m, i in 1..j - 1
    take any S in Z, z in X(j)
    have G(i)(replace(S, j, z)) = G(i)(S) and G(i - 1)(replace(S, j, z)) = G(i - 1)(S)
  qed
  have forall i in 1..m: forall S in Z: E[z ~ P(i)](d(i)(replace(S, i, z))) <= 0
  proof
    take any i in 1..m
    take any S in Z
    have forall z in X(i): G(i - 1)(replace(S, i, z)) = G(i - 1)(S)
    have E[z ~ P(i)](d(i)(replace(S, i, z))) = E[z ~ P(i)](G(i)(replace(S, i, z))) - G(i - 1)(S) <= 0
  qed
  have Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: d(i)(S)) >= u - M) <= exp(-2*(u - M - 0)^2/C) by tail_of_martingale
  have forall S in Z: sum(i in 1..m: d(i)(S)) = G(m)(S) - G(0)(S) >= g(S) - M
  have Pr[S ~ L](g(S) >= u) = Pr[S ~ [P(i) for i in 1..m]](g(S) >= u)
    <= Pr[S ~ [P(i) for i in 1..m]](sum(i in 1..m: d(i)(S)) >= u - M)
qed

# A sum of bounded martingale differences is seldom large.
theorem azuma_inequality
  fix t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix d : real -> sample -> real
  fix c : real -> real
  let C = sum(i in 1..m: c(i)^2)
  assume t >= 0 and C > 0 and forall i in 1..m: abs(d(i, S)) <= c(i)
  assume forall i in 1..m, j in i + 1..m, z : point: d(i, replace(S, j, z)) = d(i, S)
  assume forall i in 1..m: E[z ~ D](d(i, replace(S, i, z))) = 0
  show Pr(sum(i in 1..m: d(i, S)) >= t) <= exp(-t^2/(2*C))
proof
  have Pr(sum(i in 1..m: d(i, S)) >= t) <= exp(-t^2/(2*C)) by azuma
qed

# A supermartingale that starts at 1 and is never negative seldom reaches 1/delta, at any time.
theorem ville_inequality
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix M : real -> sample -> real
  let Z = {R : sample : length(R) = m}
  assume 0 < delta < 1 and M(0, S) = 1
  assume forall i in 0..m: M(i, S) >= 0
  assume forall i in 0..m: bounded(R in Z : M(i, R))
  assume forall i in 0..m, j in i + 1..m, z : point: M(i, replace(S, j, z)) = M(i, S)
  assume forall i in 1..m: E[z ~ D](M(i, replace(S, i, z))) <= M(i - 1, S)
  show Pr(forall i in 0..m: M(i, S) < 1/delta) >= 1 - delta
proof
  let reached(k, R : sample) = exists i in 0..k: M(i, R) >= 1/delta
  let stopped(k, R : sample) = if reached(k, R) then 1/delta else M(k, R)
  have forall k in 0..m: bounded(R in Z : stopped(k, R))
  have forall k in 1..m: E[z ~ D](stopped(k, replace(S, k, z))) <= stopped(k - 1, S)
  proof
    take any k in 1..m
    case reached(k - 1, S)
      obtain i in 0..k - 1 with M(i, S) >= 1/delta
      have forall z : point: M(i, replace(S, k, z)) >= 1/delta
      have forall z : point: reached(k, replace(S, k, z))
    end
    case not reached(k - 1, S)
      have forall z : point: forall i in 0..k - 1: M(i, replace(S, k, z)) = M(i, S) < 1/delta
      have forall z : point: stopped(k, replace(S, k, z)) <= M(k, replace(S, k, z))
      have E[z ~ D](stopped(k, replace(S, k, z))) <= E[z ~ D](M(k, replace(S, k, z))) <= M(k - 1, S)
    end
  qed
  have E(stopped(m, S)) <= E(stopped(0, S)) by supermartingale_of_a_sample
  have stopped(0, S) = 1
  have Pr(reached(m, S))/delta <= E(stopped(m, S)) <= 1
qed
