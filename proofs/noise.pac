# Rectangles when positive labels may turn negative. An example is a point, and whether its label is flipped.
import "rectangle_steps.pac"

# As one_side, but a draw counts only if it is kept, and at least a share q of every set is.
lemma one_noisy_side
  fix a, q : real
  fix m : nat
  fix D : distribution on (T, bool)
  draw S ~ D^m
  fix c : set of T
  fix f : T -> real
  assume 0 < a < 1 and 0 < q <= 1
  let share_kept(A : set of T) = D({z : first(z) in A and not second(z)}) >= q * D({z : first(z) in A})
  assume forall A : set of T: share_kept(A)
  let beyond = {z : first(z) in c and forall y in S: first(y) in c and not second(y) implies f(first(y)) < f(first(z))}
  show Pr(D(beyond) > a) <= (1 - q*a)^m
  rule backward
proof
  let positive = {z : first(z) in c}
  case D(positive) <= a
    have D(beyond) <= a
    have Pr(D(beyond) > a) = 0
    have 0 < 1 - q*a
  end
  case D(positive) > a
    obtain t with D({z in positive : f(first(z)) >= t}) >= a and D({z in positive : f(first(z)) > t}) <= a
    let strip = {p in c : f(p) >= t}
    let kept = {z : first(z) in strip and not second(z)}
    have D(kept) >= q * D({z : first(z) in strip})
    have D(kept) >= q*a
    have S meets kept implies beyond subset {z in positive : f(first(z)) > t}
    have S meets kept implies D(beyond) <= a
    have Pr(D(beyond) > a) <= Pr(S misses kept) <= (1 - q*a)^m
  end
qed

# The tightest box still learns a rectangle when each positive label turns negative with probability eta <= b.
theorem noisy_rectangles
  fix eps, delta, eta, b, left, right, bottom, top : real
  fix m : nat
  fix D : distribution on (real^2, bool)
  draw S ~ D^m
  let law(A : set of real^2) = D({z : first(z) in A})
  assume forall A : set of real^2: D({z : first(z) in A and not second(z)}) = (1 - eta) * law(A)
  assume 0 < eps < 1 and 0 < delta < 1 and 0 <= eta <= b < 1
  assume m >= 4 * ln(4/delta) / ((1 - b)*eps)
  let c = rectangle(left, right, bottom, top)
  let positive(y) = first(y) in c and not second(y)
  let reaches(f : real^2 -> real, p : real^2) = exists y in S: positive(y) and f(p) <= f(first(y))
  let west(p : real^2) = -p[1]
  let east(p : real^2) = p[1]
  let south(p : real^2) = -p[2]
  let north(p : real^2) = p[2]
  let h = {p : real^2 : reaches(west, p) and reaches(east, p) and reaches(south, p) and reaches(north, p)}
  show Pr(law(h xor c) > eps) <= delta
proof
  let lost(f : real^2 -> real) =
    D({z : first(z) in c and forall y in S: positive(y) implies f(first(y)) < f(first(z))})
  let chance = (1 - (1 - eta)*(eps/4))^m
  have h subset c
  have law(h xor c) <= lost(west) + lost(east) + lost(south) + lost(north)
  have Pr(lost(west) > eps/4) <= chance
  have Pr(lost(east) > eps/4) <= chance
  have Pr(lost(south) > eps/4) <= chance
  have Pr(lost(north) > eps/4) <= chance
  have Pr(law(h xor c) > eps) <= 4 * chance
  have m*(1 - eta)*eps >= m*(1 - b)*eps >= 4 * ln(4/delta)
  have 4 * chance <= 4 * exp(-m*(1 - eta)*eps/4) <= delta
qed
