# The laws of probability that are not axioms.
import "samples.pac"
import "../lemmas/tails.pac"

lemma measure.range
  fix D : distribution on T
  fix A : set of T
  show 0 <= D(A) <= 1
proof
  have 0 <= D(A)
  have D(A) <= 1
qed

lemma finite_union
  fix D : distribution on T
  fix H : set of U
  fix E : U -> set of T
  fix b : real
  assume finite(H), forall g in H: D(E(g)) <= b
  let joined(G : set of U) = {p : T : exists g in G: p in E(g)}
  show D(joined(H)) <= |H|*b
proof
  let P = {G : set of U : finite(G) and (G subset H implies D(joined(G)) <= |G|*b)}
  have forall G : set of U: finite(G) and (forall g in G: G minus {g} in P) implies G in P
  proof
    take any G : set of U
    suppose finite(G) and (forall g in G: G minus {g} in P)
    case not G subset H
    end
    case not exists g : U: g in G
      have |G| = 0
      have |G|*b = 0*b
      have D(joined(G)) <= 0
    end
    case G subset H and exists g : U: g in G
      obtain g : U with g in G
      let rest = G minus {g}
      have finite(rest) and |rest| = |G| - 1
      have |rest|*b = (|G| - 1)*b
      have rest in P and rest subset H
      have D(E(g)) <= b
      have cover: joined(G) subset joined(rest) union E(g)
      proof
        take any p in joined(G)
        obtain h in G with p in E(h)
        have h = g implies p in E(g)
        have h != g implies p in joined(rest)
      qed
      have D(joined(G)) <= D(joined(rest)) + D(E(g))
    end
  qed
  have H in P by by_members
qed

lemma finite_union.null
  fix D : distribution on T
  fix H : set of U
  fix E : U -> set of T
  fix b : real
  fix c : U
  assume finite(H), c in H, D(E(c)) <= 0, forall g in H: D(E(g)) <= b
  let joined(G : set of U) = {p : T : exists g in G: p in E(g)}
  show D(joined(H)) <= (|H| - 1)*b
proof
  let rest = H minus {c}
  have finite(rest) and |rest| = |H| - 1
  have |rest|*b = (|H| - 1)*b
  have D(joined(rest)) <= |rest|*b
  have cover: joined(H) subset joined(rest) union E(c)
  proof
    take any p in joined(H)
    obtain h in H with p in E(h)
    have h = c implies p in E(c)
    have h != c implies p in joined(rest)
  qed
  have D(joined(H)) <= D(joined(rest)) + D(E(c))
qed

define indicator(A : set of T, x : T) = if x in A then 1 else 0

lemma indicator_is_bounded
  fix A : set of T
  show bounded(fun(x in T : indicator(A, x)))
  rule backward
proof
  have bounded(fun(x in T : indicator(A, x))) by bounded.between
qed

lemma bounded_under_any_law
  fix D : distribution on T
  fix f : T -> real
  assume bounded(f)
  show bounded_under(D, f)
  rule backward
proof
  obtain u : real with forall x : T: abs(f(x)) <= u
  have bounded(x in T : f(x)) by bounded_on.definition
  have D({x : T : true}) = 1
  have exists A : set of T: D(A) = 1 and bounded(x in A : f(x))
  have bounded_under(D, f) by bounded_under.definition
qed

lemma chance_is_bounded
  fix D : distribution on U
  fix A : T -> set of U
  show bounded(fun(x in T : D(A(x))))
  rule backward
proof
  have bounded(fun(x in T : D(A(x)))) by bounded.between
qed

lemma independence
  fix D : distribution on T
  fix m, n, i : real
  fix A : set of sequence of T
  assume integer(m), n = m + 1, integer(i), 1 <= i, i <= n
  let chance(S : sequence of T) = D({p : T : insert(S, i, p) in A})
  show (D^n)(A) = E[S ~ D^m](chance(S))
proof
  have integer(m + 1)
  have integer(n)
  have (D^n)(A) = E[S ~ D^m](chance(S)) by draws.definition, independence.laws
qed

lemma mean_of_a_mixture
  fix D : distribution on T
  fix A, B : set of T
  fix a, b : real
  assume 0 <= a, 0 <= b
  let mix(x : T) = a*indicator(A, x) + b*indicator(B, x)
  show bounded(mix) and E[x ~ D](mix(x)) = a*D(A) + b*D(B)
  rule backward
