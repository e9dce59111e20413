# PAC learnability, for a family of classes C(n) indexed by a measure of size n.
import "conjunctions.pac"
import "rectangle_steps.pac"
import "rectangles.pac"

# A learner sees the draws and which of them are positive. It must succeed for every distribution and target, from
# size(eps, delta) draws on.
define learns(L : sequence of T -> set of T -> set of T, C : set of set of T, size : real -> real -> real) =
  forall D : distribution on T: forall c in C: forall eps, delta : real: forall m : nat:
    0 < eps < 1 and 0 < delta < 1 and m >= size(eps, delta)
    implies Pr[S ~ D^m](D(L(S, S inter c) xor c) > eps) <= delta

# The size must be polynomial in n, 1/eps and 1/delta. Nothing is claimed of the running time.
define pac_learnable(C : real -> set of set of T) =
  exists L : real -> sequence of T -> set of T -> set of T: exists a, k : nat:
    forall n : nat: n >= 1 implies learns(L(n), C(n), (eps, delta) -> a * (n/(eps*delta))^k)

# Sizes of the usual form are polynomial.
lemma polynomial_size
  fix eps, delta, k : real
  assume 0 < eps < 1 and 0 < delta < 1 and k >= 1
  show k/eps * ln(k/delta) <= (k/(eps*delta))^2
proof
  have ln(k/delta) <= k/delta
  have k/eps * ln(k/delta) <= k/eps * (k/delta) <= (k/(eps*delta))^2
qed

# Conjunctions on n variables are PAC learnable, by literal elimination.
theorem conjunctions_learnable
  show pac_learnable(n -> conjunctions_on(n))
proof
  let L = fun(n in real : fun(S in sequence of bits : fun(positives in set of bits : elimination(positives, n))))
  have forall n : nat: n >= 1 implies learns(L(n), conjunctions_on(n), (eps, delta) -> 4 * (n/(eps*delta))^2)
  proof
    take any n : nat with n >= 1
    take any D : distribution on bits, c in conjunctions_on(n), eps, delta : real, m : nat
    suppose 0 < eps < 1 and 0 < delta < 1 and m >= 4 * (n/(eps*delta))^2
    have m >= 2*n/eps * ln(2*n/delta)
    have Pr[S ~ D^m](D(elimination(S inter c, n) xor c) > eps) <= delta by conjunctions_by_elimination
  qed
  have pac_learnable(n -> conjunctions_on(n)) by taking L, 4, 2
qed

define rectangles_in_plane = {g : set of real^2 : exists l, r, b, t : real: g = rectangle(l, r, b, t)}

# Rectangles are PAC learnable, by the tightest box. Each is four numbers, so n plays no part.
theorem rectangles_learnable
  show pac_learnable(n -> rectangles_in_plane)
proof
  let L = fun(n in real : fun(S in sequence of real^2 : fun(positives in set of real^2 : box(S inter positives))))
  have forall n : nat: n >= 1 implies learns(L(n), rectangles_in_plane, (eps, delta) -> 16 * (n/(eps*delta))^2)
  proof
    take any n : nat with n >= 1
    take any D : distribution on real^2, c in rectangles_in_plane, eps, delta : real, m : nat
    suppose 0 < eps < 1 and 0 < delta < 1 and m >= 16 * (n/(eps*delta))^2
    obtain l, r, b, t with c = rectangle(l, r, b, t)
    have m >= 4*n/eps * ln(4*n/delta)
    have ln(4*n/delta) >= ln(4/delta) > 0
    have m >= 4/eps * ln(4/delta)
    let error(S : sequence of real^2, c : set of real^2) = D(box(S inter c) xor c)
    have Pr[S ~ D^m](error(S, rectangle(l, r, b, t)) > eps) <= delta by rectangles
    have forall S : sequence of real^2: D(L(n, S, S inter c) xor c) = error(S, rectangle(l, r, b, t))
  qed
  have pac_learnable(n -> rectangles_in_plane) by taking L, 16, 2
qed
