# The parts of the rectangle argument, each as a theorem of its own.
import "strips.pac"

define rectangle(left, right, bottom, top) = {p : real^2 : left <= p[1] <= right and bottom <= p[2] <= top}

# The tightest box lies inside the target, is empty when no draw is positive, and labels every draw correctly.
theorem tightest_box_fits
  fix left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  let c = rectangle(left, right, bottom, top)
  let h = box(S inter c)
  show h subset c and (S misses c implies h = {}) and S misses h xor c

# A sample that meets a strip along each side confines the error to the strips.
theorem four_strips
  fix eps, left, right, bottom, top, l, r, b, t : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  let c = rectangle(left, right, bottom, top)
  let h = box(S inter c)
  assume D({p in c : p[1] < l}) <= eps/4 and D({p in c : p[1] > r}) <= eps/4
  assume D({p in c : p[2] < b}) <= eps/4 and D({p in c : p[2] > t}) <= eps/4
  let all_met = S meets {p in c : p[1] <= l} and S meets {p in c : p[1] >= r}
            and S meets {p in c : p[2] <= b} and S meets {p in c : p[2] >= t}
  let strips = {p in c : p[1] < l or p[1] > r or p[2] < b or p[2] > t}
  show all_met implies h xor c subset strips and D(h xor c) <= eps
proof
  have all_met implies h xor c subset strips
  have D(strips) <= eps
  have all_met implies D(h xor c) <= eps
qed

# Side by side: an error above eps needs more than eps/4 on some side, and each side is unlikely to have that much.
theorem rectangle_sides
  fix eps, left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1
  let c = rectangle(left, right, bottom, top)
  let h = box(S inter c)
  let L = {p in c : forall q in S inter c: -q[1] < -p[1]}
  let R = {p in c : forall q in S inter c: q[1] < p[1]}
  let B = {p in c : forall q in S inter c: -q[2] < -p[2]}
  let T = {p in c : forall q in S inter c: q[2] < p[2]}
  let heavy(A) = D(A) > eps/4
  let chance = (1 - eps/4)^m
  show (D(h xor c) > eps implies heavy(L) or heavy(R) or heavy(B) or heavy(T))
   and Pr(heavy(L)) <= chance and Pr(heavy(R)) <= chance and Pr(heavy(B)) <= chance and Pr(heavy(T)) <= chance
proof
  have h xor c subset L union R union B union T
  have D(h xor c) <= D(L) + D(R) + D(B) + D(T)
  have Pr(heavy(L)) <= chance
  have Pr(heavy(R)) <= chance
  have Pr(heavy(B)) <= chance
  have Pr(heavy(T)) <= chance
qed

# The probability that the tightest box fails falls exponentially with m.
theorem rectangle_failure
  fix eps, left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1
  let c = rectangle(left, right, bottom, top)
  let error = D(box(S inter c) xor c)
  show Pr(error > eps) <= 4 * (1 - eps/4)^m <= 4 * exp(-m*eps/4)
proof
  have Pr(error > eps) <= 4 * (1 - eps/4)^m by rectangle_sides
  have 4 * (1 - eps/4)^m <= 4 * exp(-m*eps/4)
qed

# The usual sample size is exactly the one that the exponential bound asks for.
theorem rectangle_sample_size
  fix eps, delta, m : real
  assume eps > 0 and delta > 0
  show 4 * exp(-m*eps/4) <= delta iff m >= 4/eps * ln(4/delta)

# As 1 - x < exp(-x) for x > 0, the usual size makes the probability of failure less than delta.
theorem rectangles_strict
  fix eps, delta, left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= 4/eps * ln(4/delta)
  let c = rectangle(left, right, bottom, top)
  let error = D(box(S inter c) xor c)
  show Pr(error > eps) < delta
proof
  have m > 0
  have Pr(error > eps) <= 4 * (1 - eps/4)^m by rectangle_failure
  have 4 * (1 - eps/4)^m < 4 * exp(-m*eps/4) <= delta
qed

# The size is O(ln(1/delta)/eps), and polynomial in 1/eps and 1/delta.
theorem rectangle_size_order
  fix eps, delta : real
  assume 0 < eps < 1 and 0 < delta < 1
  let size = 4/eps * ln(4/delta)
  show (delta <= 1/2 implies size <= 12/eps * ln(1/delta)) and size <= 16 * (1/eps) * (1/delta)
proof
  have delta <= 1/2 implies ln(4/delta) <= 3 * ln(1/delta)
  have delta <= 1/2 implies size <= 12/eps * ln(1/delta)
  have ln(4/delta) <= 4/delta
  have size <= 16 * (1/eps) * (1/delta)
qed
