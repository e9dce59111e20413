# Independent draws, and the frequencies in a sample.
import "sequences.pac"

lemma sum_over_places
  fix R : sequence of T   fix m : real   fix f : real -> real
  assume length(R) = m
  show sum(i in 1..length(R): f(i)) = sum(i in 1..m: f(i))
  rule rewrite
proof
  have sum(i in 1..length(R): f(i)) = sum(i in 1..m: f(i))
qed

lemma sum_with_one_replaced
  fix R : sequence of T   fix m, i : int   fix p : T   fix f : real -> T -> real
  assume length(R) = m and 1 <= i <= m
  show sum(j in 1..m: f(j)(replace(R, i, p)[j])) = sum(j in 1..m: f(j)(R[j])) - f(i)(R[i]) + f(i)(p)
  rule rewrite
proof
  have sum(j in 1..m: f(j)(replace(R, i, p)[j]) - f(j)(R[j])) = f(i)(replace(R, i, p)[i]) - f(i)(R[i])
    by sum_with_one_term(a = i)
qed

lemma frequency_as_sum
  fix R : sequence of T   fix m : real   fix A : set of T
  assume length(R) = m and m >= 1
  show freq(R, A) = sum(i in 1..m: if R[i] in A then 1 else 0) / m
  rule rewrite
proof
  have m*freq(R, A) = |{i in 1..length(R) : R[i] in A}| by empirical.places
qed

lemma empirical_mean_as_sum
  fix R : sequence of T   fix m : real   fix f : T -> real
  assume length(R) = m and m >= 1 and bounded(f)
  show E[x ~ empirical(R)](f(x)) = sum(i in 1..m: f(R[i])) / m
  rule rewrite
proof
  let drawn = {p : T : p in R}
  have empirical(R)(drawn) = 1
  have E[x ~ empirical(R)](f(x)) = sum(x in drawn: freq(R, {x})*f(x))
  have sum(x in drawn: freq(R, {x})*f(x))
    = sum(x in drawn: sum(i in 1..m: f(x)*(if R[i] = x then 1 else 0))) / m
    = sum(i in 1..m: sum(x in drawn: f(x)*(if R[i] = x then 1 else 0))) / m
    = sum(i in 1..m: f(R[i])) / m
qed

lemma mass_under_equal_laws
  fix D : distribution on T   fix m : nat   fix A : set of sequence of T
  show Pr[S ~ D^m](S in A) = Pr[S ~ [D for i in 1..m]](S in A)
proof
  have Pr[S ~ D^m](S in A) = (D^m)(A)
  have (D^m)(A) = Pr[S ~ [D for i in 1..m]](S in A) by draws.definition
qed

define all_in(X : set of T, m) = {S : sequence of T : length(S) = m and forall i in 1..m: S[i] in X}

lemma sure_entries
  fix D : distribution on T   fix m : nat   fix X : set of T
  assume D(X) = 1
  show Pr[S ~ D^m](S in all_in(X, m)) = 1
  rule backward
proof
  have Pr[S ~ D^m](S in all_in(X, m)) = Pr[S ~ [D for i in 1..m]](S in all_in(X, m)) = 1 by mass_under_equal_laws
qed

lemma mean_under_equal_laws
  fix D : distribution on T   fix m : nat   fix X : set of T   fix F : sequence of T -> real
  assume D(X) = 1 and bounded(S in all_in(X, m) : F(S))
  show E[S ~ D^m](F(S)) = E[S ~ [D for i in 1..m]](F(S))
proof
  have E[S ~ D^m](F(S)) = E[S ~ [D for i in 1..m]](F(S)) by draws.definition
qed

lemma finite_sequences
  fix m : nat   fix X : finite set of T
  show finite(all_in(X, m))
  rule backward
proof
  have forall n : nat: finite(all_in(X, n))
  proof
    induction on n
    case n = 0
      obtain R : sequence of T with length(R) = 0
      have forall S in all_in(X, n): S = R
      have all_in(X, n) subset {R}
    end
    case n >= 1
      let longer = {insert(first(z), n, second(z)) : z in all_in(X, n - 1) * X}
      have finite(all_in(X, n - 1))
      have finite(longer)
      have all_in(X, n) subset longer
      proof
        take any S in all_in(X, n)
        let R = [S[i] for i in 1..n - 1]
        have forall i in 1..n: S[i] = insert(R, n, S[n])[i]
        have R in all_in(X, n - 1) and S = insert(R, n, S[n])
        have S in longer
      qed
    end
  qed
qed

lemma some_sequence
  fix m : nat   fix X : set of T
  assume exists x : T: x in X
  show exists S : sequence of T: S in all_in(X, m)
  rule backward
proof
  obtain x : T with x in X
  have [x for i in 1..m] in all_in(X, m)
qed

