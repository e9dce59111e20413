# Frozen with the certificates beside it. Never edit or regenerate them: every later pacproof must read them alike.

# The tightest box around the positive examples learns any axis-parallel rectangle,
# under every distribution, atoms included.
theorem rectangles
  fix eps, delta, left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= 4/eps * ln(4/delta)
  let c = {p : left <= p[1] <= right and bottom <= p[2] <= top}
  let h = box(S inter c)
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  have no_false_positives: h subset c
  case D(c) <= eps
    have error <= eps
    have Pr(error > eps) = 0
  end
  case D(c) > eps
    # A strip has mass at least eps/4 with its inner edge, and at most eps/4 without it.
    obtain l with D({p in c : p[1] <= l}) >= eps/4 and D({p in c : p[1] < l}) <= eps/4
    obtain r with D({p in c : p[1] >= r}) >= eps/4 and D({p in c : p[1] > r}) <= eps/4
    obtain b with D({p in c : p[2] <= b}) >= eps/4 and D({p in c : p[2] < b}) <= eps/4
    obtain t with D({p in c : p[2] >= t}) >= eps/4 and D({p in c : p[2] > t}) <= eps/4
    let L = {p in c : p[1] <= l}
    let R = {p in c : p[1] >= r}
    let B = {p in c : p[2] <= b}
    let T = {p in c : p[2] >= t}
    let all_met = S meets L and S meets R and S meets B and S meets T
    have error_in_strips: all_met implies
      h xor c subset {p in c : p[1] < l or p[1] > r or p[2] < b or p[2] > t}
    have small_error: all_met implies error <= eps
    have Pr(error > eps)
      <= Pr(S misses L or S misses R or S misses B or S misses T)
      <= Pr(S misses L) + Pr(S misses R) + Pr(S misses B) + Pr(S misses T)
      <= 4 * (1 - eps/4)^m
      <= 4 * exp(-m*eps/4)
      <= delta
  end
qed

theorem enough_draws
  fix m : nat
  assume m >= 176
  show m >= 40 * ln(80)

theorem two_cases
  fix x, y : real
  assume 0 < y
  assume x <= -1 or x >= 1
  show y <= x^2 * y

theorem whole_steps
  fix a, b : int
  assume 2*a < 2*b
  show a + 1 <= b

theorem region_is_missed
  fix m : nat
  fix D : distribution
  fix c : set
  draw S ~ D^m
  show Pr(S misses c) = (1 - D(c))^m

theorem below_the_tangent
  fix x : real
  assume 0 < x
  show ln(1 + x) >= x - x^2/2

theorem square_grows
  fix x : real
  assume 0 <= x
  show x <= x^2
  expect refuted

theorem one_draw_finds_it
  fix D : distribution
  fix c : set
  fix m : nat
  draw S ~ D^m
  assume m >= 1 and D(c) > 0
  show Pr(S meets c) = 1
  expect refuted

theorem box_is_the_target
  fix D : distribution on real^2
  fix m : nat
  draw S ~ D^m
  assume m = 2
  let c = {p : 0 <= p[1] <= 1 and 0 <= p[2] <= 1}
  show D(box(S inter c) xor c) = 0
  expect refuted

theorem class_is_small
  fix D : distribution
  fix H : finite class
  assume forall g in H: D(g) >= 1/2
  show |H| <= 2
  expect refuted

theorem rewritten_witness
  fix D : distribution on real
  fix a, b : real
  fix A : finite set
  fix f : real -> real -> real -> real
  assume a = b
  show forall t : real: sum(x in A: f(t, x, a)) < sum(x in A: f(t, x, b)) + 2 - D(A)
