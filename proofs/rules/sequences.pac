# Sequences of independent draws, each with a law of its own.
import "joint.pac"
import "series.pac"

# The sequences of m entries, of which the i-th lies in C(i).
define entries_in(C : real -> set of T, m) = {S : sequence of T : length(S) = m and forall i in 1..m: S[i] in C(i)}

define without(P : real -> distribution on T, i) = j -> P(if j < i then j else j + 1)

lemma mass_by_one_law
  fix P, Q : real -> distribution on T   fix m, i : int
  assume 1 <= i <= m and forall j in 1..m - 1: Q(j) = P(if j < i then j else j + 1)
  show forall B : set of sequence of T:
    Pr[S ~ [P(j) for j in 1..m]](S in B) = E[R ~ [Q(j) for j in 1..m - 1]](Pr[p ~ P(i)](insert(R, i, p) in B))
proof
  take any B : set of sequence of T
  have Pr[S ~ [P(j) for j in 1..m]](S in B) = E[R ~ [Q(j) for j in 1..m - 1]](Pr[p ~ P(i)](insert(R, i, p) in B))
    by independence.laws
qed

lemma independence_one_law
  fix P : real -> distribution on T   fix m, i : int   fix A : set of T
  assume 1 <= i <= m
  show Pr[S ~ [P(j) for j in 1..m]](S[i] in A) = P(i)(A)
  rule rewrite
proof
  let Q = without(P, i)
  have Pr[S ~ [P(j) for j in 1..m]](S[i] in A) = E[R ~ [Q(j) for j in 1..m - 1]](Pr[p ~ P(i)](insert(R, i, p)[i] in A))
    by mass_by_one_law
  have forall R : sequence of T: length(R) = m - 1 implies Pr[p ~ P(i)](insert(R, i, p)[i] in A) = P(i)(A)
qed

lemma sure_entries_of_laws
  fix P : real -> distribution on T   fix m : nat   fix C : real -> set of T
  assume forall i in 1..m: P(i)(C(i)) = 1
  show Pr[S ~ [P(i) for i in 1..m]](S in entries_in(C, m)) = 1
  rule backward
proof
  let chance(B : set of sequence of T) = Pr[S ~ [P(i) for i in 1..m]](S in B)
  have forall i in 1..m: Pr[S ~ [P(j) for j in 1..m]](S[i] not in C(i)) = Pr[x ~ P(i)](x not in C(i)) = 0
  have chance(entries_in(C, m)) = Pr[S ~ [P(j) for j in 1..m]](forall i in 1..m: S[i] in C(i))
    by mass_congruent(X = {S : sequence of T : length(S) = m})
  have Pr[S ~ [P(j) for j in 1..m]](forall i in 1..m: S[i] in C(i))
    >= 1 - sum(i in 1..m: Pr[S ~ [P(j) for j in 1..m]](S[i] not in C(i))) = 1
qed

lemma inserted_among
  fix C : real -> set of T   fix m, i : int
  assume 1 <= i <= m
  show forall R in entries_in(j -> C(if j < i then j else j + 1), m - 1), p in C(i): insert(R, i, p) in entries_in(C, m)
proof
  take any R in entries_in(j -> C(if j < i then j else j + 1), m - 1), p in C(i)
  have forall j in 1..m: insert(R, i, p)[j] in C(j)
  proof
    take any j in 1..m
    case j < i
      have R[j] in C(if j < i then j else j + 1)
    end
    case j = i
    end
    case j > i
      have R[j - 1] in C(if j - 1 < i then j - 1 else j - 1 + 1)
    end
  qed
qed

lemma replaced_among
  fix C : real -> set of T   fix m, i : int   fix S : sequence of T   fix p : T
  assume 1 <= i <= m and length(S) = m and (forall j in 1..m: S[j] in C(j)) and p in C(i)
  show forall j in 1..m: replace(S, i, p)[j] in C(j)
  rule backward

lemma mean_by_one_law
  fix P, Q : real -> distribution on T   fix C, B : real -> set of T   fix m, i : int
  fix F, inner : sequence of T -> real
  assume 1 <= i <= m and (forall j in 1..m: P(j)(C(j)) = 1) and forall j in 1..m - 1: Q(j)(B(j)) = 1
  assume forall j in 1..m - 1: Q(j) = P(if j < i then j else j + 1)
  assume forall R in entries_in(B, m - 1), p in C(i): insert(R, i, p) in entries_in(C, m)
  assume bounded(S in entries_in(C, m) : F(S))
  assume forall R in entries_in(B, m - 1): inner(R) = E[p ~ P(i)](F(insert(R, i, p)))
  show bounded(R in entries_in(B, m - 1) : inner(R))
    and E[S ~ [P(j) for j in 1..m]](F(S)) = E[R ~ [Q(j) for j in 1..m - 1]](inner(R))
