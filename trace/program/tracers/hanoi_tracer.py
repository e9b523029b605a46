"""Runs a Python program and reports its recursive calls.

The first argument is the settings, as python.go writes them. The others are the program's own.
"""

from __future__ import annotations

import _thread
import ast
import builtins
import io
import json
import os
import sys
import types

from hanoi_calls import Hooks, Tracer, describe
from hanoi_functions import Function, choose, find_functions
from hanoi_sites import HOOKS, Marker
from hanoi_values import Heap
from hanoi_wire import escaped, flush, post, stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Settings(TypedDict):
        file: str
        folder: str  # the program's own
        decoded: bool  # the file has been turned into UTF-8, whatever its coding line says
        deepest: int
        functions: list[str] | None  # to record
        seen: list[int] | None  # the lines of functions that an earlier run has seen recurse


HEADROOM = 60  # frames that the tracer itself may need


class Output(io.RawIOBase):
    """The program's standard output, which says where each print is made."""

    name = "<stdout>"

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.looked = -1  # the count of events when the line began
        self.stream: object = None  # sys.stdout, as it was last seen

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, buffer: Any) -> int:
        printed = bytes(buffer)
        if self.looked != self.tracer.events and self.tracer.thread == _thread.get_ident():
            self.tracer.look()
            self.tracer.heap.walk()
        self.looked = -1 if printed.endswith(b"\n") else self.tracer.events
        post("L", str(self.tracer.line(sys._getframe())))
        flush(printed)
        return len(printed)

    def keep_unbuffered(self) -> None:
        """Keeps prints in step with calls, when the program has wrapped its output anew."""
        stream = sys.stdout
        if stream is not self.stream and isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(write_through=True, line_buffering=True)
        self.stream = stream


class Input(io.RawIOBase):
    """The program's standard input, which says when it has run out."""

    name = "<stdin>"

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        data = os.read(0, len(buffer))
        if not data:
            post("I")
            flush()
        buffer[:len(data)] = data
        return len(data)


def parse(settings: Settings) -> tuple[str, ast.Module]:
    file = settings["file"]
    with open(file, "rb") as opened:
        raw = opened.read()
    try:
        text = raw.decode() if settings["decoded"] else raw
        module = ast.parse(text, file)
        compile(module, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
        stop("compile", 0)
    if isinstance(text, str) or raw.isascii():
        return raw.decode().replace("\r\n", "\n").replace("\r", "\n"), module
    from importlib.util import decode_source

    return decode_source(raw), module


def announce(source: str, recorded: list[Function], marker: Marker) -> None:
    functions = [{"name": f.name, "first": f.node.lineno, "last": f.node.end_lineno, "parameters": f.parameters, "sure": f.surely_recurses}
                 for f in recorded]
    outline = {"source": source, "functions": functions, "sites": marker.rows, "expressions": marker.expressions}
    post("J", escaped(json.dumps(outline)))
    flush()


def hide_headroom() -> None:
    """Lets the program read and set its recursion limit as if the tracer took no frames."""
    get_limit = sys.getrecursionlimit
    set_limit = sys.setrecursionlimit
    set_limit(get_limit() + HEADROOM)
    vars(sys)["getrecursionlimit"] = lambda: get_limit() - HEADROOM
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + HEADROOM, 2**31 - 1))


def redirect(tracer: Tracer) -> None:
    output: Any = Output(tracer)
    tracer.before_event = output.keep_unbuffered
    sys.stdout = io.TextIOWrapper(output, "utf-8", sys.stdout.errors, write_through=True)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input()), "utf-8")
    vars(sys).update(__stdout__=sys.stdout, __stdin__=sys.stdin)


def run(code: types.CodeType, tracer: Tracer) -> None:
    program = types.ModuleType("__main__")
    program.__file__ = tracer.file
    sys.modules["hanoi_tracer"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    on_call = tracer.on_call
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lambda: stop("untraceable", tracer.line(sys._getframe()), "it runs in several processes"))
    sys.settrace(on_call)
    try:
        exec(code, vars(program))  # noqa: S102 - running it is the job
    except Exception as error:  # noqa: BLE001 - whatever ends the program is reported
        sys.settrace(None)
        line = 0
        entry = error.__traceback__
        while entry:
            if entry.tb_frame.f_code.co_filename == tracer.file:
                line = entry.tb_lineno
            entry = entry.tb_next
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
            sys.stdout.flush()
        stop("runaway" if isinstance(error, RecursionError) else "exception", line, describe(error))
    if sys.gettrace() is not on_call:
        stop("untraceable", 0, "it sets a tracer or a debugger of its own")


def main() -> None:
    settings: Settings = json.loads(sys.argv[1])
    file = settings["file"]
    source, module = parse(settings)
    functions = find_functions(module)
    recorded = choose(functions, settings["functions"] or [], settings["seen"] or [])
    for function in recorded:
        if isinstance(function.node, ast.AsyncFunctionDef):
            stop("untraceable", function.node.lineno, "it is a coroutine")
    marker = Marker(source, functions)
    marker.visit(module)
    announce(source, recorded, marker)
    code = compile(ast.fix_missing_locations(module), file, "exec", dont_inherit=True)

    heap = Heap(settings["folder"], keeps_objects="__del__" not in source and "weakref" not in source)
    tracer = Tracer(file, functions, heap, lambda: min(settings["deepest"], sys.getrecursionlimit() - 1), not settings["functions"])
    vars(builtins)[HOOKS] = Hooks(tracer, marker.sites)
    sys.argv = [file, *sys.argv[2:]]
    sys.path[0] = settings["folder"]
    if "thread" in source.lower() or "asyncio" in source:  # it is slow to import
        import threading

        threading.settrace(tracer.on_call)
    hide_headroom()
    redirect(tracer)
    run(code, tracer)


main()
