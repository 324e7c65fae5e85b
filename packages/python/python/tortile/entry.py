"""The functions that runtime.ts calls."""

import sys
from json import loads
from typing import Any

from tortile.bridge import Bridge
from tortile.live.resumable import ResumableRun
from tortile.live.running import LiveRun
from tortile.running import Run

bridge: Bridge
run: Run


def connect() -> None:
    """Takes the bridge out of the modules, where runtime.ts has put it."""
    global bridge
    given: Any = __import__("_bridge")
    del sys.modules["_bridge"]
    bridge = given


def execute() -> None:
    global run
    run = Run(loads(bridge.request()), bridge)
    run.execute()


def execute_live() -> None:
    global run
    run = LiveRun(loads(bridge.request()), bridge)
    run.execute()


def execute_resumable() -> None:
    global run
    run = ResumableRun(loads(bridge.request()), bridge)
    resume()


def resume() -> None:
    assert isinstance(run, ResumableRun)
    run.resume()


def report() -> None:
    sys.settrace(None)
    sys.setprofile(None)
    run.report(bridge.interruption())
