# Hedge: to follow each expert with a weight that falls exponentially in its loss is nearly as good as the best one.

theorem hedge_regret
  fix h : real
  fix N, T : nat
  fix loss : real -> real -> real
  assume h > 0 and N >= 1
  assume forall t in 1..T, i in 1..N: 0 <= loss(t, i) <= 1
  let total(t, i) = sum(k in 1..t : loss(k, i))
  let W(t) = sum(i in 1..N : exp(-h*total(t, i)))
  let p(t, i) = exp(-h*total(t - 1, i))/W(t - 1)
  let paid(t) = sum(i in 1..N : p(t, i)*loss(t, i))
  show sum(t in 1..T : paid(t)) - min(i in 1..N : total(T, i)) <= ln(N)/h + h*T/8
proof
  have forall t in 1..T: ln(W(t)/W(t - 1)) = ln(sum(i in 1..N : p(t, i)*exp(-h*loss(t, i))))
    <= -h*paid(t) + h^2/8 by hoeffding_lemma
  have exp(-h*min(i in 1..N : total(T, i))) <= W(T)
  have W(0) = N
  have -h*min(i in 1..N : total(T, i)) - ln(N) <= ln(W(T)/W(0))
    = sum(t in 1..T : ln(W(t)/W(t - 1)))
    <= sum(t in 1..T : -h*paid(t) + h^2/8)
    = -h*sum(t in 1..T : paid(t)) + h^2*T/8
qed
