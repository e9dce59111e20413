# On a finite set, the intersections of two classes make at most the product of their numbers of patterns.
theorem growth_of_intersections
  fix G, H : class
  fix C : finite set
  fix d1, d2 : nat
  let patterns(F) = {h inter C : h in F}
  let K = {k : set : exists g in G, h in H: k = g inter h}
  assume |patterns(G)| <= (|C| + 1)^d1
  assume |patterns(H)| <= (|C| + 1)^d2
  show |patterns(K)| <= (|C| + 1)^(d1 + d2)
proof
  let pairs = patterns(G) * patterns(H)
  have forall g in G, h in H: (g inter h) inter C = (g inter C) inter (h inter C)
  have patterns(K) subset {first(z) inter second(z) : z in pairs}
  have |patterns(K)| <= |pairs|
    = |patterns(G)| * |patterns(H)|
    <= (|C| + 1)^d1 * (|C| + 1)^d2
    = (|C| + 1)^(d1 + d2)
qed
