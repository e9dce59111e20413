"""Random formulas about numbers, with every function and with names that are awkward to print."""

NAMES = (
    "x y m e d E eps epsilon Delta Alpha lambda local x1 x_1 p_hat d_VC a_delta my_rate_2 x' em sin cost when größe _t"
)
NUMBERS = ["0", "1", "2", "10", "100", "0.5", "2.5e-3"]
FORMS = ["_ + _", "_ - _", *["_*_", "_/_", "(_)", "_^_"] * 3, "-_", "(|_|)", "(if _ < _ then _ else _)"]
FORMS += [f"{word}(_)" for word in ("ln", "exp", "sqrt", "abs", "ceil", "floor", "factorial", "log2", "log10")]
FORMS += [f"{word}(_, _)" for word in ("log", "min", "max", "kl", "binomial")]
FORMS += ["binomial#tail(_, _, _)", "sum(i in 1.._ : i*_)", "max(j in 1..3 : _ - j)"]
STATEMENTS = ["_ <= _", "_ > _", "_ != _", "_ < _ <= _", "_ = _ or not _ >= _", "_ < _ implies (_ < 1 iff 1 < _)"]


def _filled(form, rng, depth):
    first, *rest = form.split("_")
    return "".join([first, *(_term(rng, depth) + piece for piece in rest)]).replace("#", "_")


def _term(rng, depth):
    if not depth or rng.random() < 0.15:
        return rng.choice(NUMBERS if rng.random() < 0.3 else NAMES.split()[: rng.choice([5, None])])
    return _filled(rng.choice(FORMS), rng, depth - 1)


def random_formula(rng):
    return _filled(rng.choice(STATEMENTS), rng, rng.randint(1, 3))
