# Independent draws, and the frequencies in a sample.
import "means.pac"
import "series.pac"

lemma sum_over_places
  fix R : sequence of T   fix m : real   fix f : real -> real
  assume length(R) = m
  show sum(i in 1..length(R): f(i)) = sum(i in 1..m: f(i))
  rule rewrite
proof
  have sum(i in 1..length(R): f(i)) = sum(i in 1..m: f(i))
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
  have E[x ~ empirical(R)](f(x)) = sum(x in drawn: freq(R, {x})*f(x)) by mean_over_points
  have sum(x in drawn: freq(R, {x})*f(x))
    = sum(x in drawn: sum(i in 1..m: f(x)*(if R[i] = x then 1 else 0))) / m
    = sum(i in 1..m: sum(x in drawn: f(x)*(if R[i] = x then 1 else 0))) / m
    = sum(i in 1..m: f(R[i])) / m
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

lemma floor_as_sum
  fix y : real   fix K : nat
  assume 0 <= y <= K
  show y - 1 <= sum(k in 1..K: if k <= y then 1 else 0) <= y
proof
  have sum(k in 1..K: if k <= y then 1 else 0) = |{k in 1..K : k <= y}| = |1..floor(y)| = floor(y)
qed

# The law of independence speaks of events. It holds of a staircase, and a staircase is as near to F as one likes.
lemma mean_by_one_draw
  fix D : distribution on T   fix m : nat   fix i : int   fix F : sequence of T -> real
  assume 1 <= i <= m and bounded(F)
  let twice(G : sequence of T -> real) = E[R ~ D^(m - 1)](E[p ~ D](if length(R) = m - 1 then G(insert(R, i, p)) else 0))
  show E[S ~ D^m](F(S)) = twice(F)
proof
  obtain b with forall S : sequence of T: abs(F(S)) <= b
  let gap = E[S ~ D^m](F(S)) - twice(F)
  have forall N > 0: abs(N*gap) <= 1
  proof
    take any N > 0
    let K = ceil(2*N*abs(b))
    let scaled(S : sequence of T) = N*(F(S) + b)
    let step(k) = fun(S in sequence of T : if k <= scaled(S) then 1 else 0)
    let stairs(S : sequence of T) = sum(k in 1..K: step(k)(S))
    have forall S : sequence of T: 0 <= scaled(S) <= K
    have forall S : sequence of T: scaled(S) - 1 <= stairs(S) and stairs(S) <= scaled(S) by floor_as_sum
    have forall k : real: E[S ~ D^m](step(k)(S)) = twice(step(k))
    proof
      take any k : real
      let chance(R : sequence of T) = D({p : T : k <= scaled(insert(R, i, p))})
      have Pr[S ~ D^m](k <= scaled(S)) = E[R ~ D^(m - 1)](if length(R) = m - 1 then chance(R) else 0) by independence
    qed
    have E[S ~ D^m](stairs(S)) = sum(k in 1..K: twice(step(k))) = twice(stairs)
    have N*(E[S ~ D^m](F(S)) + b) - 1 <= E[S ~ D^m](stairs(S)) <= N*(E[S ~ D^m](F(S)) + b)
    have N*(twice(F) + b) - 1 <= twice(stairs) <= N*(twice(F) + b)
  qed
  have gap != 0 implies abs(2/abs(gap)*gap) <= 1
qed

lemma independence_one_event
  fix D : distribution on T   fix m : nat   fix i : int   fix A : set of T
  assume 1 <= i <= m
  show Pr[S ~ D^m](S[i] in A) = D(A)
  rule rewrite
proof
  have Pr[S ~ D^m](S[i] in A) = E[R ~ D^(m - 1)](D(A)) by independence
qed

lemma independence_one_draw
  fix D : distribution on T   fix m : nat   fix i : int   fix f : T -> real
  assume 1 <= i <= m and bounded(f)
  show E[S ~ D^m](f(S[i])) = E[x ~ D](f(x))
  rule rewrite
proof
  have forall R : sequence of T: forall p : T: length(R) = m - 1 implies f(insert(R, i, p)[i]) = f(p)
  have E[S ~ D^m](f(S[i])) = E[R ~ D^(m - 1)](E[x ~ D](f(x))) by mean_by_one_draw(i = i)
qed

lemma two_other_draws
  fix D : distribution on T   fix m : nat   fix i, j : int   fix f : T -> T -> real
  assume 1 <= j < i <= m and bounded(fun(z in T * T : f(first(z))(second(z))))
  show E[S ~ D^m](f(S[j])(S[i])) = E[x ~ D](E[y ~ D](f(x)(y)))