proof
  let f(x : T) = indicator(A, x)
  let g(x : T) = indicator(B, x)
  have bounded(f)
  have bounded(g)
  have forall x : T: 0 <= mix(x) <= a + b
  proof
    take any x : T
    have 0 <= f(x) <= 1
    have 0 <= g(x) <= 1
    have 0 <= a*f(x) <= a
    have 0 <= b*g(x) <= b
  qed
  have bounded(mix)
  have E[x ~ D](mix(x)) = a*E[x ~ D](f(x)) + b*E[x ~ D](g(x)) by expect.linear
  have E[x ~ D](f(x)) = D(A) by expect.indicator
  have E[x ~ D](g(x)) = D(B) by expect.indicator
  have a*E[x ~ D](f(x)) = a*D(A)
  have b*E[x ~ D](g(x)) = b*D(B)
qed

# Off A, where the mass is 0, a large enough constant makes up the difference.
lemma expect.monotone
  fix D : distribution on T
  fix A : set of T
  fix f, g : T -> real
  assume bounded(f), bounded(g), D(A) = 1, forall p in A: f(p) <= g(p)
  show E[p ~ D](f(p)) <= E[p ~ D](g(p))
proof
  obtain u : real with small_f: forall x : T: abs(f(x)) <= u
  obtain v : real with small_g: forall x : T: abs(g(x)) <= v
  let outside = {p : T : p not in A}
  let off(p : T) = indicator(outside, p)
  let gain(p : T) = 1*g(p) + -1*f(p)
  let total(p : T) = 1*gain(p) + (u + v)*off(p)
  have forall p : T: -u <= f(p) <= u
  have forall p : T: -v <= g(p) <= v
  have bounded(gain)
  have bounded(off)
  have forall p : T: 0 <= total(p) <= 2*(u + v)
  proof
    take any p : T
    have -u <= f(p) <= u
    have -v <= g(p) <= v
    case p in A
      have (u + v)*off(p) = (u + v)*0
    end
    case p not in A
      have (u + v)*off(p) = (u + v)*1
    end
  qed
  have bounded(total)
  have 0 <= E[p ~ D](total(p)) by expect.range
  have E[p ~ D](off(p)) = D(outside)
  have D(outside) = 0
  have (u + v)*E[p ~ D](off(p)) = (u + v)*0
  have E[p ~ D](total(p)) = E[p ~ D](gain(p)) by expect.linear
  have E[p ~ D](gain(p)) = E[p ~ D](g(p)) - E[p ~ D](f(p)) by expect.linear
qed

lemma one_factor_more
  fix a : real
  fix n : nat
  assume 0 <= a, 1 <= n
  show a^n = a*a^(n - 1)
proof
  have integer(n - 1)
  case 0 < a
    have a^n = a*a^(n - 1)
  end
  case a = 0
    have a^n = 0
    have a*a^(n - 1) = 0*a^(n - 1)
  end
qed

lemma miss
  fix D : distribution on T
  fix m : nat
  fix A : set of T
  let missing = {S : sequence of T : S misses A}
  let chance(n) = Pr[S ~ D^n](S misses A)
  show chance(m) = (1 - D(A))^m
proof
  let q = 1 - D(A)
  let given(R : sequence of T) = D({p : T : insert(R, 1, p) misses A})
  let mix(R : sequence of T) = q*indicator(missing, R) + 0*indicator(missing, R)
  have 0 <= q
  have forall R : sequence of T: given(R) = mix(R)
  proof
    take any R : sequence of T
    have 0 <= length(R)
    have split: forall p : T: insert(R, 1, p) misses A iff R misses A and p not in A
    proof
      take any p : T
      have forall x : T: x in insert(R, 1, p) iff x in R or x = p by insert
    qed
    case R misses A
      have given(R) = q
      have q*indicator(missing, R) = q*1
    end
    case R meets A
      have given(R) = 0
      have q*indicator(missing, R) = q*0
    end
  qed
  have mix = given
  have all: forall n : nat: chance(n) = q^n
  proof
    induction on n
    case n = 0
      have none: forall S : sequence of T: length(S) = n implies S misses A
      proof
        take any S : sequence of T with length(S) = n
        suppose S meets A
        obtain p in S with p in A
        have 1 <= length(S)
      qed
      have chance(n) = 1
      have q^n = 1
    end
    case n >= 1
      let law = D^(n - 1)
      have integer(n - 1)
      have chance(n - 1) = q^(n - 1)
      have bounded(mix) and E[R ~ law](mix(R)) = q*chance(n - 1)
      have bounded(given) and E[R ~ law](given(R)) = q*chance(n - 1)
      have chance(n) = E[R ~ law](given(R)) by independence
      have q*chance(n - 1) = q*q^(n - 1)
      have q^n = q*q^(n - 1)
    end
  qed
  have chance(m) = q^m
