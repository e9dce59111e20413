# Thinning: a point x counts with a weight w(x) in [0, 1], and a sample with the product of its points' weights.
# Unlike a set, a weight can give up any share of an atom.

define is_weight(w : T -> real) = forall x : T: 0 <= w(x) <= 1
define weight(D : distribution on T, w : T -> real, A : set of T) = E[x ~ D](if x in A then w(x) else 0)

# An event is a family P of sets of drawn points. This is the event on the other draws, once x is drawn.
define given_point(P : set of set of T, x : T) = {X : set of T : X union {x} in P}

define counted(S : sequence of T, w : T -> real, m, P : set of set of T) =
  prod(i in 1..m: w(S[i]))*(if {p : T : p in S} in P then 1 else 0)
define thinned(D : distribution on T, w : T -> real, m, P : set of set of T) = E[S ~ D^m](counted(S, w, m, P))

lemma weight_of_cover
  fix D : distribution on T   fix w : T -> real   fix A, B, C : set of T
  assume is_weight(w) and A subset B union C
  show weight(D, w, A) <= weight(D, w, B) + weight(D, w, C)

lemma counted_with_one_more
  fix w : T -> real   fix m : nat   fix P : set of set of T   fix R : sequence of T   fix x : T
  assume m >= 1 and length(R) = m - 1
  show counted(insert(R, m, x), w, m, P) = w(x)*counted(R, w, m - 1, given_point(P, x))
proof
  let S = insert(R, m, x)
  have {p : T : p in S} = {p : T : p in R} union {x}
  have (if {p : T : p in S} in P then 1 else 0) = (if {p : T : p in R} union {x} in P then 1 else 0)
  have prod(i in 1..m: w(S[i])) = prod(i in 1..m - 1: w(S[i]))*w(S[m]) = prod(i in 1..m - 1: w(R[i]))*w(x)
qed

lemma thinned_by_one_draw
  fix D : distribution on T   fix w : T -> real   fix m : nat   fix P : set of set of T
  assume is_weight(w) and m >= 1
  show thinned(D, w, m, P) = E[x ~ D](w(x)*thinned(D, w, m - 1, given_point(P, x)))
proof
  let rest(R : sequence of T, x : T) = counted(R, w, m - 1, given_point(P, x))
  let inner(R : sequence of T) = if length(R) = m - 1 then E[x ~ D](w(x)*rest(R, x)) else 0
  have forall R : sequence of T, x : T: length(R) = m - 1 implies counted(insert(R, m, x), w, m, P) = w(x)*rest(R, x)
    by counted_with_one_more(w = w, m = m, P = P)
  have forall R : sequence of T: length(R) = m - 1 implies inner(R) = E[x ~ D](counted(insert(R, m, x), w, m, P))
  have thinned(D, w, m, P) = E[R ~ D^(m - 1)](inner(R))
    by mean_by_one_draw(D = D, X = {x : T : true}, m = m, i = m, inner = inner,
      F = fun(S in sequence of T : counted(S, w, m, P)))
  have E[R ~ D^(m - 1)](inner(R)) = E[R ~ D^(m - 1)](E[x ~ D](w(x)*rest(R, x)))
    = E[x ~ D](w(x)*E[R ~ D^(m - 1)](rest(R, x)))
qed

lemma thinned_monotone
  fix D : distribution on T   fix w : T -> real   fix m : nat   fix P, Q : set of set of T
  assume is_weight(w) and P subset Q
  show 0 <= thinned(D, w, m, P) <= thinned(D, w, m, Q)

lemma thinned_at_most_all
  fix D : distribution on T   fix w : T -> real   fix m : nat   fix P : set of set of T
  assume is_weight(w)
  show thinned(D, w, m, P) <= E[x ~ D](w(x))^m
proof
  have thinned(D, w, m, P) <= E[S ~ D^m](prod(i in 1..m: w(S[i]))) = E[x ~ D](w(x))^m
qed

lemma mean_with_less_weight
  fix D : distribution on T   fix v, w, g, h, more : T -> real   fix q : real
  assume is_weight(v) and is_weight(w) and (forall x : T: v(x) <= w(x)) and bounded(g) and bounded(h) and bounded(more)
  assume forall x : T: g(x) <= h(x) + more(x) and 0 <= more(x) and (v(x) < w(x) implies g(x) <= q)
  show E[x ~ D](w(x)*g(x)) <= E[x ~ D](v(x)*h(x)) + E[x ~ D](w(x)*more(x)) + E[x ~ D](w(x) - v(x))*q
