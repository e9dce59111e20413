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
  let tail(k) = binomial_tail(m, D(A), k)
  obtain k : nat with tail(k) <= delta < tail(k + 1)
  have hits(S, A) >= k implies tail(hits(S, A) + 1) >= tail(k + 1) > delta
  have Pr(tail(hits(S, A) + 1) > delta) >= Pr(hits(S, A) >= k) = 1 - tail(k)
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
  let tail(k) = binomial_tail(m, D(A), k)
  obtain k : nat with tail(k) < 1 - delta <= tail(k + 1)
  have hits(S, A) <= k implies tail(hits(S, A)) <= tail(k) < 1 - delta
  have Pr(tail(hits(S, A)) < 1 - delta) >= Pr(hits(S, A) <= k) = tail(k + 1)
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
  have not excluded(D(A)) implies forall u >= 0: excluded(u) implies D(A) < u
  proof
    suppose not excluded(D(A))
    take any u >= 0 with excluded(u)
    have u <= D(A) implies binomial_tail(m, D(A), hits(S, A) + 1) <= binomial_tail(m, u, hits(S, A) + 1)
  qed
  have Pr(forall u >= 0: excluded(u) implies D(A) < u) >= Pr(not excluded(D(A)))
  have Pr(not excluded(D(A))) >= 1 - delta by test_set_bound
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
  have not excluded(D(A)) implies forall l <= 1: excluded(l) implies l < D(A)
  proof
    suppose not excluded(D(A))
    take any l <= 1 with excluded(l)
    have D(A) <= l implies binomial_tail(m, l, hits(S, A)) <= binomial_tail(m, D(A), hits(S, A))
  qed
  have Pr(forall l <= 1: excluded(l) implies l < D(A)) >= Pr(not excluded(D(A)))
  have Pr(not excluded(D(A))) >= 1 - delta by lower_test_set_bound
qed
