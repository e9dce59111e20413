# The laws of logic that are not axioms. In this folder, a law may be used only once it is proved.

lemma congruence
  fix f : T -> U
  fix x, y : T
  assume x = y
  show f(x) = f(y)
proof
  have f(x) = f(x)
  have f(x) = f(y)
qed
