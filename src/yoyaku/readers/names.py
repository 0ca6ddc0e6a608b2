"""A compact way to write the readers' tables of tags and commands."""


def names(text: str) -> frozenset[str]:
    """The names in a text that parts them with white space."""
    return frozenset(text.split())
