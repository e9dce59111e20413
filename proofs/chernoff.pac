# Chernoff's method, the tail bounds that it gives, and hypotheses that are nearly consistent.
import "foundations/expectation.pac"
import "foundations/sequences.pac"
import "lemmas/tails.pac"

# Markov's inequality for exp(s hits), whose mean is q^m, one draw at a time.
theorem chernoff_bound
  fix s : real
  fix D : distribution
  fix A : set
  let chance(m, t) = Pr[S ~ D^m](s*hits(S, A) >= t)
  let q = 1 - D(A) + D(A)*exp(s)
  show forall m : nat: forall t : real: chance(m, t) <= exp(-t) * q^m
proof
  take any m by induction
  take any t : real
  let tail(t) = {R : sample : s*hits(R, A) >= t}
  case m = 0 and t > 0
    have forall R : sample: length(R) = m implies hits(R, A) = 0
    have chance(m, t) = 0
  end
  case m = 0 and t <= 0
    have chance(m, t) <= 1 <= exp(-t)
  end
  case m >= 1
    have forall R : sample: length(R) = m - 1 implies forall p : point:
      s*hits(insert(R, m, p), A) = s*hits(R, A) + (if p in A then s else 0)
    proof
      take any R : sample with length(R) = m - 1
      take any p : point
      have hits(insert(R, m, p), A) = hits(R, A) + (if p in A then 1 else 0)
      have p in A implies s*hits(insert(R, m, p), A) = s*hits(R, A) + s
      have p not in A implies s*hits(insert(R, m, p), A) = s*hits(R, A)
    qed
    have chance(m, t) = D(A) * chance(m - 1, t - s) + (1 - D(A)) * chance(m - 1, t) by last_draw
    let rest = exp(-t) * q^(m - 1)
    have chance(m - 1, t - s) <= exp(-(t - s)) * q^(m - 1) = exp(s)*rest
    have chance(m - 1, t) <= rest
    have D(A) * chance(m - 1, t - s) <= D(A) * (exp(s)*rest)
    have (1 - D(A)) * chance(m - 1, t) <= (1 - D(A)) * rest
    have q^m = q * q^(m - 1)
    have chance(m, t) <= D(A) * (exp(s)*rest) + (1 - D(A)) * rest = q * rest = exp(-t) * q^m
  end
qed

# The upper tail if t > 0, and the lower one if t < 0.
lemma one_tail
  fix t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  show Pr(4*t*hits(S, A) >= 4*t*m*(D(A) + t)) <= exp(-2*m*t^2)
  rule backward
proof
  let q = 1 - D(A) + D(A)*exp(4*t)
  let level = 4*t*m*(D(A) + t)
  have q > 0
  have ln(q) <= D(A)*(4*t) + (4*t)^2/8 by hoeffding_lemma
  have m*ln(q) <= m*(D(A)*(4*t) + (4*t)^2/8)
  have Pr(4*t*hits(S, A) >= level) <= exp(-level) * q^m by chernoff_bound
  have exp(-level) * q^m = exp(m*ln(q) - level) <= exp(-2*m*t^2)
qed

# Hoeffding's inequality, from the independence of the draws and not from the law of that name.
theorem hoeffding_inequality
  fix t : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume t >= 0
  let far = abs(hits(S, A) - m*D(A)) >= m*t
  show Pr(far) <= 2*exp(-2*m*t^2)
proof
  let tail(u) = 4*u*hits(S, A) >= 4*u*m*(D(A) + u)
  have Pr(tail(t)) <= exp(-2*m*t^2)
  have Pr(tail(-t)) <= exp(-2*m*(-t)^2) = exp(-2*m*t^2)
  have hits(S, A) - m*D(A) >= m*t implies tail(t)
  have m*D(A) - hits(S, A) >= m*t implies tail(-t)
  have Pr(far) <= Pr(tail(t)) + Pr(tail(-t))
qed

# A region of mass at least eps is unlikely to get no more than half of its share.
theorem chernoff_half
  fix eps : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume m >= 1 and 0 < eps <= D(A)
  show Pr(freq(S, A) <= eps/2) <= exp(-m*eps/8)
proof
  let q = 1 - D(A) + D(A)*exp(-1)
  let few = (-1)*hits(S, A) >= -m*eps/2
  have m * freq(S, A) = hits(S, A)
  have freq(S, A) <= eps/2 implies few
  have Pr(few) <= exp(-(-m*eps/2)) * q^m by chernoff_bound
  have exp(-1) <= 3/8
  have 0 < q <= 1 - 5*eps/8 <= exp(-5*eps/8)
  have q^m <= exp(-5*m*eps/8)
  have exp(-(-m*eps/2)) * q^m <= exp(m*eps/2) * exp(-5*m*eps/8) = exp(-m*eps/8)
  have Pr(freq(S, A) <= eps/2) <= Pr(few)
qed

# With a finite class, no hypothesis with a training error up to eps/2 has a true error above eps.
theorem nearly_consistent
  fix eps, delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix H : finite class
  assume 0 < eps < 1 and 0 < delta < 1 and |H| >= 1
  assume m >= 8/eps * ln(|H|/delta)
  let misleads(g) = freq(S, g xor c) <= eps/2 and D(g xor c) > eps
  show Pr(exists g in H: misleads(g)) <= delta
proof
  have m >= 1
  have forall g in H: Pr(misleads(g)) <= exp(-m*eps/8)
  proof
    take any g in H
    case D(g xor c) <= eps
      have Pr(misleads(g)) = 0
    end
    case D(g xor c) > eps
      have Pr(freq(S, g xor c) <= eps/2) <= exp(-m*eps/8) by chernoff_half
    end
  qed
  have Pr(exists g in H: misleads(g)) <= |H| * exp(-m*eps/8) <= delta
qed
