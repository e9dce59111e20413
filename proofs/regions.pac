# What a sample says about regions that are fixed before it is drawn.

# Inclusion and exclusion for two events.
theorem inclusion_exclusion
  fix D : distribution
  fix A, B : set
  show D(A union B) = D(A) + D(B) - D(A inter B)

# The union bound for two events.
theorem union_bound
  fix D : distribution
  fix A, B : set
  show D(A union B) <= D(A) + D(B)

# The sample is likely to meet a heavy region.
theorem heavy_region
  fix eps, delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < eps < 1 and 0 < delta < 1 and D(A) >= eps
  assume m >= ln(1/delta) / eps
  show Pr(S meets A) >= 1 - delta
proof
  have Pr(S misses A) <= (1 - eps)^m <= exp(-eps*m) <= delta
qed

# Holdout: the error of a hypothesis on fresh draws is close to its true error.
theorem holdout
  fix eps, delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c, h : set
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= ln(2/delta) / (2*eps^2)
  let gap = abs(freq(S, h xor c) - D(h xor c))
  show Pr(gap > eps) <= delta
proof
  have Pr(gap > eps) <= 2*exp(-2*m*eps^2) <= delta
qed

# The mass that is lost if the sample misses a region is unlikely to be large.
lemma unseen_region
  fix a : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < a < 1
  let unseen = {p in A : S misses A}
  show Pr(D(unseen) > a) <= (1 - a)^m
  rule backward
proof
  have D(unseen) > a implies S misses A and D(A) > a
  case D(A) <= a
    have Pr(D(unseen) > a) = 0
  end
  case D(A) > a
    have Pr(D(unseen) > a) <= Pr(S misses A) <= (1 - a)^m
  end
qed
