# A PAC-Bayes bound: it holds of all posteriors q at once, for a prior p that is fixed before the draw.

# The inequality of Donsker and Varadhan.
lemma change_of_measure
  fix A : finite set of T
  fix p, q, g : T -> real
  assume (forall x in A: p(x) > 0 and q(x) > 0) and sum(x in A : q(x)) = 1
  show sum(x in A : q(x)*g(x)) <= sum(x in A : q(x)*ln(q(x)/p(x))) + ln(sum(x in A : p(x)*exp(g(x))))
proof
  have |A| >= 1
  have sum(x in A : q(x)*g(x)) - sum(x in A : q(x)*ln(q(x)/p(x))) = sum(x in A : q(x)*ln(p(x)*exp(g(x))/q(x)))
    <= ln(sum(x in A : q(x)*(p(x)*exp(g(x))/q(x))))
    = ln(sum(x in A : p(x)*exp(g(x))))
qed

theorem pac_bayes
  fix delta, l : real
  fix m : nat
  fix D : distribution
  fix F : finite set of (point -> real)
  fix p : (point -> real) -> real
  draw S ~ D^m
  assume 0 < delta < 1 and m >= 1 and l > 0 and forall f in F, x : point: 0 <= f(x) <= 1
  let is_law(q : (point -> real) -> real) = (forall f in F: q(f) > 0) and sum(f in F : q(f)) = 1
  assume is_law(p)
  let gap(f : point -> real) = E[x ~ D](f(x)) - mean(x in S : f(x))
  let KL(q : (point -> real) -> real) = sum(f in F : q(f)*ln(q(f)/p(f)))
  let holds = forall q : (point -> real) -> real:
    is_law(q) implies sum(f in F : q(f)*gap(f)) <= l/(8*m) + (KL(q) + ln(1/delta))/l
  show Pr(holds) >= 1 - delta
proof
  let Z = sum(f in F : p(f)*exp(l*gap(f)))
  have |F| >= 1
  have forall f in F: E(exp(l*gap(f))) = E[x ~ D](exp(l/m*(E[y ~ D](f(y)) - f(x))))^m
    <= exp((l/m)^2/8)^m
    = exp(l^2/(8*m)) by hoeffding_lemma
  have E(Z) = sum(f in F : p(f)*E(exp(l*gap(f)))) <= exp(l^2/(8*m))
  have Pr(Z >= exp(l^2/(8*m))/delta) <= delta
  have Z < exp(l^2/(8*m))/delta implies holds
  proof
    suppose Z < exp(l^2/(8*m))/delta
    take any q
    suppose is_law(q)
    have l*sum(f in F : q(f)*gap(f)) = sum(f in F : q(f)*(l*gap(f))) <= KL(q) + ln(Z) by change_of_measure
    have ln(Z) <= l^2/(8*m) + ln(1/delta)
  qed
  have Pr(holds) >= 1 - Pr(Z >= exp(l^2/(8*m))/delta)
qed
