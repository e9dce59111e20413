# A disjunction of k conjunctions is a k-CNF, and can be learnt as one.
import "cnf.pac"
import "conjunction_count.pac"

define disjunction(term : real -> set of bits, k) = {x : bits : exists i in 1..k: x in term(i)}

# A clause that is true on all of g and false at x.
define separates(C : set of (real * bool), g : set of bits, x : bits) =
  (forall y in g: passes(y, C)) and not passes(x, C)

lemma violated_literal
  fix n : nat
  fix g : set of bits
  fix x : bits
  assume g in conjunctions_on(n) and x not in g
  show exists l in literals(1..n): (forall y in g: satisfies(y, l)) and not satisfies(x, l)
proof
  obtain P, N : set of real with P subset 1..n and N subset 1..n and g = conjunction(P, N)
  obtain i : real with (i in P and not x[i]) or (i in N and x[i])
  have exists l in literals(1..n): (forall y in g: satisfies(y, l)) and not satisfies(x, l) by taking (i, not x[i])
qed

# A point outside the disjunction violates a literal of each term. Together those literals make a clause.
lemma separating_clause
  fix n : nat
  fix term : real -> set of bits
  fix x : bits
  show forall k : nat: (forall i in 1..k: term(i) in conjunctions_on(n) and x not in term(i))
    implies exists C in clauses(n, k): separates(C, disjunction(term, k), x)
proof
  induction on k
  suppose forall i in 1..k: term(i) in conjunctions_on(n) and x not in term(i)
  case k = 0
    let C = {l : real * bool : false}
    have C in clauses(n, k) and separates(C, disjunction(term, k), x)
  end
  case k >= 1
    have forall i in 1..k - 1: term(i) in conjunctions_on(n) and x not in term(i)
    obtain C in clauses(n, k - 1) with separates(C, disjunction(term, k - 1), x)
    obtain l in literals(1..n) with (forall y in term(k): satisfies(y, l)) and not satisfies(x, l) by violated_literal
    have finite(C union {l}) and |C union {l}| <= |C| + |{l}|
    have C union {l} in clauses(n, k)
    have disjunction(term, k) subset disjunction(term, k - 1) union term(k)
    have separates(C union {l}, disjunction(term, k), x)
  end
qed

# A disjunction of k conjunctions equals the conjunction of all the clauses of at most k literals that it implies.
theorem dnf_is_cnf
  fix n, k : nat
  fix term : real -> set of bits
  assume forall i in 1..k: term(i) in conjunctions_on(n)
  let c = disjunction(term, k)
  show c in cnfs_on(n, k)
proof
  let F = surviving(c, n, k)
  have forall x : bits: x not in c implies x not in cnf(F)
  proof
    take any x : bits with x not in c
    have forall i in 1..k: term(i) in conjunctions_on(n) and x not in term(i)
    obtain C in clauses(n, k) with separates(C, c, x) by separating_clause
    have C in F
  qed
  have F subset clauses(n, k) and c = cnf(F)
qed

# So the learner for k-CNF learns k-term DNF, from as many draws.
theorem k_term_dnf
  fix eps, delta : real
  fix n, k, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix term : real -> set
  assume n >= 1 and k >= 1 and 0 < eps < 1 and 0 < delta < 1
  assume forall i in 1..k: term(i) in conjunctions_on(n)
  assume m >= ((2*n)^k * ln(2) + ln(1/delta)) / eps
  let c = disjunction(term, k)
  let h = cnf(surviving(S inter c, n, k))
  let error = D(h xor c)
  show Pr(error > eps) <= delta
proof
  have c in cnfs_on(n, k) by dnf_is_cnf
  have S misses h xor c and Pr(error > eps) <= delta by k_cnf
qed