proof
  have forall R : sequence of T: forall p : T:
    length(R) = m - 1 implies f(insert(R, i, p)[j])(insert(R, i, p)[i]) = f(R[j])(p)
  have E[S ~ D^m](f(S[j])(S[i])) = E[R ~ D^(m - 1)](E[p ~ D](f(R[j])(p))) by mean_by_one_draw(i = i)
qed

lemma independence_two_draws
  fix D : distribution on T   fix m : nat   fix i, j : int   fix f : T -> T -> real
  assume 1 <= i <= m and 1 <= j <= m and bounded(fun(z in T * T : f(first(z))(second(z))))
  show E[S ~ D^m](f(S[i])(S[j])) = (if i = j then E[x ~ D](f(x)(x)) else E[x ~ D](E[y ~ D](f(x)(y))))
  rule rewrite
proof
  case i = j
    have E[S ~ D^m](f(S[i])(S[j])) = E[S ~ D^m](f(S[i])(S[i])) = E[x ~ D](f(x)(x))
  end
  case i < j
    have E[S ~ D^m](f(S[i])(S[j])) = E[x ~ D](E[y ~ D](f(x)(y))) by two_other_draws
  end
  case j < i
    have E[S ~ D^m](f(S[i])(S[j])) = E[y ~ D](E[x ~ D](f(x)(y))) by two_other_draws
    have E[y ~ D](E[x ~ D](f(x)(y))) = E[x ~ D](E[y ~ D](f(x)(y)))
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

lemma exponential_of_draws
  fix D : distribution on T   fix n : nat   fix f : real -> T -> real
  assume forall i in 1..n: bounded(f(i))
  let total(S : sequence of T, m) = sum(i in 1..m: f(i)(S[i]))
  let mean(m) = E[S ~ D^m](exp(total(S, m)))
  let factor(i) = E[x ~ D](exp(f(i)(x)))
  show forall m : nat: m <= n implies mean(m) = exp(sum(i in 1..m: ln(factor(i))))
proof
  induction on m
  suppose m <= n
  case m = 0
    have mean(m) = 1
  end
  case m >= 1
    have forall R : sequence of T: forall p : T: length(R) = m - 1
      implies total(insert(R, m, p), m) = total(R, m - 1) + f(m)(p)
    proof
      take any R : sequence of T
      take any p : T
      suppose length(R) = m - 1
      have total(insert(R, m, p), m) = total(insert(R, m, p), m - 1) + f(m)(p) = total(R, m - 1) + f(m)(p)
    qed
    have mean(m) = E[R ~ D^(m - 1)](E[p ~ D](exp(total(R, m - 1))*exp(f(m)(p)))) by mean_by_one_draw(i = m)
    have mean(m) = mean(m - 1)*factor(m)
    have sum(i in 1..m: ln(factor(i))) = sum(i in 1..m - 1: ln(factor(i))) + ln(factor(m))
  end
qed

lemma independence_weighted_exponential
  fix D : distribution on T   fix m : nat   fix t, c : real   fix f : real -> T -> real
  assume forall i in 1..m: bounded(f(i))
  show E[S ~ D^m](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = exp(c + sum(i in 1..m: ln(E[x ~ D](exp(t*f(i)(x))))))
  rule rewrite
proof
  have E[S ~ D^m](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = exp(c) * E[S ~ D^m](exp(sum(i in 1..m: t*f(i)(S[i]))))
  have E[S ~ D^m](exp(sum(i in 1..m: t*f(i)(S[i])))) = exp(sum(i in 1..m: ln(E[x ~ D](exp(t*f(i)(x))))))
    by exponential_of_draws
qed

lemma independence_exponential
  fix D : distribution on T   fix m : nat   fix t, c : real   fix f : T -> real
  assume bounded(f)
  show E[S ~ D^m](exp(t*sum(i in 1..m: f(S[i])) + c)) = exp(c) * E[x ~ D](exp(t*f(x)))^m
  rule rewrite
proof
  have E[S ~ D^m](exp(t*sum(i in 1..m: f(S[i])) + c)) = exp(c + sum(i in 1..m: ln(E[x ~ D](exp(t*f(x))))))
qed

lemma mean_with_fixed_factor
  fix D : distribution on T   fix c : real   fix f : T -> real
  assume bounded(f)
  show E[x ~ D](exp(c + f(x))) = exp(c) * E[x ~ D](exp(f(x)))
  rule rewrite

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
