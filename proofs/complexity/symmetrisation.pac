# Symmetrisation: a ghost sample bounds the mean of the worst gap between risk and training loss.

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
      have both(first_of(k - 1)) = both(first_of(k))
    end
    case k >= 1 and z[k] = -1
      have forall S, G : sequence of T: length(S) = m and length(G) = m implies
        gap(first_of(k - 1), replace(S, k, G[k]), replace(G, k, S[k])) = gap(first_of(k), S, G)
      have both(first_of(k - 1)) = E[S ~ D^m](E[G ~ D^m](gap(first_of(k - 1), replace(S, k, G[k]), replace(G, k, S[k]))))
        = both(first_of(k)) by independence
    end
  qed
  have both(i -> 1) = both(first_of(m)) = both(i -> z[i])
qed
