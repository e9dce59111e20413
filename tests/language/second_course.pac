# Statements only, in several styles, for the reader and the printer.

theorem hoeffding_lemma
  fix a, b, t : real  fix D : distribution  draw x ~ D  fix f : point -> real
  assume a <= f(x) <= b
  show E(exp(t*(f(x) - E(f(x))))) <= exp(t^2*(b - a)^2/8)

theorem hoeffding
  fix m : nat  fix P : 1..m -> distribution  fix f : real -> point -> real  fix a, b : real -> real  fix t >= 0
  draw X ~ [P(i) for i in 1..m]
  let C = sum(i in 1..m : (b(i) - a(i))^2)
  assume C > 0, forall i in 1..m, z : point: a(i) <= f(i, z) <= b(i)
  show Pr(sum(i in 1..m : f(i, X[i]) - E(f(i, X[i]))) >= t) <= exp(-2*t^2/C)

theorem hoeffding_of_numbers
  fix m : nat  fix p : 1..m -> real  fix t >= 0
  assume m >= 1, forall i in 1..m: 0 <= p(i) <= 1
  draw X ~ [bernoulli(p(i)) for i in 1..m]
  show Pr(mean(x in X : x) - mean(i in 1..m : p(i)) >= t) <= exp(-2*m*t^2)

theorem chernoff
  fix m : nat  fix D : distribution  draw S ~ D^m  fix f : point -> real  fix q : real
  let mu = E[x ~ D](f(x))
  assume forall x: 0 <= f(x) <= 1
  assume m >= 1, 0 < mu <= q <= 1, mu < 1
  show Pr(mean(x in S : f(x)) >= q) <= exp(-m*kl(q, mu))

theorem bernstein
  fix m : nat  fix D : distribution  draw S ~ D^m  draw x ~ D  fix f : point -> real  fix b, t, v > 0
  assume |f(x) - E[x](f(x))| <= b, Var[x](f(x)) <= v, Var[z ~ D](f(z)) <= v
  show Pr[S](mean(z in S : f(z)) - E(f(x)) >= t) <= exp(-m*t^2/(2*v + 2*b*t/3))

theorem azuma
  fix m : nat  fix D : distribution  draw S ~ D^m  fix d : real -> sample -> real  fix c : real -> real  fix t >= 0
  let past(R, i) = [R[j] for j in 1..i]
  assume forall i in 1..m: E[z ~ D](d(i, past(replace(S, i, z), i))) = 0 and abs(d(i, past(S, i))) <= c(i)
  show Pr(sum(i in 1..m : d(i, past(S, i))) >= t) <= exp(-t^2/(2*sum(i in 1..m : c(i)^2)))

theorem mcdiarmid
  fix m : nat  fix D : distribution  draw S ~ D^m  fix g : sample -> real  fix c : real -> real  fix t >= 0
  assume forall i in 1..m, z: |g(replace(S, i, z)) - g(S)| <= c(i)
  show Pr(g(S) - E[g(S)] >= t) <= exp(-2*t^2/sum(i in 1..m : c(i)^2))

theorem ville
  fix m : nat  fix D : distribution  draw S ~ D^m  fix f : real -> point -> real  fix delta > 0
  let M(0) = 1, M(t + 1) = M(t)*f(M(t), S[t + 1])
  assume forall c : real: E[z ~ D](f(c, z)) <= 1
  show Pr(forall i in 0..m: M(i) < 1/delta) >= 1 - delta and Pr(max(i in 0..m : M(i)) >= 1/delta) <= delta

theorem binomial_law
  fix m, k : nat  fix D : distribution  draw S ~ D^m  fix A : set
  show Pr(hits(S, A) < k) = binomial_tail(m, D(A), k)

theorem test_set
  fix m : nat  fix D : distribution on (T * bool)  draw S ~ D^m  fix h : T -> bool  fix delta > 0
  let wrong = {z : h(first(z)) != second(z)}
  show Pr(binomial_tail(m, D(wrong), hits(S, wrong) + 1) > delta) >= 1 - delta

theorem betting
  fix m, k : nat  fix D : distribution  draw S ~ D^m  fix f : point -> real  fix w, l : 1..k -> real  fix delta > 0
  show Pr(sum(j in 1..k : w(j)*prod(i in 1..m : 1 + l(j)*(E[x ~ D](f(x)) - f(S[i])))) < 1/delta) >= 1 - delta