proof
  have forall x : T: w(x)*g(x) <= v(x)*h(x) + w(x)*more(x) + (w(x) - v(x))*q
  proof
    take any x : T
    have 0 <= v(x) <= w(x) and g(x) <= h(x) + more(x) and 0 <= more(x) and (v(x) < w(x) implies g(x) <= q)
    have (w(x) - v(x))*g(x) <= (w(x) - v(x))*q
    have v(x)*g(x) <= v(x)*h(x) + v(x)*more(x) <= v(x)*h(x) + w(x)*more(x)
  qed
qed

# Each point at which v is below w turns the event P into a part of Q.
define leads(v : T -> real, w : T -> real, P : set of set of T, Q : set of set of T) =
  forall x : T: v(x) < w(x) implies given_point(P, x) subset Q

lemma leads_at_a_point
  fix v, w : T -> real   fix P, Q : set of set of T   fix x : T
  assume leads(v, w, P, Q)
  let follow(A : set of set of T, B : set of set of T) =
    A = given_point(P, x) and B = given_point(Q, x) and leads(v, w, A, B)
  show exists A, B : set of set of T: follow(A, B)
proof
  have forall X : set of T, y : T: (X union {x}) union {y} = (X union {y}) union {x}
  have leads(v, w, given_point(P, x), given_point(Q, x))
  have exists A, B : set of set of T: follow(A, B)
qed

lemma thinned_at_one_draw
  fix D : distribution on T   fix v, w, more : T -> real   fix m : nat   fix P, Q : set of set of T
  let rest(u : T -> real, x : T) = thinned(D, u, m - 1, given_point(P, x))
  assume m >= 1 and is_weight(v) and is_weight(w) and (forall x : T: v(x) <= w(x)) and leads(v, w, P, Q)
  assume bounded(more) and forall x : T: rest(w, x) <= rest(v, x) + more(x) and 0 <= more(x)
  let q = thinned(D, w, m - 1, Q)
  show thinned(D, w, m, P) <= thinned(D, v, m, P) + E[x ~ D](w(x)*more(x)) + E[x ~ D](w(x) - v(x))*q
proof
  have thinned(D, w, m, P) = E[x ~ D](w(x)*rest(w, x)) by thinned_by_one_draw
  have thinned(D, v, m, P) = E[x ~ D](v(x)*rest(v, x)) by thinned_by_one_draw
  have forall x : T: v(x) < w(x) implies rest(w, x) <= q
  have E[x ~ D](w(x)*rest(w, x)) <= E[x ~ D](v(x)*rest(v, x)) + E[x ~ D](w(x)*more(x)) + E[x ~ D](w(x) - v(x))*q
    by mean_with_less_weight
qed

lemma thinned_at_each_draw
  fix D : distribution on T   fix v, w : T -> real   fix a : real
  assume is_weight(v) and is_weight(w) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = a
  show forall m : nat, P, Q : set of set of T:
    leads(v, w, P, Q) implies thinned(D, w, m + 1, P) <= thinned(D, v, m + 1, P) + (m + 1)*a*thinned(D, w, m, Q)
proof
  have a >= 0
  induction on m
  take any P, Q : set of set of T with leads(v, w, P, Q)
  let rest(u : T -> real, x : T) = thinned(D, u, m, given_point(P, x))
  let q = thinned(D, w, m, Q)
  have E[x ~ D](w(x) - v(x))*q = a*q
  case m = 0
    have forall x : T: rest(w, x) = rest(v, x)
    have thinned(D, w, m + 1, P) <= thinned(D, v, m + 1, P) + E[x ~ D](w(x)*0) + E[x ~ D](w(x) - v(x))*q
      by thinned_at_one_draw
    have E[x ~ D](w(x)*0) = 0 and m*a*q = 0
  end
  case m >= 1
    let other(x : T) = thinned(D, w, m - 1, given_point(Q, x))
    have forall x : T: rest(w, x) <= rest(v, x) + m*a*other(x) and 0 <= m*a*other(x)
    proof
      take any x : T
      obtain Px, Qx : set of set of T with Px = given_point(P, x) and Qx = given_point(Q, x) and leads(v, w, Px, Qx)
      have thinned(D, w, m, Px) <= thinned(D, v, m, Px) + m*a*thinned(D, w, m - 1, Qx)
      have rest(w, x) = thinned(D, w, m, Px)
      have rest(v, x) = thinned(D, v, m, Px)
      have other(x) = thinned(D, w, m - 1, Qx)
      have m*a*other(x) = m*a*thinned(D, w, m - 1, Qx)
      have 0 <= other(x)
    qed
    have thinned(D, w, m + 1, P) <= thinned(D, v, m + 1, P) + E[x ~ D](w(x)*(m*a*other(x))) + E[x ~ D](w(x) - v(x))*q
      by thinned_at_one_draw
    have q = E[x ~ D](w(x)*other(x)) by thinned_by_one_draw
    have E[x ~ D](w(x)*(m*a*other(x))) = m*a*E[x ~ D](w(x)*other(x)) = m*a*q
  end
