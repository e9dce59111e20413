# A lower bound: it takes many tosses to tell a coin that leans to heads from one that leans to tails.
import "foundations/expectation.pac"
import "foundations/sequences.pac"

# The Cauchy-Schwarz inequality for two terms.
lemma root_of_mixture
  fix x, y, z, p, q, s : real
  assume x >= 0 and y >= 0 and p > 0 and q > 0 and p + q = 1
  assume z = p*x + q*y and z >= 0 and s > 0 and s^2 = 4*p*q
  show 2*sqrt(z) >= s*(sqrt(x) + sqrt(y))
proof
  obtain u, v with u = sqrt(x) and v = sqrt(y)
  have z = p*u^2 + q*v^2
  have z = (p + q) * (p*u^2 + q*v^2) = p*q*(u + v)^2 + (p*u - q*v)^2
  have (2*sqrt(z))^2 = 4*z >= 4*p*q*(u + v)^2 = (s*(u + v))^2
  have 2*sqrt(z) >= s*(u + v)
qed

# A rule answers "P" on the samples in its set. One toss shrinks the roots of its two errors by no more than s.
lemma both_errors
  fix p, q, s : real
  fix P, Q : distribution on bool
  let heads = {x : bool : x}
  assume p > 0 and q > 0 and p + q = 1 and P(heads) = p and Q(heads) = q
  assume s > 0 and s^2 = 4*p*q
  let missed(m, rule : set of sample) = Pr[S ~ P^m](S not in rule)
  let taken(m, rule : set of sample) = Pr[S ~ Q^m](S in rule)
  let roots(m, rule : set of sample) = sqrt(missed(m, rule)) + sqrt(taken(m, rule))
  show forall m : nat: forall rule : set of sample: roots(m, rule) >= s^m
proof
  take any m by induction
  take any rule : set of sample
  let others(A : set of sample) = {S : sample : S not in A}
  case m = 0
    obtain none : sample with length(none) = 0
    have none in rule implies taken(m, rule) = 1
    have none not in rule implies missed(m, rule) = 1
    have roots(m, rule) >= 1
  end
  case m >= 1
    let H = {S : sample : length(S) = m - 1 and insert(S, m, true) in rule}
    let T = {S : sample : length(S) = m - 1 and insert(S, m, false) in rule}
    have missed(m, rule) = P(heads) * missed(m - 1, H) + (1 - P(heads)) * missed(m - 1, T) by last_draw
    have missed(m, rule) = p * missed(m - 1, H) + q * missed(m - 1, T)
    have 2*sqrt(missed(m, rule)) >= s*(sqrt(missed(m - 1, H)) + sqrt(missed(m - 1, T))) by root_of_mixture
    have taken(m, rule) = Q(heads) * taken(m - 1, H) + (1 - Q(heads)) * taken(m - 1, T) by last_draw
    have taken(m, rule) = q * taken(m - 1, H) + p * taken(m - 1, T)
    have 2*sqrt(taken(m, rule)) >= s*(sqrt(taken(m - 1, H)) + sqrt(taken(m - 1, T))) by root_of_mixture(p = q, q = p)
    have roots(m - 1, H) >= s^(m - 1)
    have roots(m - 1, T) >= s^(m - 1)
    have 2*roots(m, rule) >= s*(roots(m - 1, H) + roots(m - 1, T)) >= s*(2*s^(m - 1)) = 2*s^m
  end
qed

# A rule that names the wrong coin with probability at most delta needs about ln(1/(4 delta))/eps^2 tosses.
theorem coin_lower_bound
  fix eps, delta : real
  fix m : nat
  fix P, Q : distribution on bool
  fix rule : set of sample
  let heads = {x : bool : x}
  let missed = Pr[S ~ P^m](S not in rule)
  let taken = Pr[S ~ Q^m](S in rule)
  assume 0 < eps < 1 and 0 < delta < 1
  assume P(heads) = (1 + eps)/2 and Q(heads) = (1 - eps)/2
  assume missed <= delta and taken <= delta
  show (1 - eps^2)^m <= 4*delta and m >= ln(1/(4*delta)) / ln(1/(1 - eps^2))
proof
  have 0 < 1 - eps^2 < 1
  let s = sqrt(1 - eps^2)
  have sqrt(missed) + sqrt(taken) >= s^m by both_errors
  have sqrt(missed) <= sqrt(delta) and sqrt(taken) <= sqrt(delta)
  have 0 <= s^m <= 2*sqrt(delta)
  have (1 - eps^2)^m = (s^m)^2 <= (2*sqrt(delta))^2 = 4*delta
  have m * ln(1 - eps^2) <= ln(4*delta)
  have ln(1/(1 - eps^2)) = -ln(1 - eps^2) > 0
  have m * ln(1/(1 - eps^2)) >= ln(1/(4*delta))
qed
