# The expected error of the tightest rectangle, by leaving one draw out.
import "foundations/expectation.pac"
import "foundations/sums.pac"
import "rectangle_steps.pac"

# A fresh point lies beyond m draws as often as any one of m + 1 draws holds the record, and only one can hold it.
theorem expected_side
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix f : point -> real
  let beyond(R : sample) = {p in c : forall q in R inter c: f(q) < f(p)}
  show E(D(beyond(S))) <= 1/(m + 1)
  rule backward
proof
  let n = m + 1
  let record(i) = {W : sample : length(W) = n and i in 1..n and W[i] in c
                               and forall j in 1..n: j != i and W[j] in c implies f(W[j]) < f(W[i])}
  have forall i in 1..n: Pr[W ~ D^n](W in record(i)) >= E(D(beyond(S)))
  proof
    take any i in 1..n
    let chance(R : sample) = D({p : insert(R, i, p) in record(i)})
    have forall p in beyond(S): insert(S, i, p) in record(i)
    proof
      take any p in beyond(S)
      have forall j in 1..n: j != i implies insert(S, i, p)[j] in S
    qed
    have D(beyond(S)) <= chance(S)
    have E(D(beyond(S))) <= E(chance(S))
    have Pr[W ~ D^n](W in record(i)) = E(chance(S)) by independence
  qed
  have |1..n| * E(D(beyond(S))) <= Pr[W ~ D^n](exists i in 1..n: W in record(i)) by disjoint_family
  have n * E(D(beyond(S))) <= 1
qed

lemma mean_of_union
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A, B, C : sample -> set
  assume A(S) subset B(S) union C(S)
  show E(D(A(S))) <= E(D(B(S))) + E(D(C(S)))
  rule backward
proof
  have D(A(S)) <= D(B(S)) + D(C(S))
  have E(D(A(S))) <= E(D(B(S))) + E(D(C(S)))
qed

# The error of the tightest rectangle is at most 4/(m + 1) on average.
theorem expected_rectangle_error
  fix left, right, bottom, top : real
  fix m : nat
  fix D : distribution on real^2
  draw S ~ D^m
  let c = rectangle(left, right, bottom, top)
  let error = D(box(S inter c) xor c)
  show E(error) <= 4/(m + 1)
proof
  let L = {p in c : forall q in S inter c: -q[1] < -p[1]}
  let R = {p in c : forall q in S inter c: q[1] < p[1]}
  let B = {p in c : forall q in S inter c: -q[2] < -p[2]}
  let T = {p in c : forall q in S inter c: q[2] < p[2]}
  have E(D(L)) <= 1/(m + 1)
  have E(D(R)) <= 1/(m + 1)
  have E(D(B)) <= 1/(m + 1)
  have E(D(T)) <= 1/(m + 1)
  have E(D(L union R)) <= E(D(L)) + E(D(R))
  have E(D(B union T)) <= E(D(B)) + E(D(T))
  have box(S inter c) xor c subset (L union R) union (B union T)
  have E(error) <= E(D(L union R)) + E(D(B union T))
qed
