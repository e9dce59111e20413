# Two independent samples S and G of m draws each. Exchanging their draws at some places changes no probability.
import "means.pac"
import "uniform.pac"

# The probability that G lies in B(S).
define joint(D : distribution on T, m, B : sequence of T -> set of sequence of T) = E[S ~ D^m](Pr[G ~ D^m](G in B(S)))

# Draw i may be made after the others.
lemma mean_by_place
  fix D : distribution on T
  fix Q : distribution on U
  fix i, m : nat
  fix B : sequence of T -> set of U
  assume 1 <= i <= m
  show E[S ~ D^m](Pr[y ~ Q](y in B(S))) = E[R ~ D^(m - 1)](E[p ~ D](Pr[y ~ Q](y in B(insert(R, i, p)))))
proof
  let chance(y : U, R : sequence of T) = Pr[p ~ D](y in B(insert(R, i, p)))
  let given(R : sequence of T) = E[p ~ D](Pr[y ~ Q](y in B(insert(R, i, p))))
  have E[S ~ D^m](Pr[y ~ Q](y in B(S))) = E[y ~ Q](Pr[S ~ D^m](y in B(S)))
  have forall y : U: Pr[S ~ D^m](y in B(S)) = E[R ~ D^(m - 1)](chance(y, R))
  proof
    take any y : U
    have Pr[S ~ D^m](y in B(S)) = E[R ~ D^(m - 1)](chance(y, R)) by independence
  qed
  have E[y ~ Q](Pr[S ~ D^m](y in B(S))) = E[y ~ Q](E[R ~ D^(m - 1)](chance(y, R)))
  have E[y ~ Q](E[R ~ D^(m - 1)](chance(y, R))) = E[R ~ D^(m - 1)](E[y ~ Q](chance(y, R)))
  have forall R : sequence of T: length(R) = m - 1 implies E[y ~ Q](chance(y, R)) = given(R)
  proof
    take any R : sequence of T with length(R) = m - 1
    have E[y ~ Q](chance(y, R)) = given(R)
  qed
  have E[R ~ D^(m - 1)](E[y ~ Q](chance(y, R))) = E[R ~ D^(m - 1)](given(R))
qed

lemma joint_by_place
  fix D : distribution on T
  fix i, m : nat
  fix B : sequence of T -> set of sequence of T
  assume 1 <= i <= m
  let chance(R : sequence of T, p : T, W : sequence of T) = Pr[q ~ D](insert(W, i, q) in B(insert(R, i, p)))
  show joint(D, m, B) = E[R ~ D^(m - 1)](E[W ~ D^(m - 1)](E[p ~ D](chance(R, p, W))))
  rule backward
proof
  let given(R : sequence of T, p : T) = Pr[G ~ D^m](G in B(insert(R, i, p)))
  have joint(D, m, B) = E[R ~ D^(m - 1)](E[p ~ D](given(R, p))) by mean_by_place
  have forall R : sequence of T: length(R) = m - 1 implies
    E[p ~ D](given(R, p)) = E[W ~ D^(m - 1)](E[p ~ D](chance(R, p, W)))
  proof
    take any R : sequence of T with length(R) = m - 1
    have forall p : T: given(R, p) = E[W ~ D^(m - 1)](chance(R, p, W))
    proof
      take any p : T
      have given(R, p) = E[W ~ D^(m - 1)](chance(R, p, W)) by independence
    qed
    have E[p ~ D](given(R, p)) = E[p ~ D](E[W ~ D^(m - 1)](chance(R, p, W)))
    have E[p ~ D](E[W ~ D^(m - 1)](chance(R, p, W))) = E[W ~ D^(m - 1)](E[p ~ D](chance(R, p, W)))
  qed
  have E[R ~ D^(m - 1)](E[p ~ D](given(R, p))) = E[R ~ D^(m - 1)](E[W ~ D^(m - 1)](E[p ~ D](chance(R, p, W))))