qed

# What is lost by going from w down to v is due to one of the m draws, and the others then make the event Q.
lemma thinned_further
  fix D : distribution on T   fix v, w : T -> real   fix a : real   fix m : nat   fix P, Q : set of set of T
  assume is_weight(v) and is_weight(w) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = a
  assume m >= 1 and leads(v, w, P, Q)
  show thinned(D, w, m, P) <= thinned(D, v, m, P) + m*a*thinned(D, w, m - 1, Q)
proof
  have thinned(D, w, (m - 1) + 1, P) <= thinned(D, v, (m - 1) + 1, P) + ((m - 1) + 1)*a*thinned(D, w, m - 1, Q)
    by thinned_at_each_draw
qed

lemma outer_point
  fix D : distribution on T   fix f : T -> real   fix A : set of T   fix a : real
  assume 0 < a < D(A)
  show exists x in A: D({p in A : f(x) < f(p)}) <= a
proof
  obtain t with D({p in A : f(p) >= t}) >= a and D({p in A : f(p) > t}) <= a
  obtain x in A with f(x) >= t
  have D({p in A : f(x) < f(p)}) <= a
qed

# The points of c that have a weight of at most a beyond them weigh at least a together.
lemma weighted_quantile
  fix D : distribution on T   fix w, f : T -> real   fix c : set of T   fix a : real
  assume is_weight(w) and a < weight(D, w, c)
  let outer = {x in c : weight(D, w, {p in c : f(x) < f(p)}) <= a}
  show weight(D, w, outer) >= a
proof
  suppose weight(D, w, outer) < a
  let gap = a - weight(D, w, outer)
  let inner = c minus outer
  have weight(D, w, c) <= weight(D, w, outer) + D(inner)
  obtain x in inner with D({p in inner : f(x) < f(p)}) <= gap by outer_point
  have weight(D, w, {p in c : f(x) < f(p)}) <= weight(D, w, outer) + D({p in inner : f(x) < f(p)})
qed

lemma thinning_within
  fix D : distribution on T   fix w : T -> real   fix Y : set of T   fix a : real
  assume is_weight(w) and 0 < a <= weight(D, w, Y)
  let thins(v : T -> real) = is_weight(v) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = a
    and forall x : T: v(x) < w(x) implies x in Y
  show exists v : T -> real: thins(v)
proof
  obtain share with share = a/weight(D, w, Y)
  have 0 < share <= 1 and share*weight(D, w, Y) = a
  let v(x : T) = w(x) - share*(if x in Y then w(x) else 0)
  have forall x : T: 0 <= v(x) and v(x) <= w(x)
  have E[x ~ D](w(x) - v(x)) = share*weight(D, w, Y)
  have thins(v)
  have exists u : T -> real: thins(u) by taking v
qed

# Exactly the weight a can be taken off such points.
lemma thinning_from_outside
  fix D : distribution on T   fix w, f : T -> real   fix c : set of T   fix a : real
  assume is_weight(w) and 0 < a < weight(D, w, c)
  let outer = {x in c : weight(D, w, {p in c : f(x) < f(p)}) <= a}
  show exists v : T -> real: is_weight(v) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = a
    and forall x : T: v(x) < w(x) implies x in outer
proof
  have weight(D, w, outer) >= a by weighted_quantile
  have exists v : T -> real: is_weight(v) and (forall x : T: v(x) <= w(x)) and E[x ~ D](w(x) - v(x)) = a
    and forall x : T: v(x) < w(x) implies x in outer by thinning_within
qed
