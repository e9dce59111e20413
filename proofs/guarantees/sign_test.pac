# The exact sign test. Given that n draws lie in one of two disjoint sets, the number in the first is binomial.
import "../rules/counts.pac"

# Of the draws on which just one of two models errs, those of the first are too few for a fair coin.
define too_few(only_first, only_second, level) = binomial_tail(only_first + only_second, 1/2, only_first + 1) <= level

define counts_chance(D : distribution, A : set, B : set, m, n, k) =
  Pr[S ~ D^m](hits(S, A) + hits(S, B) = n and hits(S, A) < k)

lemma chance_by_three_parts
  fix D : distribution   fix A, B, C : set   fix x, y, z : real
  assume A misses B
  assume forall p : point: (if p in C then 1 else 0) = (if p in A then x else if p in B then y else z)
  show D(C) = D(A)*x + D(B)*y + (1 - D(A) - D(B))*z
proof
  let split(p : point) = (if p in A then 1 else 0)*(x - z) + (if p in B then 1 else 0)*(y - z) + z
  have forall p : point: (if p in C then 1 else 0) = split(p)
  have D(C) = E[p ~ D](if p in C then 1 else 0) = E[p ~ D](split(p)) = D(A)*(x - z) + D(B)*(y - z) + z
qed

lemma counts_chance_by_the_last_draw
  fix D : distribution   fix A, B : set   fix m : nat   fix n, k : real
  assume m >= 1 and A misses B
  let before(i, j) = counts_chance(D, A, B, m - 1, i, j)
  show counts_chance(D, A, B, m, n, k)
    = D(A)*before(n - 1, k - 1) + D(B)*before(n - 1, k) + (1 - D(A) - D(B))*before(n, k)
proof
  let holds(R : sample, i, j) = hits(R, A) + hits(R, B) = i and hits(R, A) < j
  let mark(R : sample, i, j) = if holds(R, i, j) then 1 else 0
  let mixed(R : sample) = D(A)*mark(R, n - 1, k - 1) + D(B)*mark(R, n - 1, k) + (1 - D(A) - D(B))*mark(R, n, k)
  let next(R : sample) = Pr[p ~ D](holds(insert(R, m, p), n, k))
  have forall R : sample: length(R) = m - 1 implies next(R) = mixed(R)
  proof
    take any R : sample with length(R) = m - 1
    have forall p : point: mark(insert(R, m, p), n, k)
      = (if p in A then mark(R, n - 1, k - 1) else if p in B then mark(R, n - 1, k) else mark(R, n, k))
    proof
      take any p : point
      have hits(insert(R, m, p), A) = hits(R, A) + (if p in A then 1 else 0) by hits_with_one_more
      have hits(insert(R, m, p), B) = hits(R, B) + (if p in B then 1 else 0) by hits_with_one_more
      have p not in A or p not in B
    qed
    have next(R) = mixed(R)
      by chance_by_three_parts(A = A, B = B, x = mark(R, n - 1, k - 1), y = mark(R, n - 1, k), z = mark(R, n, k))
  qed
  have counts_chance(D, A, B, m, n, k) = E[R ~ D^(m - 1)](next(R)) by independence
  have E[R ~ D^(m - 1)](next(R)) = E[R ~ D^(m - 1)](mixed(R))
    = D(A)*before(n - 1, k - 1) + D(B)*before(n - 1, k) + (1 - D(A) - D(B))*before(n, k)
qed

lemma mixed_tails
  fix p, q, t, x, y, z, u, v, a, b, c : real
  assume t*(p + q) = p and z = (1 - t)*y + t*x and a = x*u and b = y*u and c = z*v
  show p*a + q*b + (1 - p - q)*c = z*(p*u + q*u + (1 - p - q)*v)
proof
  have t*(p + q)*(x - y) = p*(x - y)
  have (p + q)*z = (p + q)*((1 - t)*y + t*x)
  have p*x + q*y = (p + q)*z
  have (p*x + q*y)*u = (p + q)*z*u
  have p*a = p*x*u and q*b = q*y*u and (1 - p - q)*c = (1 - p - q)*z*v
qed

lemma binomial_given_the_total
  fix D : distribution   fix A, B : set   fix t : real
  assume A misses B and t*(D(A) + D(B)) = D(A)
  let chance(m, n, k) = counts_chance(D, A, B, m, n, k)
  show forall m, n, k : nat: chance(m, n, k) = binomial_tail(n, t, k)*chance(m, n, n + 1)
proof
  induction on m
  take any n, k : nat
  case k = 0
    have chance(m, n, k) = 0
  end
  case k > n
    have chance(m, n, k) = chance(m, n, n + 1)
  end
  case 1 <= k <= n and m = 0
    have forall S : sample: length(S) = m implies hits(S, A) + hits(S, B) != n
    have chance(m, n, k) = 0 and chance(m, n, n + 1) = 0
  end
  case 1 <= k <= n and m >= 1
    let before(i, j) = chance(m - 1, i, j)
    let tail(i, j) = binomial_tail(i, t, j)
    let fewer = before(n - 1, n)
    let same = before(n, n + 1)
    let rest = 1 - D(A) - D(B)
    have chance(m, n, k) = D(A)*before(n - 1, k - 1) + D(B)*before(n - 1, k) + rest*before(n, k)
      by counts_chance_by_the_last_draw
    have chance(m, n, n + 1) = D(A)*fewer + D(B)*before(n - 1, n + 1) + rest*same
      by counts_chance_by_the_last_draw
    have before(n - 1, n + 1) = fewer
    have before(n - 1, k - 1) = tail(n - 1, k - 1)*fewer
    have before(n - 1, k) = tail(n - 1, k)*fewer
    have before(n, k) = tail(n, k)*same
    have tail(n, k) = (1 - t)*tail(n - 1, k) + t*tail(n - 1, k - 1)
    have chance(m, n, n + 1) = D(A)*fewer + D(B)*fewer + rest*same
    have D(A)*before(n - 1, k - 1) + D(B)*before(n - 1, k) + rest*before(n, k)
      = tail(n, k)*(D(A)*fewer + D(B)*fewer + rest*same)
      by mixed_tails(t = t, x = tail(n - 1, k - 1), y = tail(n - 1, k))
    have tail(n, k)*(D(A)*fewer + D(B)*fewer + rest*same) = tail(n, k)*chance(m, n, n + 1)
  end
