# Balls and bins: a collision among m draws from n equally likely values (Mitzenmacher and Upfal, section 5.1).
theorem birthday
  fix m, n : nat
  fix D : distribution
  draw S ~ D^m
  fix X : finite set
  assume |X| = n and n >= 1 and D(X) = 1
  assume forall x in X: D({x}) = 1/n
  show Pr(exists j in 1..m: exists i in 1..(j - 1): S[i] = S[j]) <= m*(m - 1) / (2*n)
proof
  have forall i, j in 1..m: i != j implies Pr(S[i] = S[j]) = 1/n
  proof
    take any i in 1..m
    take any j in 1..m
    suppose i != j
    have Pr(S[i] = S[j]) = sum(x in X: Pr(S[i] = x and S[j] = x))
      = sum(x in X: D({x})^2)
      = 1/n by independence
  qed
  have Pr(exists j in 1..m: exists i in 1..(j - 1): S[i] = S[j])
    <= sum(j in 1..m: sum(i in 1..(j - 1): Pr(S[i] = S[j])))
    = sum(j in 1..m: (j - 1)/n)
    = m*(m - 1) / (2*n)
qed
