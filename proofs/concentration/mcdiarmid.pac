# McDiarmid's inequality: a function that no one draw can move far stays near its mean.
import "../rules/sequences.pac"

# A new i-th entry raises g by at most c(i).
define moves_little(g : sequence of T -> real, c : real -> real, X : real -> set of T, m)
  = forall i in 1..m: forall S in entries_in(X, m), z in X(i): g(replace(S, i, z)) - g(S) <= c(i)

lemma moment_of_narrow_spread
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix s, c : real
  assume D(X) = 1 and bounded(x in X : f(x)) and forall x, y in X: f(x) - f(y) <= c
  show E[x ~ D](exp(s*f(x))) <= exp(s*E[x ~ D](f(x)) + s^2*c^2/8)
proof
  have exists x : T: x in X
  obtain b with b = sup(x in X : f(x))
  have forall y in X: sup(x in X : f(x)) <= f(y) + c
  have forall y in X: f(y) <= sup(x in X : f(x))
  have forall x in X: b - c <= f(x) <= b
  have E[x ~ D](exp(s*f(x))) <= exp(s*E[x ~ D](f(x)) + s^2*c^2/8) by hoeffding_lemma_for_means
qed

lemma appended_among
  fix X : real -> set of T   fix m : int
  assume m >= 1
  show forall R in entries_in(X, m - 1), p in X(m): insert(R, m, p) in entries_in(X, m)

lemma replaced_before_the_last
  fix R : sequence of T   fix m, i : int   fix p, z : T
  assume length(R) = m - 1 and 1 <= i <= m - 1
  show insert(replace(R, i, z), m, p) = replace(insert(R, m, p), i, z)

# The mean over the last draw moves as little as g does.
lemma last_draw_averaged
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : int
  fix g, h : sequence of T -> real   fix c : real -> real
  assume m >= 1 and P(m)(X(m)) = 1 and bounded(S in entries_in(X, m) : g(S)) and moves_little(g, c, X, m)
  assume forall R in entries_in(X, m - 1), p in X(m): insert(R, m, p) in entries_in(X, m)
  assume forall R in entries_in(X, m - 1): h(R) = E[p ~ P(m)](g(insert(R, m, p)))
  show moves_little(h, c, X, m - 1)
proof
  take any i in 1..m - 1
  take any R in entries_in(X, m - 1), z in X(i)
  let W = replace(R, i, z)
  have W in entries_in(X, m - 1)
  have forall p in X(m): g(insert(W, m, p)) - g(insert(R, m, p)) <= c(i)
  proof
    take any p in X(m)
    have insert(W, m, p) = replace(insert(R, m, p), i, z) by replaced_before_the_last
    have insert(R, m, p) in entries_in(X, m)
    have g(replace(insert(R, m, p), i, z)) - g(insert(R, m, p)) <= c(i)
  qed
  have h(W) - h(R) = E[p ~ P(m)](g(insert(W, m, p))) - E[p ~ P(m)](g(insert(R, m, p))) <= c(i)
qed

lemma moment_over_the_last_draw
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : int
  fix g : sequence of T -> real   fix c : real -> real   fix s : real   fix R : sequence of T
  assume m >= 1 and P(m)(X(m)) = 1 and bounded(S in entries_in(X, m) : g(S)) and moves_little(g, c, X, m)
  assume length(R) = m - 1 and forall p in X(m): insert(R, m, p) in entries_in(X, m)
  let f(p : T) = g(insert(R, m, p))
  show E[p ~ P(m)](exp(s*f(p))) <= exp(s*E[p ~ P(m)](f(p)) + s^2*c(m)^2/8)
proof
  have forall p, q in X(m): f(p) - f(q) <= c(m)
  proof
    take any p, q in X(m)
    have insert(R, m, q) in entries_in(X, m)
    have f(p) - f(q) = g(replace(insert(R, m, q), m, p)) - g(insert(R, m, q)) <= c(m)
  qed
  have E[p ~ P(m)](exp(s*f(p))) <= exp(s*E[p ~ P(m)](f(p)) + s^2*c(m)^2/8) by moment_of_narrow_spread
qed

lemma moment_of_bounded_differences
  fix P : real -> distribution on T   fix X : real -> set of T   fix c : real -> real   fix s : real
  let expected(g : sequence of T -> real, m) = E[S ~ [P(i) for i in 1..m]](g(S))
  let moment(g : sequence of T -> real, m) = E[S ~ [P(i) for i in 1..m]](exp(s*g(S)))
  let slack(m) = s^2*sum(i in 1..m: c(i)^2)/8
  let fits(g : sequence of T -> real, m) = bounded(S in entries_in(X, m) : g(S)) and moves_little(g, c, X, m)
  let holds(g : sequence of T -> real, m) = moment(g, m) <= exp(s*expected(g, m) + slack(m))
  show forall m : nat: (forall i in 1..m: P(i)(X(i)) = 1) implies forall g : sequence of T -> real:
    fits(g, m) implies holds(g, m)