qed

lemma sign_test_at_a_total
  fix level : real   fix m, n : nat   fix D : distribution   fix A, B : set
  draw S ~ D^m
  assume 0 < level < 1 and A misses B and D(A) >= D(B)
  let total = hits(S, A) + hits(S, B)
  show Pr(total = n and too_few(hits(S, A), hits(S, B), level)) <= level*Pr(total = n)
  rule backward
proof
  have exists t : real: 1/2 <= t <= 1 and t*(D(A) + D(B)) = D(A)
  proof
    case D(A) = 0
      have exists t : real: 1/2 <= t <= 1 and t*(D(A) + D(B)) = D(A) by taking 1
    end
    case D(A) > 0
      have exists t : real: 1/2 <= t <= 1 and t*(D(A) + D(B)) = D(A) by taking D(A)/(D(A) + D(B))
    end
  qed
  obtain t with 1/2 <= t <= 1 and t*(D(A) + D(B)) = D(A)
  obtain k : nat with binomial_tail(n, 1/2, k) <= level < binomial_tail(n, 1/2, k + 1)
  have hits(S, A) >= k implies binomial_tail(n, 1/2, k + 1) <= binomial_tail(n, 1/2, hits(S, A) + 1)
  have total = n and too_few(hits(S, A), hits(S, B), level) implies hits(S, A) < k
  have binomial_tail(n, t, k) <= binomial_tail(n, 1/2, k)
  have counts_chance(D, A, B, m, n, k) = binomial_tail(n, t, k)*counts_chance(D, A, B, m, n, n + 1)
    by binomial_given_the_total(t = t)
  have counts_chance(D, A, B, m, n, n + 1) = Pr(total = n)
  have Pr(total = n and too_few(hits(S, A), hits(S, B), level)) <= counts_chance(D, A, B, m, n, k)
    <= level*Pr(total = n)
qed

lemma sign_test_of_disjoint_sets
  fix level : real   fix m : nat   fix D : distribution   fix A, B : set
  draw S ~ D^m
  assume 0 < level < 1 and A misses B and D(A) >= D(B)
  let rejects = too_few(hits(S, A), hits(S, B), level)
  show Pr(rejects) <= level
  rule backward
proof
  let total = hits(S, A) + hits(S, B)
  have forall n : nat: Pr(total < n and rejects) <= level*Pr(total < n)
  proof
    induction on n
    case n = 0
      have Pr(total < n and rejects) = 0 = Pr(total < n)
    end
    case n >= 1
      have Pr(total < n - 1 and rejects) <= level*Pr(total < n - 1)
      have Pr(total = n - 1 and rejects) <= level*Pr(total = n - 1)
      have Pr(total < n and rejects) <= Pr(total < n - 1 and rejects) + Pr(total = n - 1 and rejects)
      have Pr(total < n) = Pr(total < n - 1) + Pr(total = n - 1)
    end
  qed
  have total < 2*m + 1
  have Pr(rejects) <= Pr(total < 2*m + 1 and rejects) <= level*Pr(total < 2*m + 1) <= level
qed

# The sign test seldom favours the model that errs on A, unless it is better than the one that errs on B.
theorem sign_test
  fix level : real   fix m : nat   fix D : distribution   fix A, B : set
  draw S ~ D^m
  assume 0 < level < 1
  let rejects = too_few(hits(S, A minus B), hits(S, B minus A), level)
  show Pr(rejects and D(A) >= D(B)) <= level
  rule backward
proof
  case D(A) < D(B)
    have Pr(rejects and D(A) >= D(B)) = 0
  end
  case D(A) >= D(B)
    have D(A minus B) >= D(B minus A)
    have Pr(rejects) <= level
  end
qed

# What `pacproof compare` promises of errors. `side` is -1 if it names the first model, 1 if the second, and else 0.
theorem better_model
  fix delta, level, side : real   fix m, only_first, only_second : nat   fix D : distribution   fix A, B : set
  let names(i, j) = (side < 0 implies too_few(i, j, level)) and (side > 0 implies too_few(j, i, level))
  assume 0 < level < 1 and 2*level <= delta and names(only_first, only_second)
  let wrong(S : sample, X : set, Y : set) = too_few(hits(S, X minus Y), hits(S, Y minus X), level) and D(X) >= D(Y)
  show Pr[S ~ D^m](wrong(S, A, B) or wrong(S, B, A)) <= delta and names(only_first, only_second)
proof
  have Pr[S ~ D^m](wrong(S, A, B)) <= level
  have Pr[S ~ D^m](wrong(S, B, A)) <= level
  have Pr[S ~ D^m](wrong(S, A, B) or wrong(S, B, A)) <= Pr[S ~ D^m](wrong(S, A, B)) + Pr[S ~ D^m](wrong(S, B, A))
qed
