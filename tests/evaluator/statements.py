"""Random well-typed terms and models, over every kind of type and binder."""

from fractions import Fraction

from pacproof.evaluator.models import Distribution, Model, Sample, Table, is_set
from pacproof.kernel.terms import ONE, TRUE, abstract, make, negate, number, variable
from pacproof.kernel.types import BOOL, POINT, REAL, distribution, fun, pair, sample, set_of

NUMBERS = [Fraction(text) for text in ("0", "0", "1", "1", "2", "2", "3", "-1", "1/2", "-1/2", "1/3")]
SET, VECTOR = set_of(POINT), fun(REAL, REAL)
FINITE = [BOOL, POINT, POINT, POINT, SET, SET, set_of(BOOL), set_of(SET), pair(POINT, BOOL), fun(POINT, POINT)]
FINITE += [fun(BOOL, POINT), fun(BOOL, set_of(BOOL))]
INFINITE = [REAL, REAL, REAL, REAL, set_of(REAL), pair(REAL, REAL), pair(POINT, REAL), fun(BOOL, REAL), sample(POINT)]
INFINITE += [fun(POINT, REAL), fun(REAL, REAL), fun(REAL, SET), fun(sample(POINT), SET), sample(REAL)]
INFINITE += [distribution(POINT), fun(POINT, fun(BOOL, REAL))]


