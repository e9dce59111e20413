# Means and masses under any distribution.
import "bounded.pac"

lemma mass_range
  fix D : distribution on T   fix A : set of T
  show 0 <= D(A) <= 1
  rule for D(A)

lemma sure_length
  fix D : distribution on T   fix m : nat
  show Pr[S ~ D^m](length(S) = m) = 1
  rule backward
proof
  have Pr[S ~ D^m](length(S) = m) = 1
qed

lemma sure_length_of_laws
  fix P : real -> distribution on T   fix m : nat
  show Pr[S ~ [P(i) for i in 1..m]](length(S) = m) = 1
  rule backward
proof
  have Pr[S ~ [P(i) for i in 1..m]](length(S) = m) = 1 by independent.support
qed

lemma sure_value
  fix D : distribution on T   fix X : set of T
  assume D(X) = 1
  show exists x : T: x in X

lemma mass_congruent
  fix D : distribution on T   fix X, A, B : set of T
  assume D(X) = 1 and forall x in X: (x in A iff x in B)
  show D(A) = D(B)

lemma mass_of_complement
  fix D : distribution on T   fix A : set of T
  show D({x : T : x not in A}) = 1 - D(A)
  rule for D(A), D({x : T : x not in A})

lemma mass_as_mean
  fix D : distribution on T   fix A : set of T
  show D(A) = E[x ~ D](if x in A then 1 else 0)
  rule view
proof
  have D(A) = E[x ~ D](if x in A then 1 else 0) by expect.indicator
qed

lemma mass_under_condition
  fix D : distribution on T   fix c : bool   fix A : set of T
  show Pr[x ~ D](c and x in A) = (if c then 1 else 0) * D(A)
  rule rewrite
proof
  case c
    have Pr[x ~ D](c and x in A) = D(A)
  end
  case not c
    have Pr[x ~ D](c and x in A) = 0
  end
qed

lemma mean_congruent
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and bounded(x in X : f(x)) and bounded(x in X : g(x)) and forall x in X: f(x) = g(x)
  show E[x ~ D](f(x)) = E[x ~ D](g(x))
  rule backward
proof
  have E[x ~ D](f(x)) = E[x ~ D](g(x)) by expect.congruent
qed

lemma mean_constant
  fix D : distribution on T   fix c : real
  show E[x ~ D](c) = c
  rule rewrite
  rule cost 0 for E[x ~ D](c)
proof
  have E[x ~ D](c) = c by expect.range
qed

lemma mean_of_indicator
  fix D : distribution on T   fix A : set of T
  show E[x ~ D](if x in A then 1 else 0) = D(A)
  rule rewrite
proof
  have E[x ~ D](if x in A then 1 else 0) = D(A) by expect.indicator
qed

lemma mean_linear
  fix D : distribution on T   fix X : set of T   fix a : real   fix f, g : T -> real
  assume D(X) = 1 and bounded(x in X : f(x)) and bounded(x in X : g(x))
  show E[x ~ D](a*f(x) + g(x)) = a*E[x ~ D](f(x)) + E[x ~ D](g(x))
  rule linear
proof
  let only(h : T -> real, x : T) = if x in X then h(x) else 0
  have E[x ~ D](f(x)) = E[x ~ D](only(f, x)) and E[x ~ D](g(x)) = E[x ~ D](only(g, x))
  have E[x ~ D](a*f(x) + g(x)) = E[x ~ D](a*only(f, x) + 1*only(g, x))
  have E[x ~ D](a*only(f, x) + 1*only(g, x)) = a*E[x ~ D](only(f, x)) + 1*E[x ~ D](only(g, x)) by expect.linear
qed

lemma mean_scaled
  fix D : distribution on T   fix X : set of T   fix a : real   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show E[x ~ D](a*f(x)) = a*E[x ~ D](f(x))
  rule rewrite
proof
  have E[x ~ D](a*f(x)) = a*E[x ~ D](f(x)) + E[x ~ D](0) by mean_linear
qed

lemma mean_added
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and bounded(x in X : f(x)) and bounded(x in X : g(x))
  show E[x ~ D](f(x) + g(x)) = E[x ~ D](f(x)) + E[x ~ D](g(x))
  rule rewrite
proof
  have E[x ~ D](f(x) + g(x)) = E[x ~ D](f(x)) + E[x ~ D](g(x)) by mean_linear
qed

lemma mean_nonnegative
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and (forall x in X: 0 <= f(x)) and bounded(x in X : f(x))
  show 0 <= E[x ~ D](f(x))
  rule backward
  rule for E[x ~ D](f(x))
