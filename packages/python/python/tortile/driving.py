"""A run that a driver plays, calls and looks at."""

import ast
from functools import lru_cache
from types import CodeType
from typing import Any, NoReturn

from tortile.calls import all_walkers, mark_items
from tortile.display.items import Fields
from tortile.environment import flush_streams
from tortile.errors import Report, report_here
from tortile.loop.driven import DrivenPace
from tortile.loop.loop import loop
from tortile.loop.tasks import Evaluation, Pace, Work
from tortile.running import Run
from tortile.values import typed

# This is no identifier, so a program can neither use nor shadow it.
VALUE = "<value>"
GIVEN = "__given__"
MOST_PARTS = 200_000
# A call that has passed its own limit has this long to leave.
SECONDS_TO_LEAVE = 0.5


class TooSlow(BaseException):
    """Leaves a call that has passed its own time limit."""


def passing_over_errors(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
        return statement
    guarded = ast.Try([statement], [ast.ExceptHandler(body=[ast.Pass()])])
    return ast.fix_missing_locations(ast.copy_location(guarded, statement))


@lru_cache(maxsize=8)
def compile_call(code: str) -> CodeType:
    tree = ast.parse(code, "<call>")
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        tree.body[-1] = ast.copy_location(ast.Assign([ast.Name(VALUE, ast.Store())], last.value), last)
    tree = loop.waiter.rewrite(ast.fix_missing_locations(tree), "<call>", True)
    return compile(tree, "<call>", "exec", loop.waiter.flags, dont_inherit=True)


def send_turtles_home() -> None:
    """What a call draws does not depend on where the file left its turtles."""
    for walker in all_walkers():
        walker.new_line()
        walker.fill_item = walker.fill_path = None
        walker.go_home()


class DrivenRun(Run):
    reports_itself = True
    # Whether the call in progress has a limit of its own, and where it was when it passed that.
    is_timed = False
    overrun: Report | None = None

    def make_pace(self) -> Pace:
        self.driven = DrivenPace(self.request["film"], self.calling)
        self.driven.is_loading = self.request.get("start") == "definitions"
        return self.animate(self.driven)

    def rewrite(self, tree: ast.Module, path: str) -> ast.Module:
        if self.driven.is_loading and path == self.path:
            skipped = self.request.get("skipped", [])
            kept = [each for each in tree.body if not any(each.lineno <= n <= (each.end_lineno or 0) for n in skipped)]
            # A docstring must stay ahead of an import from `__future__`.
            tree.body = [
                each if at == 0 and ast.get_docstring(tree) else passing_over_errors(each)
                for at, each in enumerate(kept)
            ]
        return super().rewrite(tree, path)

    def loading(self) -> Work:
        self.compiler.rewrite, self.compiler.variant = self.rewrite, f"definitions {self.request.get('skipped')}"
        loop.depth = 1
        # The answers are for the calls.
        answers, loop.answers = loop.answers, []
        yield Evaluation(self.prepare(), vars(self.module))
        self.driven.is_loading, loop.depth, loop.answers = False, 0, answers
        send_turtles_home()

    def running_file(self) -> Work:
        work = self.loading() if self.driven.is_loading else super().running_file()
        # The driver can go on after the program's own end.
        while True:
            try:
                yield from work
            except BaseException as error:
                if isinstance(error, MemoryError) or not self.has_started:
                    raise
                self.note(error)
            self.driven.has_ended, loop.depth, loop.has_quit = True, 0, False
            flush_streams()
            work = self.driven.stepping(None)

    def note(self, error: BaseException) -> None:
        if isinstance(error, SystemExit):
            self.fail(error)
        else:
            self.record.note_error(error)

    def run_out_of_time(self) -> NoReturn:
        if not self.is_timed or self.overrun:
            super().run_out_of_time()
        self.bridge.allow(SECONDS_TO_LEAVE)
        self.overrun = report_here("TooSlow", "the call took too long", self.request["main"])
        raise TooSlow

    def calling(self, message: dict[str, Any]) -> Work[Fields]:
        """Runs statements in the program's globals. Their value is the last one's."""
        variables, depth = vars(self.module), loop.depth
        mark_items(True)
        loop.depth = 1
        if "given" in message:
            variables[GIVEN] = message["given"]
        if (seconds := message.get("seconds")) is not None:
            self.bridge.allow(seconds)
        self.is_timed, self.overrun = seconds is not None, None
        try:
            yield Evaluation(compile_call(message["code"]), variables)
            return {"returned": typed(variables.pop(VALUE, None), [MOST_PARTS])}
        except MemoryError:
            raise
        except BaseException as error:
            if not isinstance(error, TooSlow):
                self.note(error)
            return {}
        finally:
            self.is_timed = False
            if seconds is not None:
                # V8's threads go on compiling while the run waits, and that must not use up a short limit.
                self.bridge.allow(self.request["seconds"])
            variables.pop(GIVEN, None)
            # It is reported even if the program caught it.
            if self.overrun:
                self.record.note_report(self.overrun)
            loop.depth = depth
            flush_streams()
            mark_items(False)
