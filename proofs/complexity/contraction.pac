# Talagrand's contraction: a Lipschitz map does not raise the Rademacher complexity by more than its constant.

lemma one_sign_contracts
  fix H : set of T
  fix rest, u, v : T -> real
  assume H != {} and bounded(h in H : rest(h)) and bounded(h in H : u(h)) and bounded(h in H : v(h))
  assume forall h, g in H: abs(u(h) - u(g)) <= abs(v(h) - v(g))
  let both(w : T -> real) = sup(h in H : rest(h) + w(h)) + sup(h in H : rest(h) - w(h))
  show both(u) <= both(v)
proof
  have forall h, g in H: rest(h) + u(h) + rest(g) - u(g) <= both(v)
  proof
    take any h, g in H
    have u(h) - u(g) <= abs(u(h) - u(g)) <= abs(v(h) - v(g))
    have rest(h) + v(h) + rest(g) - v(g) <= both(v)
    have rest(g) + v(g) + rest(h) - v(h) <= both(v)
  qed
qed

lemma one_place_contracts
  fix m, k : nat
  fix H : set of T
  fix u, v : T -> vector
  draw s ~ signs^m
  assume 1 <= k <= m and H != {}
  assume forall i in 1..m: bounded(h in H : u(h)(i)) and bounded(h in H : v(h)(i))
  assume forall h in H, i in 1..m: i != k implies u(h)(i) = v(h)(i)
  assume forall h, g in H: abs(u(h)(k) - u(g)(k)) <= abs(v(h)(k) - v(g)(k))
  let corr(w : T -> vector, z : sequence of real, h : T) = sum(i in 1..m : z[i]*w(h)(i))
  let best(w : T -> vector, z : sequence of real) = sup(h in H : corr(w, z, h))
  show E(best(u, s)) <= E(best(v, s))
proof
  let rest(w : T -> vector, h : T) = corr(w, s, h) - s[k]*w(h)(k)
  let both(x : T -> vector, w : T -> vector) = sup(h in H : rest(x, h) + w(h)(k)) + sup(h in H : rest(x, h) - w(h)(k))
  have forall h in H: rest(u, h) = rest(v, h)
  have both(u, u) <= both(u, v) by one_sign_contracts
  have both(u, v) = both(v, v)
  have E[z ~ signs](best(u, replace(s, k, z))) = both(u, u)/2 <= both(v, v)/2 = E[z ~ signs](best(v, replace(s, k, z)))
  have E(best(u, s)) = E(E[z ~ signs](best(u, replace(s, k, z))))
    <= E(E[z ~ signs](best(v, replace(s, k, z))))
    = E(best(v, s)) by independence
qed

lemma contraction_of_families
  fix m : nat
  fix H : set of T
  fix u, v : T -> vector
  fix L : real
  draw s ~ signs^m
  assume (exists h : T: h in H) and forall i in 1..m: bounded(h in H : u(h)(i)) and bounded(h in H : v(h)(i))
  assume (forall h, g in H, i in 1..m: abs(u(h)(i) - u(g)(i)) <= L*abs(v(h)(i) - v(g)(i))) and L >= 0
  let best(w : T -> vector) = E(sup(h in H : sum(i in 1..m : s[i]*w(h)(i))))
  show best(u) <= L*best(v)
  rule cited for best(u), best(v)
proof
  let mixed(k) = fun(h in H : fun(i in real : if i <= k then L*v(h)(i) else u(h)(i)))
  have forall k : nat: k <= m implies best(u) <= best(mixed(k))
  proof
    induction on k
    suppose k <= m
    case k = 0
      have best(u) = best(mixed(k))
    end
    case k >= 1
      have best(mixed(k - 1)) <= best(mixed(k)) by one_place_contracts(u = mixed(k - 1), v = mixed(k))
    end
  qed
  have best(u) <= best(mixed(m)) = E(sup(h in H : L*sum(i in 1..m : s[i]*v(h)(i)))) <= L*best(v)
qed

theorem contraction_lemma
  fix m : nat
  fix S : sample
  fix F : set of (point -> real)
  fix phi : real -> real
  fix L, B : real
  draw s ~ signs^m
  assume m >= 1 and length(S) = m and F != {} and forall f in F, x : point: abs(f(x)) <= B
  assume forall a, b : real: abs(phi(a) - phi(b)) <= L*abs(a - b)
  show E(sup(f in F : sum(i in 1..m : s[i]*phi(f(S[i])))/m)) <= L*E(sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m))
proof
  have abs(phi(1) - phi(0)) <= L*abs(1 - 0)
  have E(sup(f in F : sum(i in 1..m : s[i]*phi(f(S[i])))/m)) <= L*E(sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m))
    by contraction
qed
