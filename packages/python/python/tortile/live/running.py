import signal
from types import CodeType, FrameType
from typing import NoReturn

from tortile.bridge import Bridge
from tortile.graphics.stage import stage
from tortile.host import Limit
from tortile.live.host import SLICE, LiveHost, now
from tortile.live.tracing import Tracer
from tortile.places import ROOT
from tortile.running import Request, Run

# The signal that runtime.ts raises now and then during a live run.
TICK = 12


class LiveRun(Run):
    """It reports from inside its own call, since a call that has been suspended cannot be abandoned safely."""

    def __init__(self, request: Request, bridge: Bridge) -> None:
        super().__init__(request, bridge)
        self.host = self.live = self.make_host()
        steps = request.get("traceSteps", 0)
        self.tracer = Tracer(self.live, steps) if steps else None

    def make_host(self) -> LiveHost:
        return LiveHost(self.request["answers"], self.request["output"], self.stop, self.bridge)

    def prepare(self) -> CodeType:
        code = super().prepare()
        stage.animator = self.live
        signal.signal(TICK, self.tick)
        if self.tracer is not None:
            self.tracer.start()
        return code

    def tick(self, number: int, frame: FrameType | None) -> None:
        """Reports from a loop that makes no call of ours. In the middle of one of ours it would not be safe."""
        if frame is not None and frame.f_code.co_filename.startswith(ROOT) and now() - self.live.flushed_at > SLICE:
            self.live.flush()

    def run_code(self, code: CodeType) -> None:
        super().run_code(code)
        self.live.mainloop()

    def execute(self) -> None:
        super().execute()
        self.report("")

    def stop(self, limit: Limit | None) -> NoReturn:
        self.stopped, self.has_ended = limit, True
        self.report("")
        self.bridge.leave()

    def report(self, interruption: str) -> None:
        self.bridge.relax()
        if self.tracer is not None and self.has_started:
            self.tracer.stop()
            if self.has_ended and self.error is None and self.stopped is None:
                self.tracer.record_end()
        super().report(interruption)

    def send_picture(self) -> None:
        if self.has_started:
            self.live.show()
            self.live.flush()
