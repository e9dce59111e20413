"""Uses of `increasing`, `enclose` and `enclose_box` that Coq must accept, and false ones that it must reject."""

from pacproof.coq.schemas import SCHEMAS
from tests.kernel.notation import terms


def _steps(rule, table):
    return [(rule, terms(line)) for line in table.strip().splitlines()]


ACCEPTED = [
    *_steps(
        "increasing",
        """
        (lambda u real u) (le y z)
        (lambda u real 3) (lt y z)
        (lambda u real (abs x)) (le 0 x)
        (lambda u real (mul x u)) (le 0 x)
        (lambda u real (sub (exp (neg u)) (mul u (floor y)))) (lt y z)
        (lambda u real (add (pow u 1) (pow (sub 1 u) 1000000000000))) (le y z)
        (lambda u real (add (pow u 0) (add (pow u -1) (pow u 1/2)))) (le y z)
        (lambda u real (mul (pow y u) (pow (sqrt u) (ln u)))) (lt y z)
        (lambda u real (div (ln (div u y)) (div (sqrt (ln u)) u))) (le y y)
        (lambda u real (div (mul 0 (ln (ln u))) -2/3)) (lt 1 2)
        """,
    ),
    *_steps(
        "enclose",
        """
        (lt 2.718 (exp 1)) 10
        (not (le (ln 2) 0.693)) 10
        (not (lt (sqrt 2) 1.414)) 10
        (not (eq (sqrt 2) 1.414)) 10
        (eq (pow 0.8 2) 0.64) 1
        (eq (add (pow 0 0) (pow 0 1/2)) 1) 10
        (eq (mul (pow -2 -3) (pow -1 1000000000001)) 1/8) 10
        (eq (pow 1 (exp 1)) (exp (ln (exp 0)))) 10
        (eq (sqrt (mul 2/3 2/27)) 2/9) 10
        (eq (floor (neg (exp 1))) (ceil -7/2)) 10
        (eq (ceil (mul 40 (ln 80))) 176) 3000
        (eq (min (max 10/3 (exp 1)) (abs (neg (exp 2)))) 10/3) 10
        (eq (add (mul 0 (exp 1)) (div 0 (ln 1/2))) 0) 10
        (eq (div (factorial 300) (factorial 299)) (binomial 300 299)) 1
        (eq (add (binomial 3 4) (binomial 200 100)) (mul 2 (binomial 199 99))) 1
        (eq (mul (pow 1/3 2000) (pow 3 2000)) 1) 1
        (le (pow 10 -100000) (pow 1/10 100000)) 5
        (le (sub 1/10 (exp -10000000)) 1/10) 10
        (lt 0 (exp -10000000)) 10
        (le 0 (exp (neg (exp 100)))) 10
        (lt (pow 10 434294481903251) (exp 1000000000000000)) 20
        (lt (pow (sub 1 (pow 10 -9)) (pow 10 12)) (exp -1000)) 30
        (lt (ln (pow 10 -1000000000000)) -2302585092994) 20
        (lt 0 (ln (add 1 (pow 10 -40)))) 45
        (lt (sub (exp (ln 3)) 3) (pow 10 -110)) 120
        (eq (binomial_tail 5 1/2 3) 1/2) 1
        (eq (binomial_tail 1501 1/2 751) 1/2) 1
        (eq (binomial_tail 3 -1/2 2) 0) 1
        (eq (add (binomial_tail 5 (exp 1) 6) (binomial_tail 5 (exp 1) 0)) 1) 1
        (eq (sub (binomial_tail 1000000 0 5) (binomial_tail 1000000 1 5)) 1) 1
        (le (binomial_tail 100000 1/1000 5000) 1) 10
        (le (binomial_tail 2000 0.0672 101) 0.0009) 20
        (lt 0.99 (binomial_tail 50000 1/3 17000)) 20
        (lt (binomial_tail 2000 (exp -2) 200) 0.000001) 20
        (lt 0 (binomial_tail 1000000000000 0.000000001 500)) 30
        """,
    ),
    *_steps(
        "enclose_box",
        """
        (le 5 2) 5 0 5 1
        (lt (ln x) y) 10 1 x 2 7/10 y 1
        (le (mul x x) 0.04) 5 1/10 x 2/10
        (le -0.06 (mul x y)) 5 -1/10 x 2/10 -3/10 y 1/10
        (le (div 3 x) 1) 5 3 x 6
        (le -5 (div 1 x)) 5 -3 x -1/5
        (le (pow x 3) 1) 5 -1 x 1
        (le 0 (sqrt x)) 5 0 x 1
        (le (floor x) 2) 5 1/3 x 2.9
        (le (abs (mass D A)) 1/2) 5 -1/2 (mass D A) 1/10
        (le (exp x) 1) 5 0 (exp x) 1
        (le x 1) 5 0 x 2 0 x 1
        (le (binomial_tail 2 x 2) 0.36) 10 0.8 x 1
        (le (binomial_tail 2000 x 101) 1) 10 0 x 1
        """,
    ),
]

FALSE = [
    *_steps(
        "increasing",
        """
        (lambda u real (div -1 u)) (le y z)
        (lambda u real (neg (pow u -1))) (lt y z)
        """,
    ),
    *_steps(
        "enclose",
        """
        (lt 0 0) 10
        (not (le 0 0)) 10
        (not (eq (mul (sqrt 2) (sqrt 2)) 2)) 10
        (lt (mul (sqrt 2) (sqrt 2)) 2) 10
        (eq (sqrt 2) 1.414213562373095048801688724209698) 10
        (lt 2.719 (exp 1)) 10
        (le (ln 2) 0.693147) 10
        (le (exp (neg (exp 100))) 0) 10
        (le 1/10 (sub 1/10 (exp -10000000))) 10
        (eq (floor (ln (exp 2))) 1) 10
        (eq (pow 0 0) 0) 10
        (eq (binomial 3 4) 1) 10
        (lt (binomial_tail 5 1/2 3) 1/2) 10
        (le 1 (binomial_tail 100000 1/1000 500)) 10
        """,
    ),
    *_steps(
        "enclose_box",
        """
        (lt x 1) 5 0 x 1
        (le x 0.33) 2 0 x 1/3
        (le (div 1 x) 100) 10 -1 x 1
        (le 1/2 (pow x 2)) 10 -1 x 1
        (le -100 (ln x)) 10 0 x 1
        (lt y 3) 5 0 x 1
        (le (binomial_tail 2 x 2) 0.35) 10 0.8 x 1
        """,
    ),
]


def false_schema(rule, given):
    """What a kernel would claim that skipped the arithmetic, or that forgot where a derivative exists."""
    schema, _ = SCHEMAS[rule](given, ())
    return schema._replace(clause=(*schema.clause[:2], schema.clause[-1])) if rule == "increasing" else schema
