# Uniform stability: a learner whose loss changes by at most b when one draw is replaced does not overfit.
import "../concentration/mcdiarmid.pac"

theorem stability_bound
  fix delta, b : real
  fix m : nat
  fix D : distribution
  fix loss : sample -> point -> real
  draw S ~ D^m
  assume 0 < delta < 1 and m >= 1 and forall x : point: 0 <= loss(S, x) <= 1
  assume forall i in 1..m, z, x : point: abs(loss(replace(S, i, z), x) - loss(S, x)) <= b
  let risk(R : sample) = E[x ~ D](loss(R, x))
  let training(R : sample) = sum(j in 1..m : loss(R, R[j]))/m
  let t = (2*m*b + 1)*sqrt(ln(1/delta)/(2*m))
  show Pr(risk(S) <= training(S) + b + t) >= 1 - delta
proof
  let gap(R : sample) = risk(R) - training(R)
  have 0 <= abs(loss(replace(S, 1, S[1]), S[1]) - loss(S, S[1])) <= b
  have b >= 0
  have forall i in 1..m, z : point: gap(replace(S, i, z)) - gap(S) <= 2*b + 1/m
  proof
    take any i in 1..m, z : point
    let R = replace(S, i, z)
    have risk(R) - risk(S) <= b
    have forall j in 1..m: loss(S, S[j]) - loss(R, R[j]) <= b + (if j = i then 1 else 0)
    have training(S) - training(R) <= sum(j in 1..m : b + (if j = i then 1 else 0))/m = b + 1/m
  qed
  have Pr(gap(S) - E(gap(S)) >= t) <= exp(-2*t^2/(m*(2*b + 1/m)^2)) = delta by mcdiarmid
  have forall j in 1..m: E(loss(S, S[j])) = E(E[z ~ D](loss(replace(S, j, z), z))) >= E(risk(S)) - b by independence
  have E(gap(S)) = E(risk(S)) - sum(j in 1..m : E(loss(S, S[j])))/m <= b
  have Pr(risk(S) <= training(S) + b + t) >= 1 - Pr(gap(S) - E(gap(S)) >= t)
qed
