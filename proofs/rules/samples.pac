# The entries of a sequence.

lemma length_natural
  fix R : sequence of T
  show length(R) in nat
  rule for length(R)

lemma length_as_known
  fix R : sequence of T   fix m : real
  assume length(R) = m
  show length(R) = m
  rule rewrite

lemma entry_is_drawn
  fix R : sequence of T   fix i : int
  assume 1 <= i <= length(R)
  show R[i] in R
  rule cost 0 for R[i]
proof
  have R[i] in R by at.drawn
qed

lemma drawn_somewhere
  fix R : sequence of T   fix p : T
  assume p in R
  show exists i in 1..length(R): R[i] = p
  rule backward
proof
  have exists i in 1..length(R): R[i] = p by at.place
qed

lemma same_entries
  fix R, W : sequence of T
  assume length(R) = length(W) and forall i in 1..length(R): R[i] = W[i]
  show R = W
  rule backward cost 2
proof
  have R = W by at.equal
qed

lemma sequence_of_any_length
  fix n : nat
  show exists R : sequence of T: length(R) = n
  rule backward
proof
  obtain p : T with p = p
  have length([p for i in 1..n]) = n by tabulate
qed

lemma entries_of_table
  fix n : nat   fix f : real -> T
  show length([f(i) for i in 1..n]) = n and forall j in 1..n: [f(i) for i in 1..n][j] = f(j)
  rule cost 0 for [f(i) for i in 1..n]
proof
  have length([f(i) for i in 1..n]) = n and forall j in 1..n: [f(i) for i in 1..n][j] = f(j) by tabulate
qed

lemma inserted_entry
  fix R : sequence of T   fix i : int   fix p : T
  assume 1 <= i <= length(R) + 1
  show length(insert(R, i, p)) = length(R) + 1 and insert(R, i, p)[i] = p
    and forall q : T: (q in insert(R, i, p) iff q in R or q = p)
  rule cost 0 for insert(R, i, p)
proof
  have length(insert(R, i, p)) = length(R) + 1 and insert(R, i, p)[i] = p
      and forall q : T: (q in insert(R, i, p) iff q in R or q = p) by insert
qed

lemma entry_before
  fix R : sequence of T   fix i, j : int   fix p : T
  assume 1 <= j < i <= length(R) + 1
  show insert(R, i, p)[j] = R[j]
  rule cost 0 for insert(R, i, p)[j]
proof
  have insert(R, i, p)[j] = R[j] by insert.before
qed

lemma entry_after
  fix R : sequence of T   fix i, j : int   fix p : T
  assume 1 <= i < j <= length(R) + 1
  show insert(R, i, p)[j] = R[j - 1]
  rule cost 0 for insert(R, i, p)[j]
proof
  have insert(R, i, p)[j] = R[j - 1] by insert.after
qed

lemma length_of_table
  fix n : nat   fix f : real -> T
  show length([f(i) for i in 1..n]) = n
  rule rewrite

lemma entry_of_table
  fix n, j : int   fix f : real -> T
  assume 1 <= j <= n
  show [f(i) for i in 1..n][j] = f(j)
  rule rewrite
proof
  have [f(i) for i in 1..n][j] = f(j)
qed

lemma replaced_length
  fix R : sequence of T   fix i : int   fix p : T
  assume 1 <= i <= length(R)
  show length(replace(R, i, p)) = length(R)
  rule rewrite
  rule cost 0 for replace(R, i, p)
proof
  have length(replace(R, i, p)) = length(R) by replace.definition
qed

lemma replaced_entries
  fix R : sequence of T   fix i, j : int   fix p : T
  assume 1 <= i <= length(R) and 1 <= j <= length(R)
  show (j = i implies replace(R, i, p)[j] = p) and (j != i implies replace(R, i, p)[j] = R[j])
  rule cost 0 for replace(R, i, p)[j]
proof
  let W = [if k = i then p else R[k] for k in 1..length(R)]
  have replace(R, i, p) = W by replace.definition
  have W[j] = (if j = i then p else R[j])
qed

lemma replaced_entry
  fix R : sequence of T   fix i, j : int   fix p : T
  assume j = i and 1 <= i <= length(R)
  show replace(R, i, p)[j] = p
  rule rewrite

lemma entry_not_replaced
  fix R : sequence of T   fix i, j : int   fix p : T
  assume j != i and 1 <= i <= length(R) and 1 <= j <= length(R)
  show replace(R, i, p)[j] = R[j]
  rule rewrite

lemma replaced_by_itself
  fix R : sequence of T   fix i : int
  assume 1 <= i <= length(R)
  show replace(R, i, R[i]) = R
  rule rewrite

lemma replaced_twice
  fix R : sequence of T   fix i : int   fix p, q : T
  assume 1 <= i <= length(R)
  show replace(replace(R, i, p), i, q) = replace(R, i, q)
  rule rewrite

lemma replaced_after_insertion
  fix R : sequence of T   fix i : int   fix p, q : T
  assume 1 <= i <= length(R) + 1
  show replace(insert(R, i, p), i, q) = insert(R, i, q)
  rule rewrite
