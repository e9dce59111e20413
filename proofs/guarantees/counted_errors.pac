# What `pacproof bound` promises of a count of errors. Model j errs on the set A(j).
import "test_set.pac"

# The rule gives each u that makes so few errors unlikely, and each l that makes so many unlikely.
define gives_upper(m, errors, level, u) = u >= 1 or (u >= 0 and binomial_tail(m, u, errors + 1) <= level)
define gives_lower(m, errors, level, l) = l <= 0 or (l <= 1 and binomial_tail(m, l, errors) >= 1 - level)

lemma upper_limit_holds
  fix level : real   fix m : nat   fix D : distribution   fix A : set
  draw S ~ D^m
  assume 0 < level < 1
  let fails = exists u : real: gives_upper(m, hits(S, A), level, u) and u < D(A)
  show Pr(fails) <= level
  rule backward
proof
  let safe = forall u >= 0: binomial_tail(m, u, hits(S, A) + 1) <= level implies D(A) < u
  have fails implies not safe
  have Pr(safe) >= 1 - level by clopper_pearson_upper
  have Pr(fails) <= Pr(not safe) = 1 - Pr(safe)
qed

lemma lower_limit_holds
  fix level : real   fix m : nat   fix D : distribution   fix A : set
  draw S ~ D^m
  assume 0 < level < 1
  let fails = exists l : real: gives_lower(m, hits(S, A), level, l) and D(A) < l
  show Pr(fails) <= level
  rule backward
proof
  let safe = forall l <= 1: binomial_tail(m, l, hits(S, A)) >= 1 - level implies l < D(A)
  have fails implies not safe
  have Pr(safe) >= 1 - level by clopper_pearson_lower
  have Pr(fails) <= Pr(not safe) = 1 - Pr(safe)
qed

# The bounds of all the models hold at once, so any of them may be chosen afterwards.
lemma shared_among_models
  fix level : real   fix models : nat   fix L : distribution on T   fix F : real -> set of T
  assume forall j in 1..models: L(F(j)) <= level
  show Pr[y ~ L](exists j in 1..models: y in F(j)) <= models*level
  rule backward
proof
  have Pr[y ~ L](exists j in 1..models: y in F(j)) <= |1..models|*level = models*level
qed

# The rule seldom gives any of the models a bound below its true error, and on this count it gives `upper`.
theorem error_bound
  fix delta, level, upper : real   fix m, models, errors : nat   fix D : distribution   fix A : real -> set
  assume 0 < level < 1 and models*level <= delta and gives_upper(m, errors, level, upper)
  let fails(S : sample, j) = exists u : real: gives_upper(m, hits(S, A(j)), level, u) and u < D(A(j))
  show Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= delta and gives_upper(m, errors, level, upper)
proof
  have forall j in 1..models: Pr[S ~ D^m](fails(S, j)) <= level
  have Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= models*level
qed

# The same, with a lower bound too.
theorem error_interval
  fix delta, level, lower, upper : real   fix m, models, errors : nat   fix D : distribution   fix A : real -> set
  assume 0 < level < 1 and models*(2*level) <= delta
  assume gives_lower(m, errors, level, lower) and gives_upper(m, errors, level, upper)
  let too_low(S : sample, j) = exists u : real: gives_upper(m, hits(S, A(j)), level, u) and u < D(A(j))
  let too_high(S : sample, j) = exists l : real: gives_lower(m, hits(S, A(j)), level, l) and D(A(j)) < l
  let fails(S : sample, j) = too_low(S, j) or too_high(S, j)
  show Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= delta
    and gives_lower(m, errors, level, lower) and gives_upper(m, errors, level, upper)
proof
  have forall j in 1..models: Pr[S ~ D^m](fails(S, j)) <= 2*level
  proof
    take any j in 1..models
    have Pr[S ~ D^m](too_low(S, j)) <= level
    have Pr[S ~ D^m](too_high(S, j)) <= level
    have Pr[S ~ D^m](fails(S, j)) <= Pr[S ~ D^m](too_low(S, j)) + Pr[S ~ D^m](too_high(S, j)) <= 2*level
  qed
  have Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= models*(2*level)
qed
