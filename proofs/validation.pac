# Choosing among hypotheses by their error on the sample.
import "agnostic_erm.pac"

# Agnostic learning: every minimiser of the training error is within eps of the best in its class.
theorem erm_excess
  fix eps, delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  assume 0 < eps < 1 and 0 < delta < 1 and |H| >= 1
  assume m >= 2 * ln(2*|H|/delta) / eps^2
  let error(g) = D(g xor c)
  let training(g) = freq(S, g xor c)
  let fails(excess) = exists g in H: (forall f in H: training(g) <= training(f))
                                 and (exists f in H: error(g) > error(f) + excess)
  show Pr(fails(eps)) <= delta
proof
  have Pr(fails(2*(eps/2))) <= delta by agnostic_erm
qed

# The best of k fixed models on the sample is unlikely to be worse than another by more than r.
theorem selection
  fix r : real
  fix k, m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix h : real -> set
  assume m >= 1 and r >= 0
  let error(i) = D(h(i) xor c)
  let score(i) = freq(S, h(i) xor c)
  let fails = exists i in 1..k: (forall j in 1..k: score(i) <= score(j)) and (exists j in 1..k: error(i) > error(j) + r)
  show Pr(fails) <= 2*k * exp(-m*r^2/2)
proof
  let far(i) = abs(score(i) - error(i)) > r/2
  have fails implies exists i in 1..k: far(i)
  have forall i in 1..k: Pr(far(i)) <= 2*exp(-2*m*(r/2)^2)
  have Pr(fails) <= Pr(exists i in 1..k: far(i)) <= |1..k| * (2*exp(-2*m*(r/2)^2)) = 2*k * exp(-m*r^2/2)
qed

# Validation among k models that were fixed before the sample was drawn.
theorem validation
  fix delta : real
  fix k, m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix h : real -> set
  assume 0 < delta < 1 and k >= 1 and m >= 1
  let r = sqrt(2 * ln(2*k/delta) / m)
  let error(i) = D(h(i) xor c)
  let score(i) = freq(S, h(i) xor c)
  let fails = exists i in 1..k: (forall j in 1..k: score(i) <= score(j)) and (exists j in 1..k: error(i) > error(j) + r)
  show Pr(fails) <= delta
proof
  have ln(2*k/delta) >= 0
  have m*r^2/2 = ln(2*k/delta)
  have Pr(fails) <= 2*k * exp(-m*r^2/2) by selection
  have 2*k * exp(-m*r^2/2) <= delta
qed
