# Means under any distribution, and the order in which two are taken.
import "expectation.pac"

# A linear bound that holds with probability 1 holds for the means.
lemma mean_below
  fix P : distribution on T
  fix A : set of T
  fix f, g : T -> real
  fix a, b : real
  assume bounded(f) and bounded(g) and P(A) = 1
  assume forall x in A: f(x) <= a*g(x) + b
  show E[x ~ P](f(x)) <= a*E[x ~ P](g(x)) + b
proof
  let one(x : T) = 1
  let large(x : T) = a*g(x) + b*one(x)
  have bounded(large)
  have E[x ~ P](f(x)) <= E[x ~ P](large(x))
  have E[x ~ P](large(x)) = a*E[x ~ P](g(x)) + b*E[x ~ P](1)
  have E[x ~ P](1) = 1
qed

lemma equal_means
  fix P : distribution on T
  fix f, g : T -> real
  assume bounded(f) and bounded(g) and forall x : T: f(x) = g(x)
  show E[x ~ P](f(x)) = E[x ~ P](g(x))
proof
  have E[x ~ P](f(x)) <= E[x ~ P](g(x))
  have E[x ~ P](g(x)) <= E[x ~ P](f(x))
qed

lemma equal_sample_means
  fix D : distribution on T
  fix m : nat
  draw S ~ D^m
  fix f, g : sequence of T -> real
  assume bounded(f) and bounded(g) and f(S) = g(S)
  show E(f(S)) = E(g(S))
proof
  have E(f(S)) <= E(g(S))
  have E(g(S)) <= E(f(S))
qed

# Fubini's theorem for an event.
lemma either_order
  fix P : distribution on T
  fix Q : distribution on U
  fix B : T -> set of U
  show E[x ~ P](Pr[y ~ Q](y in B(x))) = E[y ~ Q](Pr[x ~ P](y in B(x)))
proof
  let count(x : T, y : U) = if y in B(x) then 1 else 0
  have E[x ~ P](Pr[y ~ Q](y in B(x))) = E[x ~ P](E[y ~ Q](count(x, y)))
  have E[x ~ P](E[y ~ Q](count(x, y))) = E[y ~ Q](E[x ~ P](count(x, y)))
  have E[y ~ Q](E[x ~ P](count(x, y))) = E[y ~ Q](Pr[x ~ P](y in B(x)))
qed