lemma mean_by_one_draw
  fix D : distribution on T   fix X : set of T   fix m, i : int   fix F, inner : sequence of T -> real
  assume 1 <= i <= m and D(X) = 1 and bounded(S in all_in(X, m) : F(S))
  assume forall R in all_in(X, m - 1), p in X: insert(R, i, p) in all_in(X, m)
  assume forall R in all_in(X, m - 1): inner(R) = E[p ~ D](F(insert(R, i, p)))
  show bounded(R in all_in(X, m - 1) : inner(R)) and E[S ~ D^m](F(S)) = E[R ~ D^(m - 1)](inner(R))
proof
  have forall A : set of sequence of T: Pr[S ~ D^m](S in A) = E[R ~ D^(m - 1)](Pr[p ~ D](insert(R, i, p) in A))
    by independence
  have bounded(R in all_in(X, m - 1) : inner(R)) and E[S ~ D^m](F(S)) = E[R ~ D^(m - 1)](inner(R))
    by mean_in_two_stages_on
qed

lemma independence_of_one_place
  fix D : distribution on T   fix X : set of T   fix m, i : int   fix F, fresh : sequence of T -> real
  assume 1 <= i <= m and D(X) = 1 and bounded(S in all_in(X, m) : F(S))
  assume forall S in all_in(X, m): fresh(S) = E[z ~ D](F(replace(S, i, z)))
  show E[S ~ D^m](F(S)) = E[S ~ D^m](fresh(S))
  rule cited for E[S ~ D^m](F(S))
proof
  have bounded(S in all_in(X, m) : fresh(S))
  have E[S ~ [D for j in 1..m]](F(S)) = E[S ~ [D for j in 1..m]](fresh(S)) by independence_of_one_place_of_laws
  have E[S ~ D^m](F(S)) = E[S ~ D^m](fresh(S)) by draws.definition
qed

lemma independence_one_event
  fix D : distribution on T   fix m : nat   fix i : int   fix A : set of T
  assume 1 <= i <= m
  show Pr[S ~ D^m](S[i] in A) = D(A)
  rule rewrite
proof
  have Pr[S ~ D^m](S[i] in A) = Pr[S ~ [D for j in 1..m]](S[i] in A) = D(A) by mass_under_equal_laws
qed

lemma independence_one_draw
  fix D : distribution on T   fix X : set of T   fix m : nat   fix i : int   fix f : T -> real
  assume 1 <= i <= m and D(X) = 1 and bounded(x in X : f(x))
  show E[S ~ D^m](f(S[i])) = E[x ~ D](f(x))
  rule rewrite
proof
  have E[S ~ [D for j in 1..m]](f(S[i])) = E[x ~ D](f(x))
  have E[S ~ D^m](f(S[i])) = E[x ~ D](f(x)) by draws.definition
qed

lemma two_other_draws
  fix D : distribution on T   fix X : set of T   fix m : nat   fix i, j : int   fix f : T -> T -> real   fix row : T -> real
  assume 1 <= i <= m and 1 <= j <= m and i != j and D(X) = 1 and bounded(z in X * X : f(first(z))(second(z)))
  assume forall x in X: row(x) = E[y ~ D](f(x)(y))
  show E[S ~ D^m](f(S[i])(S[j])) = E[x ~ D](row(x))
proof
  have bounded(x in X : row(x))
  have forall S in all_in(X, m): row(S[i]) = E[z ~ D](f(replace(S, j, z)[i])(replace(S, j, z)[j]))
  have E[S ~ D^m](f(S[i])(S[j])) = E[S ~ D^m](row(S[i])) by independence_of_one_place(i = j)
qed

lemma independence_two_draws
  fix D : distribution on T   fix X : set of T   fix m : nat   fix i, j : int   fix f : T -> T -> real   fix row : T -> real
  assume 1 <= i <= m and 1 <= j <= m and D(X) = 1 and bounded(z in X * X : f(first(z))(second(z)))
  assume forall x in X: row(x) = E[y ~ D](f(x)(y))
  show E[S ~ D^m](f(S[i])(S[j])) = (if i = j then E[x ~ D](f(x)(x)) else E[x ~ D](row(x)))
  rule rewrite
proof
  case i = j
    have E[S ~ D^m](f(S[i])(S[j])) = E[S ~ D^m](f(S[i])(S[i])) = E[x ~ D](f(x)(x))
  end
  case i != j
    have E[S ~ D^m](f(S[i])(S[j])) = E[x ~ D](row(x)) by two_other_draws
  end
qed

lemma independence_two_events
  fix D : distribution on T   fix m : nat   fix i, j : int   fix F : T -> set of T
  assume 1 <= i <= m and 1 <= j <= m
  show Pr[S ~ D^m](S[j] in F(S[i])) = (if i = j then Pr[x ~ D](x in F(x)) else E[x ~ D](D(F(x))))
  rule rewrite
proof
  have Pr[S ~ D^m](S[j] in F(S[i])) = E[S ~ D^m](if S[j] in F(S[i]) then 1 else 0)
  have E[S ~ D^m](if S[j] in F(S[i]) then 1 else 0)
    = (if i = j then E[x ~ D](if x in F(x) then 1 else 0) else E[x ~ D](E[y ~ D](if y in F(x) then 1 else 0)))
    by independence_two_draws
qed

