# Tightest-fit learners for shapes with one, two and three sides.
import "strips.pac"

# Discs about the origin, learned by the smallest one that holds the positive draws.
theorem concentric_discs
  fix eps, delta, r : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= ln(1/delta) / eps
  let square(p) = p[1]^2 + p[2]^2
  let c = {p : square(p) <= r^2}
  let h = {p : exists q in S inter c: square(p) <= square(q)}
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  let ring = {p in c : forall q in S inter c: square(q) < square(p)}
  have h xor c subset ring
  have error <= D(ring)
  have Pr(D(ring) > eps) <= (1 - eps)^m
  have Pr(error > eps) <= Pr(D(ring) > eps) <= exp(-eps*m) <= delta
qed

# Closed intervals, learned by the shortest one that holds the positive draws.
theorem intervals
  fix eps, delta, a, b : real
  fix m : nat
  fix D : distribution on real
  draw S ~ D^m
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= 2/eps * ln(2/delta)
  let c = {x : a <= x <= b}
  let h = box(S inter c)
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  let left = {x in c : forall q in S inter c: -q < -x}
  let right = {x in c : forall q in S inter c: q < x}
  have h xor c subset left union right
  have error <= D(left) + D(right)
  have Pr(D(left) > eps/2) <= (1 - eps/2)^m
  have Pr(D(right) > eps/2) <= (1 - eps/2)^m
  have Pr(error > eps) <= Pr(D(left) > eps/2) + Pr(D(right) > eps/2) <= 2 * (1 - eps/2)^m
  have 2 * (1 - eps/2)^m <= delta
qed

# Triangles whose sides have the fixed normals u, v and w.
theorem triangles
  fix eps, delta, a, b, d : real
  fix u, v, w : real^2
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= 3/eps * ln(3/delta)
  let dot(n, p) = n[1]*p[1] + n[2]*p[2]
  let c = {p : dot(u, p) <= a and dot(v, p) <= b and dot(w, p) <= d}
  let within(n) = {p : exists q in S inter c: dot(n, p) <= dot(n, q)}
  let h = within(u) inter within(v) inter within(w)
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  let beyond(n) = {p in c : forall q in S inter c: dot(n, q) < dot(n, p)}
  let heavy(n) = D(beyond(n)) > eps/3
  have h xor c subset beyond(u) union beyond(v) union beyond(w)
  have error <= D(beyond(u)) + D(beyond(v)) + D(beyond(w))
  have Pr(heavy(u)) <= (1 - eps/3)^m
  have Pr(heavy(v)) <= (1 - eps/3)^m
  have Pr(heavy(w)) <= (1 - eps/3)^m
  have Pr(error > eps) <= Pr(heavy(u)) + Pr(heavy(v)) + Pr(heavy(w)) <= 3 * (1 - eps/3)^m
  have 3 * (1 - eps/3)^m <= delta
qed
