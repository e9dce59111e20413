# The binomial bound for boxes in any dimension.
import "../boxes.pac"
import "faces.pac"

# The tightest box around the positive draws errs by more than eps no more often than fewer than 2d draws land in a set
# of mass eps.
theorem boxes_binomial
  fix eps : real
  fix d, m : nat
  fix low, high : vector
  fix D : distribution on vector
  draw S ~ D^m
  assume d >= 1 and 0 < eps < 1
  let c = box_between(low, high, d)
  let h = tightest_box(S inter c, d)
  show Pr(D(h xor c) > eps) <= binomial_tail(m, eps, 2*d)
proof
  let face(j, p : vector) = if j <= d then p[j] else -p[j - d]
  let beyond(j) = {p in c : forall q in S inter c: face(j, q) < face(j, p)}
  let missed = {p in c : exists j in 1..2*d: forall q in S inter c: face(j, q) < face(j, p)}
  have h subset c
  have forall p in c minus h: p in missed
  proof
    take any p in c minus h
    obtain i in 1..d with (forall q in S inter c: q[i] < p[i]) or (forall q in S inter c: q[i] > p[i])
    have p in beyond(i) or p in beyond(i + d)
  qed
  have D(h xor c) <= D(missed)
  have Pr(D(h xor c) > eps) <= Pr(D(missed) > eps)
  have Pr(D(missed) > eps) <= binomial_tail(m, eps, 2*d) by tightest_fit_binomial
qed
