# The halving algorithm: each mistake of the majority vote halves the hypotheses that agree with all the labels so far.
theorem halving
  fix H : finite class
  fix c in H
  fix n : nat
  fix x : real -> point
  fix guess : real -> bool
  let alive(t) = {h in H : forall k in 1..t: (x(k) in h) = (x(k) in c)}
  let voters(t) = {h in alive(t - 1) : (x(t) in h) = guess(t)}
  assume forall t in 1..n: |voters(t)| >= |alive(t - 1)|/2
  let mistakes(t) = |{k in 1..t : guess(k) != (x(k) in c)}|
  show mistakes(n) <= log2(|H|)
proof
  have forall t : nat: t <= n implies |alive(t)| * 2^mistakes(t) <= |H|
  proof
    induction on t
    suppose t <= n
    case t = 0
      have mistakes(t) = 0
    end
    case t >= 1 and guess(t) = (x(t) in c)
      have mistakes(t) = mistakes(t - 1)
      have |alive(t)| <= |alive(t - 1)|
    end
    case t >= 1 and guess(t) != (x(t) in c)
      have mistakes(t) = mistakes(t - 1) + 1
      have |alive(t)| <= |alive(t - 1)| - |voters(t)| <= |alive(t - 1)|/2
    end
  qed
  have c in alive(n)
  have 2^mistakes(n) <= |alive(n)| * 2^mistakes(n) <= |H|
qed
