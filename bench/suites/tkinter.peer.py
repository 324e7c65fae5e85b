"""Plays a tkinter program from a script, under CPython and Tk, on a clock that never waits.

python tkinter.peer.py PROGRAM SEED SCRIPT [OUT.png]

It takes `tick`, `wait` and `key`, and `choose AMONG PICK...`, which answers `random` as the driver does. It prints the
milliseconds that the steps took, and the fills of the canvas's items.
"""

import heapq
import itertools
import json
import random
import runpy
import subprocess
import sys
import time
import tkinter
from collections.abc import Callable
from typing import Any

program, seed, script, *picture = sys.argv[1:]
steps = [step.split() for step in script.split(";") if step.strip()]
timers: list[tuple[float, int, Callable[[], object]]] = []
order = itertools.count()
now = 0.0
picks: dict[int, list[int]] = {}
generator: Any = vars(random)["_inst"]
draw = generator._randbelow


def below(count: int) -> int:
    drawn, wanted = draw(count), picks.get(count)
    return drawn if not wanted else wanted.pop(0) if len(wanted) > 1 else wanted[0]


def after(_: tkinter.Misc, ms: float, function: Callable[..., object], *arguments: object) -> None:
    heapq.heappush(timers, (now + ms, next(order), lambda: function(*arguments)))


def fire(root: tkinter.Misc) -> None:
    global now
    now, _, function = heapq.heappop(timers)
    function()
    root.update()


def take(root: tkinter.Misc, verb: str, *words: str) -> None:
    global now
    if verb == "choose":
        picks[int(words[0])] = [int(word) for word in words[1:]]
    elif verb == "tick":
        for _ in range(int(words[0]) if words else 1):
            fire(root)
    elif verb == "wait":
        until = now + float(words[0])
        while timers and timers[0][0] <= until:
            fire(root)
        now = until
    elif verb == "key":
        for _ in range(int(words[1]) if words[1:] else 1):
            root.event_generate(f"<KeyPress-{words[0]}>")
            root.event_generate(f"<KeyRelease-{words[0]}>")
            root.update()
    else:
        raise ValueError(f"The peer has no step {verb}.")


def play(root: tkinter.Tk, _: int = 0) -> None:
    root.focus_force()
    root.update()
    start = time.perf_counter()
    for step in steps:
        take(root, *step)
    ms = 1000 * (time.perf_counter() - start)
    (canvas,) = [child for child in root.winfo_children() if isinstance(child, tkinter.Canvas)]
    fills = [canvas.itemcget(item, "fill") for item in canvas.find_all() if canvas.type(item) == "rectangle"]
    print(json.dumps({"ms": ms, "fills": fills}))
    if picture:
        subprocess.run(["import", "-window", str(root.winfo_id()), "PNG24:" + picture[0]], check=True)


generator._randbelow = below
random.seed(int(seed))
while steps and steps[0][0] == "choose":
    among, *wanted = map(int, steps.pop(0)[1:])
    picks[among] = wanted
for name, function in (("after", after), ("mainloop", play)):
    setattr(tkinter.Misc, name, function)
runpy.run_path(program, run_name="__main__")
