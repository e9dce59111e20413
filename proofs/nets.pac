# The eps-net theorem: a sample meets every heavy member of a class of finite VC dimension.
import "chernoff.pac"
import "foundations/swaps.pac"
import "sauer.pac"

# The sample S misses A, and the ghost sample G has at least k draws in it.
define splits(A : set of T, S : sequence of T, G : sequence of T, k) = S misses A and hits(G, A) >= k

# A heavy region that the sample misses is likely to get half of its share of a second sample.
lemma ghost_sample
  fix eps : real
  fix m : nat
  fix D : distribution on T
  draw S ~ D^m
  fix H : set of set of T
  assume eps > 0 and m*eps >= 8
  let missed(R : sequence of T) = exists A in H: D(A) > eps and R misses A
  let caught(R : sequence of T) = Pr[G ~ D^m](exists A in H: splits(A, R, G, m*eps/2))
  show Pr(missed(S)) <= 2 * E(caught(S))
proof
  have m >= 1
  have forall R : sequence of T: missed(R) implies caught(R) >= 1/2
  proof
    take any R : sequence of T with missed(R)
    obtain A in H with D(A) > eps and R misses A
    have Pr(freq(S, A) <= eps/2) <= exp(-m*eps/8) <= exp(-1) <= 1/2 by chernoff_half
    have m * freq(S, A) = hits(S, A)
    have freq(S, A) > eps/2 implies hits(S, A) >= m*eps/2
    have 1/2 <= Pr(hits(S, A) >= m*eps/2) <= caught(R)
  qed
  let count(R : sequence of T) = if missed(R) then 1 else 0
  have count(S) <= 2*caught(S)
  have E(count(S)) <= 2 * E(caught(S))
qed

# At each place with a draw in A, the coin must send that draw to the ghost sample.
lemma one_region_swapped
  fix k : real
  fix m : nat
  fix Q : distribution on set of real
  fix S, G : sequence of T
  fix A : set of T
  assume fair_coins(Q, 1..m) and length(S) = m and length(G) = m
  let lucky = {J : set of real : splits(A, mixed(S, G, J, m), mixed(G, S, J, m), k)}
  show Q(lucky) <= 2^(-k)
proof
  let K = {i in 1..m : S[i] in A or G[i] in A}
  let Z = {i in 1..m : S[i] in A}
  let forced = {J : set of real : forall i in K: i in J iff i in Z}
  have finite(K)
  have forall J in lucky: J in forced and |K| >= k
  proof
    take any J in lucky
    let seen = mixed(S, G, J, m)
    let ghost = mixed(G, S, J, m)
    have forall i in 1..m: seen[i] not in A
    have J in forced
    proof
      take any i in K
      have seen[i] not in A
      have seen[i] = (if i in J then G[i] else S[i])
    qed
    let places = {i in 1..length(ghost) : ghost[i] in A}
    have places subset K
    proof
      take any i in places
      have ghost[i] = (if i in J then S[i] else G[i])
    qed
    have hits(ghost, A) <= |K| by card.subset(A = places, B = K)
  qed
  case |K| < k
    have Q(lucky) = 0
  end
  case |K| >= k
    have Q(forced) <= 2^(-|K|) by prescribed_coins
    have Q(lucky) <= Q(forced) <= 2^(-|K|) <= 2^(-k)
  end
qed

lemma same_trace
  fix k : real
  fix S, G : sequence of T
  fix A, X : set of T
  assume G subset X and splits(A, S, G, k)
  show splits(A inter X, S, G, k)
proof
  have hits(G, A) <= hits(G, A inter X)
qed

# Only the traces on the 2m draws matter, and Sauer's lemma counts them.
lemma some_region_swapped
  fix k : real
  fix d, m : nat
  fix Q : distribution on set of real
  fix S, G : sequence of T
  fix H : set of set of T
  assume fair_coins(Q, 1..m) and length(S) = m and length(G) = m
  assume vc_at_most(H, d) and 1 <= d <= 2*m
  let lucky(A : set of T, J : set of real) = splits(A, mixed(S, G, J, m), mixed(G, S, J, m), k)
  show Pr[J ~ Q](exists A in H: lucky(A, J)) <= (e*(2*m)/d)^d * 2^(-k)
proof
  let X = S union G
  have finite({p : T : p in S}) and |{p : T : p in S}| <= m
  have finite({p : T : p in G}) and |{p : T : p in G}| <= m
  have finite(X) and |X| <= 2*m
  have finite(traces(H, X)) and |traces(H, X)| <= (e*(2*m)/d)^d by growth_bound
  have forall J : set of real: (exists A in H: lucky(A, J)) implies exists B in traces(H, X): lucky(B, J)
  proof
    take any J : set of real
    suppose exists A in H: lucky(A, J)
    obtain A in H with lucky(A, J)
    have mixed(G, S, J, m) subset X
    proof
      take any p in mixed(G, S, J, m)
      obtain i in 1..m with mixed(G, S, J, m)[i] = p by at.place
      have p = S[i] or p = G[i]
    qed
    have lucky(A inter X, J) by same_trace
    have A inter X in traces(H, X)
    have exists B in traces(H, X): lucky(B, J)
  qed
  have forall B in traces(H, X): Pr[J ~ Q](lucky(B, J)) <= 2^(-k)
  proof
    take any B in traces(H, X)
    have Pr[J ~ Q](lucky(B, J)) <= 2^(-k) by one_region_swapped
  qed
  have Pr[J ~ Q](exists B in traces(H, X): lucky(B, J)) <= |traces(H, X)| * 2^(-k) by finite_union(b = 2^(-k))
  have Pr[J ~ Q](exists A in H: lucky(A, J)) <= Pr[J ~ Q](exists B in traces(H, X): lucky(B, J))
  have |traces(H, X)| * 2^(-k) <= (e*(2*m)/d)^d * 2^(-k)
