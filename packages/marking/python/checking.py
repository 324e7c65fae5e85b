"""What a teacher's checks.py works with. The programs are in other realms, and the host measures their drawings."""

from collections.abc import Iterable
from importlib import import_module
from inspect import signature
from json import dumps, loads
from traceback import extract_tb
from typing import Any, NoReturn

__all__ = ["Box", "Colour", "Picture", "Program", "ProgramError", "Run", "Text", "model", "unsure"]


class ProgramError(Exception):
    """The student's program raised an error or met a limit. Unless the check catches it, it fails."""


class _Open(BaseException):
    """Ends a check with no verdict."""


def _ask(verb: str, **fields: object) -> Any:
    reply = loads(input("\0" + dumps({"verb": verb, **fields})))
    if "raised" in reply:
        raise ProgramError(reply["raised"])
    if "refused" in reply:
        raise ValueError(reply["refused"])
    return reply.get("value")


def unsure(reason: str) -> NoReturn:
    """Leaves the check open, for the marker to decide."""
    raise _Open(reason)


class Colour(str):
    """A colour's name or, if it has none, `#rrggbb`. It equals any way to write that colour."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and str.__eq__(self, _ask("colour", name=other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return str.__hash__(self)


class Box:
    """The rectangle between two corners, in the program's own coordinates. A turtle's `top` is the greater y."""

    def __init__(self, x0: float, y0: float, x1: float, y1: float, y_up: bool = True) -> None:
        self.left, self.right = sorted((x0, x1))
        self._low, self._high = sorted((y0, y1))
        self._y_up = y_up
        self.top, self.bottom = (self._high, self._low) if y_up else (self._low, self._high)
        self.width, self.height = self.right - self.left, self._high - self._low
        self.x, self.y = (x0 + x1) / 2, (y0 + y1) / 2

    def grown(self, pixels: float) -> Box:
        return Box(self.left - pixels, self._low - pixels, self.right + pixels, self._high + pixels, self._y_up)

    def contains(self, other: Box) -> bool:
        is_across = self.left <= other.left and other.right <= self.right
        return is_across and self._low <= other._low and other._high <= self._high

    def overlaps(self, other: Box) -> bool:
        is_across = self.left < other.right and other.left < self.right
        return is_across and self._low < other._high and other._low < self._high

    def _corners(self) -> list[float]:
        return [self.left, self._low, self.right, self._high]

    def __repr__(self) -> str:
        return f"Box({self.left:g}, {self.top:g}, {self.right:g}, {self.bottom:g})"


class Text(str):
    """A text on a canvas."""

    box: Box
    colour: Colour


class Picture:
    """Some of the ink of a window: what differs from its background. One with no ink is false."""

    def __init__(self, number: int) -> None:
        self._number = number

    def _get(self, what: str, **fields: object) -> Any:
        return _ask("measure", picture=self._number, what=what, **fields)

    @property
    def box(self) -> Box:
        """The box around the ink. With no ink, the check fails."""
        corners = self._get("box")
        assert corners, "Nothing is drawn."
        return Box(*corners)

    @property
    def window(self) -> Box:
        return Box(*self._get("window"))

    @property
    def background(self) -> Colour:
        return Colour(self._get("background"))

    @property
    def colours(self) -> list[Colour]:
        """The commonest first."""
        return [Colour(name) for name in self._get("colours")]

    @property
    def texts(self) -> list[Text]:
        texts = []
        for words, corners, colour in self._get("texts"):
            texts.append(text := Text(words))
            text.box, text.colour = Box(*corners), Colour(colour)
        return texts

    def ink(self, box: Box | None = None) -> int:
        """The pixels of ink, in a box if one is given."""
        return (self.within(box) if box else self)._get("ink")

    def colour_at(self, x: float, y: float) -> Colour | None:
        name = self._get("colourAt", x=x, y=y)
        return name and Colour(name)

    def parts(self, gap: float = 2) -> list[Picture]:
        """The separate parts, from left to right. Ink that is up to `gap` pixels apart belongs together."""
        return [Picture(number) for number in self._get("parts", gap=gap)]

    def within(self, box: Box) -> Picture:
        return Picture(self._get("within", box=box._corners()))

    def outside(self, box: Box) -> Picture:
        return Picture(self._get("outside", box=box._corners()))

    def only(self, *colours: str) -> Picture:
        return Picture(self._get("only", colours=colours))

    def without(self, *colours: str) -> Picture:
        return Picture(self._get("without", colours=colours))

    def difference(self, other: Picture, moved: bool = True) -> float:
        """The share of their ink that differs, from 0 to 1. If `moved`, their boxes' centres are matched."""
        return self._get("compare", other=other._number, moved=moved)[0]

    def looks_like(self, other: Picture, moved: bool = True) -> bool:
        """Whether no difference can be seen."""
        return self._get("compare", other=other._number, moved=moved)[1]

    def __bool__(self) -> bool:
        return self.ink() > 0


