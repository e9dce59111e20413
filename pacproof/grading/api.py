"""`pacproof.grade`."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from numbers import Real
from pathlib import Path

from pacproof.errors import InputError
from pacproof.files import destination, write_atomically
from pacproof.grading.homework import Homework, Terms
from pacproof.grading.pool import Pool
from pacproof.grading.results import Grades
from pacproof.grading.sheet import sheet
from pacproof.grading.submissions import students_in
from pacproof.grading.worker import Task
from pacproof.interrupts import interruptible
from pacproof.numerals import whole_number
from pacproof.render.grades import page_html
from pacproof.render.pages import require_page_libraries

Place = str | os.PathLike[str]

SECONDS, MAX_SECONDS = 60, 86_400
MAX_JOBS, _MOST_BY_DEFAULT = 256, 8
_SHEET, _PAGES = ".csv", (".html", ".htm")


def _outputs(out: Place | Iterable[Place]) -> list[Path]:
    paths = [Path(path) for path in ([out] if isinstance(out, str | os.PathLike) else out)]
    for path in paths:
        if path.suffix.lower() not in (_SHEET, *_PAGES) or destination(path).suffix.lower() in (".pac", ".json"):
            raise InputError(f"the marks go to a .csv sheet or an .html page, and {path} is neither")
        if path.suffix.lower() in _PAGES:
            require_page_libraries()
    return paths


def _jobs(jobs: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT) if jobs is None else whole_number("jobs", jobs, 1, MAX_JOBS)


@interruptible
def grade(
    homework: Place,
    folder: Place | None = None,
    *,
    out: Place | Iterable[Place] = (),
    forbid: str | Iterable[str] = (),
    imports: bool = True,
    require_steps: bool = False,
    seconds: float = SECONDS,
    jobs: int | None = None,
    progress: Callable[[str, int, int], None] = lambda *_: None,
) -> Grades:
    """Mark each file or subfolder of `folder`, as one student, on each theorem of `homework`.

    `out` names a .csv sheet or an .html page to write, or several. `forbid` names lemmas, laws or files of the library,
    and without `imports` no theorem may be used that needs one. `seconds` is the processor time for one answer.
    `progress` is told "problems" or "students", how many of them are done, and how many there are.
    A bad submission costs only its own marks; bad homework raises `InputError`.
    """
    number: object = seconds
    if not (isinstance(number, Real) and 0 < float(number) <= MAX_SECONDS):
        raise InputError(f"the seconds for an answer must be above 0 and at most {MAX_SECONDS:,}, not {seconds!r}")
    paths, count = _outputs(out), _jobs(jobs)
    texts = [forbid] if isinstance(forbid, str) else forbid
    words = tuple(word.strip() for text in texts for word in text.split(","))
    shows = any(path.suffix.lower() in _PAGES for path in paths)
    set_work = Homework(terms := Terms(Path(homework), words, imports, require_steps, float(seconds), shows))
    teachers = {*map(destination, [terms.homework, *paths]), *set_work.handouts}
    students, left_out = ({}, []) if folder is None else students_in(Path(folder), teachers)
    problems = tuple(set_work.statements)
    with closing(Pool(terms, count)) as pool:
        tried = pool.rows([Task(None, (name,), {}) for name in problems], lambda *done: progress("problems", *done))
        unaided = {name: mark for row in tried for name, mark in row.marks.items()}
        found = {name: mark.word for name, mark in unaided.items()}
        tasks = [Task(path, problems, found) for path in students.values()]
        rows = dict(zip(students, pool.rows(tasks, lambda *done: progress("students", *done)), strict=True))
    marks = {name: row.marks for name, row in rows.items()}
    grades = Grades(
        {name: set_work.solution(name) for name in problems},
        set_work.warnings(unaided),
        set_work.ban.names,
        {name: notes for name, notes in [("", left_out), *((n, row.notes) for n, row in rows.items())] if notes},
        marks,
    )
    for path in paths:
        is_page = path.suffix.lower() in _PAGES
        write_atomically(path, page_html(terms, set_work.outlines, grades, marks) if is_page else sheet(grades))
    return grades