qed

# The chance of missing some heavy region, by a ghost sample and random swaps.
theorem double_sampling
  fix eps : real
  fix d, m : nat
  fix D : distribution on T
  draw S ~ D^m
  fix H : set of set of T
  assume vc_at_most(H, d) and 1 <= d <= 2*m and eps > 0 and m*eps >= 8
  show Pr(exists A in H: D(A) > eps and S misses A) <= 2 * (e*(2*m)/d)^d * 2^(-(m*eps/2))
proof
  let k = m*eps/2
  let caught(R : sequence of T) = {G : sequence of T : exists A in H: splits(A, R, G, k)}
  let bound = (e*(2*m)/d)^d * 2^(-k)
  obtain Q : distribution on set of real with fair_coins(Q, 1..m)
  have forall R, G : sequence of T: Pr[J ~ Q](G in swapped(caught, J, m, R)) <= bound
  proof
    take any R, G : sequence of T
    case length(R) = m and length(G) = m
      let lucky = Pr[J ~ Q](mixed(G, R, J, m) in caught(mixed(R, G, J, m)))
      have lucky <= bound by some_region_swapped
      have Pr[J ~ Q](G in swapped(caught, J, m, R)) <= lucky
    end
    case length(R) != m or length(G) != m
      have Pr[J ~ Q](G in swapped(caught, J, m, R)) = 0 <= bound
    end
  qed
  have joint(D, m, caught) <= bound by random_swaps
  have Pr(exists A in H: D(A) > eps and S misses A) <= 2 * joint(D, m, caught) by ghost_sample
qed

lemma growth_is_outrun
  fix eps, x : real
  assume 0 < eps < 1 and x >= 8/eps * log2(13/eps)
  show x*eps >= 8 and ln(2*e*x) <= x*eps/4 * ln(2)
proof
  let L = ln(13/eps)
  let y = x*eps*ln(2)/8
  have L = ln(13) - ln(eps) >= ln(13)
  have y >= L
  have y >= ln(13) >= ln(2)
  have x*eps >= 8
  have x > 0
  have ln(2*e*x) = ln(16*e/(13*ln(2))) + ln(y) + L
  have ln(16*e/(13*ln(2))) + ln(y) <= y
qed

lemma net_size
  fix eps, delta : real
  fix d, m : nat
  assume 0 < eps < 1 and 0 < delta < 1 and d >= 1
  assume m >= 4/eps * log2(2/delta) and m >= 8*d/eps * log2(13/eps)
  show d <= m and m*eps >= 8 and 2 * (e*(2*m)/d)^d * 2^(-(m*eps/2)) <= delta
proof
  have m/d >= 8/eps * log2(13/eps)
  have m/d*eps >= 8 and ln(2*e*(m/d)) <= m/d*eps/4 * ln(2) by growth_is_outrun(x = m/d)
  have m*eps >= 8*d
  have m >= d
  have d * ln(e*(2*m)/d) <= m*eps/4 * ln(2)
  have ln(2/delta) <= m*eps/4 * ln(2)
  have (e*(2*m)/d)^d <= 2^(m*eps/4)
  have 2 * (e*(2*m)/d)^d * 2^(-(m*eps/2)) <= 2 * 2^(m*eps/4) * 2^(-(m*eps/2)) <= delta
qed

# The eps-net theorem: the sample is likely to meet every region of the class that has a mass above eps.
theorem eps_net
  fix eps, delta : real
  fix d, m : nat
  fix D : distribution on T
  draw S ~ D^m
  fix H : set of set of T
  assume vc_at_most(H, d) and d >= 1 and 0 < eps < 1 and 0 < delta < 1
  assume m >= max(4/eps * log2(2/delta), 8*d/eps * log2(13/eps))
  show Pr(exists A in H: D(A) > eps and S misses A) <= delta
proof
  let bound = 2 * (e*(2*m)/d)^d * 2^(-(m*eps/2))
  have d <= m and m*eps >= 8 and bound <= delta by net_size
  have Pr(exists A in H: D(A) > eps and S misses A) <= bound by double_sampling
qed

lemma errors_dimension
  fix H : set of set of T
  fix c : set of T
  fix d : real
  assume vc_at_most(H, d)
  let errors = {A : set of T : exists g in H: A = g xor c}
  show vc_at_most(errors, d)
proof
  take any X : finite set of T
  suppose shatters(errors, X)
  have shatters(H, X)
  proof
    take any B subset X
    have (B xor c) inter X subset X
    obtain A in errors with (B xor c) inter X = A inter X
    obtain g in H with A = g xor c
    have B = g inter X
  qed
qed

# In a class of VC dimension at most d, finite or not, every consistent hypothesis is close to the target.
theorem vc_consistent_learners
  fix eps, delta : real
  fix d, m : nat
  fix D : distribution on T
  draw S ~ D^m
  fix c : set of T
  fix H : set of set of T
  assume vc_at_most(H, d) and d >= 1 and 0 < eps < 1 and 0 < delta < 1
  assume m >= max(4/eps * log2(2/delta), 8*d/eps * log2(13/eps))
  let misleads(g : set of T) = S misses g xor c and D(g xor c) > eps
  show Pr(exists g in H: misleads(g)) <= delta
proof
  let errors = {A : set of T : exists g in H: A = g xor c}
  let missed = exists A in errors: D(A) > eps and S misses A
  have vc_at_most(errors, d) by errors_dimension
  have Pr(missed) <= delta by eps_net
  have (exists g in H: misleads(g)) implies missed
  proof
    suppose exists g in H: misleads(g)
    obtain g in H with misleads(g)
    have missed
  qed
qed