class _Object:
    """An object of one of the program's own classes. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


def _value_of(typed: Any) -> Any:
    if not isinstance(typed, dict):
        return typed
    ((kind, parts),) = typed.items()
    if kind in ("int", "float", "object"):
        return {"int": int, "float": float, "object": _Object}[kind](parts)
    if kind == "dict":
        return {_value_of(key): _value_of(part) for key, part in parts}
    return {"list": list, "tuple": tuple, "set": set}[kind](map(_value_of, parts))


class Run:
    """A program that has been started. It lasts until the check starts that program again."""

    def __init__(self, program: str, start: str, answers: Iterable[str] | str, seed: int | None) -> None:
        listed = [answers] if isinstance(answers, str) else [str(each) for each in answers]
        self._number = _ask("start", program=program, start=start, answers=listed, seed=seed)
        self.value: Any = None
        self.output = ""
        self._take("look")

    def _take(self, verb: str, **fields: object) -> Run:
        moment = _ask(verb, run=self._number, **fields)
        self.value = _value_of(moment.get("returned"))
        self.output += moment["output"]
        self.is_asking: bool = moment["isAsking"]
        self.has_ended: bool = moment["hasEnded"]
        self.picture = Picture(moment["picture"])
        self.texts: list[str] = moment["texts"]
        return self

    def do(self, script: str) -> Run:
        """Takes steps, such as `key Left; tick 3`."""
        return self._take("do", script=script)

    def call(self, code: str) -> Run:
        """Runs statements in the program's globals. `value` is then the last one's."""
        return self._take("call", code=code)

    def answer(self, text: str) -> Run:
        """Answers the `input` that it is waiting at."""
        return self._take("answer", text=str(text))

    def choose(self, among: int, *picks: int) -> Run:
        """From now on, `random`'s choices among that many things give these indexes, and then the last again."""
        _ask("choose", run=self._number, among=among, picks=picks)
        return self


class Program:
    """The student's program, or the model."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def source(self) -> str:
        return _ask("source", program=self._name)

    def start(self, input: Iterable[str] | str = (), seed: int | None = None) -> Run:
        """Runs the file afresh, until it first waits or ends."""
        return Run(self._name, "program", input, seed)

    def call(self, code: str, input: Iterable[str] | str = (), seed: int | None = None) -> Run:
        """Loads the file afresh, and runs statements in it. The `picture` has only what they drew."""
        return Run(self._name, "definitions", input, seed).call(code)


model = Program("model")


def _fault_of(error: BaseException) -> dict[str, object]:
    """An error in the teacher's own code, with its place."""
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename != __file__]
    own = [frame for frame in frames if frame.filename.endswith("checks.py")]
    line = error.lineno if isinstance(error, SyntaxError) else own[-1].lineno if own else None
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return {"kind": "fault", "text": f"{type(error).__name__}: {message}", "line": line}


def _inspect(name: str, arguments: str) -> str:
    """Whether checks.py has a function, and takes these arguments."""
    try:
        checks = vars(import_module("checks"))
    except BaseException as error:
        return dumps(_fault_of(error))
    functions = [key for key, value in checks.items() if getattr(value, "__module__", "") == "checks"]
    if not callable(checks.get(name)):
        return dumps({"kind": "absent", "functions": functions})
    try:
        eval(f"_bind(None, {arguments})", {**checks, "_bind": signature(checks[name]).bind})
    except Exception as error:
        return dumps({"kind": "arguments", "text": error.msg if isinstance(error, SyntaxError) else str(error)})
    return dumps({"kind": "found", "text": (checks[name].__doc__ or "").strip()})


def _judge(name: str, arguments: str) -> str:
    """Calls one function of checks.py with the student's program."""
    try:
        given = eval(
            f"{name}(_student, {arguments})", {**vars(import_module("checks")), "_student": Program("student")}
        )
        if given is None or (isinstance(given, int | float) and 0 <= given <= 1):
            return dumps({"kind": "share", "share": 1 if given is None else float(given)})
        raise TypeError(f"{name} returned {given!r:.40}. Return nothing, True, False, or a share from 0 to 1")
    except AssertionError as error:
        return dumps({"kind": "failed", "text": str(error)})
    except ProgramError as error:
        return dumps({"kind": "raised", "text": str(error)})
    except _Open as error:
        return dumps({"kind": "open", "text": str(error)})
    except BaseException as error:
        return dumps(_fault_of(error))