theorem conformal
  fix m : nat  fix D : distribution  draw S ~ D^m, x ~ D  fix f : point -> real  fix k in 1..m
  show Pr(|{i in 1..m : f(S[i]) < f(x)}| < k) = Pr(hits(S, {z : f(z) < f(x)}) < k) >= k/(m + 1)

theorem tolerance
  fix m : nat  fix D : distribution  draw S ~ D^m  fix f : point -> real  fix k in 1..m  fix eps > 0
  let q = max(x in {x in S : hits(S, {z : f(z) >= f(x)}) >= k} : f(x))
  show Pr(D({z : f(z) > q}) > eps) <= binomial_tail(m, eps, k)

theorem boxes
  fix c : set  fix m, d : nat  fix D : distribution on real^d  draw S ~ D^m  fix lo, hi : real^d  fix eps > 0
  assume c = {p : forall j in 1..d: lo[j] <= p[j] <= hi[j]}
  let h = {p : S meets c and forall j in 1..d: min(q in S inter c : q[j]) <= p[j] <= max(q in S inter c : q[j])}
  show Pr(D(h xor c) > eps) <= binomial_tail(m, eps, 2*d)

theorem massart
  fix m : nat  fix A : finite set of real^m  fix r >= 0  draw s ~ signs^m
  assume A != {}, forall a in A: norm(a) <= r
  show E(max(a in A : sum(i in 1..m : s[i]*a[i]))) <= r*sqrt(2*ln(|A|))

define rademacher(F, R) = E[s ~ signs^length(R)](sup(f in F : mean(i in 1..length(R) : s[i]*f(R[i]))))

theorem symmetrisation
  fix m : nat  fix D : distribution  draw S ~ D^m, V ~ D^m, s ~ signs^m  fix F : set of (point -> real)
  show E(sup(f in F : E[V](mean(x in V : f(x))) - mean(x in S : f(x))))
    <= E[S ~ D^m, V ~ D^m](sup(f in F : mean(x in V : f(x)) - mean(x in S : f(x))))
    <= 2*E[S, s](sup(f in F : sum(i in 1..m : s[i]*f(S[i]))/m))

theorem rademacher_bound
  fix m : nat  fix D : distribution  draw S ~ D^m  fix F : set of (point -> real)  fix delta > 0
  assume forall f in F, x : point: 0 <= f(x) <= 1
  show Pr(forall f in F: E[x ~ D](f(x)) <= mean(x in S : f(x)) + 2*E(rademacher(F, S)) + sqrt(ln(1/delta)/(2*m)))
    >= 1 - delta

theorem contraction
  fix S : sample  fix F : set of (point -> real)  fix phi : real -> real  fix L >= 0
  assume forall a, b: |phi(a) - phi(b)| <= L*|a - b|
  show rademacher({(x -> phi(f(x))) : f in F}, S) <= L*rademacher(F, S)

define ball(d, B) = {w in real^d : norm(w) <= B}

theorem linear_features
  fix m, d : nat  fix D : distribution  draw S ~ D^m, s ~ signs^m  fix phi : point -> real^d  fix B, R > 0
  assume forall x: norm(phi(x)) <= R
  show E[s](sup(w in ball(d, B) : dot(w, sum(i in 1..m : s[i]*phi(S[i]))/m))) <= B*R/sqrt(m)

theorem linear_points
  fix d : nat  fix S : sequence of real^d  fix B, R > 0
  assume forall x in S: norm(x) <= R
  show rademacher({fun(x in real^d : dot(w, x)) : w in ball(d, B)}, S) <= B*R/sqrt(length(S))

theorem linear_labelled
  fix m, d : nat  fix D : distribution on (real^d * real)  draw S ~ D^m  fix w : real^d
  show norm(mean(z in S : second(z)*first(z)) - E[z ~ D](second(z)*first(z))) >= 0

theorem agnostic_vc
  fix m, d : nat  fix D : distribution on (T * bool)  draw S ~ D^m  fix H : set of (T -> bool)  fix delta > 0
  let err(h) = Pr[z ~ D](h(first(z)) != second(z))
  let emp(h) = mean(z in S : if h(first(z)) = second(z) then 0 else 1)
  show Pr(forall h in H: err(h) <= emp(h) + sqrt(2*d*ln(e*m/d)/m) + sqrt(ln(1/delta)/(2*m))) >= 1 - delta

