"""The functions that runtime.ts calls."""

import sys
from json import loads
from typing import Any

from tortile.bridge import Bridge
from tortile.driving import DrivenRun
from tortile.live.resumable import ResumableWaiter, perform
from tortile.live.running import LiveRun
from tortile.loop.loop import loop
from tortile.loop.tasks import Waiter
from tortile.running import Run

bridge: Bridge
run: Run
# A run that is a coroutine.
running: Any


def connect() -> None:
    """Takes the bridge out of the modules, where runtime.ts has put it."""
    global bridge
    given: Any = __import__("_bridge")
    del sys.modules["_bridge"]
    bridge = given


def waiting_run(waiter: Waiter) -> Run:
    request = loads(bridge.request())
    return (DrivenRun if "start" in request else LiveRun)(request, waiter)


def execute() -> None:
    global run
    run = Run(loads(bridge.request()), Waiter(bridge))
    loop.perform(run.working())


def execute_live() -> None:
    global run
    run = waiting_run(Waiter(bridge))
    loop.perform(run.working())


def execute_resumable() -> None:
    global run, running
    waiter = ResumableWaiter(bridge)
    run = waiting_run(waiter)
    running = perform(waiter, run.working())
    resume()


def resume() -> None:
    """Runs until the program has ended, or waits. runtime.ts calls again when the wait is over."""
    try:
        while bridge.wait(running.send(None)) is None:
            pass
    except StopIteration:
        pass


def report() -> None:
    sys.settrace(None)
    sys.setprofile(None)
    run.report(bridge.interruption())
