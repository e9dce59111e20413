# Suprema. An infimum, a maximum and a minimum are read as these.
import "bounded.pac"

lemma range_is_inhabited
  fix a, b : int
  assume a <= b
  show exists i : real: i in a..b
  rule backward
proof
  have exists i : real: i in a..b
qed

lemma set_is_inhabited
  fix A : finite set of T
  assume |A| > 0
  show exists x : T: x in A
  rule backward

lemma image_is_inhabited
  fix A : set of T   fix f : T -> U
  assume exists x : T: x in A
  show exists y : U: y in {f(x) : x in A}
  rule backward
proof
  obtain x : T with x in A
  have exists y : U: y in {f(x) : x in A}
qed

lemma has_an_upper_bound
  fix A : set of T   fix f : T -> real
  assume bounded_above(x in A : f(x))
  show exists b : real: forall x in A: f(x) <= b
  rule backward
proof
  have exists b : real: forall x in A: f(x) <= b by bounded_above.definition
qed

lemma bounded_above_by
  fix A : set of T   fix f : T -> real   fix b : real
  assume forall x in A: f(x) <= b
  show bounded_above(x in A : f(x))
proof
  have bounded_above(x in A : f(x)) by bounded_above.definition
qed

lemma bounded_on_both_sides
  fix A : set of T   fix f : T -> real
  assume bounded(x in A : f(x))
  show bounded_above(x in A : f(x))
  rule backward
proof
  obtain u with forall x in A: abs(f(x)) <= u
  have bounded_above(x in A : f(x)) by bounded_above_by
qed

lemma bounded_above_by_a_fact
  fix A : set of T   fix f : T -> real   fix b : real
  assume forall x in A: f(x) <= b
  show bounded_above(x in A : f(x))
  rule backward
proof
  have bounded_above(x in A : f(x)) by bounded_above_by
qed

lemma bounded_above_in_parts
  fix A : set of T   fix f, g : T -> real
  assume bounded_above(x in A : f(x)) and bounded_above(x in A : g(x))
  show bounded_above(x in A : f(x) + g(x))
  rule backward
proof
  obtain u with forall x in A: f(x) <= u
  obtain v with forall x in A: g(x) <= v
  have bounded_above(x in A : f(x) + g(x))
qed

lemma bounded_above_when_scaled
  fix A : set of T   fix f : T -> real   fix c : real
  assume 0 <= c and bounded_above(x in A : f(x))
  show bounded_above(x in A : c*f(x))
  rule backward
proof
  obtain u with forall x in A: f(x) <= u
  have bounded_above(x in A : c*f(x)) by bounded_above_by(b = c*u)
qed

lemma greatest_value
  fix A : finite set of T   fix f : T -> real
  assume exists x : T: x in A
  show exists x in A: forall y in A: f(y) <= f(x)
proof
  let tops(B : set of T, x : T) = x in B and forall y in B: f(y) <= f(x)
  let P = {B : set of T : B = {} or exists x : T: tops(B, x)}
  have forall B subset A: forall z in A minus B: B in P implies B union {z} in P
  proof
    take any B subset A
    take any z in A minus B
    suppose B in P
    case forall y in B: f(y) <= f(z)
      have tops(B union {z}, z)
    end
    case exists y in B: f(y) > f(z)
      obtain x : T with tops(B, x)
      have tops(B union {z}, x)
    end
  qed
  have A in P by member_by_member
qed

lemma supremum_is_attained
  fix A : finite set of T   fix f : T -> real
  assume exists x : T: x in A
  show exists x : T: x in A and sup(y in A: f(y)) = f(x)
  rule backward
proof
  obtain x in A with forall y in A: f(y) <= f(x) by greatest_value
  have sup(y in A: f(y)) = f(x) by completeness
qed

lemma some_value_is_greatest
  fix A : finite set of T   fix f : T -> real
  assume exists x : T: x in A
  show (exists x in A: forall y in A: f(y) <= f(x)) and exists x in A: forall y in A: f(x) <= f(y)
  rule backward
proof
  obtain x in A with sup(y in A: f(y)) = f(x)
  have forall y in A: f(y) <= f(x)
  obtain z in A with sup(y in A: -f(y)) = -f(z)
  have forall y in A: -f(y) <= -f(z)
qed

lemma maximum_is_a_member
  fix A : finite set of real
  assume exists x : real: x in A
  show sup(x in A: x) in A
  rule for sup(x in A: x)
proof
  obtain y in A with sup(x in A: x) = y
qed