proof
  obtain u with forall x in X: abs(f(x)) <= u
  have 0 <= E[x ~ D](f(x)) by mean_within(b = abs(u))
qed

lemma mean_monotone
  fix D : distribution on T   fix X : set of T   fix f, g : T -> real
  assume D(X) = 1 and bounded(x in X : f(x)) and bounded(x in X : g(x)) and forall x in X: f(x) <= g(x)
  show E[x ~ D](f(x)) <= E[x ~ D](g(x))
  rule backward
proof
  have 0 <= E[x ~ D](g(x) - f(x)) = E[x ~ D](g(x)) - E[x ~ D](f(x))
qed

lemma mean_above
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix a : real
  assume D(X) = 1 and (forall x in X: a <= f(x)) and bounded(x in X : f(x))
  show a <= E[x ~ D](f(x))
  rule for E[x ~ D](f(x))

lemma mean_under
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix b : real
  assume D(X) = 1 and (forall x in X: f(x) <= b) and bounded(x in X : f(x))
  show E[x ~ D](f(x)) <= b
  rule for E[x ~ D](f(x))

lemma mean_zero
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and (forall x in X: 0 = f(x)) and bounded(x in X : f(x))
  show 0 = E[x ~ D](f(x))
  rule backward
proof
  have 0 <= E[x ~ D](f(x))
  have 0 <= E[x ~ D](-f(x))
qed

lemma mean_positive
  fix D : distribution on T   fix X : set of T   fix f : T -> real
  assume D(X) = 1 and (forall x in X: 0 < f(x)) and bounded(x in X : f(x))
  show 0 < E[x ~ D](f(x))
  rule backward
proof
  obtain t with Pr[x ~ D](t <= f(x)) >= 1/2 and Pr[x ~ D](t < f(x)) <= 1/2
  have t <= 0 implies Pr[x ~ D](t < f(x)) = 1
  have t > 0
  have t*Pr[x ~ D](t <= f(x)) <= E[x ~ D](f(x))
qed

lemma some_value_is_large
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix c : real
  assume D(X) = 1 and bounded(x in X : f(x))
  show (E[x ~ D](f(x)) > c implies exists x : T: c < f(x)) and (E[x ~ D](f(x)) >= c implies exists x : T: c <= f(x))
  rule backward
proof
  have (forall x : T: f(x) <= c) implies E[x ~ D](f(x)) <= c
  have (forall x : T: f(x) < c) implies E[x ~ D](f(x)) < c
qed

lemma some_value_is_small
  fix D : distribution on T   fix X : set of T   fix f : T -> real   fix c : real
  assume D(X) = 1 and bounded(x in X : f(x))
  show (E[x ~ D](f(x)) < c implies exists x : T: f(x) < c) and (E[x ~ D](f(x)) <= c implies exists x : T: f(x) <= c)
  rule backward
proof
  have (forall x : T: f(x) >= c) implies E[x ~ D](f(x)) >= c
  have (forall x : T: f(x) > c) implies E[x ~ D](f(x)) > c
qed

lemma mean_of_sum
  fix D : distribution on T   fix X : set of T   fix A : finite set of U   fix g : T -> real   fix f : U -> T -> real
  assume D(X) = 1 and bounded(x in X : g(x)) and forall i in A: bounded(x in X : f(i)(x))
  show E[x ~ D](g(x)*sum(i in A: f(i)(x))) = sum(i in A: E[x ~ D](g(x)*f(i)(x)))
  rule rewrite
  rule view cost 2
proof
  let holds(B : set of U) = E[x ~ D](g(x)*sum(i in B: f(i)(x))) = sum(i in B: E[x ~ D](g(x)*f(i)(x)))
  let P = {B : set of U : finite(B) and B subset A and holds(B)}
  have 0 = E[x ~ D](g(x)*sum(i in {i : U : false}: f(i)(x)))
  have {} in P
  have forall B subset A: forall j in A minus B: B in P implies B union {j} in P
  proof
    take any B subset A
    take any j in A minus B
    suppose B in P
    have holds(B union {j})
  qed
  have A in P by member_by_member
qed

lemma sum_of_means
  fix D : distribution on T   fix X : set of T   fix A : finite set of U   fix g : U -> real   fix f : U -> T -> real
  assume D(X) = 1 and forall i in A: bounded(x in X : f(i)(x))
  show sum(i in A: g(i)*E[x ~ D](f(i)(x))) = E[x ~ D](sum(i in A: g(i)*f(i)(x)))
  rule view cost 2

