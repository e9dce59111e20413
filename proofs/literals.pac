# Literals on Boolean variables. The literal (i, b) says that variable i has the value b.
import "foundations/choices.pac"

define literals(I : set of real) = {l : real * bool : first(l) in I}
define satisfies(x : bits, l : real * bool) = x[first(l)] iff second(l)

lemma literal_count
  fix I : finite set of real
  show finite(literals(I)) and |literals(I)| <= 2*|I|
  rule backward
proof
  have finite(literals(I)) and |literals(I)| <= 2*|I|
qed
