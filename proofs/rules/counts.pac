# The number of draws that land in a set has the binomial law.
import "draws.pac"
import "binomial_tail.pac"

lemma hits_with_one_more
  fix R : sequence of T   fix A : set of T   fix m : nat   fix p : T
  assume m >= 1 and length(R) = m - 1
  show hits(insert(R, m, p), A) = hits(R, A) + (if p in A then 1 else 0)
proof
  let mark(W : sequence of T, i) = if W[i] in A then 1 else 0
  have length(insert(R, m, p)) = m
  have hits(insert(R, m, p), A) = sum(i in 1..m: mark(insert(R, m, p), i))
    = sum(i in 1..m - 1: mark(insert(R, m, p), i)) + mark(insert(R, m, p), m)
  have sum(i in 1..m - 1: mark(insert(R, m, p), i)) = sum(i in 1..m - 1: mark(R, i)) = hits(R, A)
qed

lemma hits_by_the_last_draw
  fix D : distribution on T   fix A : set of T   fix m : nat   fix k : real
  assume m >= 1
  show Pr[S ~ D^m](hits(S, A) < k)
    = (1 - D(A))*Pr[R ~ D^(m - 1)](hits(R, A) < k) + D(A)*Pr[R ~ D^(m - 1)](hits(R, A) < k - 1)
proof
  let few(R : sequence of T, j) = if hits(R, A) < j then 1 else 0
  let next(R : sequence of T) = Pr[p ~ D](hits(insert(R, m, p), A) < k)
  have forall R : sequence of T: length(R) = m - 1 implies next(R) = (1 - D(A))*few(R, k) + D(A)*few(R, k - 1)
  proof
    take any R : sequence of T with length(R) = m - 1
    have forall p : T: hits(insert(R, m, p), A) = hits(R, A) + (if p in A then 1 else 0) by hits_with_one_more
    have next(R) = Pr[p ~ D](hits(R, A) + (if p in A then 1 else 0) < k) = (1 - D(A))*few(R, k) + D(A)*few(R, k - 1)
  qed
  have Pr[S ~ D^m](hits(S, A) < k) = E[R ~ D^(m - 1)](next(R)) by independence
  have E[R ~ D^(m - 1)](next(R)) = E[R ~ D^(m - 1)]((1 - D(A))*few(R, k) + D(A)*few(R, k - 1))
    = (1 - D(A))*Pr[R ~ D^(m - 1)](hits(R, A) < k) + D(A)*Pr[R ~ D^(m - 1)](hits(R, A) < k - 1)
qed

lemma hits_by_induction
  fix D : distribution on T   fix A : set of T
  show forall m, k : nat: Pr[S ~ D^m](hits(S, A) < k) = binomial_tail(m, D(A), k)
proof
  induction on m
  take any k : nat
  case k = 0
    have Pr[S ~ D^m](hits(S, A) < k) = 0
  end
  case k > m
    have forall S : sequence of T: length(S) = m implies hits(S, A) < k
    have Pr[S ~ D^m](hits(S, A) < k) = 1
  end
  case 1 <= k <= m
    let before(j) = Pr[S ~ D^(m - 1)](hits(S, A) < j)
    have before(k) = binomial_tail(m - 1, D(A), k) and before(k - 1) = binomial_tail(m - 1, D(A), k - 1)
    have Pr[S ~ D^m](hits(S, A) < k) = (1 - D(A))*before(k) + D(A)*before(k - 1) by hits_by_the_last_draw
    have binomial_tail(m, D(A), k) = (1 - D(A))*binomial_tail(m - 1, D(A), k) + D(A)*binomial_tail(m - 1, D(A), k - 1)
  end
qed

lemma binomial_law_below
  fix D : distribution on T   fix A : set of T   fix m, k : nat
  show Pr[S ~ D^m](hits(S, A) < k) = binomial_tail(m, D(A), k)
  rule for Pr[S ~ D^m](hits(S, A) < k)
proof
  have Pr[S ~ D^m](hits(S, A) < k) = binomial_tail(m, D(A), k) by hits_by_induction
qed

lemma binomial_law_at_most
  fix D : distribution on T   fix A : set of T   fix m, k : nat
  show Pr[S ~ D^m](hits(S, A) <= k) = binomial_tail(m, D(A), k + 1)
  rule for Pr[S ~ D^m](hits(S, A) <= k)
proof
  have forall S : sequence of T: (hits(S, A) <= k iff hits(S, A) < k + 1)
  have Pr[S ~ D^m](hits(S, A) <= k) = Pr[S ~ D^m](hits(S, A) < k + 1)
qed

