# What the count of errors on a test set says of their chance.

# The number of draws in a fixed set has the binomial law, whose tail does not increase with the set's mass.
theorem binomial_law
  fix m, k : nat
  fix D : distribution
  draw S ~ D^m
  fix A, B : set
  assume D(A) <= D(B)
  show Pr(hits(S, B) < k) = binomial_tail(m, D(B), k) <= binomial_tail(m, D(A), k) = Pr(hits(S, A) < k)

# The test-set bound: the true mass does not make so low a count unlikely.
theorem test_set_bound
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < delta < 1
  show Pr(binomial_tail(m, D(A), hits(S, A) + 1) > delta) >= 1 - delta
proof
  let unlikely = {k in 0..m + 1 : binomial_tail(m, D(A), k) <= delta}
  have 0 in unlikely
  obtain k in unlikely with forall j in unlikely: j <= k
  have hits(S, A) >= k implies hits(S, A) + 1 not in unlikely
  have hits(S, A) >= k implies binomial_tail(m, D(A), hits(S, A) + 1) > delta
  have Pr(binomial_tail(m, D(A), hits(S, A) + 1) > delta) >= Pr(hits(S, A) >= k) >= 1 - delta
qed

# Its mirror image: nor does the true mass make so high a count unlikely.
theorem lower_test_set_bound
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < delta < 1
  show Pr(binomial_tail(m, D(A), hits(S, A)) < 1 - delta) >= 1 - delta
proof
  let unlikely = {k in 0..m + 1 : binomial_tail(m, D(A), k) >= 1 - delta}
  have m + 1 in unlikely
  obtain k in unlikely with forall j in unlikely: k <= j
  have hits(S, A) < k implies hits(S, A) not in unlikely
  have hits(S, A) < k implies binomial_tail(m, D(A), hits(S, A)) < 1 - delta
  have Pr(binomial_tail(m, D(A), hits(S, A)) < 1 - delta) >= Pr(hits(S, A) < k) >= 1 - delta
qed

# Clopper and Pearson's upper bound: any u that makes so low a count unlikely is above the true mass.
theorem clopper_pearson_upper
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < delta < 1
  let excluded(u) = binomial_tail(m, u, hits(S, A) + 1) <= delta
  show Pr(forall u >= 0: excluded(u) implies D(A) < u) >= 1 - delta
proof
  have forall u >= 0: u <= D(A) and excluded(u) implies excluded(D(A))
  have Pr(forall u >= 0: excluded(u) implies D(A) < u) >= Pr(not excluded(D(A))) >= 1 - delta by test_set_bound
qed

# Their lower bound: any l that makes so high a count unlikely is below the true mass.
theorem clopper_pearson_lower
  fix delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < delta < 1
  let excluded(l) = binomial_tail(m, l, hits(S, A)) >= 1 - delta
  show Pr(forall l <= 1: excluded(l) implies l < D(A)) >= 1 - delta
proof
  have forall l <= 1: D(A) <= l and excluded(l) implies excluded(D(A))
  have Pr(forall l <= 1: excluded(l) implies l < D(A)) >= Pr(not excluded(D(A))) >= 1 - delta by lower_test_set_bound
qed
