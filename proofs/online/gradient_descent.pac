# Gradient descent: the regret of steps of size h against any vector u. Round t starts from w(t - 1).
theorem gradient_descent
  fix h, B, G : real
  fix d, T : nat
  fix v : real -> real^d
  fix u : real^d
  assume h > 0 and norm(u) <= B and forall t in 1..T: norm(v(t)) <= G
  let w(0) = 0, w(t + 1) = w(t) - h*v(t + 1)
  show sum(t in 1..T : dot(w(t - 1) - u, v(t))) <= B^2/(2*h) + h*G^2*T/2
proof
  let far(t) = norm(w(t) - u)^2
  have forall t in 1..T: dot(w(t - 1) - u, v(t)) = (far(t - 1) - far(t))/(2*h) + h/2*norm(v(t))^2
    <= (far(t - 1) - far(t))/(2*h) + h*G^2/2
  have sum(t in 1..T : dot(w(t - 1) - u, v(t))) <= sum(t in 1..T : (far(t - 1) - far(t))/(2*h) + h*G^2/2)
    = (far(0) - far(T))/(2*h) + h*G^2*T/2
    <= norm(u)^2/(2*h) + h*G^2*T/2
    <= B^2/(2*h) + h*G^2*T/2
qed
