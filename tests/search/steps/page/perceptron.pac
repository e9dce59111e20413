# Novikoff's theorem: the perceptron makes at most R^2/gamma^2 mistakes.
# x(t) and y(t) are the example and label of the t-th mistake, w(t) the weights after it, u a unit separator.
theorem perceptron
  fix d, M : nat
  fix x, w : nat -> vector
  fix y : nat -> real
  fix u : vector
  fix R, gamma > 0
  let dot(a, b) = sum(i in 1..d : a[i]*b[i])
  assume dot(u, u) = 1
  assume forall t in 1..M: y(t) = 1 or y(t) = -1
  assume forall t in 1..M: dot(x(t), x(t)) <= R^2
  assume forall t in 1..M: y(t)*dot(u, x(t)) >= gamma
  assume forall i in 1..d: w(0)[i] = 0
  assume forall t in 1..M: y(t)*dot(w(t - 1), x(t)) <= 0
  assume forall t in 1..M, i in 1..d: w(t)[i] = w(t - 1)[i] + y(t)*x(t)[i]
  show M <= R^2/gamma^2
proof
  have forall t in 1..M: dot(u, w(t)) - dot(u, w(t - 1)) = y(t)*dot(u, x(t)) >= gamma
  have dot(u, w(M)) = sum(t in 1..M : dot(u, w(t)) - dot(u, w(t - 1))) >= M*gamma
  have forall t in 1..M: dot(w(t), w(t))
    = dot(w(t - 1), w(t - 1)) + 2*y(t)*dot(w(t - 1), x(t)) + dot(x(t), x(t))
    <= dot(w(t - 1), w(t - 1)) + R^2
  have dot(w(M), w(M)) = sum(t in 1..M : dot(w(t), w(t)) - dot(w(t - 1), w(t - 1))) <= M*R^2
  have M*gamma <= dot(u, w(M)) <= sqrt(dot(u, u))*sqrt(dot(w(M), w(M))) <= sqrt(M)*R by cauchy_schwarz
qed
