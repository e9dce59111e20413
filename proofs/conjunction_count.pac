# Conjunctions of literals on n Boolean variables. A point is a vector of bits, of which the first n are read.
import "foundations/counting.pac"

# The variables in P must be true, and those in N false.
define conjunction(P : set of real, N : set of real) = {x : bits : (forall i in P: x[i]) and (forall i in N: not x[i])}
define conjunctions_on(n) =
  {g : set of bits : exists P, N : set of real: P subset 1..n and N subset 1..n and g = conjunction(P, N)}
define satisfiable_on(n) = {g in conjunctions_on(n) : g != {}}

define assign(x : bits, n, b : bool) = {i : real : if i = n then b else x[i]}
define with_literal(f : set of bits, n, b : bool) = {x in f : x[n] iff b}
define ending_in(n, b : bool) = {g : set of bits : exists f in satisfiable_on(n - 1): g = with_literal(f, n, b)}

lemma is_conjunction
  fix n : nat
  fix P, N : set of real
  fix g : set of bits
  assume P subset 1..n and N subset 1..n and g = conjunction(P, N)
  show g in conjunctions_on(n)
  rule backward

lemma free_variable
  fix n : nat
  fix b : bool
  fix f : set of bits
  assume f in conjunctions_on(n - 1)
  show forall x : bits: x in f iff assign(x, n, b) in f
  rule backward
proof
  obtain P, N : set of real with P subset 1..n - 1 and N subset 1..n - 1 and f = conjunction(P, N)
  take any x : bits
  have forall i in P union N: x[i] iff assign(x, n, b)[i]
  have x in conjunction(P, N) iff assign(x, n, b) in conjunction(P, N)
qed

lemma add_literal
  fix n : nat
  fix b : bool
  fix f : set of bits
  assume n >= 1 and f in satisfiable_on(n - 1)
  show f in satisfiable_on(n) and with_literal(f, n, b) in satisfiable_on(n)
proof
  obtain P, N : set of real with P subset 1..n - 1 and N subset 1..n - 1 and f = conjunction(P, N)
  have P subset 1..n and N subset 1..n
  have f in conjunctions_on(n)
  let Q = P union {i : real : i = n and b}
  let M = N union {i : real : i = n and not b}
  have Q subset 1..n and M subset 1..n
  have with_literal(conjunction(P, N), n, b) = conjunction(Q, M)
  have with_literal(f, n, b) = conjunction(Q, M)
  have with_literal(f, n, b) in conjunctions_on(n)
  obtain x : bits with x in f
  have assign(x, n, b) in with_literal(f, n, b) by free_variable
  have with_literal(f, n, b) != {}
qed

# A satisfiable conjunction has the last variable plain, negated or not at all.
lemma last_variable
  fix n : nat
  fix g : set of bits
  assume n >= 1 and g in satisfiable_on(n)
  show exists f in satisfiable_on(n - 1): g = f or g = with_literal(f, n, true) or g = with_literal(f, n, false)
proof
  obtain P, N : set of real with P subset 1..n and N subset 1..n and g = conjunction(P, N)
  let f = conjunction(P minus {n}, N minus {n})
  have P minus {n} subset 1..n - 1 and N minus {n} subset 1..n - 1
  have f in conjunctions_on(n - 1)
  have g subset f
  have f in satisfiable_on(n - 1)
  have not (n in P and n in N)
  have g = {x in f : (n in P implies x[n]) and (n in N implies not x[n])}
  proof
    take any x : bits
    have x in g iff x in conjunction(P, N)
    have (forall i in P: x[i]) iff (forall i in P minus {n}: x[i]) and (n in P implies x[n])
    have (forall i in N: not x[i]) iff (forall i in N minus {n}: not x[i]) and (n in N implies not x[n])
  qed
  have g = f or g = with_literal(f, n, true) or g = with_literal(f, n, false)
qed

lemma ending_count
  fix n : nat
  fix b : bool
  assume finite(satisfiable_on(n - 1))
  show finite(ending_in(n, b)) and |ending_in(n, b)| = |satisfiable_on(n - 1)|
  rule backward
proof
  let shorter = satisfiable_on(n - 1)
  let without(g : set of bits) = {x : bits : assign(x, n, b) in g}
  have finite(ending_in(n, b)) and |ending_in(n, b)| <= |shorter|
  have forall f in shorter: exists g in ending_in(n, b): f = without(g)
  proof
    take any f in shorter
    have with_literal(f, n, b) in ending_in(n, b)
    have f = without(with_literal(f, n, b)) by free_variable
  qed
  have |shorter| <= |ending_in(n, b)| by card.image(A = ending_in(n, b), f = without)
