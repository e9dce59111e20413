# Uniform distributions on finite sets, and a subset that fair coins choose.
import "sequences.pac"

# Some sequence has each member of X once, and nothing else.
lemma enumeration
  fix X : finite set of T
  let lists(R : sequence of T, Y : set of T) = length(R) = |Y| and forall A : set of T: hits(R, A) = |Y inter A|
  show exists R : sequence of T: lists(R, X)
proof
  let P = {Y : finite set of T : exists R : sequence of T: lists(R, Y)}
  have forall Y : finite set of T: (forall x in Y: Y minus {x} in P) implies Y in P
  proof
    take any Y : finite set of T
    suppose forall x in Y: Y minus {x} in P
    case Y = {}
      obtain none : sequence of T with length(none) = 0
      have forall A : set of T: hits(none, A) = 0 and |Y inter A| = 0
      have lists(none, Y)
    end
    case Y != {}
      obtain x : T with x in Y
      let rest = Y minus {x}
      have finite(rest) and |rest| = |Y| - 1
      obtain R : sequence of T with lists(R, rest)
      let longer = insert(R, |Y|, x)
      have forall A : set of T: hits(longer, A) = |Y inter A|
      proof
        take any A : set of T
        have hits(longer, A) = hits(R, A) + (if x in A then 1 else 0)
        have hits(R, A) = |rest inter A|
        case x in A
          have |Y inter A| = |rest inter A| + |{x}|
        end
        case x not in A
          have |Y inter A| = |rest inter A|
        end
      qed
      have exists W : sequence of T: lists(W, Y)
    end
  qed
  have X in P by finite_induction
qed

define uniform(D : distribution on T, X : set of T) = forall A : set of T: |X| * D(A) = |X inter A|

lemma uniform_exists
  fix X : finite set of T
  assume |X| >= 1
  show exists D : distribution on T: uniform(D, X)
  rule backward
proof
  obtain R : sequence of T with length(R) = |X| and forall A : set of T: hits(R, A) = |X inter A| by enumeration
  have uniform(empirical(R), X)
  proof
    take any A : set of T
    have length(R) * freq(R, A) = hits(R, A)
    have hits(R, A) = |X inter A|
  qed
  have exists D : distribution on T: uniform(D, X)
qed

define subsets(X : set of T) = {J : set of T : J subset X}

# Q chooses a subset of X, and turning over the coin of any one member changes no probability.
define fair_coins(Q : distribution on set of T, X : set of T) = Q(subsets(X)) = 1 and
  forall x in X: forall A, B : set of set of T: (forall J in A: J xor {x} in B) implies Q(A) <= Q(B)

lemma fair_coins_exist
  fix X : finite set of T
  show exists Q : distribution on set of T: fair_coins(Q, X)
  rule backward
proof
  let all = subsets(X)
  have finite(all)
  have |all| >= 1
  obtain Q : distribution on set of T with uniform(Q, all)
  have |all| * Q(all) = |all inter all| = |all|
  have Q(all) = 1
  have forall x in X: forall A, B : set of set of T: (forall J in A: J xor {x} in B) implies Q(A) <= Q(B)
  proof
    take any x in X, A, B : set of set of T
    suppose forall J in A: J xor {x} in B
    let flip(J : set of T) = J xor {x}
    have finite(all inter B)
    have finite(all inter A) and |all inter A| <= |all inter B| by card_injection(f = flip, g = flip)
    have |all| * Q(A) = |all inter A| and |all| * Q(B) = |all inter B|
  qed
  have exists P : distribution on set of T: fair_coins(P, X)
qed

# Each coin whose side is prescribed halves the chance.
lemma prescribed_coins
  fix X, Z : set of T
  fix K : finite set of T
  fix Q : distribution on set of T
  assume fair_coins(Q, X) and K subset X
  let agreeing(Y : set of T) = {J : set of T : forall x in Y: x in J iff x in Z}
  show Q(agreeing(K)) <= 2^(-|K|)
proof
  let P = {Y : set of T : finite(Y) and (Y subset X implies Q(agreeing(Y)) <= 2^(-|Y|))}
  have forall Y : finite set of T: (forall x in Y: Y minus {x} in P) implies Y in P
  proof
    take any Y : finite set of T
    suppose forall x in Y: Y minus {x} in P
    case Y = {} or not Y subset X
      have Y = {} implies 2^(-|Y|) = 1
    end
    case Y != {} and Y subset X
      obtain x in Y with x in X
      let rest = Y minus {x}
      have finite(rest) and |rest| = |Y| - 1
      have Q(agreeing(rest)) <= 2^(-|rest|)
      let others = agreeing(rest) minus agreeing(Y)
      have forall J in agreeing(Y): J xor {x} in others
      have Q(agreeing(Y)) <= Q(others)
      have Q(agreeing(Y)) + Q(others) <= Q(agreeing(rest))
      have 2^(-|rest|) = 2 * 2^(-|Y|)
    end
  qed
  have K in P by finite_induction
qed
