# No learner succeeds on all targets from a sample that is half as large as the space.
import "foundations/means.pac"
import "foundations/uniform.pac"

lemma unseen_mass
  fix X : finite set of T
  fix D : distribution on T
  fix S : sequence of T
  assume uniform(D, X) and |X| >= 1 and |X| >= 2*length(S)
  show D(X minus S) >= 1/2
proof
  let seen = {p : T : p in S}
  have finite(seen) and |seen| <= length(S)
  have finite(X inter (X minus S))
  have |X| <= |X inter (X minus S)| + |seen|
  have |X| * D(X minus S) = |X inter (X minus S)| >= |X|/2
qed

# If coins choose the target, the labels of the draws say nothing of any other point.
lemma unseen_label
  fix X : set of T
  fix Q : distribution on set of T
  fix S : sequence of T
  fix guess : set of T -> set of T
  fix x in X minus S
  assume fair_coins(Q, X)
  let wrong = {c : set of T : x in guess(S inter c) xor c}
  show Q(wrong) >= 1/2
proof
  let right = {c : set of T : c not in wrong}
  have forall c in right: c xor {x} in wrong
  proof
    take any c in right
    have S inter (c xor {x}) = S inter c
    have guess(S inter (c xor {x})) = guess(S inter c)
  qed
  have Q(right) <= Q(wrong)
qed

lemma error_on_random_target
  fix X : finite set of T
  fix D : distribution on T
  fix Q : distribution on set of T
  fix S : sequence of T
  fix guess : set of T -> set of T
  assume uniform(D, X) and fair_coins(Q, X) and |X| >= 1 and |X| >= 2*length(S)
  let wrong(c : set of T) = guess(S inter c) xor c
  show E[c ~ Q](D(wrong(c))) >= 1/4
proof
  let chance(x : T) = Pr[c ~ Q](x in wrong(c))
  let unseen(x : T) = if x in X minus S then 1 else 0
  have forall x in X minus S: chance(x) >= 1/2 by unseen_label
  have forall x : T: unseen(x) <= 2*chance(x)
  have E[x ~ D](unseen(x)) <= 2*E[x ~ D](chance(x))
  have E[x ~ D](unseen(x)) = D(X minus S) >= 1/2 by unseen_mass
  have E[c ~ Q](D(wrong(c))) = E[x ~ D](chance(x))
qed

# Under the uniform law on 2m or more points, every learner has a target with a mean error of at least 1/4.
theorem hard_target
  fix m : nat
  fix X : finite set of T
  fix D : distribution on T
  draw S ~ D^m
  fix learner : sequence of T -> set of T -> set of T
  assume uniform(D, X) and m >= 1 and |X| >= 2*m
  let error(R : sequence of T, c : set of T) = D(learner(R, R inter c) xor c)
  show exists c subset X: E(error(S, c)) >= 1/4
proof
  obtain Q : distribution on set of T with fair_coins(Q, X)
  let risk(c : set of T) = E(error(S, c))
  let average(R : sequence of T) = E[c ~ Q](error(R, c))
  have average(S) >= 1/4 by error_on_random_target
  let quarter(R : sequence of T) = 1/4
  have 1/4 <= E(average(S))
  have E(average(S)) = E[c ~ Q](risk(c))
  have finite(subsets(X))
  have X in subsets(X)
  obtain worst in subsets(X) with forall c in subsets(X): risk(c) <= risk(worst)
  have E[c ~ Q](risk(c)) <= risk(worst)
  have exists c subset X: risk(c) >= 1/4
qed

# No free lunch: on a space with 2m points, every learner fails for some distribution and target.
theorem no_free_lunch
  fix m : nat
  fix X : finite set of T
  fix learner : sequence of T -> set of T -> set of T
  assume m >= 1 and |X| >= 2*m
  let error(D : distribution on T, c : set of T, S : sequence of T) = D(learner(S, S inter c) xor c)
  show exists D : distribution on T: exists c : set of T: Pr[S ~ D^m](error(D, c, S) >= 1/8) >= 1/7
proof
  obtain P : distribution on T with uniform(P, X)
  obtain g subset X with E[S ~ P^m](error(P, g, S)) >= 1/4 by hard_target
  let loss(S : sequence of T) = error(P, g, S)
  let fails(S : sequence of T) = if loss(S) >= 1/8 then 1 else 0
  have forall S : sequence of T: loss(S) <= 7/8*fails(S) + 1/8
  have E[S ~ P^m](loss(S)) <= 7/8*E[S ~ P^m](fails(S)) + 1/8
  have Pr[S ~ P^m](loss(S) >= 1/8) >= 1/7
  have exists D : distribution on T: exists c : set of T: Pr[S ~ D^m](error(D, c, S) >= 1/8) >= 1/7
qed