lemma binomial_law_at_least
  fix D : distribution on T   fix A : set of T   fix m, k : nat
  show Pr[S ~ D^m](hits(S, A) >= k) = 1 - binomial_tail(m, D(A), k)
  rule for Pr[S ~ D^m](hits(S, A) >= k)
proof
  have Pr[S ~ D^m](hits(S, A) >= k) = 1 - Pr[S ~ D^m](hits(S, A) < k)
qed

lemma binomial_law_above
  fix D : distribution on T   fix A : set of T   fix m, k : nat
  show Pr[S ~ D^m](hits(S, A) > k) = 1 - binomial_tail(m, D(A), k + 1)
  rule for Pr[S ~ D^m](hits(S, A) > k)
proof
  have Pr[S ~ D^m](hits(S, A) > k) = 1 - Pr[S ~ D^m](hits(S, A) <= k)
qed

lemma binomial_law_at
  fix D : distribution on T   fix A : set of T   fix m, k : nat
  assume k <= m
  show Pr[S ~ D^m](hits(S, A) = k) = binomial(m, k)*D(A)^k*(1 - D(A))^(m - k)
  rule for Pr[S ~ D^m](hits(S, A) = k)
proof
  have Pr[S ~ D^m](hits(S, A) = k) = Pr[S ~ D^m](hits(S, A) <= k) - Pr[S ~ D^m](hits(S, A) < k)
  have binomial_tail(m, D(A), k + 1) = binomial_tail(m, D(A), k) + binomial(m, k)*D(A)^k*(1 - D(A))^(m - k)
qed

lemma binomial_law_below_real
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume t >= 0
  show Pr[S ~ D^m](hits(S, A) < t) = binomial_tail(m, D(A), ceil(t))
  rule cost 3 for Pr[S ~ D^m](hits(S, A) < t)
proof
  have forall S : sequence of T: (hits(S, A) < t iff hits(S, A) < ceil(t))
  have Pr[S ~ D^m](hits(S, A) < t) = Pr[S ~ D^m](hits(S, A) < ceil(t))
qed

lemma binomial_law_at_most_real
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume t >= 0
  show Pr[S ~ D^m](hits(S, A) <= t) = binomial_tail(m, D(A), floor(t) + 1)
  rule cost 3 for Pr[S ~ D^m](hits(S, A) <= t)
proof
  have forall S : sequence of T: (hits(S, A) <= t iff hits(S, A) <= floor(t))
  have Pr[S ~ D^m](hits(S, A) <= t) = Pr[S ~ D^m](hits(S, A) <= floor(t))
qed

lemma binomial_law_at_least_real
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume t >= 0
  show Pr[S ~ D^m](hits(S, A) >= t) = 1 - binomial_tail(m, D(A), ceil(t))
  rule cost 3 for Pr[S ~ D^m](hits(S, A) >= t)
proof
  have forall S : sequence of T: (hits(S, A) >= t iff hits(S, A) >= ceil(t))
  have Pr[S ~ D^m](hits(S, A) >= t) = Pr[S ~ D^m](hits(S, A) >= ceil(t))
qed

lemma binomial_law_above_real
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume t >= 0
  show Pr[S ~ D^m](hits(S, A) > t) = 1 - binomial_tail(m, D(A), floor(t) + 1)
  rule cost 3 for Pr[S ~ D^m](hits(S, A) > t)
proof
  have forall S : sequence of T: (hits(S, A) > t iff hits(S, A) > floor(t))
  have Pr[S ~ D^m](hits(S, A) > t) = Pr[S ~ D^m](hits(S, A) > floor(t))
qed

lemma frequency_of_hits
  fix D : distribution on T   fix A : set of T   fix m : nat   fix B : set of real
  assume m >= 1
  show Pr[S ~ D^m](freq(S, A) in B) = Pr[S ~ D^m](hits(S, A)/m in B)
proof
  have forall S : sequence of T: length(S) = m implies freq(S, A) = hits(S, A)/m
qed

lemma binomial_law_frequency_below
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume m >= 1 and t >= 0
  let chance = Pr[S ~ D^m](freq(S, A) < t)
  show chance = binomial_tail(m, D(A), ceil(m*t))
    and (integer(m*t) implies chance = binomial_tail(m, D(A), m*t))
  rule cost 2 for chance
proof
  have m*t >= 0
  have chance = Pr[S ~ D^m](hits(S, A)/m < t)
  have Pr[S ~ D^m](hits(S, A)/m < t) = Pr[S ~ D^m](hits(S, A) < m*t)
  have Pr[S ~ D^m](hits(S, A) < m*t) = binomial_tail(m, D(A), ceil(m*t))
  have integer(m*t) implies ceil(m*t) = m*t
