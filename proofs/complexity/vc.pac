# The agnostic VC bound: the Rademacher bound, with Massart's lemma over the traces that Sauer's lemma counts.
import "massart.pac"
import "rademacher.pac"
import "../sauer.pac"

define wrong(h : set of T, z : T * bool) = if (first(z) in h) != second(z) then 1 else 0

lemma below_the_greatest
  fix A : finite set of T   fix f : T -> real   fix a : T
  assume a in A
  show f(a) <= sup(x in A : f(x))

lemma complexity_of_mistakes
  fix m, d : nat
  fix H : set of set of T
  fix S : sequence of (T * bool)
  draw s ~ signs^m
  assume H != {} and vc_at_most(H, d) and 1 <= d <= m and length(S) = m
  let corr(h : set of T) = sum(i in 1..m : s[i]*wrong(h, S[i]))
  show E(sup(h in H : corr(h)/m)) <= sqrt(2*d*ln(e*m/d)/m)/2
proof
  let X = {first(S[i]) : i in 1..m}
  let K = traces(H, X)
  have finite(K) and |K| <= (e*m/d)^d by growth_bound
  have forall h in H: h inter X in K and corr(h) = corr(h inter X)
  obtain g : set of T with g in H
  have g inter X in K
  have 1 <= |K| by card.member(g = g inter X)
  have ln(|K|) <= d*ln(e*m/d)
  have forall h in H: corr(h inter X) <= sup(B in K : corr(B))
  proof
    take any h in H
    have corr(h inter X) <= sup(B in K : corr(B)) by below_the_greatest(A = K, f = corr, a = h inter X)
  qed
  have E(sup(h in H : corr(h)/m)) <= E(sup(B in K : corr(B)))/m
  have E(sup(B in K : corr(B))) <= sqrt(m)/2*sqrt(2*ln(|K|)) by massart
  have sqrt(m)/2*sqrt(2*ln(|K|))/m <= sqrt(2*d*ln(e*m/d)/m)/2
qed

theorem agnostic_vc_bound
  fix delta : real
  fix m, d : nat
  fix D : distribution on (T * bool)
  fix H : set of set of T
  draw S ~ D^m
  assume 0 < delta < 1 and H != {} and vc_at_most(H, d) and 1 <= d <= m
  let mistakes(h : set of T) = {z : T * bool : (first(z) in h) != second(z)}
  let slack = sqrt(2*d*ln(e*m/d)/m) + sqrt(ln(1/delta)/(2*m))
  show Pr(forall h in H: D(mistakes(h)) <= freq(S, mistakes(h)) + slack) >= 1 - delta
proof
  let best = E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*wrong(h, S[i]))/m))
  let t = sqrt(ln(1/delta)/(2*m))
  let holds = forall h in H: E[z ~ D](wrong(h, z)) <= mean(z in S : wrong(h, z)) + 2*E(best) + t
  have best <= sqrt(2*d*ln(e*m/d)/m)/2 by complexity_of_mistakes
  have 2*E(best) + t <= slack
  have forall h in H: E[z ~ D](wrong(h, z)) = D(mistakes(h)) and mean(z in S : wrong(h, z)) = freq(S, mistakes(h))
  have Pr(holds) >= 1 - delta by rademacher_bound_of_losses
  have Pr(forall h in H: D(mistakes(h)) <= freq(S, mistakes(h)) + slack) >= Pr(holds)
qed