class Statements:
    """With `finite`, a bound name has a finite type, is an integer from -1 to 4, or a sample of at most two draws."""

    def __init__(self, random, finite):
        self.random, self.finite = random, finite
        self.types = FINITE if finite else FINITE + INFINITE
        self.bound, self.numbers = [], {}

    def one_of(self, *makers):
        return self.random.choice(makers)()

    def name(self, type_):
        """Mostly a bound one, or a binder would seldom matter."""
        own = [name for name in self.bound if name.type == type_]
        if own and self.random.random() < 0.8:
            return self.random.choice(own)
        return variable(
            f"{self.random.choice('ab')}{self.numbers.setdefault(type_, len(self.numbers))}_{type_.name}", type_
        )

    def under(self, type_, body):
        """The function whose value at a fresh name is what `body` makes of that name."""
        self.bound.append(name := variable(f"x{len(self.bound)}", type_))
        function = abstract(name, body(name))
        self.bound.pop()
        return function

    def some_type(self):
        own = [name.type for name in self.bound if name.type in self.types]
        return self.random.choice(own if own and self.random.random() < 0.6 else self.types)

    def small(self, most):
        return number(self.random.randint(0, most))

    def integers(self, name):
        low, high = number(self.random.randint(-1, 2)), self.small(4)
        return make("and", make("int", name), make("le", low, name), make(self.random.choice(["le", "lt"]), name, high))

    def guard(self, name, depth):
        """A formula of a shape that confines the name, or nearly does."""
        type_ = name.type
        if type_ == REAL and (self.finite or self.random.random() < 0.3):
            return self.integers(name)
        if type_.name == "sample" and (self.finite or self.random.random() < 0.7):
            return make("eq", make("length", name), self.small(2))

        def pointwise(op):
            def body(x):
                sides = [make("app", name, x), self.term(type_.args[1], depth)]
                return make(op, *self.random.sample(sides, 2))

            return make("forall", self.under(type_.args[0], body))

        def image():
            def body(x):
                return make("and", self.guard(x, depth - 1), self.guard(name, depth - 1))

            return make("exists", self.under(self.some_type(), body))

        shapes = [lambda: make("eq", name, self.term(type_, depth))] * 2
        shapes.append(lambda: make("app", self.name(set_of(type_)), name))
        shapes += [lambda: make("drawn", self.term(sample(type_), depth), name)] * (type_ in (POINT, REAL))
        shapes += [lambda: pointwise("eq")] * 3 * (type_.name == "fun")
        shapes += [lambda: pointwise("implies")] * 3 * is_set(type_)
        shapes += [image, lambda: make("or", self.guard(name, depth - 1), self.guard(name, depth - 1))] * (depth > 0)
        return self.one_of(*shapes)

    def property(self, type_, depth, connective="and"):
        def body(name):
            if type_ in self.types and self.random.random() < 0.3:
                return self.formula(depth)
            guard = self.guard(name, depth - 1)
            if connective == "and" and self.random.random() < 0.3:
                return guard
            return make(connective, guard, self.formula(depth))

        return self.under(type_, body)

    def bound_type(self):
        return self.random.choice([*self.types, REAL, sample(POINT)])

    def quantified(self, depth):
        op = self.random.choice(["exists", "forall"])
        return make(op, self.property(self.bound_type(), depth - 1, "and" if op == "exists" else "implies"))

    def formula(self, depth):
        def compared():
            return make(self.random.choice(["le", "lt", "eq"]), self.term(REAL, depth - 1), self.term(REAL, depth - 1))

        def equal():
            type_ = self.some_type()
            return make("eq", self.term(type_, depth - 1), self.term(type_, depth - 1))

        def member():
            type_ = self.some_type()
            return make("app", self.name(set_of(type_)), self.term(type_, depth - 1))

        if depth <= 0:
            return self.one_of(compared, compared, equal, member, lambda: self.applied(BOOL, 0), lambda: TRUE)
        shapes = [compared, compared, equal, member, *[lambda: self.quantified(depth)] * 4]
        shapes.append(lambda: negate(self.formula(depth)))
        shapes.append(lambda: make("int", self.term(REAL, depth - 1)))
        shapes.append(lambda: make("finite", self.property(self.bound_type(), depth - 1)))
        shapes.append(lambda: make("bounded", self.term(fun(self.some_type(), REAL), depth)))
        shapes.append(lambda: self.one_of(lambda: self.boundedness(depth), lambda: self.dimension(depth)))
        joined = self.random.choice(["and", "or", "implies", "eq"])
        return self.one_of(*shapes, *[lambda: make(joined, self.formula(depth - 1), self.formula(depth - 1))] * 3)

    def over(self, op, first, result, depth):
        return make(op, first, self.under(first.type.args[0], lambda _: self.term(result, depth - 1)))

    def boundedness(self, depth):
        op = self.random.choice(["bounded_on", "bounded_above", "bounded_under"])
        first = self.law(depth - 1) if op == "bounded_under" else self.property(self.bound_type(), depth - 1)
        return self.over(op, first, REAL, depth)

    def dimension(self, depth):
        return make("has_dimension", self.name(VECTOR) if self.finite else self.term(VECTOR, depth - 1), self.small(3))

    def iterated(self, type_, depth):
        step = self.under(REAL, lambda _: self.under(type_, lambda _: self.term(type_, depth - 1)))
        return make("iterate", self.small(3), self.term(type_, depth - 1), step)

    def of_vectors(self, depth):
        size, u, v = self.small(3), self.term(VECTOR, depth - 1), self.term(VECTOR, depth - 1)
        shapes = [make("dot", size, u, v), make("coordinate", size, u, self.small(3))]
        return self.random.choice(shapes + [make("norm", size, u)] * (not self.finite))

    def applied(self, type_, depth):
        own = [name for name in self.bound if name.type.name == "fun" and name.type.args[1] == type_]
        function = self.random.choice(own) if own else self.name(fun(self.some_type(), type_))
        return make("app", function, self.term(function.type.args[0], depth - 1))

    def law(self, depth):
        law = self.name(distribution(POINT if self.finite or self.random.random() < 0.7 else REAL))

        def coin():
            return make("bernoulli", self.term(REAL, min(depth, 0)))

        def weighted():
            members = self.under(REAL, self.integers) if self.random.random() < 0.7 else self.name(SET)
            return make(
                "weighted", members, self.under(members.type.args[0], lambda _: make("abs", self.term(REAL, 0)))
            )

        def built():
            return self.one_of(
                lambda: self.one_of(lambda: make("signs"), coin, weighted),
                lambda: make("draws", self.one_of(lambda: make("signs"), coin, weighted), self.small(2)),
                lambda: make("independent", self.small(2), self.under(REAL, lambda _: self.one_of(coin, lambda: law))),
                lambda: make("product", self.law(depth - 1), self.law(depth - 1)) if depth >= 0 else law,
            )

        drawn = make("draws", law, self.small(2))
        return self.one_of(
            lambda: law, lambda: drawn, lambda: make("empirical", self.term(sample(POINT), depth)), built, built
        )

    def real(self, depth):
        def over(op, first, result):
            return self.over(op, first, result, depth)

        fold = self.random.choice(["prod", "sup", "inf", "maximum", "minimum"])
        drawn = sample(self.random.choice([POINT, REAL]))
        binary = self.random.choice(["add", "add", "sub", "mul", "div", "min", "max"] + ["kl"] * (not self.finite))
        unary = self.random.choice(["neg", "abs", "floor", "ceil"] + ([] if self.finite else ["exp", "ln", "sqrt"]))
        return self.one_of(
            *[lambda: make(binary, self.term(REAL, depth - 1), self.term(REAL, depth - 1))] * 3,
            lambda: make(unary, self.term(REAL, depth - 1)),
            lambda: make("pow", self.term(REAL, depth - 1), self.small(3)),
            lambda: make("card", self.property(self.bound_type(), depth - 1)),
            lambda: make("length", self.term(sample(POINT), depth - 1)),
            lambda: over("sum", self.property(self.bound_type(), depth - 1), REAL),
            lambda: over("mass", self.law(depth - 1), BOOL),
            lambda: over("expect", self.law(depth - 1), REAL),
            lambda: over(fold, self.property(self.bound_type(), depth - 1), REAL),
            lambda: self.one_of(
                lambda: over("average", self.term(drawn, depth - 1), REAL),
                lambda: make("at", self.term(sample(REAL), depth - 1), ONE),
                lambda: self.of_vectors(depth),
            ),
        )

    def term(self, type_, depth):
        random = self.random
        if depth < 0 or random.random() < (0.15 if depth else 0.6):
            return number(random.choice(NUMBERS)) if type_ == REAL and random.random() < 0.4 else self.name(type_)
        for name in self.bound:
            if name.type.name == "pair" and type_ in name.type.args and random.random() < 0.5:
                return make(random.choice([op for op in ("first", "second") if make(op, name).type == type_]), name)
        own = {
            "bool": lambda: self.formula(depth),
            "real": lambda: self.real(depth),
            "point": lambda: make("at", self.term(sample(POINT), depth - 1), random.choice([ONE, self.name(REAL)])),
            "pair": lambda: make("pair", *(self.term(part, depth - 1) for part in type_.args)),
            "fun": lambda: self.under(type_.args[0], lambda _: self.term(type_.args[1], depth - 1)),
            "sample": lambda: self.one_of(
                lambda: make("tabulate", self.small(2), self.term(fun(REAL, type_.args[0]), depth - 1)),
                lambda: make(
                    random.choice(["insert", "replace"]),
                    self.term(type_, depth - 1),
                    ONE,
                    self.term(type_.args[0], depth - 1),
                ),
            ),
            "distribution": lambda: self.name(type_),
        }[type_.name]
        return self.one_of(
            *[own] * 4 * bool(depth),
            lambda: self.one_of(*[lambda: self.applied(type_, depth)] * 3, lambda: self.iterated(type_, depth)),
            lambda: make("ite", self.formula(depth - 1), self.term(type_, depth - 1), self.term(type_, depth - 1)),
        )

    def valid(self, depth):
        """An instance of the law that what holds of a term holds of something."""
        type_ = self.random.choice(self.types)
        witness = self.term(type_, depth)

        def describes(name):
            if type_.name != "fun":
                return make("eq", name, witness)
            agrees = self.under(type_.args[0], lambda x: make("eq", make("app", name, x), make("app", witness, x)))
            return make("forall", agrees)

        holds = self.under(type_, describes) if self.random.random() < 0.4 else self.property(type_, depth)
        return make("implies", make("app", holds, witness), make("exists", holds))

    def value(self, type_, size):
        random = self.random
        if not type_.args:
            return random.choice({BOOL: [False, True], REAL: NUMBERS}.get(type_, range(size)))
        if type_.name == "pair":
            return tuple(self.value(part, size) for part in type_.args)
        members = [self.value(type_.args[0], size) for _ in range(random.randint(type_.name == "distribution", 3))]
        if type_.name == "sample":
            return Sample(tuple(members))
        if type_.name == "distribution":
            weights = {member: random.randint(1, 3) for member in members}
            return Distribution(tuple((p, Fraction(w, sum(weights.values()))) for p, w in weights.items()))
        if is_set(type_):
            return frozenset(members)
        entries = tuple((member, self.value(type_.args[1], size)) for member in members)
        return Table(type_.args[0], entries, self.value(type_.args[1], size))

    def model(self, formula):
        size = self.random.choice([1, 2, 2, 3] if self.finite else [1, 2, 2, 3, 5])
        names = sorted(formula.free, key=lambda name: name.key)
        return Model({name: self.value(name.type, size) for name in names}, size)
