lemma whole_steps
  fix a, b : int
  assume a < b
  show a + 1 <= b

lemma two_steps
  fix a, b, c : int
  assume a < b and b < c
  show a + 2 <= c
proof
  have a + 1 <= b by whole_steps
  have b + 1 <= c by whole_steps(a = b, b = c)
qed

theorem cited_twice
  fix a, b, c, d : int
  assume a < b and b < c and c < d
  show a + 3 <= d
proof
  have a + 2 <= c by two_steps
  have c + 1 <= d by whole_steps(a = c, b = d)
qed

lemma never_missed
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume m >= 1 and D(A) = 1
  show Pr(S misses A) = 0

theorem on_the_line
  fix n : nat
  fix Q : distribution on real
  draw S ~ Q^n
  assume n >= 1 and Q({x : x > 0}) = 1
  show Pr(S misses {x : x > 0}) = 0
proof
  have Pr(S misses {x : x > 0}) = 0 by never_missed(A = {x : x > 0})
qed
