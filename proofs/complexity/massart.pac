# Massart's lemma: the best of finitely many vectors correlates little with random signs.

lemma sign_moment
  fix m : nat
  fix a : vector
  fix t : real
  draw s ~ signs^m
  show E(exp(t*sum(i in 1..m : s[i]*a[i]))) <= exp(t^2*sum(i in 1..m : a[i]^2)/2)
proof
  have E(exp(t*sum(i in 1..m : s[i]*a[i]))) = prod(i in 1..m : (exp(t*a[i]) + exp(-t*a[i]))/2)
    <= prod(i in 1..m : exp(t^2*a[i]^2/2))
    = exp(t^2*sum(i in 1..m : a[i]^2)/2)
qed

lemma least_of_all_bounds
  fix x, n, v : real
  assume n >= 0 and v >= 0 and forall t > 0: t*x <= n + t^2*v/2
  show x <= sqrt(v)*sqrt(2*n)
proof
  case x <= 0
  end
  case x > 0 and v = 0
    have (n + 1)/x*x <= n + ((n + 1)/x)^2*v/2
  end
  case x > 0 and v > 0
    have x/v*x <= n + (x/v)^2*v/2
    have x^2 <= v*(2*n)
  end
qed

lemma massart_by_squares
  fix m : nat
  fix J : finite set of T
  fix a : T -> vector
  fix v : real
  draw s ~ signs^m
  assume (exists j : T: j in J) and forall j in J: sum(i in 1..m : a(j)(i)^2) <= v
  let corr(j : T) = sum(i in 1..m : s[i]*a(j)(i))
  let best = sup(j in J : corr(j))
  show |J| >= 1 and v >= 0 and E(best) <= sqrt(v)*sqrt(2*ln(|J|))
  rule cited for E(best)
proof
  obtain k : T with k in J
  have 0 <= sum(i in 1..m : a(k)(i)^2) <= v
  have forall t > 0: t*E(best) <= ln(|J|) + t^2*v/2
  proof
    take any t > 0
    have forall j in J: E(exp(t*corr(j))) <= exp(t^2*sum(i in 1..m : a(j)(i)^2)/2) <= exp(t^2*v/2) by sign_moment
    have exp(t*E(best)) <= E(exp(t*best)) <= E(sum(j in J : exp(t*corr(j))))
      = sum(j in J : E(exp(t*corr(j)))) <= |J|*exp(t^2*v/2)
  qed
  have E(best) <= sqrt(v)*sqrt(2*ln(|J|)) by least_of_all_bounds
qed

lemma massart_by_norms
  fix m : nat
  fix J : finite set of T
  fix a : T -> vector
  fix r : real
  draw s ~ signs^m
  assume (exists j : T: j in J) and forall j in J: sqrt(sum(i in 1..m : a(j)(i)*a(j)(i))) <= r
  let best = sup(j in J : sum(i in 1..m : s[i]*a(j)(i)))
  show E(best) <= r*sqrt(2*ln(|J|))
  rule cited for E(best)
proof
  obtain k : T with k in J
  have 0 <= sqrt(sum(i in 1..m : a(k)(i)*a(k)(i))) <= r
  have forall j in J: sum(i in 1..m : a(j)(i)^2) <= r^2
  have E(best) <= sqrt(r^2)*sqrt(2*ln(|J|)) by massart
qed

# To shift all the entries by one number changes no mean, so only the width of their range counts.
lemma massart_by_range
  fix m : nat
  fix J : finite set of T
  fix a : T -> vector
  fix low, high : real
  draw s ~ signs^m
  assume (exists j : T: j in J) and (forall j in J, i in 1..m: low <= a(j)(i) <= high) and low <= high
  let best = sup(j in J : sum(i in 1..m : s[i]*a(j)(i)))
  show E(best) <= (high - low)/2*sqrt(m)*sqrt(2*ln(|J|))
  rule cited for E(best)
proof
  let middle = (low + high)/2
  let centred = sup(j in J : sum(i in 1..m : s[i]*(a(j)(i) - middle)))
  have |J| >= 1
  have forall j in J: sum(i in 1..m : (a(j)(i) - middle)^2) <= m*(high - low)^2/4
  have E(best) = E(centred + middle*sum(i in 1..m : s[i])) = E(centred)
  have E(centred) <= sqrt(m*(high - low)^2/4)*sqrt(2*ln(|J|)) by massart
  have sqrt(m*(high - low)^2/4) = (high - low)/2*sqrt(m)
qed

theorem massart_lemma
  fix r : real
  fix m : nat
  fix A : finite set of real^m
  draw s ~ signs^m
  assume A != {} and forall a in A: norm(a) <= r
  show E(max(a in A : sum(i in 1..m : s[i]*a[i]))) <= r*sqrt(2*ln(|A|))
proof
  have E(max(a in A : sum(i in 1..m : s[i]*a[i]))) <= r*sqrt(2*ln(|A|)) by massart
qed