qed

lemma same_conjunction
  fix n : nat
  fix f, g : set of bits
  assume f in satisfiable_on(n) and g = f
  show g in satisfiable_on(n)
proof
  obtain P, N : set of real with P subset 1..n and N subset 1..n and f = conjunction(P, N)
  have g in conjunctions_on(n) by is_conjunction
qed

lemma ending_satisfiable
  fix n : nat
  fix b : bool
  fix g : set of bits
  assume n >= 1 and g in ending_in(n, b)
  show g in satisfiable_on(n)
  rule backward
proof
  obtain f in satisfiable_on(n - 1) with g = with_literal(f, n, b)
  have with_literal(f, n, b) in satisfiable_on(n) by add_literal
  have g in satisfiable_on(n) by same_conjunction(f = with_literal(f, n, b))
qed

lemma three_kinds
  fix n : nat
  assume n >= 1
  show satisfiable_on(n) = satisfiable_on(n - 1) union ending_in(n, true) union ending_in(n, false)
proof
  take any g : set of bits
  have g in satisfiable_on(n) implies g in satisfiable_on(n - 1) union ending_in(n, true) union ending_in(n, false)
  proof
    suppose g in satisfiable_on(n)
    obtain f in satisfiable_on(n - 1) with g = f or g = with_literal(f, n, true) or g = with_literal(f, n, false)
      by last_variable
    have g = f implies g in satisfiable_on(n - 1) by same_conjunction
    have g = with_literal(f, n, true) implies g in ending_in(n, true)
    have g = with_literal(f, n, false) implies g in ending_in(n, false)
  qed
  have g in satisfiable_on(n - 1) implies g in satisfiable_on(n)
  have g in ending_in(n, true) implies g in satisfiable_on(n)
  have g in ending_in(n, false) implies g in satisfiable_on(n)
qed

lemma one_kind
  fix n : nat
  fix b : bool
  fix g : set of bits
  assume n >= 1 and g in ending_in(n, b)
  show g not in satisfiable_on(n - 1) and g != {} and forall x in g: x[n] iff b
  rule backward
proof
  obtain f in satisfiable_on(n - 1) with g = with_literal(f, n, b)
  obtain x : bits with x in f
  have assign(x, n, b) in f by free_variable
  have assign(x, n, b) in g and assign(assign(x, n, b), n, not b) not in g
  have g not in conjunctions_on(n - 1) by free_variable
qed

# 3^n conjunctions can be satisfied: each variable is plain, negated or absent.
theorem satisfiable_count
  show forall n : nat: finite(satisfiable_on(n)) and |satisfiable_on(n)| = 3^n
proof
  take any n by induction
  case n = 0
    let everything = {x : bits : true}
    have everything in conjunctions_on(n)
    have satisfiable_on(n) subset {everything}
    have finite(satisfiable_on(n)) and |satisfiable_on(n)| <= |{everything}|
    have |satisfiable_on(n)| >= 1 by card.member(g = everything)
  end
  case n >= 1
    let absent = satisfiable_on(n - 1)
    let plain = ending_in(n, true)
    let negated = ending_in(n, false)
    have finite(absent) and |absent| = 3^(n - 1)
    have finite(plain) and |plain| = |absent|
    have finite(negated) and |negated| = |absent|
    have forall g in plain: g not in absent and g != {} and forall x in g: x[n] iff true by one_kind
    have forall g in negated: g not in absent and g != {} and forall x in g: x[n] iff false by one_kind
    have finite(absent union plain) and |absent union plain| = |absent| + |plain| by card_split
    have satisfiable_on(n) = absent union plain union negated by three_kinds
    have finite(satisfiable_on(n)) and |satisfiable_on(n)| = |absent union plain| + |negated| by card_split
    have 3^n = 3 * 3^(n - 1)
  end
qed

# There are 3^n + 1 conjunctions: a variable and its negation give one more, the empty set.
theorem conjunction_count
  fix n : nat
  assume n >= 1
  show finite(conjunctions_on(n)) and |conjunctions_on(n)| = 3^n + 1
proof
  let nothing = {x : bits : false}
  have nothing = conjunction({1}, {1}) and {1} subset 1..n
  have nothing in conjunctions_on(n)
  have conjunctions_on(n) = satisfiable_on(n) union {nothing}
  have finite(satisfiable_on(n)) and |satisfiable_on(n)| = 3^n by satisfiable_count
  have finite(conjunctions_on(n)) and |conjunctions_on(n)| = |satisfiable_on(n)| + |{nothing}| by card_split
qed
