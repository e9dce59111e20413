# Laws that are built from others: by weights, in pairs, and in sequences.
import "inequalities.pac"
import "products.pac"

lemma weighted_mass
  fix A : finite set of T   fix w : T -> real   fix B : set of T
  assume (forall x in A: 0 <= w(x)) and 0 < sum(x in A: w(x))
  show weighted(x in A : w(x))(B) = sum(x in A: if x in B then w(x) else 0) / sum(x in A: w(x))
  rule rewrite
proof
  have sum(x in A: w(x)) * weighted(x in A : w(x))(B) = sum(x in A: if x in B then w(x) else 0) by weights
qed

lemma sure_weighted
  fix A : finite set of T   fix w : T -> real
  assume (forall x in A: 0 <= w(x)) and 0 < sum(x in A: w(x))
  show weighted(x in A : w(x))(A) = 1
  rule backward

lemma weighted_mean
  fix A : finite set of T   fix w, f : T -> real
  assume (forall x in A: 0 <= w(x)) and 0 < sum(x in A: w(x))
  let P = weighted(x in A : w(x))
  show E[x ~ P](f(x)) = sum(x in A: w(x)*f(x)) / sum(x in A: w(x))
  rule rewrite
proof
  have E[x ~ P](f(x)) = sum(x in A: P({x})*f(x))
  have forall x in A: P({x}) = w(x) / sum(y in A: w(y))
qed

lemma weighted_pair
  fix a, b : real   fix w, f : real -> real
  assume a != b and 0 <= w(a) and 0 <= w(b) and 0 < w(a) + w(b)
  show sum(x in {a, b}: w(x)) > 0
    and E[x ~ weighted(x in {a, b} : w(x))](f(x)) = (w(a)*f(a) + w(b)*f(b)) / (w(a) + w(b))
proof
  have forall x in {a, b}: 0 <= w(x)
  have sum(x in {a, b}: w(x)) = w(a) + w(b)
  have sum(x in {a, b}: w(x)*f(x)) = w(a)*f(a) + w(b)*f(b)
qed

lemma sure_signs
  show Pr[x ~ signs](x in {-1, 1}) = 1
  rule backward
proof
  have signs = weighted(x in {-1, 1} : 1) by signs.definition
  have weighted(x in {-1, 1} : 1)({-1, 1}) = 1
qed

lemma mean_of_signs
  fix f : real -> real
  show E[x ~ signs](f(x)) = (f(-1) + f(1))/2
  rule rewrite
proof
  have signs = weighted(x in {-1, 1} : 1) by signs.definition
  have E[x ~ weighted(x in {-1, 1} : 1)](f(x)) = (f(-1) + f(1))/2
qed

lemma mass_of_signs
  fix A : set of real
  show Pr[x ~ signs](x in A) = ((if -1 in A then 1 else 0) + (if 1 in A then 1 else 0))/2
  rule rewrite
proof
  have Pr[x ~ signs](x in A) = E[x ~ signs](if x in A then 1 else 0)
  have E[x ~ signs](if x in A then 1 else 0) = ((if -1 in A then 1 else 0) + (if 1 in A then 1 else 0))/2 by mean_of_signs
qed

lemma sure_bernoulli
  fix p : real
  assume 0 <= p <= 1
  show bernoulli(p)({0, 1}) = 1
  rule backward
proof
  have sum(x in {0, 1}: if x = 1 then p else 1 - p) = 1
  have bernoulli(p) = weighted(x in {0, 1} : if x = 1 then p else 1 - p) by bernoulli.definition
  have weighted(x in {0, 1} : if x = 1 then p else 1 - p)({0, 1}) = 1
qed

lemma mean_of_bernoulli
  fix p : real   fix f : real -> real
  assume 0 <= p <= 1
  show E[x ~ bernoulli(p)](f(x)) = (1 - p)*f(0) + p*f(1)
  rule rewrite
proof
  have sum(x in {0, 1}: if x = 1 then p else 1 - p) = 1
  have bernoulli(p) = weighted(x in {0, 1} : if x = 1 then p else 1 - p) by bernoulli.definition
  have E[x ~ weighted(x in {0, 1} : if x = 1 then p else 1 - p)](f(x)) = (1 - p)*f(0) + p*f(1)
qed

lemma mass_of_bernoulli
  fix p : real   fix A : set of real
  assume 0 <= p <= 1
  show bernoulli(p)(A) = (1 - p)*(if 0 in A then 1 else 0) + p*(if 1 in A then 1 else 0)
  rule rewrite
proof
  have bernoulli(p)(A) = E[x ~ bernoulli(p)](if x in A then 1 else 0)
  have E[x ~ bernoulli(p)](if x in A then 1 else 0) = (1 - p)*(if 0 in A then 1 else 0) + p*(if 1 in A then 1 else 0)
    by mean_of_bernoulli
qed

lemma floor_as_sum
  fix y : real   fix K : nat
  assume 0 <= y <= K
  show y - 1 <= sum(k in 1..K: if k <= y then 1 else 0) <= y
proof
  have sum(k in 1..K: if k <= y then 1 else 0) = |{k in 1..K : k <= y}| = |1..floor(y)| = floor(y)
qed

# The laws of independence speak of events. They hold of a staircase, and a staircase is as near to F as one likes.
lemma mean_in_two_stages
  fix L : distribution on V   fix P : distribution on T   fix Q : distribution on U
  fix g : T -> U -> V   fix F : V -> real
  assume bounded(F) and forall B : set of V: L(B) = E[x ~ P](Pr[y ~ Q](g(x)(y) in B))
  let twice(G : V -> real) = E[x ~ P](E[y ~ Q](G(g(x)(y))))
  show E[v ~ L](F(v)) = twice(F)
