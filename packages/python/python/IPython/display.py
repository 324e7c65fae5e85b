"""A notebook's output, as plain text."""


def display(*values: object, **options: object) -> None:
    for value in values:
        print(repr(value))


def clear_output(wait: bool = False) -> None:
    """What was printed stays."""
