# The argument behind every tightest-fit learner, one side at a time.

# The part of the target that f puts beyond every positive draw is unlikely to be heavy.
theorem one_side
  fix a : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix f : point -> real
  assume 0 < a < 1
  let beyond = {p in c : forall q in S inter c: f(q) < f(p)}
  show Pr(D(beyond) > a) <= (1 - a)^m
  rule backward
proof
  case D(c) <= a
    have D(beyond) <= a
    have Pr(D(beyond) > a) = 0
  end
  case D(c) > a
    # The strip has mass at least a with its inner edge, and at most a without it.
    obtain t with D({p in c : f(p) >= t}) >= a and D({p in c : f(p) > t}) <= a
    let strip = {p in c : f(p) >= t}
    have S meets strip implies beyond subset {p in c : f(p) > t}
    have S meets strip implies D(beyond) <= a
    have Pr(D(beyond) > a) <= Pr(S misses strip) <= (1 - a)^m
  end
qed

# How many draws make k sides, with eps/k allowed on each, safe together.
theorem enough_for_sides
  fix eps, delta, k : real
  fix m : nat
  assume 0 < eps < 1 and 0 < delta and k >= 1
  assume m >= k/eps * ln(k/delta)
  show k * (1 - eps/k)^m <= delta
proof
  have k * (1 - eps/k)^m <= k * exp(-m*eps/k) <= delta
qed
