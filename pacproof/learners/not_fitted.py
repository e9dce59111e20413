"""The one class that needs scikit-learn. It is loaded only to be raised."""

from sklearn import exceptions

from pacproof.errors import InputError


class NotFittedError(InputError, exceptions.NotFittedError):  # type: ignore[misc]
    """`predict` was called before `fit`."""