proof
  induction on m
  suppose forall i in 1..m: P(i)(X(i)) = 1
  take any g : sequence of T -> real with fits(g, m)
  case m = 0
    have forall S, R in entries_in(X, m): S = R
    have forall S, R in entries_in(X, m): g(S) - g(R) <= 0
    have moment(g, m) <= exp(s*expected(g, m)) by moment_of_narrow_spread
  end
  case m >= 1
    let Z = entries_in(X, m - 1)
    have forall R in Z, p in X(m): insert(R, m, p) in entries_in(X, m)
    have exists h : sequence of T -> real: forall R in Z: h(R) = E[p ~ P(m)](g(insert(R, m, p)))
      by taking fun(R in Z : if R in Z then E[p ~ P(m)](g(insert(R, m, p))) else 0)
    obtain h : sequence of T -> real with forall R in Z: h(R) = E[p ~ P(m)](g(insert(R, m, p)))
    let n(R : sequence of T) = if R in Z then E[p ~ P(m)](exp(s*g(insert(R, m, p)))) else 0
    have bounded(R in Z : h(R)) and expected(g, m) = expected(h, m - 1) by mean_by_the_last_law
    have bounded(R in Z : n(R)) and moment(g, m) = expected(n, m - 1) by mean_by_the_last_law
    have moves_little(h, c, X, m - 1) by last_draw_averaged
    have holds(h, m - 1)
    have forall R in Z: n(R) <= exp(s*h(R) + s^2*c(m)^2/8)
    proof
      take any R in Z
      have n(R) <= exp(s*h(R) + s^2*c(m)^2/8) by moment_over_the_last_draw
    qed
    have moment(g, m) = expected(n, m - 1) <= exp(s^2*c(m)^2/8)*moment(h, m - 1)
      <= exp(s^2*c(m)^2/8)*exp(s*expected(h, m - 1) + slack(m - 1)) = exp(s*expected(g, m) + slack(m))
  end
qed

lemma one_more_entry_mixed_in
  fix S, R : sequence of T   fix m, k : int
  assume 1 <= k <= m and length(S) = m and length(R) = m
  let mixed(n) = [if j <= n then S[j] else R[j] for j in 1..m]
  show mixed(k) = replace(mixed(k - 1), k, S[k])

# One sample becomes any other, one draw at a time.
lemma spread_of_bounded_differences
  fix X : real -> set of T   fix m : nat   fix g : sequence of T -> real   fix c : real -> real
  assume moves_little(g, c, X, m)
  show forall S, R in entries_in(X, m): g(S) - g(R) <= sum(i in 1..m: c(i))
proof
  take any S, R in entries_in(X, m)
  let mixed(k) = [if j <= k then S[j] else R[j] for j in 1..m]
  have forall k : nat: k <= m implies g(mixed(k)) - g(R) <= sum(i in 1..k: c(i))
  proof
    induction on k
    suppose k <= m
    case k = 0
      have mixed(k) = R
    end
    case k >= 1
      have mixed(k) = replace(mixed(k - 1), k, S[k]) by one_more_entry_mixed_in
      have mixed(k - 1) in entries_in(X, m)
      have g(replace(mixed(k - 1), k, S[k])) - g(mixed(k - 1)) <= c(k)
      have g(mixed(k - 1)) - g(R) <= sum(i in 1..k - 1: c(i))
    end
  qed
  have mixed(m) = S
  have g(mixed(m)) - g(R) <= sum(i in 1..m: c(i))
qed

lemma bounded_by_differences
  fix X : real -> set of T   fix m : nat   fix g : sequence of T -> real   fix c : real -> real
  assume moves_little(g, c, X, m)
  show bounded(S in entries_in(X, m) : g(S))
proof
  let Z = entries_in(X, m)
  let spread = sum(i in 1..m: c(i))
  have forall S, R in Z: g(S) - g(R) <= spread by spread_of_bounded_differences
  case exists R : sequence of T: R in Z
    obtain R : sequence of T with R in Z
    have forall S in Z: g(R) - spread <= g(S) and g(S) <= g(R) + spread
  end
  case not exists R : sequence of T: R in Z
    have bounded(S in Z : g(S))
  end
qed

lemma tail_of_bounded_differences
  fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix g : sequence of T -> real   fix c : real -> real   fix u, M, C : real
  let expected(F : sequence of T -> real) = E[S ~ [P(i) for i in 1..m]](F(S))
  assume (forall i in 1..m: P(i)(X(i)) = 1) and moves_little(g, c, X, m) and bounded(S in entries_in(X, m) : g(S))
  assume expected(g) <= M and sum(i in 1..m: c(i)^2) <= C and C > 0 and u >= M
  show Pr[S ~ [P(i) for i in 1..m]](g(S) >= u) <= exp(-2*(u - M)^2/C)