lemma minimum_is_a_member
  fix A : finite set of real
  assume exists x : real: x in A
  show -sup(x in A: -x) in A
  rule for sup(x in A: -x)
proof
  obtain y in A with sup(x in A: -x) = -y
qed

lemma supremum_congruent
  fix A : set of T   fix f, g : T -> real
  assume (forall x in A: f(x) = g(x)) and (exists x : T: x in A) and bounded_above(x in A : f(x))
  show sup(x in A: f(x)) = sup(x in A: g(x))
  rule backward
proof
  obtain u with forall x in A: f(x) <= u
  have bounded_above(x in A : g(x))
qed

lemma supremum_monotone
  fix A : set of T   fix f, g : T -> real
  assume (forall x in A: f(x) <= g(x)) and (exists x : T: x in A) and bounded_above(x in A : g(x))
  show sup(x in A: f(x)) <= sup(x in A: g(x))
  rule backward
proof
  obtain u with forall x in A: g(x) <= u
  have bounded_above(x in A : f(x))
qed

lemma supremum_constant
  fix A : set of T   fix c : real
  assume exists x : T: x in A
  show sup(x in A: c) = c
  rule rewrite

lemma supremum_shifted
  fix A : set of T   fix c : real   fix f : T -> real
  assume (exists x : T: x in A) and bounded_above(x in A : f(x))
  show sup(x in A: c + f(x)) = c + sup(x in A: f(x))
  rule rewrite

lemma supremum_scaled
  fix A : set of T   fix c : real   fix f : T -> real
  assume 0 < c and (exists x : T: x in A) and bounded_above(x in A : f(x))
  show sup(x in A: c*f(x)) = c*sup(x in A: f(x))
  rule rewrite

lemma supremum_over_image
  fix A : set of T   fix g : T -> U   fix f : U -> real
  assume (exists x : T: x in A) and bounded_above(x in A : f(g(x)))
  show sup(y in {g(x) : x in A}: f(y)) = sup(x in A: f(g(x)))
  rule rewrite
proof
  obtain u with forall x in A: f(g(x)) <= u
  have bounded_above(y in {g(x) : x in A} : f(y))
  have forall x in A: f(g(x)) <= sup(y in {g(x) : x in A}: f(y))
  proof
    take any x in A
    have g(x) in {g(z) : z in A}
  qed
  have forall x in A: f(g(x)) <= sup(z in A: f(g(z)))
  have forall y in {g(x) : x in A}: f(y) <= sup(z in A: f(g(z)))
qed

lemma supremum_of_single
  fix A : set of T   fix a : T   fix f : T -> real
  assume A = {a}
  show sup(x in A: f(x)) = f(a)
  rule rewrite
proof
  have a in A and forall x in A: f(x) = f(a)
qed

lemma set_of_size_one
  fix A : finite set of T
  assume 0 < |A| <= 1
  show (exists a : T: A = {a}) and exists a in A: A = {a}
  rule backward
proof
  obtain a : T with a in A
  have |A minus {a}| = 0
  have A = {a}
qed

lemma bounded_maximum
  fix A : set of T   fix I : finite set of U   fix f : U -> T -> real
  assume (exists i : U: i in I) and forall i in I: bounded(x in A : f(i)(x))
  show bounded(x in A : sup(i in I: f(i)(x)))
  rule backward
proof
  obtain u with forall x in A: abs(sum(i in I: abs(f(i)(x)))) <= u
  have forall x in A: abs(sup(i in I: f(i)(x))) <= sum(i in I: abs(f(i)(x))) <= u
  have bounded(x in A : sup(i in I: f(i)(x)))
qed

lemma bounded_supremum
  fix A : set of T   fix B : T -> set of U   fix f : T -> U -> real
  assume forall x in A: exists y : U: y in B(x)
  assume bounded(z in {z : T * U : first(z) in A and second(z) in B(first(z))} : f(first(z))(second(z)))
  show bounded(x in A : sup(y in B(x): f(x)(y)))
  rule backward
proof
  obtain u with forall x in A: forall y in B(x): abs(f(x)(y)) <= u by bounded_in_pairs
  have forall x in A: bounded_above(y in B(x) : f(x)(y))
  have forall x in A: abs(sup(y in B(x): f(x)(y))) <= u
  proof
    take any x in A
    obtain y : U with y in B(x)
    have -u <= f(x)(y) <= sup(z in B(x): f(x)(z)) <= u
  qed
  have bounded(x in A : sup(y in B(x): f(x)(y)))
qed
