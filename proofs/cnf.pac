# Learning a k-CNF on n Boolean variables: a conjunction of clauses, each a disjunction of at most k literals.
import "finite_classes.pac"
import "literals.pac"

define clauses(n, k) = small_subsets(literals(1..n), k)
define passes(x : bits, C : set of (real * bool)) = exists l in C: satisfies(x, l)
define cnf(F : set of set of (real * bool)) = {x : bits : forall C in F: passes(x, C)}
define cnfs_on(n, k) = {g : set of bits : exists F subset clauses(n, k): g = cnf(F)}

# The learner keeps each clause that no positive draw falsifies.
define surviving(positives : set of bits, n, k) = {C in clauses(n, k) : forall x in positives: passes(x, C)}

# The empty clause need not be counted: a variable and its negation do the same.
lemma without_empty_clause
  fix n, k : nat
  fix g : set of bits
  assume n >= 1 and k >= 1 and g in cnfs_on(n, k)
  let proper = {C in clauses(n, k) : C != {}}
  show exists F subset proper: g = cnf(F)
proof
  obtain F subset clauses(n, k) with g = cnf(F)
  case F subset proper
  end
  case not F subset proper
    have g = {}
    have {(1, true)} in proper and {(1, false)} in proper
    have g = cnf(proper)
  end
qed

# There are at most (2n)^k clauses, and a formula is a set of them.
theorem cnf_count
  fix n, k : nat
  assume n >= 1 and k >= 1
  show finite(cnfs_on(n, k)) and |cnfs_on(n, k)| <= 2^((2*n)^k)
proof
  let A = literals(1..n)
  let proper = {C in clauses(n, k) : C != {}}
  let formulas = {F : set of set of (real * bool) : F subset proper}
  have finite(A) and |A| <= 2*|1..n|
  have finite(proper) and |proper| <= |A|^k by card_small_subsets
  have |A|^k <= (2*n)^k
  have finite(formulas) and |formulas| <= 2^|proper|
  have forall g in cnfs_on(n, k): exists F subset proper: g = cnf(F) by without_empty_clause
  have finite(cnfs_on(n, k)) and |cnfs_on(n, k)| <= |formulas|
  have 2^|proper| <= 2^((2*n)^k)
qed

# The target's own clauses survive, so there are no false positives.
lemma surviving_fits
  fix n, k : nat
  fix c, positives : set of bits
  assume c in cnfs_on(n, k) and positives subset c
  let h = cnf(surviving(positives, n, k))
  show h in cnfs_on(n, k) and positives subset h subset c
proof
  have surviving(positives, n, k) subset clauses(n, k)
  have h in cnfs_on(n, k)
  obtain F subset clauses(n, k) with c = cnf(F)
  have F subset surviving(positives, n, k)
  have h subset c
  have positives subset h
qed

# The conjunction of the clauses that survive is consistent, and close to the target.
theorem k_cnf
  fix eps, delta : real
  fix n, k, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  assume n >= 1 and k >= 1 and c in cnfs_on(n, k) and 0 < eps < 1 and 0 < delta < 1
  assume m >= ((2*n)^k * ln(2) + ln(1/delta)) / eps
  let h = cnf(surviving(S inter c, n, k))
  let error = D(h xor c)
  show S misses h xor c and Pr(error > eps) <= delta
proof
  let H = cnfs_on(n, k)
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  have h in H and S inter c subset h subset c by surviving_fits
  have S misses h xor c
  have error > eps implies exists g in H: misleads(g)
  have finite(H) and |H| <= 2^((2*n)^k) by cnf_count
  have |H| >= 1 by card.member
  have ln(|H|) <= (2*n)^k * ln(2)
  have Pr(exists g in H: misleads(g)) <= delta by consistent_learners
  have Pr(error > eps) <= Pr(exists g in H: misleads(g))
qed
