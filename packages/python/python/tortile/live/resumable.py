"""A live run in a browser that cannot suspend WebAssembly. The program, as `rewriting` leaves it, is one coroutine.

Our own functions stay plain. They note that it is time to wait, and the program does so as the call returns. Where it
cannot, as in a generator or during an import, it sleeps without hearing keys.
"""

import ast
from collections.abc import Awaitable, Callable, Generator
from functools import partial, wraps
from inspect import CO_COROUTINE, CO_GENERATOR
from types import CodeType, FunctionType, MethodType, coroutine
from typing import Any
from weakref import WeakKeyDictionary

from tortile.bridge import Bridge
from tortile.live.rewriting import CALL, FUNCTION, LAMBDA, rewrite
from tortile.loop.loop import loop
from tortile.loop.tasks import Evaluation, Waiter, Work
from tortile.places import running_frame

type Function = Callable[..., Any]

CANNOT_ASK = (
    "this browser cannot wait for an answer in a generator, a special method or an import. "
    "Ask in an ordinary function, or use Chrome or Firefox."
)


class Unanswered(BaseException):
    """Leaves one of our functions that has a question. It is called again when there is an answer."""

    def __init__(self, asking: Work[str | None]) -> None:
        self.asking = asking


def is_resumable(code: CodeType) -> bool:
    return bool(code.co_flags & (CO_GENERATOR if code.co_name == "<lambda>" else CO_COROUTINE))


async def ready(value: object) -> object:
    return value


@coroutine
def awaitable(generator: Generator[Any, None, object]) -> Generator[Any, None, object]:
    return (yield from generator)


@coroutine
def perform(waiter: ResumableWaiter, work: Work[Any]) -> Generator[Any, None, Any]:
    """As `tasks.perform`, but it passes each wait out to `entry.resume`."""
    try:
        task = next(work)
        while True:
            try:
                if callable(task):
                    value = yield from waiter.call(task)  # pyright: ignore[reportGeneralTypeIssues]
                elif isinstance(task, Evaluation):
                    value = eval(*task)
                    value = (yield from value) if task.code.co_flags & CO_COROUTINE else value
                else:
                    value = yield task
                while waiter.pending:
                    yield from perform(waiter, waiter.pending.pop(0))  # pyright: ignore[reportGeneralTypeIssues]
            except BaseException as error:
                task = work.throw(error)
            else:
                task = work.send(value)
    except StopIteration as end:
        return end.value


class ResumableWaiter(Waiter):
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        # The coroutine function that each of the program's functions stands for.
        self.coroutines: WeakKeyDictionary[Function, Function] = WeakKeyDictionary()
        # How many of those are running inside a plain call, where nothing can be awaited.
        self.plain_depth = 0
        self.is_in_call = False
        # What is to be done as the call returns.
        self.pending: list[Work] = []
        self.replies: list[str | None] = []

    def rewrite(self, tree: ast.Module, path: str, is_main: bool) -> ast.Module:
        return rewrite(tree, path, is_main)

    def builtins(self) -> dict[str, object]:
        return {CALL: self.call, FUNCTION: self.function_of, LAMBDA: self.lambda_of}

    def can_await(self) -> bool:
        frame = running_frame()
        is_in_coroutine = frame is None or is_resumable(frame.f_code)
        return self.is_in_call and not self.plain_depth and is_in_coroutine

    def suspend(self, ms: float) -> None:
        if ms >= 0:
            return self.bridge.nap(ms)
        if loop.pace.is_live:
            raise RuntimeError(CANNOT_ASK)
        loop.record.tell({"type": "unsupported"})
        return loop.record.stop(None)

    def wait(self, work: Work, is_long: bool = False) -> None:
        if self.can_await() or (is_long and loop.pace.is_live):
            self.pending.append(work)
        else:
            self.perform(work)

    def ask(self, work: Work[str | None]) -> str | None:
        if self.can_await():
            raise Unanswered(work)
        if loop.pace.is_live:
            raise RuntimeError(CANNOT_ASK)
        return self.perform(work)

    def replayed_answers(self) -> list[str | None]:
        return self.replies

    async def wait_then(self, value: object) -> object:
        works, self.pending = self.pending, []
        for work in works:
            await perform(self, work)
        return value

    async def ask_then(self, asking: Work[str | None], again: Callable[[], object]) -> object:
        answers: list[str | None] = []
        while True:
            await self.wait_then(None)
            answers.append(await perform(self, asking))
            self.replies, self.is_in_call = answers.copy(), True
            try:
                return again()
            except Unanswered as unanswered:
                asking = unanswered.asking
            finally:
                self.replies, self.is_in_call = [], False

    async def construct(self, kind: Any, arguments: tuple[object, ...], options: dict[str, object]) -> object:
        made = object.__new__(kind)
        await self.coroutines[kind.__init__](made, *arguments, **options)
        return made

    def is_rewritten(self, function: object) -> bool:
        return type(function) is FunctionType and function in self.coroutines

    def call(self, function: Any, /, *arguments: object, **options: object) -> Awaitable[object]:
        """What the program awaits in place of a call. A plain function is called at once, so that it raises as ever."""
        kind, coroutines = type(function), self.coroutines
        if self.is_rewritten(function):
            return coroutines[function](*arguments, **options)
        if kind is MethodType and self.is_rewritten(function.__func__):
            return coroutines[function.__func__](function.__self__, *arguments, **options)
        if kind is partial:
            return self.call(function.func, *function.args, *arguments, **(function.keywords | options))
        if kind is type and function.__new__ is object.__new__ and self.is_rewritten(function.__init__):
            return self.construct(function, arguments, options)
        was_in_call, self.is_in_call = self.is_in_call, True
        try:
            value = function(*arguments, **options)
        except Unanswered as unanswered:
            return self.ask_then(unanswered.asking, partial(function, *arguments, **options))
        finally:
            self.is_in_call = was_in_call
        return self.wait_then(value) if self.pending and not self.plain_depth else ready(value)

    def function_of(self, coroutine_function: Function, model: Function | None = None) -> Function:
        """A plain function for the program to hold, which also works when `sorted` or an import calls it."""

        @wraps(model or coroutine_function)
        def function(*arguments: object, **options: object) -> object:
            self.plain_depth += 1
            try:
                coroutine_function(*arguments, **options).send(None)
            except StopIteration as end:
                return end.value
            finally:
                self.plain_depth -= 1

        self.coroutines[function] = coroutine_function
        return function

    def lambda_of(self, generator_function: Function) -> Function:
        async def follow(*arguments: object, **options: object) -> object:
            return await awaitable(generator_function(*arguments, **options))

        return self.function_of(follow, generator_function)
