# Decision lists: "if l1 then b1, else if l2 then b2, ..., else b", where each test is one literal.
import "literals.pac"

# A rule is a test and a label.
define rules(I : set of real) = {z : (real * bool) * bool : first(z) in literals(I)}
define variable(z : (real * bool) * bool) = first(first(z))
define fires(z : (real * bool) * bool, x : bits) = satisfies(x, first(z))
define in_front(z : (real * bool) * bool, rest : set of bits) =
  {x : bits : if fires(z, x) then second(z) else (x in rest)}
define constant(b : bool) = {x : bits : b}

# A list is a default label with r rules put in front of it, one by one; tail(i) is what its last i rules decide.
# It may be of any length, and test a variable of I any number of times.
define extends(g : set of bits, rest : set of bits, I : set of real) = exists z in rules(I): g = in_front(z, rest)
define built(tail : real -> set of bits, r, I : set of real) =
  (exists b : bool: tail(0) = constant(b)) and forall i in 1..r: extends(tail(i), tail(i - 1), I)
define lists_on(I : set of real) =
  {g : set of bits : exists r : nat: exists tail : real -> set of bits: built(tail, r, I) and g = tail(r)}

lemma constant_list
  fix I : set of real
  fix b : bool
  show constant(b) in lists_on(I)
proof
  have constant(b) in lists_on(I) by taking 0, i -> constant(b)
qed

lemma longer_list
  fix I : set of real
  fix z : (real * bool) * bool
  fix g : set of bits
  assume z in rules(I) and g in lists_on(I)
  show in_front(z, g) in lists_on(I)
proof
  obtain r : nat, tail : real -> set of bits with built(tail, r, I) and g = tail(r)
  let longer(i : real) = {x : bits : if i <= r then x in tail(i) else (x in in_front(z, g))}
  have forall i in 1..r + 1: extends(longer(i), longer(i - 1), I)
  proof
    take any i in 1..r + 1
    case i <= r
      obtain old in rules(I) with tail(i) = in_front(old, tail(i - 1))
      have extends(longer(i), longer(i - 1), I)
    end
    case i = r + 1
      have extends(longer(i), longer(i - 1), I)
    end
  qed
  obtain default : bool with tail(0) = constant(default)
  have exists b : bool: longer(0) = constant(b) by taking default
  have in_front(z, g) in lists_on(I) by taking r + 1, longer
qed

# Behind the rule z, a list need not test the variable of z: a rule with the same test never fires there, and one with
# the opposite test always does.
lemma restricted_list
  fix I : set of real
  fix z : (real * bool) * bool
  fix g : set of bits
  assume g in lists_on(I)
  let others = I minus {variable(z)}
  let agree(f : set of bits, h : set of bits) = forall x : bits: not fires(z, x) implies (x in f iff x in h)
  show exists f in lists_on(others): agree(f, g)
proof
  obtain r : nat, tail : real -> set of bits with built(tail, r, I) and g = tail(r)
  let shortens(h : set of bits) = exists f in lists_on(others): agree(f, h)
  have forall i : nat: i <= r implies shortens(tail(i))
  proof
    induction on i
    suppose i <= r
    case i = 0
      obtain b : bool with tail(0) = constant(b)
      have shortens(tail(i))
    end
    case i >= 1
      obtain y in rules(I) with tail(i) = in_front(y, tail(i - 1))
      obtain f in lists_on(others) with agree(f, tail(i - 1))
      case variable(y) != variable(z)
        have shortens(tail(i)) by longer_list(I = others, z = y, g = f)
      end
      case variable(y) = variable(z) and (second(first(y)) iff second(first(z)))
        have forall x : bits: fires(y, x) iff fires(z, x)
        have shortens(tail(i))
      end
      case variable(y) = variable(z) and not (second(first(y)) iff second(first(z)))
        have forall x : bits: fires(y, x) iff not fires(z, x)
        have shortens(tail(i)) by constant_list(I = others, b = second(y))
      end
    end
  qed
  obtain f in lists_on(others) with agree(f, tail(r))
  have shortens(g)
