# What `pacproof bound` promises of losses between lo and hi. Model j has the loss loss(j)(x) on x.
import "bets.pac"
import "counted_errors.pac"

# The bets seldom give any of the models a bound below its mean loss.
theorem loss_bound
  fix delta, level, lo, hi : real   fix m, models : nat   fix D : distribution   fix loss : real -> point -> real
  assume m >= 1 and 0 < level < 1 and models*level <= delta and lo < hi
  let in_range = forall j in 1..models, x : point: lo <= loss(j)(x) <= hi
  let fails(S : sample, j) = exists u : real: bets_give(S, loss(j), m, level, lo, hi, u) and u < E[x ~ D](loss(j)(x))
  show in_range implies Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= delta
proof
  suppose in_range
  have forall j in 1..models: Pr[S ~ D^m](fails(S, j)) <= level
  have Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= models*level
qed

# The same with a lower bound too, which is an upper bound on the negated loss.
theorem loss_interval
  fix delta, level, lo, hi : real   fix m, models : nat   fix D : distribution   fix loss : real -> point -> real
  assume m >= 1 and 0 < level < 1 and models*(2*level) <= delta and lo < hi
  let in_range = forall j in 1..models, x : point: lo <= loss(j)(x) <= hi
  let too_low(S : sample, j) = exists u : real: bets_give(S, loss(j), m, level, lo, hi, u) and u < E[x ~ D](loss(j)(x))
  let too_high(S : sample, j) =
    exists u : real: bets_give(S, x -> -loss(j)(x), m, level, -hi, -lo, u) and u < E[x ~ D](-loss(j)(x))
  let fails(S : sample, j) = too_low(S, j) or too_high(S, j)
  show in_range implies Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= delta
proof
  suppose in_range
  have forall j in 1..models: Pr[S ~ D^m](fails(S, j)) <= 2*level
  proof
    take any j in 1..models
    have Pr[S ~ D^m](too_low(S, j)) <= level
    have Pr[S ~ D^m](too_high(S, j)) <= level
    have Pr[S ~ D^m](fails(S, j)) <= Pr[S ~ D^m](too_low(S, j)) + Pr[S ~ D^m](too_high(S, j)) <= 2*level
  qed
  have Pr[S ~ D^m](exists j in 1..models: fails(S, j)) <= models*(2*level)
qed
