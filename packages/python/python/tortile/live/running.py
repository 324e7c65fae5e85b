import signal
from types import CodeType, FrameType

from tortile.live.pace import SLICE, LivePace, now
from tortile.live.tracing import Tracer
from tortile.loop.dispatch import Reach
from tortile.loop.tasks import Pace
from tortile.places import ROOT
from tortile.running import Run
from tortile.turtle.animation import LiveAnimator
from tortile.turtle.walker import set_animator

# The signal that runtime.ts raises now and then during a live run.
TICK = 12


class LiveRun(Run):
    """A run that a person watches."""

    reports_itself = True

    def make_pace(self) -> Pace:
        self.live = LivePace(self.record)
        steps = self.request.get("traceSteps", 0)
        self.tracer = Tracer(self.live, steps) if steps else None
        set_animator(LiveAnimator(self.live))
        Reach.pixels = 6
        return self.live

    def prepare(self) -> CodeType:
        code = super().prepare()
        signal.signal(TICK, self.tick)
        if self.tracer is not None:
            self.tracer.start()
            self.live.on_rest = self.tracer.record_rest
        return code

    def tick(self, number: int, frame: FrameType | None) -> None:
        """Reports from a loop that makes no call of ours. In the middle of one of ours it would not be safe."""
        if frame is not None and frame.f_code.co_filename.startswith(ROOT) and now() - self.live.flushed_at > SLICE:
            self.live.flush()

    def report(self, interruption: str) -> None:
        self.bridge.relax()
        if self.tracer is not None and self.has_started:
            self.tracer.stop()
            if self.has_ended and self.error is None and self.stopped is None and not self.refusal:
                self.tracer.record_end()
        super().report(interruption)

    def send_picture(self) -> None:
        if self.has_started:
            self.live.show()
            self.live.flush()
