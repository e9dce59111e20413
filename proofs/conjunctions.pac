# Learning a conjunction of literals on n Boolean variables.
import "conjunction_count.pac"
import "finite_classes.pac"
import "regions.pac"
import "strips.pac"

# The target is never a bad hypothesis, so 3^n of the 3^n + 1 conjunctions count.
theorem conjunctions_sharp
  fix eps, delta : real
  fix n, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  assume n >= 1 and c in conjunctions_on(n) and 0 < eps < 1
  assume 3^n * (1 - eps)^m <= delta
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  show Pr(exists g in conjunctions_on(n): misleads(g)) <= delta
proof
  let H = conjunctions_on(n)
  have finite(H) and |H| = 3^n + 1 by conjunction_count
  have Pr(exists g in H: misleads(g)) <= (|H| - 1) * (1 - eps)^m
qed

# Every consistent conjunction is close to the target.
theorem conjunctions
  fix eps, delta : real
  fix n, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  assume n >= 1 and c in conjunctions_on(n) and 0 < eps < 1 and 0 < delta < 1
  assume m >= (n*ln(3) + ln(1/delta)) / eps
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  show Pr(exists g in conjunctions_on(n): misleads(g)) <= delta
proof
  have 3^n * (1 - eps)^m <= 3^n * exp(-eps*m) <= delta
  have Pr(exists g in conjunctions_on(n): misleads(g)) <= delta by conjunctions_sharp
qed

# Literal elimination keeps each literal that no positive draw falsifies.
define elimination(positives : set of bits, n) =
  conjunction({i in 1..n : forall x in positives: x[i]}, {i in 1..n : forall x in positives: not x[i]})

# Literal elimination gives a conjunction that has no false positives and is consistent.
theorem elimination_fits
  fix n, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  assume c in conjunctions_on(n)
  let h = elimination(S inter c, n)
  show h in conjunctions_on(n) and h subset c and S misses h xor c
proof
  obtain P, N : set of real with P subset 1..n and N subset 1..n and c = conjunction(P, N)
  let plain = {i in 1..n : forall x in S inter c: x[i]}
  let negated = {i in 1..n : forall x in S inter c: not x[i]}
  have h in conjunctions_on(n) by is_conjunction
  have P subset plain and N subset negated
  have h subset c
  have S inter c subset h
qed

# Literal elimination learns conjunctions: a literal that is wrong on a heavy part of the target is soon dropped.
theorem conjunctions_by_elimination
  fix eps, delta : real
  fix n, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  assume n >= 1 and c in conjunctions_on(n) and 0 < eps < 1 and 0 < delta < 1
  assume m >= (2*n/eps) * ln(2*n/delta)
  let h = elimination(S inter c, n)
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  let a = eps/(2*n)
  let on(i) = {x in c : x[i]}
  let off(i) = {x in c : not x[i]}
  let unseen(A) = {x in A : S misses A}
  let lost(i) = unseen(on(i)) union unseen(off(i))
  let heavy(i) = D(lost(i)) > 2*a
  have 0 < a < 1
  have forall i in 1..n: Pr(heavy(i)) <= 2 * (1 - a)^m
  proof
    take any i in 1..n
    have Pr(D(unseen(on(i))) > a) <= (1 - a)^m
    have Pr(D(unseen(off(i))) > a) <= (1 - a)^m
    have D(lost(i)) <= D(unseen(on(i))) + D(unseen(off(i)))
    have Pr(heavy(i)) <= Pr(D(unseen(on(i))) > a) + Pr(D(unseen(off(i))) > a)
  qed
  let all_lost = {x : exists i in 1..n: x in lost(i)}
  have h subset c by elimination_fits
  have h xor c subset all_lost
  have error <= D(all_lost)
  have (forall i in 1..n: not heavy(i)) implies D(all_lost) <= |1..n| * (2*a)
  have |1..n| * (2*a) = eps
  have error > eps implies exists i in 1..n: heavy(i)
  have Pr(error > eps) <= Pr(exists i in 1..n: heavy(i)) <= |1..n| * (2 * (1 - a)^m) = 2*n * (1 - a)^m
  have 2*n * (1 - a)^m <= delta by enough_for_sides
qed
