# Symmetrisation: a ghost sample bounds the mean of the worst gap between risk and training loss.
import "contraction.pac"

# Each sign of -1 exchanges one draw with its ghost, which changes no mean.
lemma signs_exchange_draws
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix f : U -> T -> real
  fix z : sequence of real
  assume H != {} and bounded(p in {p : U * T : first(p) in H} : f(first(p))(second(p)))
  assume length(z) = m and forall i in 1..m: z[i] in {-1, 1}
  let gap(w : vector, S : sequence of T, G : sequence of T) = sup(h in H : sum(i in 1..m : w(i)*(f(h)(G[i]) - f(h)(S[i]))))
  let both(w : vector) = E[S ~ D^m](E[G ~ D^m](gap(w, S, G)))
  show both(i -> 1) = both(i -> z[i])
proof
  let first_of(k) = fun(i in real : if i in 1..k then z[i] else 1)
  have forall k : nat: k <= m implies both(i -> 1) = both(first_of(k))
  proof
    induction on k
    suppose k <= m
    case k = 0
      have forall i in 1..m: first_of(k)(i) = 1
    end
    case k >= 1 and z[k] = 1
      have forall i in 1..m: first_of(k - 1)(i) = first_of(k)(i)
      have both(first_of(k - 1)) = both(first_of(k))
    end
    case k >= 1 and z[k] = -1
      have forall S, G : sequence of T, h in H, i in 1..m: length(S) = m and length(G) = m implies
        first_of(k - 1)(i)*(f(h)(replace(G, k, S[k])[i]) - f(h)(replace(S, k, G[k])[i])) = first_of(k)(i)*(f(h)(G[i]) - f(h)(S[i]))
      have forall S, G : sequence of T: length(S) = m and length(G) = m implies
        gap(first_of(k - 1), replace(S, k, G[k]), replace(G, k, S[k])) = gap(first_of(k), S, G)
      have both(first_of(k - 1)) = E[S ~ D^m](E[G ~ D^m](gap(first_of(k - 1), replace(S, k, G[k]), replace(G, k, S[k]))))
        = both(first_of(k)) by independence
    end
  qed
  have both(i -> 1) = both(first_of(m)) = both(i -> z[i])
qed

lemma independence_ghost_signs
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix f : U -> T -> real
  assume (exists h : U: h in H) and bounded(p in {p : U * T : first(p) in H} : f(first(p))(second(p)))
  let total(h : U, S : sequence of T) = sum(i in 1..m : f(h)(S[i]))
  let corr(h : U, S : sequence of T, s : sequence of real) = sum(i in 1..m : s[i]*f(h)(S[i]))
  let plain = E[S ~ D^m](E[G ~ D^m](sup(h in H : total(h, G) - total(h, S))))
  let signed(s : sequence of real, S : sequence of T, G : sequence of T) = sup(h in H : corr(h, G, s) - corr(h, S, s))
  show plain = E[S ~ D^m](E[G ~ D^m](E[s ~ signs^m](signed(s, S, G))))
  rule cited for plain
proof
  have forall s : sequence of real: length(s) = m and (forall i in 1..m: s[i] in {-1, 1}) implies
    plain = E[S ~ D^m](E[G ~ D^m](sup(h in H : sum(i in 1..m : 1*(f(h)(G[i]) - f(h)(S[i]))))))
    = E[S ~ D^m](E[G ~ D^m](sup(h in H : sum(i in 1..m : s[i]*(f(h)(G[i]) - f(h)(S[i]))))))
    = E[S ~ D^m](E[G ~ D^m](signed(s, S, G))) by signs_exchange_draws
  have plain = E[s ~ signs^m](E[S ~ D^m](E[G ~ D^m](signed(s, S, G))))
    = E[S ~ D^m](E[s ~ signs^m](E[G ~ D^m](signed(s, S, G))))
    = E[S ~ D^m](E[G ~ D^m](E[s ~ signs^m](signed(s, S, G))))
qed

lemma independence_of_opposite_signs
  fix m : nat
  fix H : set of T
  fix a : T -> vector
  draw s ~ signs^m
  assume (exists h : T: h in H) and forall i in 1..m: bounded(h in H : a(h)(i))
  let corr(h : T) = sum(i in 1..m : s[i]*a(h)(i))
  show E(sup(h in H : -corr(h))) = E(sup(h in H : corr(h)))
  rule cited for E(sup(h in H : -corr(h)))
proof
  let best(w : T -> vector) = E(sup(h in H : sum(i in 1..m : s[i]*w(h)(i))))
  let opposite(h : T) = fun(i in real : -a(h)(i))
  have best(opposite) <= 1*best(a) by contraction_of_families
  have best(a) <= 1*best(opposite) by contraction_of_families
  have E(sup(h in H : -corr(h))) = best(opposite)