theorem pac_bayes
  fix m : nat  fix D : distribution  draw S ~ D^m  fix F : finite set of (point -> real)  fix p : F -> real
  fix l, delta > 0
  let gap(f) = E[x ~ D](f(x)) - mean(x in S : f(x))
  show Pr(forall q : F -> real: (forall f in F: q(f) > 0) and sum(f in F : q(f)) = 1 implies
    E[f ~ weighted(g in F : q(g))](gap(f)) <= l/(8*m) + (sum(f in F : q(f)*ln(q(f)/p(f))) + ln(1/delta))/l) >= 1 - delta

theorem stability
  fix m : nat  fix D : distribution  draw S ~ D^m  fix A : sample -> U  fix loss : U -> point -> real  fix b, delta > 0
  assume forall i in 1..m, z, x : point: |loss(A(S), x) - loss(A(replace(S, i, z)), x)| <= b
  show Pr(E[x ~ D](loss(A(S), x)) <= mean(x in S : loss(A(S), x)) + b + (2*m*b + 1)*sqrt(ln(1/delta)/(2*m)))
    >= 1 - delta

theorem halving
  fix n : nat  fix H : finite class  fix c in H  fix x : real -> point
  let C(0) = H, C(t + 1) = {h in C(t) : h(x(t + 1)) = c(x(t + 1))}
  let vote(t) = 2*|{h in C(t - 1) : x(t) in h}| > |C(t - 1)|
  show |{t in 1..n : vote(t) != (x(t) in c)}| <= \log_{2}(|H|) = log(|H|, 2)

theorem perceptron_with_bias
  fix n, d : nat  fix x : 1..n -> real^d  fix y : 1..n -> {-1, 1}
  let w(0) = (0, 0), w(t + 1) = if y(t + 1)*(dot(first(w(t)), x(t + 1)) + second(w(t))) <= 0
    then (first(w(t)) + y(t + 1)*x(t + 1), second(w(t)) + y(t + 1)) else w(t)
  show norm(first(w(n)))^2 >= 0

theorem perceptron_in_the_plane
  fix n : nat  fix x : real -> real^2  fix y : real -> real  fix u : real^2
  let w(0) = 0, w(t + 1) = w(t) + (if y(t + 1)*dot(w(t), x(t + 1)) <= 0 then y(t + 1)*x(t + 1) else 0)
  show dot(u, w(n)) <= norm(u)*norm(w(n))

theorem hedge
  fix N, T : nat  fix l : real -> real -> real  fix h > 0
  let p(t) = weighted(i in 1..N : exp(-h*sum(s in 1..t - 1 : l(s, i))))
  draw I ~ [p(t) for t in 1..T]
  show E(sum(t in 1..T : l(t, I[t]))) - min(i in 1..N : sum(t in 1..T : l(t, i))) <= ln(N)/h + h*T/8

define descent(0, h, v) = 0, descent(t + 1, h, v) = descent(t, h, v) - h*v(t + 1)

theorem gradient_descent
  fix T, d : nat  fix v : real -> real^d  fix u : real^d  fix h, G, B > 0
  assume norm(u) <= B, forall t in 1..T: norm(v(t)) <= G
  show sum(t in 1..T : dot(descent(t - 1, h, v) - u, v(t))) <= B^2/(2*h) + h*G^2*T/2

theorem gradient_of_a_function
  fix T, d : nat  fix grad : real^d -> real^d  fix f : real^d -> real  fix u : real^d  fix h > 0
  assume forall a, b in real^d: f(b) >= f(a) + dot(grad(a), b - a)
  let w(0) = 0, w(t + 1) = w(t) - h*grad(w(t))
  show f(mean(t in 0..T : w(t))) - f(u) <= mean(t in 0..T : dot(w(t) - u, grad(w(t))))

theorem adaboost
  fix m, T : nat  fix y : real -> real  fix h : real -> real -> real  fix a : real -> real  fix g >= 0
  let p(0, i) = 1/m,
    p(t + 1, i) = p(t, i)*exp(-a(t + 1)*y(i)*h(t + 1, i))/sum(j in 1..m : p(t, j)*exp(-a(t + 1)*y(j)*h(t + 1, j)))
  let err(t) = sum(i in {i in 1..m : h(t, i) != y(i)} : p(t - 1, i))
  assume forall t in 1..T: 0 < err(t) <= 1/2 - g and a(t) = ln((1 - err(t))/err(t))/2
  show |{i in 1..m : y(i)*sum(t in 1..T : a(t)*h(t, i)) <= 0}|/m <= exp(-2*g^2*T)
