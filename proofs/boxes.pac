# Boxes in any dimension d. A point is a vector, of which the coordinates 1 to d are read.
import "strips.pac"

define box_between(low : vector, high : vector, d) = {p : vector : forall i in 1..d: low[i] <= p[i] <= high[i]}
define tightest_box(A : set of vector, d) =
  {p : vector : forall i in 1..d: (exists q in A: q[i] <= p[i]) and (exists q in A: q[i] >= p[i])}

# The tightest box around the positive draws learns any box in dimension d.
theorem boxes
  fix eps, delta : real
  fix d, m : nat
  fix low, high : vector
  fix D : distribution on vector
  draw S ~ D^m
  assume d >= 1 and 0 < eps < 1 and 0 < delta < 1
  assume m >= (2*d/eps) * ln(2*d/delta)
  let c = box_between(low, high, d)
  let h = tightest_box(S inter c, d)
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  let a = eps/(2*d)
  let below(i) = {p in c : forall q in S inter c: -q[i] < -p[i]}
  let above(i) = {p in c : forall q in S inter c: q[i] < p[i]}
  let outside(i) = below(i) union above(i)
  let heavy(i) = D(outside(i)) > 2*a
  have 0 < a < 1
  have forall i in 1..d: Pr(heavy(i)) <= 2 * (1 - a)^m
  proof
    take any i in 1..d
    have Pr(D(below(i)) > a) <= (1 - a)^m
    have Pr(D(above(i)) > a) <= (1 - a)^m
    have D(outside(i)) <= D(below(i)) + D(above(i))
    have Pr(heavy(i)) <= Pr(D(below(i)) > a) + Pr(D(above(i)) > a)
  qed
  let strips = {p : exists i in 1..d: p in outside(i)}
  have no_false_positives: h subset c
  have h xor c subset strips
  have error <= D(strips)
  have (forall i in 1..d: not heavy(i)) implies D(strips) <= |1..d| * (2*a)
  have |1..d| * (2*a) = eps
  have error > eps implies exists i in 1..d: heavy(i)
  have Pr(error > eps) <= Pr(exists i in 1..d: heavy(i)) <= |1..d| * (2 * (1 - a)^m) = 2*d * (1 - a)^m
  have 2*d * (1 - a)^m <= delta by enough_for_sides
qed
