# Structural risk minimisation: the confidence delta is shared out by weight, so a hypothesis of less weight is held to
# a looser bound.
import "foundations/sums.pac"

# No weight is above 1, so the square roots below are defined.
lemma radius_is_real
  fix delta : real
  fix m : nat
  fix H : finite class
  fix w : set -> real
  assume 0 < delta < 1 and m >= 1
  assume (forall g in H: w(g) > 0) and sum(g in H: w(g)) <= 1
  show forall g in H: ln(2/(w(g)*delta)) / (2*m) >= 0
  rule backward
proof
  take any g in H
  have w(g) <= sum(f in H: w(f))
  have 0 < w(g)*delta <= 1
  have ln(2/(w(g)*delta)) >= 0
qed

# Every hypothesis's training error is within its own radius of its true error.
theorem weighted_union_bound
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  fix w : set -> real
  assume 0 < delta < 1 and m >= 1
  assume (forall g in H: w(g) > 0) and sum(g in H: w(g)) <= 1
  let r(g) = sqrt(ln(2/(w(g)*delta)) / (2*m))
  let far(g) = abs(freq(S, g xor c) - D(g xor c)) > r(g)
  show Pr(exists g in H: far(g)) <= delta
proof
  have forall g in H: ln(2/(w(g)*delta)) / (2*m) >= 0
  have forall g in H: Pr(far(g)) <= delta * w(g)
  proof
    take any g in H
    have 2*m*r(g)^2 = ln(2/(w(g)*delta))
    have Pr(far(g)) <= 2*exp(-2*m*r(g)^2) = delta * w(g)
  qed
  have Pr(exists g in H: far(g)) <= sum(g in H: Pr(far(g)))
  have sum(g in H: Pr(far(g))) <= delta * sum(g in H: w(g))
qed

# A minimiser of training error plus radius is within 2 r(f) of every f in the class.
theorem srm
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  fix w : set -> real
  assume 0 < delta < 1 and m >= 1
  assume (forall g in H: w(g) > 0) and sum(g in H: w(g)) <= 1
  let r(g) = sqrt(ln(2/(w(g)*delta)) / (2*m))
  let error(g) = D(g xor c)
  let training(g) = freq(S, g xor c)
  let far(g) = abs(training(g) - error(g)) > r(g)
  let chosen(g) = forall f in H: training(g) + r(g) <= training(f) + r(f)
  let fails = exists g in H: far(g) or (chosen(g) and exists f in H: error(g) > error(f) + 2*r(f))
  show Pr(fails) <= delta
proof
  have forall g in H: ln(2/(w(g)*delta)) / (2*m) >= 0
  have fails implies exists g in H: far(g)
  have Pr(fails) <= Pr(exists g in H: far(g)) <= delta by weighted_union_bound
qed