qed

# The last draw lies in C or does not, whatever the others are.
lemma by_the_last_draw
  fix D : distribution on T
  fix n : nat
  fix C : set of T
  fix A, Inside, Outside : set of sequence of T
  assume 1 <= n
  assume forall R : sequence of T: length(R) = n - 1 implies forall p : T:
    insert(R, n, p) in A implies (p in C and R in Inside) or (p not in C and R in Outside)
  let law = D^(n - 1)
  show (D^n)(A) <= D(C)*law(Inside) + (1 - D(C))*law(Outside)
proof
  let sized = {R : sequence of T : length(R) = n - 1}
  let given(R : sequence of T) = D({p : T : insert(R, n, p) in A})
  let mix(R : sequence of T) = D(C)*indicator(Inside, R) + (1 - D(C))*indicator(Outside, R)
  have integer(n - 1)
  have forall R in sized: given(R) <= mix(R)
  proof
    take any R in sized
    have cover: forall p : T: insert(R, n, p) in A implies (p in C and R in Inside) or (p not in C and R in Outside)
    let a = indicator(Inside, R)
    let b = indicator(Outside, R)
    have given(R) <= (if R in Inside then D(C) else 0) + (if R in Outside then 1 - D(C) else 0)
    proof
      have R in Inside and R not in Outside implies given(R) <= D(C)
      have R not in Inside and R in Outside implies given(R) <= 1 - D(C)
      have R not in Inside and R not in Outside implies given(R) <= 0
    qed
    have D(C)*a = (if R in Inside then D(C) else 0)
    have (1 - D(C))*b = (if R in Outside then 1 - D(C) else 0)
  qed
  have bounded(mix) and E[R ~ law](mix(R)) = D(C)*law(Inside) + (1 - D(C))*law(Outside)
  have law(sized) = 1
  have E[R ~ law](given(R)) <= E[R ~ law](mix(R)) by expect.monotone(A = sized)
  have (D^n)(A) = E[R ~ law](given(R)) by independence
qed

lemma one_place_more
  fix R : sequence of T
  fix A : set of T
  fix p : T
  fix n : nat
  assume length(R) = n - 1
  let W = insert(R, n, p)
  show finite(places(R, A)) and finite(places(W, A)) and |places(W, A)| <= |places(R, A)| + indicator(A, p)
proof
  have 0 <= length(R)
  have finite(places(R, A))
  have finite(places(W, A))
  have length(W) = n and W[n] = p by inserted_entries
  have old: forall i in places(W, A): i in places(R, A) or (i = n and p in A)
  proof
    take any i in places(W, A)
    case i = n
    end
    case i < n
      have i + 1 <= n
      have W[i] = R[i]
    end
  qed
  case p in A
    let more = places(R, A) union {n}
    have finite(more) and |more| = |places(R, A)| + 1 by one_member_more
    have |places(W, A)| <= |more|
  end
  case p not in A
    have |places(W, A)| <= |places(R, A)|
  end
qed

# Markov's inequality for exp(s hits), whose mean is q^n, one draw at a time.
lemma exponential_moment
  fix D : distribution on T
  fix A : set of T
  fix s : real
  assume 0 <= s, forall R : sequence of T: finite(places(R, A))
  let tail(t) = {R : sequence of T : t <= s*|places(R, A)|}
  let q = 1 - D(A) + D(A)*exp(s)
  show 0 < q and forall n : nat: forall t : real: (D^n)(tail(t)) <= exp(n*ln(q) - t)
