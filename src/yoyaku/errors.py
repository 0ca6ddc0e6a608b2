"""The errors that a user can cause, each with a one-line message."""


class YoyakuError(Exception):
    """Base of every error that names a cause the user can act on."""


class InputError(YoyakuError):
    """An input that cannot be read or summarized. `name` is its file or record, where known."""

    def __init__(self, cause: str, name: str | None = None) -> None:
        super().__init__(cause, name)
        self.cause = " ".join(cause.split())
        self.name = name

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}" if self.name else self.cause


class ModelError(YoyakuError):
    """A model that cannot be loaded, trained or saved."""
