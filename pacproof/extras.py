"""Libraries that only the `studies` extra installs."""

from importlib.util import find_spec

from pacproof.errors import InputError


def require(purpose: str, *modules: str) -> None:
    """Say how to install `modules` if one is missing, before an import fails with a traceback."""
    missing = [module for module in modules if not is_installed(module)]
    if missing:
        raise InputError(f'{purpose} needs {", ".join(missing)}. In a clone of pacproof, run: pip install ".[studies]"')


def is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ImportError:
        return False