proof
  have 0 <= D(A) <= 1
  have 1 <= exp(s)
  have 0 < q
  have forall n : nat: forall t : real: (D^n)(tail(t)) <= exp(n*ln(q) - t)
  proof
    induction on n
    take any t : real
    case n = 0 and 0 < t
      have none: forall R : sequence of T: length(R) = n implies R not in tail(t)
      proof
        take any R : sequence of T with length(R) = n
        have |places(R, A)| = 0
        have s*|places(R, A)| = s*0
      qed
      have (D^n)(tail(t)) <= 0
      have 0 < exp(n*ln(q) - t)
    end
    case n = 0 and t <= 0
      have n*ln(q) = 0*ln(q)
      have (D^n)(tail(t)) <= 1 <= exp(n*ln(q) - t)
    end
    case n >= 1
      let law = D^(n - 1)
      let x = (n - 1)*ln(q) - t
      have integer(n - 1)
      have earlier: forall u : real: law(tail(u)) <= exp((n - 1)*ln(q) - u)
      have forall R : sequence of T: length(R) = n - 1 implies forall p : T:
        insert(R, n, p) in tail(t) implies (p in A and R in tail(t - s)) or (p not in A and R in tail(t))
      proof
        take any R : sequence of T with length(R) = n - 1
        take any p : T
        let old = |places(R, A)|
        let new = |places(insert(R, n, p), A)|
        have new <= old + indicator(A, p) by one_place_more
        case p in A
          have new <= old + 1
          have s*new <= s*(old + 1)
        end
        case p not in A
          have new <= old
          have s*new <= s*old
        end
      qed
      have (D^n)(tail(t)) <= D(A)*law(tail(t - s)) + (1 - D(A))*law(tail(t)) by by_the_last_draw
      have 0 < exp(s) and ln(exp(s)) = s
      have exp((n - 1)*ln(q) - (t - s)) = exp(s)*exp(x)
      have law(tail(t - s)) <= exp((n - 1)*ln(q) - (t - s))
      have law(tail(t - s)) <= exp(s)*exp(x)
      have D(A)*law(tail(t - s)) <= D(A)*(exp(s)*exp(x))
      have law(tail(t)) <= exp(x)
      have (1 - D(A))*law(tail(t)) <= (1 - D(A))*exp(x)
      have exp(n*ln(q) - t) = q*exp(x)
    end
  qed
qed

lemma hoeffding.above
  fix D : distribution on T
  fix m : real
  fix A : set of T
  fix t : real
  assume integer(m), 1 <= m, 0 <= t
  show Pr[S ~ D^m](t <= freq(S, A) - D(A)) <= exp(-2*m*t^2)
proof
  let q = 1 - D(A) + D(A)*exp(4*t)
  let level = 4*t*m*(D(A) + t)
  let tail = {R : sequence of T : level <= 4*t*|places(R, A)|}
  have forall R : sequence of T: finite(places(R, A))
  proof
    take any R : sequence of T
    have finite(places(R, A))
  qed
  have moment: 0 < q and forall n : nat: forall u : real:
    Pr[R ~ D^n](u <= 4*t*|places(R, A)|) <= exp(n*ln(q) - u) by exponential_moment
  have (D^m)(tail) <= exp(m*ln(q) - level)
  have far: forall S : sequence of T: length(S) = m implies t <= freq(S, A) - D(A) implies S in tail
  proof
    take any S : sequence of T with length(S) = m
    suppose t <= freq(S, A) - D(A)
    have length(S)*freq(S, A) = |places(S, A)| by empirical.places
    have length(S)*freq(S, A) = m*freq(S, A)
    have m*(D(A) + t) <= m*freq(S, A)
    have m*(D(A) + t) <= |places(S, A)|
    have level <= 4*t*|places(S, A)|
  qed
  have Pr[S ~ D^m](t <= freq(S, A) - D(A)) <= (D^m)(tail)
  have 0 <= D(A) <= 1
  have ln(q) <= D(A)*(4*t) + (4*t)^2/8
  have m*ln(q) <= m*(D(A)*(4*t) + (4*t)^2/8)
  have m*ln(q) - level <= -2*m*t^2
  have exp(m*ln(q) - level) <= exp(-2*m*t^2)
qed

lemma hoeffding.below
  fix D : distribution on T
  fix m : real
  fix A : set of T
  fix t : real
  assume integer(m), 1 <= m, 0 <= t
  show Pr[S ~ D^m](t <= D(A) - freq(S, A)) <= exp(-2*m*t^2)
proof
  let B = {p : T : p not in A}
  have D(B) = 1 - D(A)
  have far: forall S : sequence of T: length(S) = m implies t <= D(A) - freq(S, A) implies t <= freq(S, B) - D(B)
  proof
    take any S : sequence of T with length(S) = m
    have freq(S, B) = 1 - freq(S, A)
  qed
  have Pr[S ~ D^m](t <= D(A) - freq(S, A)) <= Pr[S ~ D^m](t <= freq(S, B) - D(B))
  have Pr[S ~ D^m](t <= freq(S, B) - D(B)) <= exp(-2*m*t^2)
qed
