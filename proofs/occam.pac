# Occam's razor: a consistent hypothesis with a short description is close to the target.
import "foundations/sequences.pac"

define strings_up_to(b) = {s : sequence of bool : length(s) <= b}

lemma string_count
  show forall b : nat: finite(strings_up_to(b)) and |strings_up_to(b)| <= 2^(b + 1) - 1
proof
  take any b by induction
  let digits = {x : bool : true}
  let longest = sequences(digits, b)
  have finite(digits) and |digits| <= |{true}| + |{false}|
  have 0 <= |digits| <= 2
  have finite(longest) and |longest| <= |digits|^b
  have |longest| <= 2^b
  have finite(strings_up_to(b - 1)) and |strings_up_to(b - 1)| <= 2^b - 1
  have finite(strings_up_to(b)) and |strings_up_to(b)| <= |strings_up_to(b - 1)| + |longest|
  have 2^(b + 1) = 2 * 2^b
qed

# Whatever the code, no consistent hypothesis that has a description of at most b bits is far from the target.
theorem occam
  fix eps, delta : real
  fix b, m : nat
  fix D : distribution
  draw S ~ D^m
  fix c : set
  fix code : sequence of bool -> set
  assume 0 < eps < 1 and 0 < delta < 1
  assume m >= ((b + 1)*ln(2) + ln(1/delta)) / eps
  let misleads(g) = S misses g xor c and D(g xor c) > eps
  show Pr(exists s in strings_up_to(b): misleads(code(s))) <= delta
proof
  let short = strings_up_to(b)
  have finite(short) and |short| <= 2^(b + 1) - 1 by string_count
  have forall s in short: Pr(misleads(code(s))) <= (1 - eps)^m
  have Pr(exists s in short: misleads(code(s))) <= |short| * (1 - eps)^m <= 2^(b + 1) * exp(-eps*m) <= delta
qed
