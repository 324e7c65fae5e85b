"""The steps of a script that press, type and click. script.ts reads them."""

from typing import NotRequired, TypedDict

from tortile.display.canvas import CanvasNode
from tortile.display.errors import TclError, with_hint
from tortile.display.hits import bounding_box
from tortile.display.windows import Window, open_windows, visible_box
from tortile.loop.devices import devices
from tortile.loop.keys import keysym_of
from tortile.loop.tasks import Work

TYPED = {"\n": "Return", "\t": "Tab"}


class Step(TypedDict):
    verb: str
    # How messages name it.
    name: str
    count: NotRequired[float]
    text: NotRequired[str]
    points: NotRequired[list[list[int]]]
    button: NotRequired[int]


class ScriptError(BaseException):
    """A step cannot be taken. It is no fault of the program's, which cannot catch it."""

    def __init__(self, step: Step, fault: object) -> None:
        super().__init__(f"{step['name']}: {fault}")


def check_step(step: Step) -> None:
    try:
        if step["verb"] in ("key", "down", "up"):
            keysym_of(step.get("text", ""))
    except TclError as error:
        raise ScriptError(step, str(error).replace("bad event type or keysym", "no key is called")) from None


def places_of_texts(window: Window) -> dict[str, list[int]]:
    """The middle of each widget and each canvas text that says something. Widgets come first."""
    window.lay_out()
    places: dict[str, list[int]] = {}
    for node in sorted(window.shown, key=lambda each: (each is not window.popup, not each.IS_CONTROL)):
        left, top, width, height = visible_box(node)
        for text, (x, y) in node.text_places().items():
            places.setdefault(text, [node.box[0] + x, node.box[1] + y])
        if (text := node.text()) and width and height:
            places.setdefault(text, [left + width // 2, top + height // 2])
    for node in window.shown:
        for item in node.stack.shown() if isinstance(node, CanvasNode) else []:
            if item.style.kind == "text" and isinstance(node, CanvasNode) and (box := bounding_box(item)):
                x, y = ((box[axis] + box[axis + 2]) // 2 - node.origin_along(axis) + node.box[axis] for axis in (0, 1))
                places.setdefault(item.style.options["text"], [int(x), int(y)])
    return places


def place_of_text(window: Window, step: Step) -> list[int]:
    wanted = " ".join(step.get("text", "").split())
    places = {" ".join(text.split()): place for text, place in reversed(places_of_texts(window).items())}
    if wanted not in places:
        raise ScriptError(step, with_hint(f'nothing on the window says "{wanted}"', wanted, places))
    return places[wanted]


def acting(step: Step) -> Work:
    """Takes a step, once, on the newest window."""
    verb, text, windows = step["verb"], step.get("text", ""), open_windows()
    if not windows:
        return
    window = windows[-1]
    if verb == "close":
        yield from devices.closing(window)
    elif verb in ("key", "down", "up", "type"):
        for key in [TYPED.get(letter, letter) for letter in text] if verb == "type" else [text]:
            keysym = key if len(key) == 1 and not key.isprintable() else keysym_of(key)
            for is_down in {"down": [True], "up": [False]}.get(verb, [True, False]):
                yield from devices.keying(window, keysym, is_down)
    else:
        first, *rest = [place_of_text(window, step)] if verb == "press" else step.get("points", [])
        yield from devices.moving(window, *first)
        if verb != "move":
            yield from devices.pressing(window, step.get("button", 1), may_repeat=False)
            for point in rest:
                yield from devices.moving(window, *point)
            yield from devices.releasing(window, step.get("button", 1))
