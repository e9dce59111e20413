# Means over the sample, and conditioning on one draw.

lemma bounded_combination
  fix f, g : T -> real
  fix a, b : real
  assume bounded(f) and bounded(g)
  let mix(x : T) = a*f(x) + b*g(x)
  show bounded(mix)
proof
  obtain u with forall x : T: abs(f(x)) <= u
  obtain v with forall x : T: abs(g(x)) <= v
  let limit = abs(a)*u + abs(b)*v
  have forall x : T: -limit <= mix(x) <= limit
  proof
    take any x : T
    have abs(a*f(x)) = abs(a)*abs(f(x)) <= abs(a)*u
    have abs(b*g(x)) = abs(b)*abs(g(x)) <= abs(b)*v
  qed
  have bounded(mix)
qed

# A linear bound that holds for every sample holds for the means.
lemma mean_bound
  fix D : distribution on T
  fix m : nat
  draw S ~ D^m
  fix f, g, h : sequence of T -> real
  fix a, b, c : real
  assume bounded(f) and bounded(g) and bounded(h)
  assume a*f(S) <= b*g(S) + c*h(S)
  show a*E(f(S)) <= b*E(g(S)) + c*E(h(S))
proof
  let small(R : sequence of T) = a*f(R) + 0*f(R)
  let large(R : sequence of T) = b*g(R) + c*h(R)
  have bounded(small)
  have bounded(large)
  have Pr(length(S) = m) = 1
  have E(small(S)) <= E(large(S))
  have E(small(S)) = a*E(f(S)) + 0*E(f(S))
  have E(large(S)) = b*E(g(S)) + c*E(h(S))
qed

# The last draw lies in C or does not, whatever the others are.
lemma last_draw
  fix D : distribution on T
  fix m, n : nat
  fix C : set of T
  fix A, Inside, Outside : set of sequence of T
  assume n = m + 1
  assume forall R : sequence of T: length(R) = m implies forall p : T:
    (insert(R, n, p) in A iff (p in C and R in Inside) or (p not in C and R in Outside))
  show Pr[R ~ D^n](R in A) = D(C) * Pr[R ~ D^m](R in Inside) + (1 - D(C)) * Pr[R ~ D^m](R in Outside)
proof
  let chance(R : sequence of T) = D({p : T : insert(R, n, p) in A})
  let inside(R : sequence of T) = if R in Inside then 1 else 0
  let outside(R : sequence of T) = if R in Outside then 1 else 0
  let mean(f : sequence of T -> real) = E[R ~ D^m](f(R))
  have forall R : sequence of T: length(R) = m implies chance(R) = D(C)*inside(R) + (1 - D(C))*outside(R)
  proof
    take any R : sequence of T with length(R) = m
    have R in Inside and R in Outside implies chance(R) = 1
    have R in Inside and R not in Outside implies chance(R) = D(C)
    have R not in Inside and R in Outside implies chance(R) = 1 - D(C)
    have R not in Inside and R not in Outside implies chance(R) = 0
    have D(C)*inside(R) = (if R in Inside then D(C) else 0)
    have D(C)*outside(R) = (if R in Outside then D(C) else 0)
  qed
  have mean(chance) <= D(C)*mean(inside) + (1 - D(C))*mean(outside)
  have mean(chance) >= D(C)*mean(inside) + (1 - D(C))*mean(outside)
  have Pr[R ~ D^n](R in A) = mean(chance) by independence
  have mean(inside) = Pr[R ~ D^m](R in Inside) and mean(outside) = Pr[R ~ D^m](R in Outside)
qed

# Each draw has the law D.
theorem one_draw
  fix D : distribution on T
  fix i, m : nat
  draw S ~ D^m
  fix A : set of T
  assume 1 <= i <= m
  show Pr(S[i] in A) = D(A)
proof
  let chance(R : sequence of T) = D({p : T : insert(R, i, p)[i] in A})
  let one(R : sequence of T) = 1
  let mean = E[R ~ D^(m - 1)](chance(R))
  have Pr(S[i] in A) = mean
  have forall R : sequence of T: length(R) = m - 1 implies chance(R) = D(A)
  have E[R ~ D^(m - 1)](1) = 1
  have mean <= D(A)
  have mean >= D(A)
qed
