"""One run of a program, from its request to its report."""

import builtins
import os
import signal
import sys
from collections.abc import Iterable
from types import CodeType, ModuleType
from typing import NoReturn, NotRequired, TypedDict

from tortile.bridge import Bridge, encode
from tortile.caching import install_cache
from tortile.calls import WATCHER, CallOptions, CallWatcher
from tortile.environment import connect_clocks, connect_streams, flush_streams, seed_random
from tortile.errors import Report, describe, report_here
from tortile.graphics.canvas import Fields, canvas
from tortile.graphics.stage import stage
from tortile.host import Host, Limit
from tortile.places import ROOT
from tortile.python2.library import install_python2
from tortile.source import Compiler
from tortile.values import read_values

# The signal that runtime.ts raises when the time is up.
TIME_IS_UP = 10
EVENTS_IN_A_MESSAGE = 2000


class Request(TypedDict):
    main: str
    decoded: list[str]
    python: int
    seed: int
    answers: list[str]
    size: list[int]
    points: int
    output: int
    read: list[str]
    call: NotRequired[CallOptions]
    traceSteps: NotRequired[int]


class Run:
    def __init__(self, request: Request, bridge: Bridge) -> None:
        self.request = request
        self.bridge = bridge
        self.path = ROOT + request["main"]
        self.host = Host(request["answers"], request["output"], self.stop)
        self.module = ModuleType("__main__")
        call = request.get("call")
        self.watcher = CallWatcher(call, vars(self.module)) if call else None
        self.compiler = Compiler(request["python"], self.path, request["decoded"], call["name"] if call else None)
        self.builtins = vars(builtins).copy()
        self.has_started = False
        self.has_ended = False
        self.stopped: Limit | None = None
        self.error: BaseException | None = None

    def prepare(self) -> CodeType:
        """Sets the interpreter up for the program, and compiles it."""
        request, folder = self.request, os.path.dirname(self.path)
        signal.signal(TIME_IS_UP, lambda number, frame: self.stop("time"))
        stage.host, stage.python = self.host, request["python"]
        stage.width, stage.height = request["size"]
        canvas.main_file, canvas.most_points = self.path, request["points"]
        canvas.on_full = lambda: self.stop("points")
        connect_streams(self.host)
        install_cache()
        connect_clocks(self.host)
        seed_random(request["seed"])
        setattr(builtins, WATCHER, self.watcher)
        if request["python"] == 2:
            self.compiler.builtins = install_python2()
        self.compiler.install()
        os.chdir(folder)
        sys.path[:] = [folder, *filter(None, sys.path)]
        sys.argv = [os.path.basename(self.path)]
        vars(self.module).update(__file__=self.path, __builtins__=self.compiler.builtins or builtins)
        sys.modules["__main__"] = self.module
        code = self.compiler.compile(self.path)
        self.has_started = True
        if not self.compiler.read(self.path).strip():
            self.host.warnings.append({"message": "the file is empty.", "file": request["main"], "line": 1})
        return code

    def execute(self) -> None:
        try:
            try:
                self.run_code(self.prepare())
            except SystemExit as leaving:
                self.note_exit(leaving)
            if self.watcher is not None:
                self.watcher.call_if_not_called()
        except BaseException as error:
            self.fail(error)
        flush_streams()
        self.has_ended = True

    def run_code(self, code: CodeType) -> None:
        exec(code, vars(self.module))

    def note_exit(self, leaving: SystemExit) -> None:
        if isinstance(leaving.code, str):
            self.host.write(leaving.code + "\n")

    def fail(self, error: BaseException) -> None:
        if isinstance(error, SystemExit):
            self.note_exit(error)
        else:
            self.error = error
            self.stopped = "memory" if isinstance(error, MemoryError) else None

    def stop(self, limit: Limit | None) -> NoReturn:
        self.stopped = limit
        self.has_ended = True
        self.bridge.leave()

    def send_events(self, events: Iterable[Fields]) -> None:
        batch: list[Fields] = []
        for event in events:
            batch.append(event)
            if len(batch) == EVENTS_IN_A_MESSAGE:
                self.bridge.send(encode({"type": "events", "events": batch}))
                batch = []
        if batch:
            self.bridge.send(encode({"type": "events", "events": batch}))

    def error_report(self, interruption: str) -> Report | None:
        main = self.request["main"]
        if self.error is not None:
            return describe(self.error, main)
        if not self.has_ended and interruption == "stack":
            return report_here("RecursionError", "maximum recursion depth exceeded", main)
        if not self.has_ended and interruption == "crash":
            return report_here("SystemError", "the program made Python itself fail", main)
        return report_here("LimitError", "", main) if self.stopped else None

    def send_picture(self) -> None:
        stage.draw_turtles()
        self.send_events(stage.take_events())

    def report(self, interruption: str) -> None:
        """Sends the picture and the result. If the program was abandoned, its calls are still on the stack."""
        builtins.__dict__.update(self.builtins)
        canvas.most_points = float("inf")
        if not self.has_ended and interruption == "time":
            self.stopped = "time"
        error = self.error_report(interruption)
        try:
            self.send_picture()
        except Exception as fault:
            # A turtle that cannot be drawn, such as one whose shape is no polygon.
            error = error or describe(fault, self.request["main"])
            self.send_events(stage.take_events())
        result = {
            "type": "result",
            "started": self.has_started,
            "output": "".join(self.host.output),
            "stopped": self.stopped,
            "error": error,
            "warnings": self.host.warnings,
            "imports": self.compiler.imports,
            "call": self.watcher and self.watcher.report,
            "values": read_values(vars(self.module), self.request["read"]),
        }
        self.bridge.send(encode(result))
