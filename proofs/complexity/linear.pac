# The Rademacher complexity of linear predictors of norm at most B, on points of norm at most R.
theorem linear_predictors
  fix m, d : nat
  fix B, R : real
  fix x : real -> real^d
  draw s ~ signs^m
  assume m >= 1 and B >= 0 and forall i in 1..m: norm(x(i)) <= R
  let ball = {w : real^d : norm(w) <= B}
  show E(sup(w in ball : sum(i in 1..m : s[i]*dot(w, x(i)))/m)) <= B*R/sqrt(m)
proof
  let total = sum(i in 1..m : s[i]*x(i))
  have forall w in ball: sum(i in 1..m : s[i]*dot(w, x(i))) = dot(w, total) <= B*norm(total)
  have E(norm(total)^2) = sum(i, j in 1..m : E(s[i]*s[j])*dot(x(i), x(j)))
    = sum(i in 1..m : norm(x(i))^2)
    <= m*R^2
  have 0 <= norm(x(1)) <= R
  have E(sup(w in ball : sum(i in 1..m : s[i]*dot(w, x(i)))/m)) <= B/m*E(norm(total))
    <= B/m*sqrt(E(norm(total)^2))
    <= B/m*sqrt(m*R^2)
    = B*R/sqrt(m)
qed
