"""What a turtle's moves are to a run that is watched, filmed or played."""

from functools import partial
from math import hypot

from tortile.display.colours import hex_of
from tortile.display.items import Fields, whole_pixels
from tortile.live.pace import LivePace
from tortile.loop.loop import loop
from tortile.loop.loops_in_source import running_loop
from tortile.loop.scripted import ScriptedPace
from tortile.turtle.motion import heading_of
from tortile.turtle.walker import Walker

FILM_MS_OF_A_MOVE = 30


def finite(number: float) -> float:
    return float(number) if abs(number) < 1e300 else 0.0


def pose_of(walker: Walker) -> Fields:
    heading = heading_of(walker, walker.east, walker.north)
    place = {"x": finite(walker.x), "y": finite(walker.y), "heading": finite(heading)}
    return {"type": "pose", "turtle": walker.cursor.number, **place, "isDown": bool(walker.pendown)}


class LiveAnimator:
    def __init__(self, pace: LivePace) -> None:
        self.pace = pace
        self.moves = 0
        self.frame_ms: float | None = None

    def before_move(self, walker: Walker, x: float, y: float, turn: float) -> None:
        pace, stage = self.pace, walker.stage
        self.moves += 1
        self.frame_ms = None
        if pace.is_hurried or stage.tracer == 0 or walker.speed < 0 or self.moves % stage.tracer:
            return
        self.frame_ms = max(0, stage.delay)
        if stage.tracer != 1 or walker.speed == 0 or stage.delay <= 0:
            return
        start = dict(zip("xy", walker.pixel(), strict=True), angle=walker.angle)
        end = {"x": x * stage.x_scale, "y": -y * stage.y_scale, "angle": walker.angle + turn}
        distance = hypot(end["x"] - start["x"], end["y"] - start["y"])
        # The pace of Tk's turtle, which takes `delay` for each small step.
        ms = stage.delay * (abs(turn) + distance / 1.1**walker.speed) / (3 * walker.speed)
        if 0 < ms < 1e9:
            pace.show()
            glide: Fields = {"type": "glide", "turtle": walker.cursor.number, "from": start, "to": end, "ms": ms}
            if walker.pendown and walker.pencolor and distance:
                glide["pen"] = {"colour": hex_of(walker.pencolor), "width": whole_pixels(walker.pensize)}
            pace.record.tell(glide)
            pace.owe(ms)

    def after_move(self, walker: Walker) -> None:
        pace = self.pace
        pace.pose = partial(pose_of, walker)
        if self.frame_ms is not None:
            pace.show(self.frame_ms)
            pace.owe(self.frame_ms)
            self.frame_ms = None
        if work := pace.catching_up():
            loop.waiter.wait(work)


class ScriptedAnimator:
    """A move that is shown takes time in a film. In a game whose loop only moves turtles, it is also the wait."""

    def __init__(self, pace: ScriptedPace) -> None:
        self.pace = pace
        self.moves = 0

    def before_move(self, walker: Walker, x: float, y: float, turn: float) -> None:
        pass

    def after_move(self, walker: Walker) -> None:
        pace, stage = self.pace, walker.stage
        self.moves += 1
        if stage.tracer == 0 or walker.speed < 0 or self.moves % stage.tracer:
            return
        if pace.film is not None:
            pace.film.shoot(pace.ms, FILM_MS_OF_A_MOVE)
        if stage.bound and not pace.has_paused and not loop.depth and running_loop() in ("endless", "flagged"):
            pace.show()
            if work := pace.pausing(max(1, stage.delay)):
                loop.waiter.wait(work)
