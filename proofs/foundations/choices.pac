# Counting what is built by a few choices.
import "counting.pac"

# First one of the members of A, then one of at most b things that may depend on it.
lemma card_choices
  fix A : finite set of T
  fix B : T -> set of U
  fix C : set of V
  fix f : T -> U -> V
  fix b : real
  assume forall x in A: finite(B(x)) and |B(x)| <= b
  assume forall z in C: exists x in A: exists y in B(x): z = f(x, y)
  show finite(C) and |C| <= |A| * b
proof
  let from(x : T) = {z : V : exists y in B(x): z = f(x, y)}
  let all = {z : V : exists x in A: z in from(x)}
  have forall x in A: finite(from(x)) and |from(x)| <= b
  proof
    take any x in A
    have finite(from(x)) and |from(x)| <= |B(x)|
  qed
  have finite(all) and |all| <= |A| * b
  have finite(C) and |C| <= |all|
qed

# A member of A and a truth value.
lemma card_flagged
  fix A : finite set of T
  let flagged = {z : T * bool : first(z) in A}
  show finite(flagged) and |flagged| <= 2*|A|
  rule backward
proof
  let yes = {z in flagged : second(z)}
  let no = {z in flagged : not second(z)}
  have finite(yes) and |yes| <= |A| by card.image(f = fun(x in A : (x, true)))
  have finite(no) and |no| <= |A| by card.image(f = fun(x in A : (x, false)))
  have finite(flagged) and |flagged| <= |yes| + |no|
qed

define small_subsets(A : set of T, k) = {B : finite set of T : B subset A and |B| <= k}

# Choose a member k times, with repeats. Only the empty set cannot be had in this way.
lemma card_small_subsets
  fix A : finite set of T
  let chosen(k) = {B in small_subsets(A, k) : B != {}}
  show forall k : nat: finite(chosen(k)) and |chosen(k)| <= |A|^k
proof
  induction on k
  case k = 0
    have finite(chosen(k)) and |chosen(k)| = 0
  end
  case k = 1
    have forall B in chosen(k): exists x in A: B = {x}
    proof
      take any B in chosen(k)
      obtain x : T with x in B
      have finite(B minus {x}) and |B minus {x}| = |B| - 1
      have B minus {x} = {}
      have B = {x}
    qed
    have finite(chosen(k)) and |chosen(k)| <= |A|
  end
  case k >= 2
    have finite(chosen(k - 1)) and |chosen(k - 1)| <= |A|^(k - 1)
    have forall B in chosen(k): exists x in A: exists R in chosen(k - 1): B = R union {x}
    proof
      take any B in chosen(k)
      obtain x : T with x in B
      have finite(B minus {x}) and |B minus {x}| = |B| - 1
      case |B| = 1
        have B in chosen(k - 1) and B = B union {x}
      end
      case |B| > 1
        have B minus {x} in chosen(k - 1) and B = (B minus {x}) union {x}
      end
    qed
    let add(x : T, R : set of T) = R union {x}
    have finite(chosen(k)) and |chosen(k)| <= |A| * |A|^(k - 1)
    have |A|^k = |A| * |A|^(k - 1)
  end
qed
