import subprocess

from pacproof.coq.derivations import Module


def make(folder, *words):
    return subprocess.run(["make", "-s", "-C", folder, *words], capture_output=True, text=True, check=False)


def coq(folder, text):
    """Checks a file of its own beside the project."""
    (folder / "Evidence").mkdir(exist_ok=True)
    (folder / "Scratch.v").write_text(text, encoding="utf-8")
    return make(folder, "Scratch.vo")


def module_of(derivations):
    module = Module("Scratch", proved=None)
    for steps in derivations:
        module.prove(steps, {})
    return module
