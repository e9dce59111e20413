# Sauer's lemma: a class of finite VC dimension cuts only polynomially many subsets out of a finite set.
import "foundations/binomials.pac"

define traces(H : set of set of T, X : set of T) = {B : set of T : exists g in H: B = g inter X}
define shatters(H : set of set of T, X : set of T) = forall B subset X: B in traces(H, X)
define vc_at_most(H : set of set of T, d) = forall X : finite set of T: shatters(H, X) implies |X| <= d

# The subsets of X minus {x} that are cut out of X both with x and without it.
define twins(H : set of set of T, X : set of T, x : T) =
  {B in traces(H, X) : x not in B and B union {x} in traces(H, X)}

# Forgetting x merges two traces exactly when they are twins.
lemma forget_point
  fix H : set of set of T
  fix X : set of T
  fix x : T
  let rest = traces(H, X minus {x})
  assume x in X and finite(rest)
  show finite(traces(H, X)) and finite(twins(H, X, x)) and |traces(H, X)| <= |rest| + |twins(H, X, x)|
proof
  let lacking = {B in traces(H, X) : x not in B}
  let holding = {B in traces(H, X) : x in B}
  let stripped = {B : set of T : x not in B and B union {x} in traces(H, X)}
  have lacking subset rest
  have stripped subset rest
  have finite(lacking union stripped) and |lacking union stripped| <= |rest| by card.subset
  have finite(lacking)
  have finite(stripped)
  have finite(lacking inter stripped)
  have |lacking union stripped| + |lacking inter stripped| = |lacking| + |stripped|
  have finite(twins(H, X, x)) and |twins(H, X, x)| = |lacking inter stripped|
  have finite(holding) and |holding| <= |stripped| by card_injection(f = B -> B minus {x}, g = B -> B union {x})
  have finite(traces(H, X)) and |traces(H, X)| <= |lacking| + |holding| by card_cover
qed

# If the twins shatter a set, then H shatters it together with x.
lemma twins_dimension
  fix H : set of set of T
  fix X : set of T
  fix x : T
  fix d : real
  assume vc_at_most(H, d)
  show vc_at_most(twins(H, X, x), d - 1)
proof
  take any Y : finite set of T
  suppose shatters(twins(H, X, x), Y)
  obtain whole in twins(H, X, x) with Y = whole inter Y
  have x not in Y and Y union {x} subset X
  have shatters(H, Y union {x})
  proof
    take any B subset Y union {x}
    have B minus {x} subset Y
    obtain A in twins(H, X, x) with B minus {x} = A inter Y
    case x in B
      obtain g in H with A union {x} = g inter X
      have B = g inter (Y union {x})
    end
    case x not in B
      obtain g in H with A = g inter X
      have B = g inter (Y union {x})
    end
  qed
  have finite(Y union {x}) and |Y union {x}| = |Y| + |{x}|
  have |Y union {x}| <= d
qed

# Any member at all shatters the empty set.
lemma negative_dimension
  fix H : set of set of T
  fix d : real
  assume vc_at_most(H, d) and d < 0
  show H = {}
proof
  let nothing = {x : T : false}
  have not shatters(H, nothing)
qed

define few_traces(X : set of T) = forall H : set of set of T: forall d : nat:
  vc_at_most(H, d) implies finite(traces(H, X)) and |traces(H, X)| <= binomial_sum(|X|, d)

# The traces obey the same recursion as the sums of binomial coefficients.
lemma one_more_point
  fix X : finite set of T
  fix x : T
  let rest = X minus {x}
  assume x in X and few_traces(rest)
  show few_traces(X)
proof
  take any H : set of set of T, d : nat
  suppose vc_at_most(H, d)
  let both = twins(H, X, x)
  have finite(rest) and |rest| = |X| - 1
  have finite(traces(H, rest)) and |traces(H, rest)| <= binomial_sum(|rest|, d)
  have finite(traces(H, X)) and finite(both) and |traces(H, X)| <= |traces(H, rest)| + |both| by forget_point
  have vc_at_most(both, d - 1) by twins_dimension
  have |both| <= binomial_sum(|rest|, d - 1)
  proof
    case d = 0
      have both = {} by negative_dimension(H = both, d = d - 1)
    end
    case d >= 1
      have finite(traces(both, rest)) and |traces(both, rest)| <= binomial_sum(|rest|, d - 1)
      have both subset traces(both, rest)
      have |both| <= |traces(both, rest)|
    end
  qed
  have binomial_sum(|X|, d) = binomial_sum(|rest|, d) + binomial_sum(|rest|, d - 1)
qed

lemma traces_of_nothing
  fix X : finite set of T
  assume X = {}
  show few_traces(X)
proof
  take any H : set of set of T, d : nat
  have finite(traces(H, X)) and |traces(H, X)| <= |{X}|
  have binomial_sum(|X|, d) = binomial_sum(0, d) = 1
qed

# Sauer's lemma, by induction on X: the number of traces is at most C(|X|, 0) + ... + C(|X|, d).
theorem sauer
  fix H : set of set of T
  fix X : finite set of T
  fix d : nat
  assume vc_at_most(H, d)
  show finite(traces(H, X)) and |traces(H, X)| <= binomial_sum(|X|, d)
proof
  let P = {Y : finite set of T : few_traces(Y)}
  have forall Y : finite set of T: (forall x in Y: Y minus {x} in P) implies Y in P
  proof
    take any Y : finite set of T
    suppose forall x in Y: Y minus {x} in P
    case Y = {}
      have few_traces(Y) by traces_of_nothing
    end
    case Y != {}
      obtain x : T with x in Y
      have few_traces(Y minus {x})
      have few_traces(Y) by one_more_point
    end
  qed
  have few_traces(X) by finite_induction
qed

# The form in which the lemma is used: a sample of m draws has at most m distinct points.
theorem growth_bound
  fix H : set of set of T
  fix X : finite set of T
  fix d, m : nat
  assume vc_at_most(H, d) and |X| <= m and 1 <= d <= m
  show finite(traces(H, X)) and |traces(H, X)| <= (e*m/d)^d
proof
  have finite(traces(H, X)) and |traces(H, X)| <= binomial_sum(|X|, d) by sauer
  have binomial_sum(|X|, d) <= (e*m/d)^d by binomial_sum_bound(n = |X|)
qed

# An infinite class of dimension 1: no ray holds the larger of two points without the smaller.
theorem rays_dimension
  let rays = {g : set of real : exists t : real: g = {x : real : x <= t}}
  show vc_at_most(rays, 1)
proof
  take any X : finite set of real
  suppose shatters(rays, X)
  have forall x, y in X: x <= y
  proof
    take any x, y in X
    have {x} subset X
    obtain g in rays with {x} = g inter X
    obtain t : real with g = {p : real : p <= t}
    have x <= t and (y <= t implies y = x)
  qed
  case X = {}
  end
  case X != {}
    obtain x : real with x in X
    have X subset {x}
    have |X| <= |{x}|
  end
qed