qed

lemma symmetrisation_of_sums
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix f : U -> T -> real
  assume (exists h : U: h in H) and bounded(p in {p : U * T : first(p) in H} : f(first(p))(second(p)))
  let total(h : U, S : sequence of T) = sum(i in 1..m : f(h)(S[i]))
  let corr(h : U, S : sequence of T, s : sequence of real) = sum(i in 1..m : s[i]*f(h)(S[i]))
  let best(S : sequence of T) = E[s ~ signs^m](sup(h in H : corr(h, S, s)))
  show E[S ~ D^m](sup(h in H : m*E[x ~ D](f(h)(x)) - total(h, S))) <= 2*E[S ~ D^m](best(S))
proof
  have forall S : sequence of T: length(S) = m implies E[s ~ signs^m](sup(h in H : -corr(h, S, s))) = best(S)
    by independence_of_opposite_signs
  have E[S ~ D^m](sup(h in H : m*E[x ~ D](f(h)(x)) - total(h, S)))
    = E[S ~ D^m](sup(h in H : E[G ~ D^m](total(h, G) - total(h, S))))
    <= E[S ~ D^m](E[G ~ D^m](sup(h in H : total(h, G) - total(h, S))))
    = E[S ~ D^m](E[G ~ D^m](E[s ~ signs^m](sup(h in H : corr(h, G, s) - corr(h, S, s)))))
    <= E[S ~ D^m](E[G ~ D^m](E[s ~ signs^m](sup(h in H : corr(h, G, s)) + sup(h in H : -corr(h, S, s)))))
    = E[S ~ D^m](E[G ~ D^m](best(G) + E[s ~ signs^m](sup(h in H : -corr(h, S, s)))))
    = E[S ~ D^m](E[G ~ D^m](best(G) + best(S)))
    = 2*E[S ~ D^m](best(S)) by independence
qed

lemma symmetrisation_below
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix f : U -> T -> real
  draw S ~ D^m
  assume m >= 1 and (exists h : U: h in H) and bounded(p in {p : U * T : first(p) in H} : f(first(p))(second(p)))
  let gap = E(sup(h in H : E[x ~ D](f(h)(x)) - sum(i in 1..m : f(h)(S[i]))/m))
  show gap <= 2*E(E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*f(h)(S[i])))))/m
  rule cited for gap
proof
  have gap = E(sup(h in H : m*E[x ~ D](f(h)(x)) - sum(i in 1..m : f(h)(S[i]))))/m
  have E(sup(h in H : m*E[x ~ D](f(h)(x)) - sum(i in 1..m : f(h)(S[i]))))
    <= 2*E(E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*f(h)(S[i]))))) by symmetrisation_of_sums
qed

lemma symmetrisation_above
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix f : U -> T -> real
  draw S ~ D^m
  assume m >= 1 and (exists h : U: h in H) and bounded(p in {p : U * T : first(p) in H} : f(first(p))(second(p)))
  let gap = E(sup(h in H : sum(i in 1..m : f(h)(S[i]))/m - E[x ~ D](f(h)(x))))
  let corr(h : U, s : sequence of real) = sum(i in 1..m : s[i]*f(h)(S[i]))
  show gap <= 2*E(E[s ~ signs^m](sup(h in H : corr(h, s))))/m
  rule cited for gap
proof
  have E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*-f(h)(S[i])))) = E[s ~ signs^m](sup(h in H : -corr(h, s)))
    = E[s ~ signs^m](sup(h in H : corr(h, s))) by independence_of_opposite_signs
  have gap = E(sup(h in H : E[x ~ D](-f(h)(x)) - sum(i in 1..m : -f(h)(S[i]))/m))
  have E(sup(h in H : E[x ~ D](-f(h)(x)) - sum(i in 1..m : -f(h)(S[i]))/m))
    <= 2*E(E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*-f(h)(S[i])))))/m by symmetrisation_below
  have E(E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*-f(h)(S[i]))))) = E(E[s ~ signs^m](sup(h in H : corr(h, s))))
qed

theorem symmetrisation_lemma
  fix m : nat
  fix D : distribution
  fix F : set of (point -> real)
  draw S ~ D^m
  assume m >= 1 and F != {} and forall f in F, x : point: 0 <= f(x) <= 1
  let Rad = E(E[s ~ signs^m](sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m)))
  show E(sup(f in F : E[x ~ D](f(x)) - mean(x in S : f(x)))) <= 2*Rad
proof
  have E(sup(f in F : E[x ~ D](f(x)) - mean(x in S : f(x)))) <= 2*Rad by symmetrisation
qed