proof
  have forall s >= 0: expected(S -> exp(s*g(S))) <= exp(s*M + s^2*C/8)
  proof
    take any s >= 0
    have expected(S -> exp(s*g(S))) > 0
    have expected(S -> exp(s*g(S))) <= exp(s*expected(g) + s^2*sum(i in 1..m: c(i)^2)/8)
      by moment_of_bounded_differences(P = P, X = X, c = c, s = s)
  qed
  have Pr[S ~ [P(i) for i in 1..m]](g(S) >= u) <= exp(-2*(u - M)^2/C) by subgaussian_tail
qed

lemma mcdiarmid_by_rises
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix g : sequence of T -> real   fix c : real -> real   fix u, M, C : real
  assume L = independent(m, P) and (forall i in 1..m: P(i)(X(i)) = 1) and moves_little(g, c, X, m)
  assume (bounded_under(L, g) implies E[S ~ L](g(S)) <= M) and u >= M and sum(i in 1..m: c(i)^2) <= C and C > 0
  show Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C)
  rule cited for Pr[S ~ L](g(S) >= u)
proof
  have bounded(S in entries_in(X, m) : g(S)) by bounded_by_differences
  have bounded_under(independent(m, P), g)
  have bounded_under(L, g)
  have E[S ~ [P(i) for i in 1..m]](g(S)) = E[S ~ L](g(S)) <= M
  have Pr[S ~ [P(i) for i in 1..m]](g(S) >= u) <= exp(-2*(u - M)^2/C) by tail_of_bounded_differences
qed

lemma mcdiarmid_by_falls
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix g : sequence of T -> real   fix c : real -> real   fix u, M, C : real
  assume L = independent(m, P) and forall i in 1..m: P(i)(X(i)) = 1
  assume forall i in 1..m: forall S in entries_in(X, m), z in X(i): g(S) - g(replace(S, i, z)) <= c(i)
  assume (bounded_under(L, g) implies E[S ~ L](g(S)) <= M) and u >= M and sum(i in 1..m: c(i)^2) <= C and C > 0
  show Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C)
  rule cited for Pr[S ~ L](g(S) >= u)
proof
  have moves_little(g, c, X, m)
  proof
    take any i in 1..m
    take any S in entries_in(X, m), z in X(i)
    have replace(S, i, z) in entries_in(X, m)
    have g(replace(S, i, z)) - g(S) = g(replace(S, i, z)) - g(replace(replace(S, i, z), i, S[i])) <= c(i)
  qed
  have Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C) by mcdiarmid_by_rises
qed

lemma mcdiarmid_by_neighbours
  fix L : distribution on sequence of T   fix P : real -> distribution on T   fix X : real -> set of T   fix m : nat
  fix g : sequence of T -> real   fix c : real -> real   fix u, M, C : real
  assume L = independent(m, P) and forall i in 1..m: P(i)(X(i)) = 1
  assume forall i in 1..m: forall S, R in entries_in(X, m):
    (forall j in 1..m: j != i implies S[j] = R[j]) implies g(S) - g(R) <= c(i)
  assume (bounded_under(L, g) implies E[S ~ L](g(S)) <= M) and u >= M and sum(i in 1..m: c(i)^2) <= C and C > 0
  show Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C)
  rule cited for Pr[S ~ L](g(S) >= u)
proof
  have moves_little(g, c, X, m)
  proof
    take any i in 1..m
    take any S in entries_in(X, m), z in X(i)
    have replace(S, i, z) in entries_in(X, m)
    have forall j in 1..m: j != i implies replace(S, i, z)[j] = S[j]
  qed
  have Pr[S ~ L](g(S) >= u) <= exp(-2*(u - M)^2/C) by mcdiarmid_by_rises
qed

# If replacing the i-th draw changes g by at most c(i), then g is seldom far above its mean.
theorem mcdiarmid_inequality
  fix t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix g : sample -> real
  fix c : real -> real
  let C = sum(i in 1..m: c(i)^2)
  assume t >= 0 and C > 0
  assume forall i in 1..m, z : point: abs(g(replace(S, i, z)) - g(S)) <= c(i)
  show Pr(g(S) - E(g(S)) >= t) <= exp(-2*t^2/C)
proof
  have bounded(R in entries_in(i -> point, m) : g(R)) by bounded_by_differences
  have bounded(R in {R : sample : length(R) = m} : g(R))
  have Pr(g(S) - E(g(S)) >= t) <= exp(-2*t^2/C) by mcdiarmid
qed
