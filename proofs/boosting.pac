# Boosting the confidence of a learner.
import "foundations/expectation.pac"
import "foundations/sequences.pac"
import "validation.pac"

# Run a learner that succeeds half of the time on k samples, and keep the output that does best on fresh draws V.
# V is drawn apart from the runs, so the mean of its probabilities is the joint one.
theorem confidence_boosting
  fix eps, delta : real
  fix k, m, n : nat
  fix D : distribution
  fix c : set
  fix learner : sample -> set -> set
  let output(S : sample) = learner(S, S inter c)
  let error(S : sample) = D(output(S) xor c)
  assume 0 < eps < 1 and 0 < delta < 1
  assume Pr[S ~ D^n](error(S) <= eps/2) >= 1/2
  assume k >= log2(2/delta)
  assume m >= 8 * ln(4*k/delta) / eps^2
  let score(V : sample, S : sample) = freq(V, output(S) xor c)
  let best(V : sample, runs : sequence of sample, i) = forall j in 1..k: score(V, runs[i]) <= score(V, runs[j])
  let failure(runs : sequence of sample) = Pr[V ~ D^m](exists i in 1..k: best(V, runs, i) and error(runs[i]) > eps)
  show E[runs ~ (D^n)^k](failure(runs)) <= delta
proof
  have k >= 1
  have ln(4*k/delta) > 0
  have m >= 1
  let good = {S : sample : error(S) <= eps/2}
  let unlucky(runs : sequence of sample) = if runs misses good then 1 else 0
  let one(runs : sequence of sample) = 1
  have Pr[runs ~ (D^n)^k](runs misses good) <= (1/2)^k <= delta/2
  have 2*k * exp(-m*(eps/2)^2/2) <= delta/2
  have forall runs : sequence of sample: length(runs) = k implies failure(runs) <= unlucky(runs) + delta/2
  proof
    take any runs : sequence of sample with length(runs) = k
    case runs misses good
    end
    case runs meets good
      obtain j in 1..length(runs) with runs[j] in good by some_place
      let beaten(i) = exists l in 1..k: error(runs[i]) > error(runs[l]) + eps/2
      have forall i in 1..k: error(runs[i]) > eps implies beaten(i)
      have Pr[V ~ D^m](exists i in 1..k: best(V, runs, i) and beaten(i)) <= 2*k * exp(-m*(eps/2)^2/2) by selection
      have failure(runs) <= Pr[V ~ D^m](exists i in 1..k: best(V, runs, i) and beaten(i))
    end
  qed
  have E[runs ~ (D^n)^k](failure(runs)) <= E[runs ~ (D^n)^k](unlucky(runs)) + delta/2 * E[runs ~ (D^n)^k](1)
    by mean_bound
  have E[runs ~ (D^n)^k](1) = 1 and E[runs ~ (D^n)^k](unlucky(runs)) <= delta/2
qed
