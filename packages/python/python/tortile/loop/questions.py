from collections.abc import Callable

from tortile.loop.loop import loop
from tortile.loop.tasks import Question


def ask_number[Number: float](
    question: Question, read: Callable[[str], Number], least: float | None, most: float | None
) -> Number | None:
    """Asks again and again until the number is in range. None means that the question was cancelled."""
    prompt = question.prompt
    while (answer := loop.ask(question)) is not None:
        try:
            number = read(answer or question.initial)
        except ValueError:
            fault = f"{answer!r} is not a {'whole ' * (read is int)}number."
        else:
            if least is not None and number < least:
                fault = f"{answer} is too small: the least is {least}."
            elif most is not None and number > most:
                fault = f"{answer} is too large: the most is {most}."
            else:
                return number
        if loop.pace.is_live:
            question.prompt = f"{fault}\n{prompt}"
        else:
            loop.warn(fault)
    return None
