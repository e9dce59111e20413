# With high probability, each risk is at most the training loss, twice the Rademacher complexity, and a little more.
import "symmetrisation.pac"
import "../concentration/mcdiarmid.pac"

lemma rademacher_bound_of_losses
  fix delta : real
  fix m : nat
  fix D : distribution on T
  fix H : set of U
  fix loss : U -> T -> real
  draw S ~ D^m
  assume 0 < delta < 1 and m >= 1 and H != {} and forall h in H, x : T: 0 <= loss(h, x) <= 1
  let Rad = E(E[s ~ signs^m](sup(h in H : sum(i in 1..m : s[i]*loss(h, S[i]))/m)))
  let t = sqrt(ln(1/delta)/(2*m))
  let holds = forall h in H: E[x ~ D](loss(h, x)) <= mean(x in S : loss(h, x)) + 2*Rad + t
  show Pr(holds) >= 1 - delta
proof
  let gap(R : sequence of T) = sup(h in H : E[x ~ D](loss(h, x)) - mean(x in R : loss(h, x)))
  have forall i in 1..m, z : T: gap(replace(S, i, z)) - gap(S) <= 1/m
  have Pr(gap(S) - E(gap(S)) >= t) <= exp(-2*m*t^2) = delta by mcdiarmid
  have E(gap(S)) <= 2*Rad by symmetrisation
  have Pr(holds) >= Pr(gap(S) <= 2*Rad + t) >= 1 - Pr(gap(S) - E(gap(S)) >= t)
qed

theorem rademacher_generalisation
  fix delta : real
  fix m : nat
  fix D : distribution
  fix F : set of (point -> real)
  draw S ~ D^m
  assume 0 < delta < 1 and m >= 1 and F != {} and forall f in F, x : point: 0 <= f(x) <= 1
  let Rad = E(E[s ~ signs^m](sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m)))
  let holds = forall f in F: E[x ~ D](f(x)) <= mean(x in S : f(x)) + 2*Rad + sqrt(ln(1/delta)/(2*m))
  show Pr(holds) >= 1 - delta
proof
  have Pr(holds) >= 1 - delta by rademacher_bound_of_losses
qed
