# Sequences that are defined by recursion: `iterate(n, a, f)` is a, after f(0), ..., f(n - 1) in turn.
import "sets.pac"

lemma recursion_start
  fix n : real   fix a : T   fix f : real -> T -> T
  assume n = 0
  show iterate(n, a, f) = a
  rule rewrite
  rule cost 0 for iterate(n, a, f)
proof
  have integer(n)
  have iterate(n, a, f) = a by recursion
qed

lemma recursion_step
  fix n : int   fix a : T   fix f : real -> T -> T
  assume n >= 1
  show iterate(n, a, f) = f(n - 1)(iterate(n - 1, a, f))
  rule rewrite
  rule cost 2 for iterate(n, a, f)
proof
  have iterate(n, a, f) = f(n - 1)(iterate(n - 1, a, f)) by recursion
qed

lemma recursion_invariant
  fix n : nat   fix a : T   fix f : real -> T -> T   fix P : set of T
  assume a in P and forall k in 0..n - 1: forall w in P: f(k)(w) in P
  show iterate(n, a, f) in P
proof
  have forall j : nat: j <= n implies iterate(j, a, f) in P
  proof
    induction on j
    suppose j <= n
    case j = 0
    end
    case j >= 1
      have iterate(j - 1, a, f) in P
      have f(j - 1)(iterate(j - 1, a, f)) in P
    end
  qed
qed

lemma recursion_stays_positive
  fix n : nat   fix a : real   fix f : real -> real -> real
  assume 0 < a and forall k in 0..n - 1: forall w > 0: 0 < f(k)(w)
  show 0 < iterate(n, a, f)
  rule backward
  rule for iterate(n, a, f)
proof
  have 0 < iterate(n, a, f) by recursion_invariant
qed

lemma recursion_stays_nonnegative
  fix n : nat   fix a : real   fix f : real -> real -> real
  assume 0 <= a and forall k in 0..n - 1: forall w >= 0: 0 <= f(k)(w)
  show 0 <= iterate(n, a, f)
  rule backward
proof
  have 0 <= iterate(n, a, f) by recursion_invariant
qed

lemma recursion_stays_finite
  fix n : nat   fix A : finite set of T   fix f : real -> set of T -> set of T
  assume forall k in 0..n - 1: forall B : finite set of T: finite(f(k)(B))
  show finite(iterate(n, A, f))
  rule backward
proof
  have finite(iterate(n, A, f)) by recursion_invariant
qed

lemma recursion_stays_positive_everywhere
  fix n : nat   fix a : T -> real   fix f : real -> (T -> real) -> T -> real   fix i : T
  let positive = {w : T -> real : forall j : T: 0 < w(j)}
  assume a in positive and forall k : real: forall w in positive: f(k)(w) in positive
  show 0 < iterate(n, a, f)(i)
  rule backward
  rule for iterate(n, a, f)(i)
proof
  have iterate(n, a, f) in positive by recursion_invariant(P = positive)
qed

lemma recursion_stays_positive_so_far
  fix n : nat   fix a : T -> real   fix f : real -> (T -> real) -> T -> real   fix i : T
  let positive = {w : T -> real : forall j : T: 0 < w(j)}
  assume a in positive and forall k in 0..n - 1: forall w in positive: f(k)(w) in positive
  show 0 < iterate(n, a, f)(i)
  rule backward
proof
  have iterate(n, a, f) in positive by recursion_invariant(P = positive)
qed