lemma independence_product
  fix D : distribution on T   fix X : set of T   fix m : nat   fix f : real -> T -> real
  assume D(X) = 1 and forall i in 1..m: bounded(x in X : f(i)(x))
  show E[S ~ D^m](prod(i in 1..m: f(i)(S[i]))) = prod(i in 1..m: E[x ~ D](f(i)(x)))
  rule rewrite
proof
  have E[S ~ [D for i in 1..m]](prod(i in 1..m: f(i)(S[i]))) = prod(i in 1..m: E[x ~ D](f(i)(x)))
  have E[S ~ D^m](prod(i in 1..m: f(i)(S[i]))) = E[S ~ [D for i in 1..m]](prod(i in 1..m: f(i)(S[i]))) by mean_under_equal_laws
qed

lemma independence_exponential
  fix D : distribution on T   fix X : set of T   fix m : nat   fix t, c : real   fix f : real -> T -> real
  assume D(X) = 1 and forall i in 1..m: bounded(x in X : f(i)(x))
  let factors = exp(c) * prod(i in 1..m: E[x ~ D](exp(t*f(i)(x))))
  show E[S ~ D^m](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = factors
  rule rewrite
proof
  have E[S ~ [D for i in 1..m]](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = factors
  have E[S ~ D^m](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = E[S ~ [D for i in 1..m]](exp(t*sum(i in 1..m: f(i)(S[i])) + c))
    by mean_under_equal_laws
qed

lemma mean_with_fixed_factor
  fix D : distribution on T   fix X : set of T   fix c : real   fix f : T -> real
  assume D(X) = 1 and bounded(x in X : f(x))
  show E[x ~ D](exp(c + f(x))) = exp(c) * E[x ~ D](exp(f(x)))
  rule rewrite

lemma independence_of_each
  fix D : distribution on T   fix m : nat   fix A : real -> set of T
  show Pr[S ~ D^m](forall i in 1..m: S[i] in A(i)) = prod(i in 1..m: D(A(i)))
  rule cost 2 for Pr[S ~ D^m](forall i in 1..m: S[i] in A(i))
proof
  have Pr[S ~ D^m](forall i in 1..m: S[i] in A(i)) = Pr[S ~ [D for i in 1..m]](forall i in 1..m: S[i] in A(i))
    = prod(i in 1..m: D(A(i))) by mass_under_equal_laws
qed

lemma independence_missing
  fix D : distribution on T   fix m : nat   fix A : set of T
  show Pr[S ~ D^m](S misses A) = (1 - D(A))^m
  rule for Pr[S ~ D^m](S misses A)

lemma independence_of_all
  fix D : distribution on T   fix m : nat   fix A : set of T
  show Pr[S ~ D^m](forall i in 1..m: S[i] in A) = D(A)^m
  rule for Pr[S ~ D^m](forall i in 1..m: S[i] in A)
proof
  have forall S : sequence of T: length(S) = m implies ((forall i in 1..m: S[i] in A) iff S misses {p : T : p not in A})
    by at.place
  have Pr[S ~ D^m](forall i in 1..m: S[i] in A) = Pr[S ~ D^m](S misses {p : T : p not in A}) = D(A)^m
qed

lemma independence_of_some
  fix D : distribution on T   fix m : nat   fix A : set of T
  show Pr[S ~ D^m](exists i in 1..m: S[i] in A) = 1 - (1 - D(A))^m
  rule for Pr[S ~ D^m](exists i in 1..m: S[i] in A)
proof
  have Pr[S ~ D^m](exists i in 1..m: S[i] in A) = 1 - Pr[S ~ D^m](forall i in 1..m: S[i] not in A)
  have Pr[S ~ D^m](forall i in 1..m: S[i] not in A) = Pr[x ~ D](x not in A)^m
qed

lemma hoeffding_upper_tail
  fix D : distribution on T   fix m : nat   fix A : set of T   fix t : real
  assume m >= 1 and t >= 0
  let weak = Pr[S ~ D^m](freq(S, A) - D(A) >= t)
  let strict = Pr[S ~ D^m](freq(S, A) - D(A) > t)
  show strict <= weak <= exp(-2*m*t^2)
  rule cost 2 for weak
  rule cost 2 for strict

lemma hoeffding_lower_tail
  fix D : distribution on T   fix m : nat   fix A : set of T   fix t : real
  assume m >= 1 and t >= 0
  let weak = Pr[S ~ D^m](D(A) - freq(S, A) >= t)
  let strict = Pr[S ~ D^m](D(A) - freq(S, A) > t)
  show strict <= weak <= exp(-2*m*t^2)
  rule cost 2 for weak
  rule cost 2 for strict

lemma hoeffding_both_tails
  fix D : distribution on T   fix m : nat   fix A : set of T   fix t : real
  assume m >= 1 and t >= 0
  let weak = Pr[S ~ D^m](abs(freq(S, A) - D(A)) >= t)
  let strict = Pr[S ~ D^m](abs(freq(S, A) - D(A)) > t)
  show strict <= weak <= 2*exp(-2*m*t^2)
  rule cost 2 for weak
  rule cost 2 for strict
