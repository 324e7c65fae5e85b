"""A live run in a browser that cannot suspend WebAssembly. The program, as `rewriting` leaves it, is one coroutine.

Our own functions stay plain. They note that it is time to wait, and the program does so as the call returns. Where it
cannot, as in a generator or during an import, it sleeps without hearing keys.
"""

import ast
import builtins
from collections.abc import Awaitable, Callable, Generator, Iterator
from functools import partial, wraps
from inspect import CO_COROUTINE
from types import CodeType, FunctionType, MethodType, coroutine
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

from tortile.bridge import Bridge
from tortile.host import Limit, Question
from tortile.live.host import LiveHost, Task, now
from tortile.live.rewriting import CALL, FUNCTION, LAMBDA, rewrite
from tortile.live.running import LiveRun
from tortile.places import running_frame
from tortile.running import Request

type Function = Callable[..., Any]

CANNOT_ASK = (
    "this browser cannot wait for an answer in a generator, a lambda, a special method or an import. "
    "Ask in an ordinary function, or use Chrome or Firefox."
)


class Unanswered(BaseException):
    """Leaves one of our functions that has a question. It is called again when there is an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


async def ready(value: object) -> object:
    return value


class ResumableHost(LiveHost):
    def __init__(
        self, answers: list[str], most_output: float, stop: Callable[[Limit | None], NoReturn], bridge: Bridge
    ) -> None:
        super().__init__(answers, most_output, stop, bridge)
        # The coroutine function that each of the program's functions stands for.
        self.coroutines: WeakKeyDictionary[Function, Function] = WeakKeyDictionary()
        # How many of those are running inside a plain call, where nothing can be awaited.
        self.plain_depth = 0
        self.is_in_call = False
        self.must_wait = self.must_loop = False
        # While a function that asked is called again: the answers that it has yet to be given.
        self.replies: list[str | None] = []

    def can_await(self) -> bool:
        frame = running_frame()
        is_in_coroutine = frame is None or bool(frame.f_code.co_flags & CO_COROUTINE)
        return self.is_in_call and not self.plain_depth and is_in_coroutine

    def catch_up(self) -> None:
        if not self.is_behind():
            return
        self.must_wait = True
        if not self.can_await():
            self.flush()
            self.bridge.nap(max(0, self.due - now()))
            self.waited_at = now()

    def mainloop(self) -> None:
        self.must_wait = self.must_loop = True

    def write(self, text: str) -> None:
        # A prompt has been written already.
        if not self.replies:
            super().write(text)

    def ask(self, question: Question) -> str | None:
        if self.replies:
            return self.replies.pop(0)
        if self.answers:
            return super().ask(question)
        raise Unanswered(question) if self.can_await() else RuntimeError(CANNOT_ASK)

    @coroutine
    def perform(self, tasks: Iterator[Task]) -> Generator[Any]:
        for task in tasks:
            if callable(task):
                yield from self.call(task)  # pyright: ignore[reportGeneralTypeIssues]
            else:
                yield task

    async def wait_then(self, value: object) -> object:
        tasks = self.looping() if self.must_loop else self.waiting()
        self.must_wait = self.must_loop = False
        await self.perform(tasks)
        return value

    async def ask_then(self, question: Question, again: Callable[[], object]) -> object:
        answers: list[str | None] = []
        while True:
            await self.perform(self.asking(question))
            answers.append(self.answer)
            self.replies, self.is_in_call = answers.copy(), True
            try:
                return again()
            except Unanswered as unanswered:
                question = unanswered.question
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
            return self.ask_then(unanswered.question, partial(function, *arguments, **options))
        finally:
            self.is_in_call = was_in_call
        return self.wait_then(value) if self.must_wait and not self.plain_depth else ready(value)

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

    def lambda_of(self, plan: Function) -> Function:
        def follow(*arguments: object, **options: object) -> Awaitable[object]:
            called, given, named = plan(*arguments, **options)
            return self.call(called, *given, **named)

        return self.function_of(follow, plan)


class ResumableRun(LiveRun):
    def __init__(self, request: Request, bridge: Bridge) -> None:
        super().__init__(request, bridge)
        self.running = self.run_to_end()

    def make_host(self) -> LiveHost:
        self.resumable = ResumableHost(self.request["answers"], self.request["output"], self.stop, self.bridge)
        return self.resumable

    async def run_to_end(self) -> None:
        host = self.resumable
        helpers = {CALL: host.call, FUNCTION: host.function_of, LAMBDA: host.lambda_of}
        self.compiler.rewrite = lambda tree, path: rewrite(tree, path, path == self.path)
        self.compiler.flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        try:
            code: CodeType = self.prepare()
            (self.compiler.builtins or builtins.__dict__).update(helpers)
            running = eval(code, vars(self.module))
            if running is not None:
                await running
            await host.perform(host.looping())
        except BaseException as error:
            self.fail(error)
        self.has_ended = True
        self.report("")

    def resume(self) -> None:
        """Runs until the program has ended, or waits. runtime.ts calls again when the wait is over."""
        try:
            while self.bridge.wait(self.running.send(None)) is None:
                pass
        except StopIteration:
            pass
