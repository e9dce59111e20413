# Vectors of real^d. Their products and norms are sums over the coordinates.
import "inequalities.pac"
import "recursion.pac"
import "suprema.pac"

define vanishes(u : vector, d) = forall i : real: i in 1..d or u(i) = 0

lemma vector_vanishes
  fix d : nat   fix u : vector
  assume u in real^d
  show vanishes(u, d)
proof
  have vanishes(u, d) by has_dimension.definition
qed

lemma vector_by_coordinates
  fix d : nat   fix u : vector
  assume vanishes(u, d)
  show u in real^d
  rule backward cost 2
proof
  have u in real^d by has_dimension.definition
qed

lemma coordinate_out_of_range
  fix d : nat   fix u : vector   fix i : real
  assume u in real^d and i not in 1..d
  show u(i) = 0
  rule backward
proof
  have vanishes(u, d) by vector_vanishes
qed

lemma vector_zero
  fix d : nat
  show fun(i in real : 0) in real^d
  rule backward
proof
  have fun(i in real : 0) in real^d
qed

lemma vector_of_two
  fix d : nat   fix u, v : vector   fix c : bool
  assume u in real^d and v in real^d
  show fun(i in real : u(i) + v(i)) in real^d and fun(i in real : u(i) - v(i)) in real^d
    and fun(i in real : if c then u(i) else v(i)) in real^d
  rule backward
proof
  have vanishes(u, d)
  have vanishes(v, d)
  have fun(i in real : u(i) + v(i)) in real^d
  have fun(i in real : u(i) - v(i)) in real^d
  have fun(i in real : if c then u(i) else v(i)) in real^d
qed

lemma vector_scaled
  fix d : nat   fix u : vector   fix c : real
  assume u in real^d
  show fun(i in real : c*u(i)) in real^d and fun(i in real : u(i)*c) in real^d and fun(i in real : -u(i)) in real^d
    and (c != 0 implies fun(i in real : u(i)/c) in real^d)
  rule backward
proof
  have vanishes(u, d)
  have fun(i in real : c*u(i)) in real^d
  have fun(i in real : u(i)*c) in real^d
  have fun(i in real : -u(i)) in real^d
  have c != 0 implies fun(i in real : u(i)/c) in real^d
qed

lemma vector_sum
  fix d : nat   fix A : finite set of T   fix u : T -> vector
  assume forall x in A: u(x) in real^d
  show fun(i in real : sum(x in A: u(x)(i))) in real^d
  rule backward
proof
  have forall x in A: vanishes(u(x), d)
  proof
    take any x in A
    have vanishes(u(x), d)
  qed
  have forall i : real: i not in 1..d implies sum(x in A: u(x)(i)) = 0
  have fun(i in real : sum(x in A: u(x)(i))) in real^d
qed

lemma vector_mean
  fix d : nat   fix D : distribution on T   fix X : set of T   fix u : T -> vector
  assume D(X) = 1 and (forall x in X: u(x) in real^d) and forall i : real: bounded(x in X : u(x)(i))
  show fun(i in real : E[x ~ D](u(x)(i))) in real^d
  rule backward
proof
  have forall x in X: vanishes(u(x), d)
  proof
    take any x in X
    have vanishes(u(x), d)
  qed
  have forall i : real: i not in 1..d implies E[x ~ D](u(x)(i)) = 0
  have fun(i in real : E[x ~ D](u(x)(i))) in real^d
qed

lemma vector_by_recursion
  fix d, n : nat   fix a : vector   fix f : real -> vector -> vector
  assume a in real^d and forall k in 0..n - 1: forall w : real^d: f(k)(w) in real^d
  show iterate(n, a, f) in real^d
  rule backward
proof
  have iterate(n, a, f) in real^d by recursion_invariant
qed

lemma coordinate_below_norm
  fix d : nat   fix u : real^d   fix i : real
  show abs(u(i)) <= norm(u)
proof
  have vanishes(u, d)
  case i in 1..d
    have u(i)*u(i) <= norm(u)^2
  end
  case i not in 1..d
    have u(i) = 0
  end
qed

lemma vector_of_norm_zero
  fix d : nat   fix u : real^d
  assume norm(u) <= 0
  show u = 0
  rule backward
proof
  have forall i : real: abs(u(i)) <= norm(u) by coordinate_below_norm
  have forall i : real: u(i) = 0
qed

lemma vectors_with_equal_coordinates
  fix d : nat   fix u, v : vector
  assume u in real^d and v in real^d and forall i in 1..d: u(i) = v(i)
  show u = v
  rule backward cost 2
proof
  have vanishes(u, d)
  have vanishes(v, d)
  have forall i : real: u(i) = v(i)
qed

lemma zero_is_a_member
  fix A : set of vector
  assume 0 in A
  show exists u : vector: u in A
  rule backward

lemma bounded_coordinate
  fix d : nat   fix A : set of T   fix u : T -> vector   fix i : T -> real   fix b : real
  assume forall x in A: u(x) in real^d
  assume forall x in A: sqrt(sum(j in 1..d: u(x)(j)*u(x)(j))) <= b
  show bounded(x in A : u(x)(i(x)))
  rule backward
proof
  have forall x in A: abs(u(x)(i(x))) <= sqrt(sum(j in 1..d: u(x)(j)*u(x)(j))) by coordinate_below_norm
  have bounded(x in A : u(x)(i(x)))
qed

lemma cauchy_schwarz_vectors
  fix d : nat   fix u, v : vector
  let times(a : vector, b : vector) = sum(i in 1..d: a(i)*b(i))
  show abs(times(u, v)) <= sqrt(times(u, u))*sqrt(times(v, v)) and times(u, v)^2 <= times(u, u)*times(v, v)
  rule cost 2 for times(u, u), times(u, v)
  rule cost 3 for times(u, v)
proof
  have times(u, v)^2 <= times(u, u)*times(v, v)
qed

lemma norm_triangle
  fix d : nat   fix u, v, w : vector
  let size(a : vector) = sqrt(sum(i in 1..d: a(i)*a(i)))
  assume (forall i in 1..d: w(i) = u(i) + v(i)) or (forall i in 1..d: w(i) = u(i) - v(i))
  show size(w) <= size(u) + size(v)
  rule cost 3 for size(w), size(u), size(v)
proof
  let times(a : vector, b : vector) = sum(i in 1..d: a(i)*b(i))
  have abs(times(u, v)) <= size(u)*size(v)
  have times(w, w) <= times(u, u) + 2*abs(times(u, v)) + times(v, v)
  proof
    case forall i in 1..d: w(i) = u(i) + v(i)
      have times(w, w) = times(u, u) + 2*times(u, v) + times(v, v)
    end
    case forall i in 1..d: w(i) = u(i) - v(i)
      have times(w, w) = times(u, u) - 2*times(u, v) + times(v, v)
    end
  qed
  have times(w, w) <= (size(u) + size(v))^2
qed