qed

lemma binomial_law_frequency_at_most
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume m >= 1 and t >= 0
  let chance = Pr[S ~ D^m](freq(S, A) <= t)
  show chance = binomial_tail(m, D(A), floor(m*t) + 1)
    and (integer(m*t) implies chance = binomial_tail(m, D(A), m*t + 1))
  rule cost 2 for chance
proof
  have m*t >= 0
  have chance = Pr[S ~ D^m](hits(S, A)/m <= t)
  have Pr[S ~ D^m](hits(S, A)/m <= t) = Pr[S ~ D^m](hits(S, A) <= m*t)
  have Pr[S ~ D^m](hits(S, A) <= m*t) = binomial_tail(m, D(A), floor(m*t) + 1)
  have integer(m*t) implies floor(m*t) = m*t
qed

lemma binomial_law_frequency_at_least
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume m >= 1 and t >= 0
  let chance = Pr[S ~ D^m](freq(S, A) >= t)
  show chance = 1 - binomial_tail(m, D(A), ceil(m*t))
    and (integer(m*t) implies chance = 1 - binomial_tail(m, D(A), m*t))
  rule cost 2 for chance
proof
  have m*t >= 0
  have chance = Pr[S ~ D^m](hits(S, A)/m >= t)
  have Pr[S ~ D^m](hits(S, A)/m >= t) = Pr[S ~ D^m](hits(S, A) >= m*t)
  have Pr[S ~ D^m](hits(S, A) >= m*t) = 1 - binomial_tail(m, D(A), ceil(m*t))
  have integer(m*t) implies ceil(m*t) = m*t
qed

lemma binomial_law_frequency_above
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume m >= 1 and t >= 0
  let chance = Pr[S ~ D^m](freq(S, A) > t)
  show chance = 1 - binomial_tail(m, D(A), floor(m*t) + 1)
    and (integer(m*t) implies chance = 1 - binomial_tail(m, D(A), m*t + 1))
  rule cost 2 for chance
proof
  have m*t >= 0
  have chance = Pr[S ~ D^m](hits(S, A)/m > t)
  have Pr[S ~ D^m](hits(S, A)/m > t) = Pr[S ~ D^m](hits(S, A) > m*t)
  have Pr[S ~ D^m](hits(S, A) > m*t) = 1 - binomial_tail(m, D(A), floor(m*t) + 1)
  have integer(m*t) implies floor(m*t) = m*t
qed

# Where a step has rounded the count itself.
lemma binomial_law_rounded_below
  fix D : distribution on T   fix A : set of T   fix m, k : nat   fix t : real
  assume m >= 1 and t >= 0 and k - 1 < m*t <= k
  show Pr[S ~ D^m](freq(S, A) < t) = binomial_tail(m, D(A), k)
  rule cost 2 for Pr[S ~ D^m](freq(S, A) < t), binomial_tail(m, D(A), k)
proof
  have ceil(m*t) = k
  have binomial_tail(m, D(A), ceil(m*t)) = binomial_tail(m, D(A), k)
qed

lemma binomial_law_rounded_at_most
  fix D : distribution on T   fix A : set of T   fix m, k : nat   fix t : real
  assume m >= 1 and t >= 0 and k - 1 <= m*t < k
  show Pr[S ~ D^m](freq(S, A) <= t) = binomial_tail(m, D(A), k)
  rule cost 2 for Pr[S ~ D^m](freq(S, A) <= t), binomial_tail(m, D(A), k)
proof
  have floor(m*t) + 1 = k
  have binomial_tail(m, D(A), floor(m*t) + 1) = binomial_tail(m, D(A), k)
qed

lemma binomial_law_rounded_at_least
  fix D : distribution on T   fix A : set of T   fix m, k : nat   fix t : real
  assume m >= 1 and t >= 0 and k - 1 < m*t <= k
  show Pr[S ~ D^m](freq(S, A) >= t) = 1 - binomial_tail(m, D(A), k)
  rule cost 2 for Pr[S ~ D^m](freq(S, A) >= t), binomial_tail(m, D(A), k)
proof
  have ceil(m*t) = k
  have binomial_tail(m, D(A), ceil(m*t)) = binomial_tail(m, D(A), k)
qed

lemma binomial_law_rounded_above
  fix D : distribution on T   fix A : set of T   fix m, k : nat   fix t : real
  assume m >= 1 and t >= 0 and k - 1 <= m*t < k
  show Pr[S ~ D^m](freq(S, A) > t) = 1 - binomial_tail(m, D(A), k)
  rule cost 2 for Pr[S ~ D^m](freq(S, A) > t), binomial_tail(m, D(A), k)