proof
  have forall A : set of sequence of T:
    Pr[S ~ [P(j) for j in 1..m]](S in A) = E[R ~ [Q(j) for j in 1..m - 1]](Pr[p ~ P(i)](insert(R, i, p) in A))
    by mass_by_one_law
  have bounded(R in entries_in(B, m - 1) : inner(R))
    and E[S ~ [P(j) for j in 1..m]](F(S)) = E[R ~ [Q(j) for j in 1..m - 1]](inner(R)) by mean_in_two_stages_on
qed

lemma mean_by_the_last_law
  fix P : real -> distribution on T   fix C : real -> set of T   fix m : int   fix F, inner : sequence of T -> real
  assume 1 <= m and (forall j in 1..m: P(j)(C(j)) = 1) and bounded(S in entries_in(C, m) : F(S))
  assume forall R in entries_in(C, m - 1), p in C(m): insert(R, m, p) in entries_in(C, m)
  assume forall R in entries_in(C, m - 1): inner(R) = E[p ~ P(m)](F(insert(R, m, p)))
  show bounded(R in entries_in(C, m - 1) : inner(R))
    and E[S ~ [P(j) for j in 1..m]](F(S)) = E[R ~ [P(j) for j in 1..m - 1]](inner(R))
proof
  have bounded(R in entries_in(C, m - 1) : inner(R))
    and E[S ~ [P(j) for j in 1..m]](F(S)) = E[R ~ [P(j) for j in 1..m - 1]](inner(R)) by mean_by_one_law
qed

# To draw one entry afresh changes no mean.
lemma independence_of_one_place_of_laws
  fix P : real -> distribution on T   fix C : real -> set of T   fix m, i : int   fix F, fresh : sequence of T -> real
  assume 1 <= i <= m and (forall j in 1..m: P(j)(C(j)) = 1) and bounded(S in entries_in(C, m) : F(S))
  assume forall S in entries_in(C, m): fresh(S) = E[z ~ P(i)](F(replace(S, i, z)))
  show E[S ~ [P(j) for j in 1..m]](F(S)) = E[S ~ [P(j) for j in 1..m]](fresh(S))
  rule cited for E[S ~ [P(j) for j in 1..m]](F(S))
proof
  let Q = without(P, i)
  let B(j) = C(if j < i then j else j + 1)
  let inner(R : sequence of T) = if R in entries_in(B, m - 1) then E[p ~ P(i)](F(insert(R, i, p))) else 0
  have forall j in 1..m - 1: Q(j)(B(j)) = 1
  have within: forall R in entries_in(B, m - 1), p in C(i): insert(R, i, p) in entries_in(C, m)
  have bounded(S in entries_in(C, m) : fresh(S))
  have forall R in entries_in(B, m - 1), p in C(i): fresh(insert(R, i, p)) = E[z ~ P(i)](F(replace(insert(R, i, p), i, z))) = inner(R)
  have again: forall R in entries_in(B, m - 1): inner(R) = E[p ~ P(i)](fresh(insert(R, i, p)))
  have E[S ~ [P(j) for j in 1..m]](F(S)) = E[R ~ [Q(j) for j in 1..m - 1]](inner(R)) by mean_by_one_law
  have E[S ~ [P(j) for j in 1..m]](fresh(S)) = E[R ~ [Q(j) for j in 1..m - 1]](inner(R)) by mean_by_one_law
qed

lemma independence_mean_of_one_law
  fix P : real -> distribution on T   fix C : real -> set of T   fix m, i : int   fix f : T -> real
  assume 1 <= i <= m and (forall j in 1..m: P(j)(C(j)) = 1) and bounded(x in C(i) : f(x))
  show E[S ~ [P(j) for j in 1..m]](f(S[i])) = E[x ~ P(i)](f(x))
  rule rewrite
proof
  have E[S ~ [P(j) for j in 1..m]](f(S[i])) = E[S ~ [P(j) for j in 1..m]](E[x ~ P(i)](f(x)))
    by independence_of_one_place_of_laws
