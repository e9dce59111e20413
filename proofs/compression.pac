# Sample compression: a consistent hypothesis that k of the draws determine is close to the target.
import "foundations/expectation.pac"
import "foundations/sequences.pac"

define agree_off(R : sequence of T, W : sequence of T, m, J : set of real) =
  length(R) = m and length(W) = m and forall j in 1..m: j not in J implies R[j] = W[j]

# Draw i is independent of an event B and a region A that only the other draws decide.
lemma fresh_draw
  fix b : real
  fix i, m : nat
  fix D : distribution
  fix B : set of sample
  fix A : sample -> set
  assume 1 <= i <= m and b >= 0
  assume forall R, W : sample: agree_off(R, W, m, {i}) and R in B implies W in B and A(R) = A(W)
  assume forall R in B: D(A(R)) >= 1 - b
  show Pr[S ~ D^m](S in B and S[i] not in A(S)) <= b * Pr[S ~ D^m](S in B)
proof
  let both = {S : sample : length(S) = m and S in B and S[i] not in A(S)}
  let chance(R : sample, C : set of sample) = D({p : insert(R, i, p) in C})
  have forall R : sample: length(R) = m - 1 implies chance(R, both) <= b * chance(R, B)
  proof
    take any R : sample with length(R) = m - 1
    case forall p : point: insert(R, i, p) not in B
      have chance(R, both) = 0
    end
    case exists p : point: insert(R, i, p) in B
      obtain q : point with insert(R, i, q) in B
      have forall p : point: insert(R, i, p) in B and A(insert(R, i, q)) = A(insert(R, i, p))
      proof
        take any p : point
        have agree_off(insert(R, i, q), insert(R, i, p), m, {i})
      qed
      have chance(R, B) = 1
      have {p : insert(R, i, p) in both} inter A(insert(R, i, q)) = {}
      have chance(R, both) <= 1 - D(A(insert(R, i, q))) <= b
    end
  qed
  let mean(C : set of sample) = E[R ~ D^(m - 1)](chance(R, C))
  have mean(both) <= b * mean(B)
  have Pr[S ~ D^m](S in both) = mean(both) by independence
  have Pr[S ~ D^m](S in B) = mean(B) by independence
  have Pr[S ~ D^m](S in B and S[i] not in A(S)) <= Pr[S ~ D^m](S in both) <= b * Pr[S ~ D^m](S in B)
qed

# A heavy region that the draws at the places J have no say in is unlikely to be missed by them all.
lemma fresh_draws
  fix eps : real
  fix m : nat
  fix D : distribution
  fix J : finite set of real
  fix A : sample -> set
  assume J subset 1..m
  assume forall R, W : sample: agree_off(R, W, m, J) implies A(R) = A(W)
  let missed(K : set of real) =
    {S : sample : length(S) = m and D(A(S)) > eps and forall j in 1..m: j in K implies S[j] not in A(S)}
  let chance(K : set of real) = Pr[S ~ D^m](S in missed(K))
  show chance(J) <= exp(-eps*|J|)
proof
  let P = {K : set of real : finite(K) and (K subset J implies chance(K) <= exp(-eps*|K|))}
  have forall K : finite set of real: (forall i in K: K minus {i} in P) implies K in P
  proof
    take any K : finite set of real
    suppose forall i in K: K minus {i} in P
    case K = {} or not K subset J
      have K = {} implies exp(-eps*|K|) = 1
    end
    case K != {} and K subset J
      obtain i in K with i in J
      let rest = K minus {i}
      have finite(rest) and |rest| = |K| - 1
      have chance(rest) <= exp(-eps*|rest|)
      have forall R, W : sample: agree_off(R, W, m, {i}) and R in missed(rest) implies W in missed(rest) and A(R) = A(W)
      proof
        take any R, W : sample with agree_off(R, W, m, {i}) and R in missed(rest)
        have agree_off(R, W, m, J)
        have A(R) = A(W)
        have D(A(R)) = D(A(W))
      qed
      have 1 - eps <= exp(-eps)
      let also = Pr[S ~ D^m](S in missed(rest) and S[i] not in A(S))
      have also <= exp(-eps) * chance(rest) by fresh_draw
      have chance(K) <= also <= exp(-eps) * exp(-eps*|rest|) = exp(-eps*|K|)
    end
  qed
  have J in P by finite_induction
qed

# The k labelled draws at the places I, repeats allowed.
define kept(S : sequence of T, c : set of T, I : sequence of real, k) = [(S[I[j]], S[I[j]] in c) for j in 1..k]

lemma one_compression_set
  fix eps : real
  fix k, m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix rebuild : sequence of (point, bool) -> set
  fix I in sequences(1..m, k)
  assume eps >= 0
  let wrong(R : sample) = rebuild(kept(R, c, I, k)) xor c
  show Pr(S misses wrong(S) and D(wrong(S)) > eps) <= exp(-eps*(m - k))
proof
  let used = {i : real : exists j in 1..k: i = I[j]}
  let J = {i in 1..m : i not in used}
  have finite(used) and |used| <= |1..k|
  have finite(J)
  have |1..m| <= |J| + |used|
  have |J| >= m - k
  have forall R, W : sample: agree_off(R, W, m, J) implies wrong(R) = wrong(W)
  proof
    take any R, W : sample with agree_off(R, W, m, J)
    have forall j in 1..k: R[I[j]] = W[I[j]]
    have kept(R, c, I, k) = kept(W, c, I, k) by at.equal(S = kept(R, c, I, k), R = kept(W, c, I, k))
  qed
  let missed = length(S) = m and D(wrong(S)) > eps and forall j in 1..m: j in J implies S[j] not in wrong(S)
  have Pr(missed) <= exp(-eps*|J|) by fresh_draws(J = J, A = wrong)
  have S misses wrong(S) and D(wrong(S)) > eps implies missed
  have eps*|J| >= eps*(m - k)
  have Pr(S misses wrong(S) and D(wrong(S)) > eps) <= Pr(missed) <= exp(-eps*(m - k))
qed

# A consistent hypothesis that is rebuilt from k labelled draws has error at most (k ln m + ln(1/delta))/(m - k).
theorem sample_compression
  fix delta : real
  fix k, m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix rebuild : sequence of (point, bool) -> set
  assume 0 < delta < 1 and m > k
  let eps = (k*ln(m) + ln(1/delta)) / (m - k)
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  let places = sequences(1..m, k)
  show Pr(exists I in places: misleads(rebuild(kept(S, c, I, k)))) <= delta
proof
  have m >= 1
  have k*ln(m) + ln(1/delta) >= 0
  have eps >= 0
  have eps*(m - k) = k*ln(m) + ln(1/delta)
  have finite(places) and |places| <= |1..m|^k
  have |places| <= m^k
  have forall I in places: Pr(misleads(rebuild(kept(S, c, I, k)))) <= exp(-eps*(m - k))
    by one_compression_set(eps = eps)
  have Pr(exists I in places: misleads(rebuild(kept(S, c, I, k))))
    <= |places| * exp(-eps*(m - k)) <= m^k * exp(-eps*(m - k)) = delta
qed
