"""One run of a program, from its request to its report. This one follows a script, or has no input at all."""

import ast
import builtins
import os
import signal
import sys
from math import inf
from types import CodeType, ModuleType
from typing import NoReturn, NotRequired, TypedDict

from tortile.bridge import encode
from tortile.caching import install_cache
from tortile.calls import WATCHER, CallOptions, CallWatcher
from tortile.chance import seed_random, set_picks
from tortile.display.desktop import desktop
from tortile.display.report import take_events
from tortile.environment import connect_streams, flush_streams
from tortile.errors import Report, describe, report_here
from tortile.loop.clocks import connect_clocks
from tortile.loop.loop import loop
from tortile.loop.scripted import ScriptedPace
from tortile.loop.steps import Step
from tortile.loop.tasks import Evaluation, Pace, Waiter, Work
from tortile.places import ROOT
from tortile.python2.library import install_python2
from tortile.record import Limit, Record
from tortile.source import Compiler
from tortile.turtle.animation import ScriptedAnimator
from tortile.turtle.stage import Stage
from tortile.turtle.walker import set_animator
from tortile.turtle.window import ScrolledCanvas
from tortile.values import read_values

# The signal that runtime.ts raises when the time is up.
TIME_IS_UP = 10


class Request(TypedDict):
    main: str
    decoded: list[str]
    libraries: list[str]
    python: int
    seed: int
    answers: list[str]
    size: list[int]
    seconds: float
    points: int
    output: int
    read: list[str]
    choices: dict[str, list[int | None]]
    film: bool
    stopsAtErrors: bool
    steps: NotRequired[list[Step]]
    call: NotRequired[CallOptions]
    traceSteps: NotRequired[int]
    # Only for a driver: "program" or "definitions", and the lines of statements that the second leaves out.
    start: NotRequired[str]
    skipped: NotRequired[list[int]]


def raise_again(error: BaseException) -> NoReturn:
    raise error