qed

lemma independence_product_of_laws
  fix P : real -> distribution on T   fix C : real -> set of T   fix m : nat   fix f : real -> T -> real
  assume (forall i in 1..m: P(i)(C(i)) = 1) and forall i in 1..m: bounded(x in C(i) : f(i)(x))
  let part(S : sequence of T, k) = prod(i in 1..k: f(i)(S[i]))
  let whole(F : sequence of T -> real) = E[S ~ [P(i) for i in 1..m]](F(S))
  let factor(i) = E[x ~ P(i)](f(i)(x))
  show E[S ~ [P(i) for i in 1..m]](part(S, m)) = prod(i in 1..m: factor(i))
  rule rewrite
proof
  have forall k : nat: k <= m implies E[S ~ [P(i) for i in 1..m]](part(S, k)) = prod(i in 1..k: factor(i))
  proof
    induction on k
    suppose k <= m
    case k = 0
    end
    case k >= 1
      have forall S in entries_in(C, m), z in C(k): part(replace(S, k, z), k) = part(replace(S, k, z), k - 1)*f(k)(z) = part(S, k - 1)*f(k)(z)
      have forall S in entries_in(C, m): part(S, k - 1)*factor(k) = E[z ~ P(k)](part(replace(S, k, z), k))
      have E[S ~ [P(i) for i in 1..m]](part(S, k)) = E[S ~ [P(i) for i in 1..m]](part(S, k - 1)*factor(k))
        by independence_of_one_place_of_laws
      have E[S ~ [P(i) for i in 1..m]](part(S, k - 1)*factor(k)) = prod(i in 1..k - 1: factor(i))*factor(k) = prod(i in 1..k: factor(i))
    end
  qed
qed

lemma independence_exponential_of_laws
  fix P : real -> distribution on T   fix C : real -> set of T   fix m : nat   fix t, c : real   fix f : real -> T -> real
  assume (forall i in 1..m: P(i)(C(i)) = 1) and forall i in 1..m: bounded(x in C(i) : f(i)(x))
  show E[S ~ [P(i) for i in 1..m]](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = exp(c) * prod(i in 1..m: E[x ~ P(i)](exp(t*f(i)(x))))
  rule rewrite
proof
  have E[S ~ [P(i) for i in 1..m]](exp(t*sum(i in 1..m: f(i)(S[i])) + c)) = exp(c) * E[S ~ [P(i) for i in 1..m]](prod(i in 1..m: exp(t*f(i)(S[i]))))
  have E[S ~ [P(i) for i in 1..m]](prod(i in 1..m: exp(t*f(i)(S[i])))) = prod(i in 1..m: E[x ~ P(i)](exp(t*f(i)(x))))
    by independence_product_of_laws
qed

lemma independence_of_all_laws
  fix P : real -> distribution on T   fix m : nat   fix A : real -> set of T
  show Pr[S ~ [P(i) for i in 1..m]](forall i in 1..m: S[i] in A(i)) = prod(i in 1..m: P(i)(A(i)))
  rule for Pr[S ~ [P(i) for i in 1..m]](forall i in 1..m: S[i] in A(i))
proof
  let mark(i, x : T) = if x in A(i) then 1 else 0
  have forall S : sequence of T: length(S) = m
    implies prod(i in 1..m: mark(i, S[i])) = (if forall i in 1..m: S[i] in A(i) then 1 else 0)
  proof
    take any S : sequence of T with length(S) = m
    case forall i in 1..m: S[i] in A(i)
      have prod(i in 1..m: mark(i, S[i])) = prod(i in 1..m: 1) = 1
    end
    case exists i in 1..m: S[i] not in A(i)
      obtain j in 1..m with S[j] not in A(j)
      have prod(i in 1..m: mark(i, S[i])) = 0 by product_with_zero(a = j)
    end
  qed
  have Pr[S ~ [P(i) for i in 1..m]](forall i in 1..m: S[i] in A(i)) = E[S ~ [P(i) for i in 1..m]](prod(i in 1..m: mark(i, S[i])))
  have E[S ~ [P(i) for i in 1..m]](prod(i in 1..m: mark(i, S[i]))) = prod(i in 1..m: E[x ~ P(i)](mark(i, x)))
  have prod(i in 1..m: E[x ~ P(i)](mark(i, x))) = prod(i in 1..m: P(i)(A(i)))
qed
