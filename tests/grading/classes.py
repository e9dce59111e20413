"""Folders of submissions, written from dictionaries."""

from pathlib import Path

HEADER = """define heavy(D, A) = D(A) >= 0.1
theorem draws
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume heavy(D, A) and m >= 30
  show Pr(S misses A) <= 0.05
"""
DRAWS = HEADER + "proof have Pr(S misses A) = (1 - D(A))^m <= 0.9^m <= 0.9^30 <= 0.05 qed\n"
SQUARE = "theorem square fix x, y : real assume x <= y, 0 <= x show x*x <= y*y\n"
PROVED = SQUARE + "proof have x*x <= x*y <= y*y qed\n"


def write(folder: Path, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def column(grades, problem):
    return {student: row[problem] for student, row in grades.students.items()}
