"""Decides whose turn it is to add lemmas: the cheapest task, where work that was done adds to the cost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from pacproof.search.effort import Spent
from pacproof.search.problem import Branch, Core, Problem, Question, TheoryLemma

Plugin = Callable[[Branch, int], Iterable[TheoryLemma]]  # it looks further at each level

_WASTE_PER_COST = 1500
_WORK_PER_COST = 8000
_FIRST_TURN = 5000


@dataclass
class Task:
    """A plug-in at one level, with its statistics. Its work includes Z3's on its lemmas."""

    plugin: Plugin
    level: int
    cost: int
    turns: int = 0
    lemmas: int = 0
    work: int = 0
    waste: int = 0  # the work of the turns that gave no lemma

    def __str__(self) -> str:
        return f"{self.plugin.__name__} at {self.cost}: {self.turns} turns, {self.lemmas} lemmas, work {self.work}"

    def priority(self) -> int:
        return self.cost + self.waste // _WASTE_PER_COST + self.work // _WORK_PER_COST


class Agenda:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.tasks: list[Task] = []

    def schedule(self, costs: Mapping[Plugin, Sequence[int]]) -> None:
        """Each plug-in, with a cost for each of its levels."""
        self.tasks += [Task(plugin, *entry) for plugin, levels in costs.items() for entry in enumerate(levels)]

    def settle(self, question: Question, ceiling: int) -> Core | Branch:
        """A core, or a branch of which no task that costs less than the ceiling has any more to say."""
        tasks, budget = [task for task in self.tasks if task.cost < ceiling], self._problem.budget
        answer = self._problem.check(question)
        while isinstance(answer, Branch):
            for _, group in groupby(sorted(tasks, key=Task.priority), key=Task.priority):
                if fruitful := [task for task in list(group) if self._run(task, answer)]:
                    break
            else:
                break
            before, answer = budget.left, self._problem.check(question)
            for task in fruitful:
                task.work += (before - budget.left) // len(fruitful)
        return answer

    def _run(self, task: Task, branch: Branch) -> bool:
        """Whether it had news, or ran out of its turn. A turn may take as much work as all those before it."""
        budget, news, is_cut_off = self._problem.budget, 0, False
        before, reserve = budget.left, max(0, budget.left - _FIRST_TURN - task.work)
        budget.left -= reserve
        try:
            news = sum(map(self._problem.add, task.plugin(branch, task.level)))
        except Spent:
            if not (is_cut_off := budget.left < 0 < reserve):
                raise
        finally:
            budget.left += reserve
            task.turns, task.lemmas, task.work = task.turns + 1, task.lemmas + news, task.work + before - budget.left
            task.waste += 0 if news else before - budget.left
        return bool(news) or is_cut_off
