"""A guide that proposes any split with any values, of the right type or not, or spoils a good proposal."""

from pacproof.evaluator.models import Closure
from pacproof.evaluator.quantifiers import Cuts, Everything, Length, Listed, Parts, Subsets
from pacproof.kernel.types import REAL
from pacproof.refute.cuts import line
from pacproof.refute.guide import Guide


class CarelessGuide:
    def __init__(self, statements, model):
        self.statements, self.random, self.size, self.good = statements, statements.random, model.size, Guide(model)

    def __call__(self, evaluator, domain, left, right):
        scope = left.scope if isinstance(left, Closure) else ()
        yield self.split(domain, scope)
        for split in self.good(evaluator, domain, left, right):
            if isinstance(split, Listed | Subsets | Cuts) and split[0]:
                yield type(split)(self.random.sample(split[0], len(split[0]))[1:], *split[1:])
            yield split

    def values(self, type_, scope):
        types = [type_, type_, type_, self.random.choice(self.statements.types)]
        values = [self.statements.value(self.random.choice(types), self.size + 1) for _ in range(3)]
        values += [self.statements.value(type_, self.size) for _ in range(3)]
        return self.random.sample([*values, *scope], self.random.randrange(5))

    def split(self, type_, scope):
        first, last = (type_.args or [type_])[0], (type_.args or [type_])[-1]
        return self.statements.one_of(
            Everything,
            *[lambda: Listed(self.values(type_, scope))] * 3,
            lambda: Subsets(self.values(first, scope), [self.split(first, scope)]),
            lambda: line(self.values(REAL, scope)),
            lambda: Parts([self.split(first, scope)], [self.split(last, scope)]),
            lambda: Length(self.random.randint(-1, 2), self.values(first, scope), [self.split(first, scope)]),
        )
