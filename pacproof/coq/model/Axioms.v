(* A proof NAME_holds of each law in Laws.v, and the rule `measure`. *)
From Pacproof Require Export Foundations Arithmetic Counting Samples Expectation Quantiles Independence Weights.