class Run:
    # A call that has been suspended cannot be abandoned safely, so a run that waits reports from inside it.
    reports_itself = False

    def __init__(self, request: Request, waiter: Waiter) -> None:
        self.request = request
        self.bridge = waiter.bridge
        self.path = ROOT + request["main"]
        self.record = Record(self.bridge, request["main"], request["output"], self.stop)
        self.record.is_watched = self.reports_itself
        self.record.fail = raise_again if request["stopsAtErrors"] else None
        loop.record, loop.waiter, loop.pace, loop.answers = self.record, waiter, self.make_pace(), request["answers"]
        self.module = ModuleType("__main__")
        call = request.get("call")
        self.watcher = CallWatcher(call, vars(self.module)) if call else None
        self.compiler = Compiler(
            request["python"], self.path, request["decoded"], request["libraries"], call["name"] if call else None
        )
        if waiter.flags:
            self.compiler.rewrite, self.compiler.flags = self.rewrite, waiter.flags
        self.builtins = vars(builtins).copy()
        self.has_started = False
        self.has_ended = False
        self.stopped: Limit | None = None
        self.error: BaseException | None = None
        # Why a limit that has no option stopped it.
        self.refusal = ""

    def make_pace(self) -> Pace:
        return self.animate(ScriptedPace("steps" in self.request, self.request["film"]))

    def animate(self, pace: ScriptedPace) -> ScriptedPace:
        """Turtles are quicker with no animator, so they get one only for a film or a game."""
        Stage.on_binding.append(lambda: set_animator(ScriptedAnimator(pace)))
        if pace.film is not None:
            Stage.on_binding.pop()()
        return pace

    def rewrite(self, tree: ast.Module, path: str) -> ast.Module:
        return loop.waiter.rewrite(tree, path, path == self.path)

    def prepare(self) -> CodeType:
        """Sets the interpreter up for the program, and compiles it."""
        request, folder = self.request, os.path.dirname(self.path)
        signal.signal(TIME_IS_UP, lambda number, frame: self.run_out_of_time())
        Stage.python = request["python"]
        ScrolledCanvas.usual_size = (request["size"][0], request["size"][1])
        desktop.main_file, desktop.most_points = self.path, request["points"]
        desktop.on_full, desktop.refuse = lambda: self.stop("points"), self.refuse
        desktop.before_closing = self.record.send_picture
        connect_streams()
        install_cache()
        connect_clocks()
        seed_random(request["seed"])
        if isinstance(loop.pace, ScriptedPace):
            loop.pace.add_steps(request.get("steps", []))
        builtins.__dict__.update({WATCHER: self.watcher, **loop.waiter.builtins()})
        if request["python"] == 2:
            self.compiler.builtins = install_python2() | loop.waiter.builtins()
        # This comes after Python 2's own way of choosing.
        for among, picks in request["choices"].items():
            set_picks(int(among), picks)
        self.compiler.install()
        os.chdir(folder)
        sys.path[:] = [folder, *filter(None, sys.path)]
        sys.argv = [os.path.basename(self.path)]
        vars(self.module).update(__file__=self.path, __builtins__=self.compiler.builtins or builtins)
        sys.modules["__main__"] = self.module
        code = self.compiler.compile(self.path)
        self.has_started = True
        if not self.compiler.read(self.path).strip():
            loop.warn("the file is empty.")
        return code

    def running_file(self) -> Work:
        try:
            yield Evaluation(self.prepare(), vars(self.module))
            # An editor such as IDLE keeps the windows going for a program that has no main loop.
            if not (self.watcher or loop.has_looped) and (loop.timers.next_time() < inf or loop.is_interactive()):
                yield from loop.main_looping()
        except SystemExit as leaving:
            self.fail(leaving)
        if self.watcher is not None:
            self.watcher.call_if_not_called()

    def working(self) -> Work:
        try:
            yield from self.running_file()
        except BaseException as error:
            self.fail(error)
        flush_streams()
        self.has_ended = True
        if self.reports_itself:
            self.report("")

    def fail(self, error: BaseException) -> None:
        if not isinstance(error, SystemExit):
            self.error = error
            self.stopped = "memory" if isinstance(error, MemoryError) else None
        elif isinstance(error.code, str):
            loop.write(error.code + "\n")

    def stop(self, limit: Limit | None) -> NoReturn:
        self.stopped = limit
        self.has_ended = True
        if self.reports_itself:
            self.report("")
        self.bridge.leave()

    def run_out_of_time(self) -> NoReturn:
        self.stop("time")

    def refuse(self, message: str) -> NoReturn:
        self.refusal = message
        self.stop(None)

    def error_report(self, interruption: str) -> Report | None:
        main = self.request["main"]
        if self.error is not None:
            return describe(self.error, main)
        if not self.has_ended and interruption == "stack":
            return report_here("RecursionError", "maximum recursion depth exceeded", main)
        if not self.has_ended and interruption == "crash":
            return report_here("SystemError", "the program made Python itself fail", main)
        return report_here("LimitError", self.refusal, main) if self.stopped or self.refusal else None

    def send_picture(self) -> None:
        if isinstance(loop.pace, ScriptedPace):
            loop.pace.finish()
        if not self.record.is_endless:
            self.record.send_picture()

    def forgive_if_endless(self) -> None:
        """A game loop that was still going round is no error, though it came to a limit before it was given up."""
        watch = loop.pace.watch if isinstance(loop.pace, ScriptedPace) else None
        is_at_limit = self.stopped in ("time", "points", "output") or self.refusal.startswith("a canvas")
        if watch is not None and is_at_limit and watch.was_going_round(self.request["seconds"] / 2):
            self.stopped, self.refusal, self.has_ended = None, "", True
            watch.give_up()

    def report(self, interruption: str) -> None:
        """Sends the picture and the result. If the program was abandoned, its calls are still on the stack."""
        self.bridge.relax()
        builtins.__dict__.update(self.builtins)
        desktop.most_points = desktop.most_items = inf
        if not self.has_ended and interruption == "time":
            self.stopped = "time"
        self.forgive_if_endless()
        error = self.error_report(interruption)
        try:
            self.send_picture()
        except Exception as fault:
            # A turtle that cannot be drawn, such as one whose shape is no polygon.
            error = error or describe(fault, self.request["main"])
            self.record.send(take_events())
        result = {
            "type": "result",
            "started": self.has_started,
            "output": "".join(self.record.output),
            "stopped": self.stopped,
            "error": error,
            "errors": self.record.errors,
            "warnings": self.record.warnings,
            "dialogs": self.record.dialogs,
            "isEndless": self.record.is_endless,
            "ms": loop.pace.film_ms() if isinstance(loop.pace, ScriptedPace) else 0,
            "imports": self.compiler.imports,
            "call": self.watcher and self.watcher.report,
            "values": read_values(vars(self.module), self.request["read"]),
        }
        self.bridge.send(encode(result))