lemma sum_of_masses
  fix D : distribution on T   fix A : finite set of U   fix g : U -> real   fix F : U -> set of T
  show sum(i in A: g(i)*D(F(i))) = E[x ~ D](sum(i in A: if x in F(i) then g(i) else 0))
  rule view
proof
  have sum(i in A: g(i)*D(F(i))) = sum(i in A: E[x ~ D](if x in F(i) then g(i) else 0))
qed

lemma mean_of_two_indicators
  fix D : distribution on T   fix X : set of T   fix B, C : set of T   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show E[x ~ D](f(x)*(if x in B then 1 else 0)*(if x in C then 1 else 0))
    = E[x ~ D](f(x)*(if x in B and x in C then 1 else 0))
  rule rewrite

lemma mean_by_cases
  fix D : distribution on T   fix X : set of T   fix B, C : set of T   fix f : T -> real
  let inside(Y : set of T) = E[x ~ D](f(x)*(if x in Y then 1 else 0))
  assume D(X) = 1 and bounded(x in X : f(x)) and forall x in X: (x in B iff x not in C)
  show inside(B) + inside(C) = E[x ~ D](f(x))
  rule cost 2 for inside(B), inside(C)

lemma mean_swap
  fix P : distribution on T   fix Q : distribution on U   fix X : set of T   fix Y : set of U
  fix g, row : T -> real   fix column : U -> real   fix f : T -> U -> real
  assume P(X) = 1 and Q(Y) = 1
  assume bounded(x in X : g(x)) and bounded(z in X * Y : f(first(z))(second(z)))
  assume forall x in X: row(x) = E[y ~ Q](f(x)(y))
  assume forall y in Y: column(y) = E[x ~ P](g(x)*f(x)(y))
  show E[x ~ P](g(x)*row(x)) = E[y ~ Q](column(y))
  rule view cost 2
proof
  obtain u with forall x in X: forall y in Y: abs(g(x)*f(x)(y)) <= u by bounded_in_pairs
  let h(x : T, y : U) = if x in X and y in Y then g(x)*f(x)(y) else 0
  have forall x : T: forall y : U: -abs(u) <= h(x, y) and h(x, y) <= abs(u)
  have forall x in X: g(x)*row(x) = E[y ~ Q](h(x, y))
  have forall y in Y: column(y) = E[x ~ P](h(x, y))
  have E[x ~ P](g(x)*row(x)) = E[x ~ P](E[y ~ Q](h(x, y)))
  have E[x ~ P](E[y ~ Q](h(x, y))) = E[y ~ Q](E[x ~ P](h(x, y))) by fubini
  have E[y ~ Q](E[x ~ P](h(x, y))) = E[y ~ Q](column(y))
qed

lemma mass_swap
  fix P : distribution on T   fix Q : distribution on U   fix X : set of T   fix g : T -> real   fix F : T -> set of U
  assume P(X) = 1 and bounded(x in X : g(x))
  show E[x ~ P](g(x)*Q(F(x))) = E[y ~ Q](E[x ~ P](if y in F(x) then g(x) else 0))
  rule view cost 2
proof
  have E[x ~ P](g(x)*Q(F(x))) = E[x ~ P](g(x)*E[y ~ Q](if y in F(x) then 1 else 0))
  have E[x ~ P](g(x)*E[y ~ Q](if y in F(x) then 1 else 0)) = E[y ~ Q](E[x ~ P](g(x)*(if y in F(x) then 1 else 0)))
qed

lemma mass_of_partition
  fix D : distribution on U   fix I : finite set of T   fix F : T -> set of U
  assume forall i, j in I: forall y in F(i): y in F(j) implies i = j
  show sum(i in I: D(F(i))) = D({y : U : exists i in I: y in F(i)})
  rule cost 2 for sum(i in I: D(F(i)))

lemma mass_of_cells
  fix D : distribution on U   fix I : finite set of T   fix F : T -> set of U
  assume (forall y : U: exists i in I: y in F(i)) and forall i, j in I: forall y in F(i): y in F(j) implies i = j
  show sum(i in I: D(F(i))) = 1
  rule cost 2 for sum(i in I: D(F(i)))

lemma mass_of_points
  fix D : distribution on T   fix A : finite set of T
  show sum(x in A: D({x})) = D(A)
  rule rewrite

lemma mean_over_points
  fix D : distribution on T   fix A : set of T   fix f : T -> real
  assume D(A) = 1 and finite(A)
  show E[x ~ D](f(x)) = sum(x in A: D({x})*f(x))
  rule view cost 2
proof
  have E[x ~ D](f(x)) = E[x ~ D](sum(y in A: f(y)*(if y = x then 1 else 0))) = sum(y in A: D({y})*f(y))
qed
