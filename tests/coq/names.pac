# Names that mean something else in Coq, and formulas that a careless printer would group wrongly.
define twice(f : real -> real, x) = f(f(x))
define outside(A : set of T) = {x : T : not x in A}

theorem Type
  fix R, S, range, match, ε, x', power, integer, If, 量 : real
  assume R < S and S < range and match = ε and x' = power and integer = If and 量 > 0
  show R - (S - range) > R and -(3) - (-3) = 0 and (match + 1)/(2/3) = (ε + 1)*3/2

theorem signs_and_quotients
  fix a, b : real
  assume a > 0 and b > 0
  show -(a*b) < (-a)^2 and a/(a*b) = 1/b and -(-a) = a and (if a > b then a else b) + 1 > a

theorem folded_away
  fix A : set
  fix g : real -> real
  let B = outside(A)
  let flip(C : set) = {p : not p in C}
  assume forall x : real: g(x) = x
  show flip(B) = A and flip(flip(A)) = A and twice(g, 1) = 1

theorem sets_of_pairs
  fix A : set of real^2
  fix P : bool
  assume (1, 2) in A and (P iff not (1, 2) in A)
  show not P and (exists q in A: q[1] < q[2])