proof
  obtain b with forall v : V: abs(F(v)) <= b
  let gap = E[v ~ L](F(v)) - twice(F)
  have forall N > 0: abs(N*gap) <= 1
  proof
    take any N > 0
    let K = ceil(2*N*abs(b))
    let scaled(v : V) = N*(F(v) + b)
    let step(k) = fun(v in V : if k <= scaled(v) then 1 else 0)
    let stairs(v : V) = sum(k in 1..K: step(k)(v))
    have forall v : V: 0 <= scaled(v) <= K
    have forall v : V: scaled(v) - 1 <= stairs(v) and stairs(v) <= scaled(v) by floor_as_sum
    have forall k : real: E[v ~ L](step(k)(v)) = Pr[v ~ L](k <= scaled(v)) = twice(step(k))
    have E[v ~ L](stairs(v)) = sum(k in 1..K: twice(step(k))) = twice(stairs)
    have N*(E[v ~ L](F(v)) + b) - 1 <= E[v ~ L](stairs(v)) <= N*(E[v ~ L](F(v)) + b)
    have N*(twice(F) + b) - 1 <= twice(stairs) <= N*(twice(F) + b)
  qed
  have gap != 0 implies abs(2/abs(gap)*gap) <= 1
qed

lemma mean_in_two_stages_on
  fix L : distribution on V   fix P : distribution on T   fix Q : distribution on U
  fix X : set of T   fix Y : set of U   fix Z : set of V   fix g : T -> U -> V   fix F : V -> real   fix inner : T -> real
  assume L(Z) = 1 and P(X) = 1 and Q(Y) = 1 and bounded(v in Z : F(v)) and forall x in X, y in Y: g(x)(y) in Z
  assume forall B : set of V: L(B) = E[x ~ P](Pr[y ~ Q](g(x)(y) in B))
  assume forall x in X: inner(x) = E[y ~ Q](F(g(x)(y)))
  show bounded(x in X : inner(x)) and E[v ~ L](F(v)) = E[x ~ P](inner(x))
proof
  let G(v : V) = if v in Z then F(v) else 0
  have bounded(G)
  have forall x in X: inner(x) = E[y ~ Q](G(g(x)(y)))
  have bounded(x in X : inner(x))
  have E[v ~ L](F(v)) = E[v ~ L](G(v))
  have E[v ~ L](G(v)) = E[x ~ P](E[y ~ Q](G(g(x)(y)))) by mean_in_two_stages
  have E[x ~ P](E[y ~ Q](G(g(x)(y)))) = E[x ~ P](inner(x))
qed

lemma mass_of_pairs
  fix P : distribution on T   fix Q : distribution on U   fix A : set of (T * U)
  show product(P, Q)(A) = E[x ~ P](Pr[y ~ Q]((x, y) in A))
proof
  have product(P, Q)(A) = E[x ~ P](Pr[y ~ Q]((x, y) in A)) by independence.pair
qed

lemma independence_of_two_events
  fix P : distribution on T   fix Q : distribution on U   fix A : set of T   fix B : set of U
  show Pr[x ~ P, y ~ Q](x in A and y in B) = P(A)*Q(B)
  rule rewrite
proof
  have Pr[x ~ P, y ~ Q](x in A and y in B) = E[x ~ P](Pr[y ~ Q](x in A and y in B)) by mass_of_pairs
qed

lemma sure_pair
  fix P : distribution on T   fix Q : distribution on U   fix A : set of T   fix B : set of U
  assume P(A) = 1 and Q(B) = 1
  show Pr[x ~ P, y ~ Q](x in A and y in B) = 1
  rule backward

lemma independence_first_alone
  fix P : distribution on T   fix Q : distribution on U   fix A : set of T
  show Pr[x ~ P, y ~ Q](x in A) = P(A)
  rule rewrite cost 0
  rule cost 0 for Pr[x ~ P, y ~ Q](x in A)
proof
  have Pr[x ~ P, y ~ Q](x in A) = Pr[x ~ P, y ~ Q](x in A and y in {y : U : true})
qed

lemma independence_second_alone
  fix P : distribution on T   fix Q : distribution on U   fix B : set of U
  show Pr[x ~ P, y ~ Q](y in B) = Q(B)
  rule rewrite cost 0
  rule cost 0 for Pr[x ~ P, y ~ Q](y in B)
proof
  have Pr[x ~ P, y ~ Q](y in B) = E[x ~ P](Pr[y ~ Q](y in B)) by mass_of_pairs
qed

lemma independence_in_turn
  fix P : distribution on T   fix Q : distribution on U   fix A : set of (T * U)
  show product(P, Q)(A) = E[x ~ P](Pr[y ~ Q]((x, y) in A))
  rule rewrite
proof
  have product(P, Q)(A) = E[x ~ P](Pr[y ~ Q]((x, y) in A)) by mass_of_pairs
qed

lemma independence_mean_in_turn
  fix P : distribution on T   fix Q : distribution on U   fix X : set of T   fix Y : set of U
  fix f : T * U -> real   fix inner : T -> real
  assume P(X) = 1 and Q(Y) = 1 and bounded(z in X * Y : f(z))
  assume forall x in X: inner(x) = E[y ~ Q](f((x, y)))
  show E[z ~ product(P, Q)](f(z)) = E[x ~ P](inner(x))
  rule rewrite
proof
  have forall B : set of (T * U): product(P, Q)(B) = E[x ~ P](Pr[y ~ Q]((x, y) in B))
  have bounded(x in X : inner(x)) and E[z ~ product(P, Q)](f(z)) = E[x ~ P](inner(x)) by mean_in_two_stages_on
qed