qed

# Given all the other draws, the two at place i may be made in either order.
lemma swap_one_place
  fix D : distribution on T
  fix i, m : nat
  fix B, C : sequence of T -> set of sequence of T
  assume 1 <= i <= m
  assume forall R, W : sequence of T: length(R) = m - 1 and length(W) = m - 1 implies forall p, q : T:
    insert(W, i, q) in B(insert(R, i, p)) iff insert(W, i, p) in C(insert(R, i, q))
  show joint(D, m, B) = joint(D, m, C)
proof
  let event(F, R, W, p, q) = insert(W, i, q) in F(insert(R, i, p))
  let inner(F, R, W) = E[p ~ D](Pr[q ~ D](event(F, R, W, p, q)))
  let outer(F, R) = E[W ~ D^(m - 1)](inner(F, R, W))
  have joint(D, m, B) = E[R ~ D^(m - 1)](outer(B, R))
  have joint(D, m, C) = E[R ~ D^(m - 1)](outer(C, R))
  have forall R : sequence of T: length(R) = m - 1 implies outer(B, R) = outer(C, R)
  proof
    take any R : sequence of T with length(R) = m - 1
    have forall W : sequence of T: length(W) = m - 1 implies inner(B, R, W) = inner(C, R, W)
    proof
      take any W : sequence of T with length(W) = m - 1
      have forall p, q : T: event(B, R, W, p, q) iff event(C, R, W, q, p)
      have forall q : T: Pr[p ~ D](event(B, R, W, p, q)) = Pr[p ~ D](event(C, R, W, q, p))
      have inner(B, R, W) = E[q ~ D](Pr[p ~ D](event(B, R, W, p, q))) by either_order
      have E[q ~ D](Pr[p ~ D](event(B, R, W, p, q))) = inner(C, R, W)
    qed
    have outer(B, R) = outer(C, R)
  qed
  have E[R ~ D^(m - 1)](outer(B, R)) = E[R ~ D^(m - 1)](outer(C, R))
qed

# S, with the draws of G at the places J.
define mixed(S : sequence of T, G : sequence of T, J : set of real, m) = [if i in J then G[i] else S[i] for i in 1..m]

# The event B, after the two samples have exchanged their draws at the places J.
define swapped(B : sequence of T -> set of sequence of T, J : set of real, m, S : sequence of T) =
  {G : sequence of T : length(S) = m and length(G) = m and mixed(G, S, J, m) in B(mixed(S, G, J, m))}

lemma one_more_swap
  fix i, m : nat
  fix R, W : sequence of T
  fix p, q : T
  fix J : set of real
  assume 1 <= i <= m and i in J and length(R) = m - 1 and length(W) = m - 1
  let before = mixed(insert(R, i, p), insert(W, i, q), J, m)
  let after = mixed(insert(R, i, q), insert(W, i, p), J minus {i}, m)
  show before = after
  rule backward
proof
  have forall j in 1..m: before[j] = after[j]
  proof
    take any j in 1..m
    case j = i
      have insert(W, i, q)[j] = q and insert(R, i, q)[j] = q
    end
    case j != i
      have insert(R, i, p)[j] = insert(R, i, q)[j]
      have insert(W, i, p)[j] = insert(W, i, q)[j]
    end
  qed
  have before = after
qed

lemma swap_nothing
  fix D : distribution on T
  fix m : nat
  fix J : set of real
  fix B : sequence of T -> set of sequence of T
  assume J = {}
  show joint(D, m, B) = E[S ~ D^m](Pr[G ~ D^m](G in swapped(B, J, m, S)))
