# Draws from one law may change places.
import "draws.pac"

define sized(m, S : sequence of T) = length(S) = m

lemma two_fresh_places
  fix D : distribution on T   fix m, n, i, j : int   fix G : sequence of T -> sequence of T -> real
  assume 1 <= i <= m and 1 <= j <= n and bounded(fun(z in (sequence of T) * (sequence of T) : G(first(z))(second(z))))
  show E[S ~ D^m](E[W ~ D^n](G(S)(W)))
    = E[S ~ D^m](E[W ~ D^n](E[x ~ D](E[y ~ D](G(replace(S, i, x))(replace(W, j, y))))))
proof
  have forall S : sequence of T: E[W ~ D^n](G(S)(W)) = E[W ~ D^n](E[y ~ D](G(S)(replace(W, j, y)))) by independence_of_one_place
  have forall S : sequence of T: length(S) = m implies
    E[x ~ D](E[W ~ D^n](G(replace(S, i, x))(W))) = E[x ~ D](E[W ~ D^n](E[y ~ D](G(replace(S, i, x))(replace(W, j, y)))))
    = E[W ~ D^n](E[x ~ D](E[y ~ D](G(replace(S, i, x))(replace(W, j, y)))))
  have E[S ~ D^m](E[W ~ D^n](G(S)(W))) = E[S ~ D^m](E[x ~ D](E[W ~ D^n](G(replace(S, i, x))(W))))
    by independence_of_one_place
qed

lemma one_pair_exchanged
  fix D : distribution on T   fix m, i : int   fix G : sequence of T -> sequence of T -> real
  assume 1 <= i <= m and bounded(fun(z in (sequence of T) * (sequence of T) : G(first(z))(second(z))))
  show E[S ~ D^m](E[W ~ D^m](G(S)(W))) = E[S ~ D^m](E[W ~ D^m](G(replace(S, i, W[i]))(replace(W, i, S[i]))))
proof
  let H(S : sequence of T, W : sequence of T) = if length(S) = m and length(W) = m then G(replace(S, i, W[i]))(replace(W, i, S[i])) else 0
  let fresh(K : sequence of T -> sequence of T -> real, S : sequence of T, W : sequence of T) = E[x ~ D](E[y ~ D](K(replace(S, i, x))(replace(W, i, y))))
  have forall S, W : sequence of T: length(S) = m and length(W) = m implies
    fresh(H, S, W) = E[x ~ D](E[y ~ D](G(replace(S, i, y))(replace(W, i, x)))) = fresh(G, S, W)
  have E[S ~ D^m](E[W ~ D^m](G(S)(W))) = E[S ~ D^m](E[W ~ D^m](fresh(G, S, W))) by two_fresh_places
  have E[S ~ D^m](E[W ~ D^m](H(S, W))) = E[S ~ D^m](E[W ~ D^m](fresh(H, S, W))) by two_fresh_places
  have E[S ~ D^m](E[W ~ D^m](fresh(G, S, W))) = E[S ~ D^m](E[W ~ D^m](fresh(H, S, W)))
  have E[S ~ D^m](E[W ~ D^m](H(S, W))) = E[S ~ D^m](E[W ~ D^m](G(replace(S, i, W[i]))(replace(W, i, S[i]))))
qed

lemma independence_pair_exchanged
  fix D : distribution on T   fix m, i : int   fix G : sequence of T -> sequence of T -> real
  assume 1 <= i <= m
  assume bounded(z in {z : (sequence of T) * (sequence of T) : sized(m, first(z)) and sized(m, second(z))} : G(first(z))(second(z)))
  show E[S ~ D^m](E[W ~ D^m](G(S)(W))) = E[S ~ D^m](E[W ~ D^m](G(replace(S, i, W[i]))(replace(W, i, S[i]))))
  rule cited for E[S ~ D^m](E[W ~ D^m](G(S)(W)))
proof
  let H(S : sequence of T, W : sequence of T) = if length(S) = m and length(W) = m then G(S)(W) else 0
  have E[S ~ D^m](E[W ~ D^m](H(S, W))) = E[S ~ D^m](E[W ~ D^m](H(replace(S, i, W[i]), replace(W, i, S[i]))))
    by one_pair_exchanged
  have E[S ~ D^m](E[W ~ D^m](G(S)(W))) = E[S ~ D^m](E[W ~ D^m](H(S, W)))
  have E[S ~ D^m](E[W ~ D^m](H(replace(S, i, W[i]), replace(W, i, S[i])))) = E[S ~ D^m](E[W ~ D^m](G(replace(S, i, W[i]))(replace(W, i, S[i]))))
qed

lemma independence_point_exchanged
  fix D : distribution on T   fix m, i : int   fix G : sequence of T -> T -> real
  assume 1 <= i <= m and bounded(z in {z : (sequence of T) * T : sized(m, first(z))} : G(first(z))(second(z)))
  show E[S ~ D^m](E[x ~ D](G(S)(x))) = E[S ~ D^m](E[x ~ D](G(replace(S, i, x))(S[i])))
  rule cited for E[S ~ D^m](E[x ~ D](G(S)(x)))
proof
  have forall S : sequence of T: length(S) = m implies
    E[z ~ D](E[x ~ D](G(replace(replace(S, i, z), i, x))(replace(S, i, z)[i]))) = E[z ~ D](E[x ~ D](G(replace(S, i, x))(z)))
    = E[x ~ D](E[z ~ D](G(replace(S, i, x))(z)))
  have E[S ~ D^m](E[x ~ D](G(S)(x))) = E[S ~ D^m](E[x ~ D](E[z ~ D](G(replace(S, i, x))(z)))) by independence_of_one_place
  have E[S ~ D^m](E[x ~ D](G(replace(S, i, x))(S[i]))) = E[S ~ D^m](E[z ~ D](E[x ~ D](G(replace(replace(S, i, z), i, x))(replace(S, i, z)[i]))))
    by independence_of_one_place
qed

lemma independence_event_exchanged
  fix D : distribution on T   fix m, i : int   fix B : sequence of T -> set of T
  assume 1 <= i <= m
  show Pr[S ~ D^m, x ~ D](x in B(S)) = Pr[S ~ D^m, x ~ D](S[i] in B(replace(S, i, x)))
  rule cited for Pr[S ~ D^m, x ~ D](x in B(S))
proof
  let G(S : sequence of T, x : T) = if x in B(S) then 1 else 0
  have E[S ~ D^m](E[x ~ D](G(S, x))) = E[S ~ D^m](E[x ~ D](G(replace(S, i, x), S[i]))) by independence_point_exchanged
qed
