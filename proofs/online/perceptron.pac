# The perceptron makes at most (R/g)^2 updates on points of norm at most R that a unit vector separates by a margin g.
theorem perceptron_updates
  fix R, g : real
  fix d, n : nat
  fix x : real -> real^d
  fix y : real -> real
  fix u : real^d
  assume g > 0 and norm(u) = 1
  assume forall t in 1..n: norm(x(t)) <= R and y(t) in {1, -1} and y(t)*dot(u, x(t)) >= g
  let errs(v : real^d, t) = y(t)*dot(v, x(t)) <= 0
  let w(0) = 0, w(t + 1) = if errs(w(t), t + 1) then w(t) + y(t + 1)*x(t + 1) else w(t)
  let updates(t) = |{k in 1..t : errs(w(k - 1), k)}|
  show updates(n) <= (R/g)^2
proof
  have forall t : nat: t <= n implies dot(u, w(t)) >= updates(t)*g and norm(w(t))^2 <= updates(t)*R^2
  proof
    induction on t
    suppose t <= n
    case t = 0
    end
    case t >= 1 and not errs(w(t - 1), t)
      have w(t) = w(t - 1)
      have updates(t) = updates(t - 1)
    end
    case t >= 1 and errs(w(t - 1), t)
      have updates(t) = updates(t - 1) + 1
      have dot(u, w(t)) = dot(u, w(t - 1)) + y(t)*dot(u, x(t)) >= updates(t)*g
      have norm(w(t))^2 = norm(w(t - 1))^2 + 2*y(t)*dot(w(t - 1), x(t)) + norm(x(t))^2 <= norm(w(t - 1))^2 + R^2
    end
  qed
  have updates(n)*g <= dot(u, w(n)) <= norm(w(n))
  have (updates(n)*g)^2 <= norm(w(n))^2 <= updates(n)*R^2
qed