proof
  have forall S, G : sequence of T: length(S) = m and length(G) = m implies mixed(S, G, J, m) = S
  proof
    take any S, G : sequence of T with length(S) = m and length(G) = m
    have mixed(S, G, J, m) = S
  qed
  have forall S : sequence of T: length(S) = m implies Pr[G ~ D^m](G in B(S)) = Pr[G ~ D^m](G in swapped(B, J, m, S))
  proof
    take any S : sequence of T with length(S) = m
    have forall G : sequence of T: length(G) = m implies (G in B(S) iff G in swapped(B, J, m, S))
    proof
      take any G : sequence of T with length(G) = m
      have mixed(S, G, J, m) = S and mixed(G, S, J, m) = G
      have B(mixed(S, G, J, m)) = B(S)
    qed
  qed
  have joint(D, m, B) = E[S ~ D^m](Pr[G ~ D^m](G in swapped(B, J, m, S)))
qed

# Two samples may exchange their draws at any fixed places.
theorem swap_places
  fix D : distribution on T
  fix m : nat
  fix J : finite set of real
  fix B : sequence of T -> set of sequence of T
  assume J subset 1..m
  let chance(K : set of real) = E[S ~ D^m](Pr[G ~ D^m](G in swapped(B, K, m, S)))
  show chance(J) = joint(D, m, B)
proof
  let P = {K : set of real : K subset 1..m implies chance(K) = joint(D, m, B)}
  have forall K : finite set of real: (forall i in K: K minus {i} in P) implies K in P
  proof
    take any K : finite set of real
    suppose forall i in K: K minus {i} in P
    suppose K subset 1..m
    case K = {}
      have joint(D, m, B) = chance(K) by swap_nothing
    end
    case K != {}
      obtain i in K with i in 1..m
      let rest = K minus {i}
      have chance(rest) = joint(D, m, B)
      have forall R, W : sequence of T: length(R) = m - 1 and length(W) = m - 1 implies forall p, q : T:
        insert(W, i, q) in swapped(B, K, m, insert(R, i, p)) iff insert(W, i, p) in swapped(B, rest, m, insert(R, i, q))
      proof
        take any R, W : sequence of T with length(R) = m - 1 and length(W) = m - 1
        take any p, q : T
        have mixed(insert(R, i, p), insert(W, i, q), K, m) = mixed(insert(R, i, q), insert(W, i, p), rest, m)
        have mixed(insert(W, i, q), insert(R, i, p), K, m) = mixed(insert(W, i, p), insert(R, i, q), rest, m)
      qed
      have chance(K) = chance(rest) by swap_one_place
    end
  qed
  have J in P by finite_induction
qed

# Symmetrisation: an event that random swaps make unlikely, whatever was drawn, is unlikely.
theorem random_swaps
  fix b : real
  fix D : distribution on T
  fix m : nat
  fix Q : distribution on set of real
  fix B : sequence of T -> set of sequence of T
  assume Q(subsets(1..m)) = 1
  assume forall S, G : sequence of T: Pr[J ~ Q](G in swapped(B, J, m, S)) <= b
  show joint(D, m, B) <= b
proof
  let chance(J : set of real, S : sequence of T) = Pr[G ~ D^m](G in swapped(B, J, m, S))
  let mean(J : set of real) = E[S ~ D^m](chance(J, S))
  have forall J in subsets(1..m): joint(D, m, B) <= mean(J)
  proof
    take any J in subsets(1..m)
    have finite(J)
    have mean(J) = joint(D, m, B) by swap_places
  qed
  let zero(J : set of real) = 0
  have joint(D, m, B) <= E[J ~ Q](mean(J))
  have E[J ~ Q](mean(J)) = E[S ~ D^m](E[J ~ Q](chance(J, S)))
  have forall S : sequence of T: 0 <= E[J ~ Q](chance(J, S)) <= b
  proof
    take any S : sequence of T
    have E[J ~ Q](chance(J, S)) = E[G ~ D^m](Pr[J ~ Q](G in swapped(B, J, m, S)))
    have E[G ~ D^m](Pr[J ~ Q](G in swapped(B, J, m, S))) <= b
  qed
  have E[S ~ D^m](E[J ~ Q](chance(J, S))) <= b
qed
