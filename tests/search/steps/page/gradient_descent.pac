# Online gradient descent on the line has regret at most B*G*sqrt(n) on linear losses.
theorem gradient_descent
  fix n : nat
  fix B, G > 0
  fix u : real
  fix w, g : nat -> real
  assume n >= 1 and |u| <= B
  let eta = B/(G*sqrt(n))
  assume w(1) = 0
  assume forall t in 1..n: w(t + 1) = w(t) - eta*g(t)
  assume forall t in 1..n: |g(t)| <= G
  show sum(t in 1..n : g(t)*(w(t) - u)) <= B*G*sqrt(n)
proof
  have forall t in 1..n: (w(t + 1) - u)^2 = (w(t) - u)^2 - 2*eta*g(t)*(w(t) - u) + eta^2*g(t)^2
  have sum(t in 1..n : g(t)*(w(t) - u))
    = sum(t in 1..n : (w(t) - u)^2 - (w(t + 1) - u)^2)/(2*eta) + (eta/2)*sum(t in 1..n : g(t)^2)
    = ((w(1) - u)^2 - (w(n + 1) - u)^2)/(2*eta) + (eta/2)*sum(t in 1..n : g(t)^2)
    <= B^2/(2*eta) + eta*n*G^2/2
    = B*G*sqrt(n)
qed