qed

# Every list is one rule in front of a list on the other variables. A constant may test any variable.
lemma first_rule
  fix I : set of real
  fix g : set of bits
  assume I != {} and g in lists_on(I)
  show exists z in rules(I): exists rest in lists_on(I minus {variable(z)}): g = in_front(z, rest)
proof
  obtain r : nat, tail : real -> set of bits with built(tail, r, I) and g = tail(r)
  have extends(g, g, I)
  proof
    case r = 0
      obtain i : real with i in I
      obtain default : bool with g = constant(default)
      have extends(g, g, I)
    end
    case r >= 1
      obtain y in rules(I) with tail(r) = in_front(y, tail(r - 1))
      have extends(g, g, I)
    end
  qed
  obtain y in rules(I) with g = in_front(y, g)
  obtain f in lists_on(I minus {variable(y)}) with forall x : bits: not fires(y, x) implies (x in f iff x in g)
    by restricted_list
  have exists z in rules(I): exists rest in lists_on(I minus {variable(z)}): g = in_front(z, rest)
qed

# The first rule is one of 4n, and the rest is a list on n - 1 variables.
theorem list_count
  show forall n : nat: forall I : finite set of real:
    |I| = n implies finite(lists_on(I)) and |lists_on(I)| <= 2 * 4^n * factorial(n)
proof
  induction on n
  take any I : finite set of real
  suppose |I| = n
  case n = 0
    have forall g in lists_on(I): g = constant(true) or g = constant(false)
    proof
      take any g in lists_on(I)
      obtain r : nat, tail : real -> set of bits with built(tail, r, I) and g = tail(r)
      have r = 0
    qed
    have finite(lists_on(I)) and |lists_on(I)| <= |{constant(true)}| + |{constant(false)}|
  end
  case n >= 1
    let rests(z : (real * bool) * bool) = lists_on(I minus {variable(z)})
    let N = 2 * 4^(n - 1) * factorial(n - 1)
    have finite(literals(I)) and |literals(I)| <= 2*n by literal_count
    have finite(rules(I)) and |rules(I)| <= 2*|literals(I)|
    have forall z in rules(I): finite(rests(z)) and |rests(z)| <= N
    proof
      take any z in rules(I)
      let others = I minus {variable(z)}
      have finite(others) and |others| = n - 1
    qed
    have I != {}
    have forall g in lists_on(I): exists z in rules(I): exists rest in rests(z): g = in_front(z, rest) by first_rule
    have finite(lists_on(I)) and |lists_on(I)| <= |rules(I)| * N
      by card_choices(A = rules(I), B = rests, C = lists_on(I), f = in_front, b = N)
    have factorial(n) = n * factorial(n - 1)
    have 4^n = 4 * 4^(n - 1)
    have |rules(I)| * N <= 4*n * N = 2 * 4^n * factorial(n)
  end
qed

# There are at most N = 2 * 4^n * n! decision lists on n variables, and every consistent one is close to the target.
theorem decision_lists
  fix eps, delta : real
  fix n, m : nat
  fix D : distribution on bits
  draw S ~ D^m
  fix c : set
  let H = lists_on(1..n)
  let N = 2 * 4^n * factorial(n)
  assume 0 < eps < 1 and 0 < delta < 1 and m >= ln(N/delta) / eps
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  show finite(H) and |H| <= N and Pr(exists g in H: misleads(g)) <= delta
proof
  have finite(1..n) and |1..n| = n
  have finite(H) and |H| <= N by list_count
  have forall g in H: Pr(misleads(g)) <= (1 - eps)^m
  have Pr(exists g in H: misleads(g)) <= |H| * (1 - eps)^m <= N * exp(-eps*m) <= delta
qed
