From Pacproof Require Export Numbers.
(* STUB *)
Parameter distribution : Type -> Type.
Global Instance distribution_value {T} {t : Inhabited T} : Inhabited (distribution T). Admitted.
Parameter mass : forall {T}, distribution T -> set T -> R.
Parameter expect : forall {T}, distribution T -> (T -> R) -> R.
Parameter independent : forall {T}, R -> (R -> distribution T) -> distribution (list T).
Parameter product : forall {T U}, distribution T -> distribution U -> distribution (T * U).
Parameter weighted : forall {T} {t : Inhabited T}, set T -> (T -> R) -> distribution T.
Parameter empirical : forall {T} {t : Inhabited T}, list T -> distribution T.
