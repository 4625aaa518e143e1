"""Formats numbers and values for the engines' messages."""


def counted(number: int, noun: str) -> str:
    """Returns a number with its noun, such as "1 tile" or "2 tiles"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def as_yaml(value: object) -> str:
    """Returns a value as a user would write it in YAML."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_yaml, value))}]"
    return str(value).lower()
