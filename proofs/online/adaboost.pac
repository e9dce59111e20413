# AdaBoost: the training error falls exponentially in the rounds. vote(t, i) is what round t says of the i-th example.
theorem adaboost
  fix g : real
  fix m, T : nat
  fix y, err : real -> real
  fix vote : real -> real -> real
  assume m >= 1 and g >= 0
  assume forall t in 1..T, i in 1..m: y(i) in {1, -1} and vote(t, i) in {1, -1}
  assume forall t in 1..T: 0 < err(t) <= 1/2 - g
  let a(t) = ln((1 - err(t))/err(t))/2
  let factor(t, i) = exp(-a(t)*y(i)*vote(t, i))
  let w(0, i) = 1/m, w(t + 1, i) = w(t, i)*factor(t + 1, i)/sum(j in 1..m : w(t, j)*factor(t + 1, j))
  assume forall t in 1..T: err(t) = sum(i in 1..m : if vote(t, i) != y(i) then w(t - 1, i) else 0)
  let margin(n, i) = y(i)*sum(t in 1..n : a(t)*vote(t, i))
  show |{i in 1..m : margin(T, i) <= 0}|/m <= exp(-2*g^2*T)
proof
  let Z(t) = sum(j in 1..m : w(t - 1, j)*factor(t, j))
  have forall t in 0..T: sum(i in 1..m : w(t, i)) = 1
  proof
    take any t in 0..T
    case t = 0
    end
    case t >= 1
      have sum(i in 1..m : w(t, i)) = sum(i in 1..m : w(t - 1, i)*factor(t, i)/Z(t)) = 1
    end
  qed
  have forall t in 1..T: Z(t) <= exp(-2*g^2)
  proof
    take any t in 1..T
    have Z(t) = sum(i in 1..m : exp(-a(t))*w(t - 1, i) + (exp(a(t)) - exp(-a(t)))*(if vote(t, i) != y(i) then w(t - 1, i) else 0))
      = (1 - err(t))*exp(-a(t)) + err(t)*exp(a(t))
      = 2*sqrt(err(t)*(1 - err(t)))
      <= sqrt(1 - 4*g^2)
      <= exp(-2*g^2)
  qed
  have forall t : nat: t <= T implies forall i in 1..m: exp(-margin(t, i)) <= m*w(t, i)*exp(-2*g^2*t)
  proof
    induction on t
    suppose t <= T
    take any i in 1..m
    case t = 0
    end
    case t >= 1
      have margin(t, i) = margin(t - 1, i) + a(t)*y(i)*vote(t, i)
      have exp(-margin(t, i)) = exp(-margin(t - 1, i))*factor(t, i)
        <= m*w(t - 1, i)*exp(-2*g^2*(t - 1))*factor(t, i)
        = m*w(t, i)*exp(-2*g^2*(t - 1))*Z(t)
        <= m*w(t, i)*exp(-2*g^2*t)
    end
  qed
  have |{i in 1..m : margin(T, i) <= 0}| <= sum(i in 1..m : exp(-margin(T, i)))
    <= sum(i in 1..m : m*w(T, i)*exp(-2*g^2*T))
    = m*exp(-2*g^2*T)
qed