proof
  have floor(m*t) + 1 = k
  have binomial_tail(m, D(A), floor(m*t) + 1) = binomial_tail(m, D(A), k)
qed

lemma binomial_law_frequency_at
  fix D : distribution on T   fix A : set of T   fix m : nat   fix t : real
  assume m >= 1 and 0 <= t <= 1 and integer(m*t)
  show Pr[S ~ D^m](freq(S, A) = t) = binomial(m, m*t)*D(A)^(m*t)*(1 - D(A))^(m - m*t)
  rule cost 2 for Pr[S ~ D^m](freq(S, A) = t)
proof
  have 0 <= m*t <= m
  have Pr[S ~ D^m](freq(S, A) = t) = Pr[S ~ D^m](hits(S, A)/m = t)
  have forall S : sequence of T: (hits(S, A)/m = t iff hits(S, A) = m*t)
  have Pr[S ~ D^m](hits(S, A)/m = t) = Pr[S ~ D^m](hits(S, A) = m*t)
qed

lemma binomial_law_of_event
  fix D : distribution on T   fix A : set of T   fix m : nat   fix B : set of real
  show Pr[S ~ D^m](hits(S, A) in B) = sum(i in 0..m: if i in B then binomial(m, i)*D(A)^i*(1 - D(A))^(m - i) else 0)
  rule cost 3 for Pr[S ~ D^m](hits(S, A) in B)
proof
  have forall S : sequence of T: length(S) = m implies hits(S, A) in 0..m
  have Pr[S ~ D^m](hits(S, A) in B) = Pr[S ~ D^m](exists i in (0..m) inter B: hits(S, A) = i)
    = sum(i in (0..m) inter B: Pr[S ~ D^m](hits(S, A) = i))
    = sum(i in (0..m) inter B: binomial(m, i)*D(A)^i*(1 - D(A))^(m - i))
qed

# Other ways to write the count.
lemma binomial_law_of_places
  fix D : distribution on T   fix A : set of T   fix m : nat   fix B : set of real
  let chance = Pr[S ~ D^m](|{i in 1..m : S[i] in A}| in B)
  show chance = Pr[S ~ D^m](hits(S, A) in B)
  rule cost 2 for chance
proof
  have forall S : sequence of T: length(S) = m implies |{i in 1..m : S[i] in A}| = hits(S, A)
qed

lemma binomial_law_of_indicators
  fix D : distribution on T   fix A : set of T   fix m : nat   fix B : set of real
  let chance = Pr[S ~ D^m](sum(i in 1..m: if S[i] in A then 1 else 0) in B)
  show chance = Pr[S ~ D^m](hits(S, A) in B)
  rule cost 2 for chance
proof
  have forall S : sequence of T: length(S) = m implies sum(i in 1..m: if S[i] in A then 1 else 0) = hits(S, A)
qed

lemma binomial_law_of_coins
  fix p : real   fix m : nat   fix B : set of real
  assume 0 <= p <= 1
  let chance = Pr[S ~ bernoulli(p)^m](sum(i in 1..m: S[i]) in B)
  show chance = Pr[S ~ bernoulli(p)^m](hits(S, {1}) in B) and bernoulli(p)({1}) = p
  rule cost 2 for chance
proof
  have forall S in all_in({0, 1}, m): sum(i in 1..m: S[i]) = hits(S, {1})
  have chance = Pr[S ~ bernoulli(p)^m](hits(S, {1}) in B)
qed

lemma binomial_law_mean
  fix D : distribution on T   fix A : set of T   fix m : nat
  show E[S ~ D^m](hits(S, A)) = m*D(A)
  rule for E[S ~ D^m](hits(S, A))

lemma binomial_law_variance
  fix D : distribution on T   fix A : set of T   fix m : nat
  show Var[S ~ D^m](hits(S, A)) = m*D(A)*(1 - D(A))
  rule for Var[S ~ D^m](hits(S, A))

lemma mean_by_counts
  fix D : distribution on T   fix A : set of T   fix m : nat   fix g : real -> real
  draw S ~ D^m
  show E(g(hits(S, A))) = sum(k in 0..m: g(k)*Pr(hits(S, A) = k))
  rule view
proof
  have hits(S, A) in 0..m
  have forall n in 0..m: g(n) = sum(k in 0..m: if n = k then g(k) else 0)
  have g(hits(S, A)) = sum(k in 0..m: if hits(S, A) = k then g(k) else 0)
qed
