"""Runs a Python program and reports its recursive calls.

The first argument is the file of its settings, which python.go writes. The others are the program's own.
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
from hanoi_modules import Module, Modules, parse
from hanoi_sites import HOOKS, Marker
from hanoi_start import Start, sample_call
from hanoi_values import Heap
from hanoi_wire import escaped, flush, post, stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class File(TypedDict):
        path: str
        decoded: bool  # it has been turned into UTF-8, whatever its coding line says

    class Settings(TypedDict):
        files: list[File]  # the main one first
        folder: str  # that has all of the program's own
        package: str  # that the main file is a module of
        first: list[str]  # the folders to search for modules before Python's own
        last: list[str]  # and after them
        entry: str  # to run in place of the program's start
        doctests: bool  # are run in place of it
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
        if not self.tracer.is_recording:
            return len(printed)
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

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        data = os.read(0, len(buffer))
        if not data and self.tracer.is_recording:
            post("I")
            flush()
        buffer[:len(data)] = data
        return len(data)


def send_outline(modules: list[Module], whole: ast.Module, recorded: list[Function], marker: Marker) -> None:
    classes = {member: node.name for node in ast.walk(whole) if isinstance(node, ast.ClassDef) for member in node.body}
    functions = [{"name": f.name, "first": f.node.lineno, "last": f.node.end_lineno, "parameters": f.parameters,
                  "sure": f.surely_recurses, "entry": sample_call(f, classes)} for f in recorded]
    sources = [module.source for module in modules]
    outline = {"sources": sources, "functions": functions, "sites": marker.rows, "expressions": marker.expressions}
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
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(tracer)), "utf-8")
    vars(sys).update(__stdout__=sys.stdout, __stdin__=sys.stdin)


def run(start: Start, program: types.ModuleType, tracer: Tracer) -> None:
    sys.modules["hanoi_main"] = sys.modules["__main__"]  # keeps it alive
    sys.modules["__main__"] = program
    on_call = tracer.on_call
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lambda: stop("untraceable", tracer.line(sys._getframe()), "it runs in several processes"))
    try:
        start.prepare(vars(program))
        tracer.is_recording = True
        sys.settrace(on_call)
        start.run(vars(program))
    except Exception as error:  # noqa: BLE001 - whatever ends the program is reported
        sys.settrace(None)
        line = 0
        traceback = error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename in tracer.files:
                line = traceback.tb_lineno
            traceback = traceback.tb_next
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
            sys.stdout.flush()
        stop("runaway" if isinstance(error, RecursionError) else "exception", line, describe(error))
    if sys.gettrace() is not on_call:
        stop("untraceable", 0, "it sets a tracer or a debugger of its own")


def main() -> None:
    with open(sys.argv.pop(1), encoding="utf-8") as opened:
        settings: Settings = json.load(opened)
    modules = parse([(file["path"], file["decoded"]) for file in settings["files"]])
    source = "\n".join(module.source for module in modules)
    whole = ast.Module([statement for module in modules for statement in module.tree.body], [])
    functions = find_functions(whole)
    recorded = choose(functions, settings["functions"] or [], settings["seen"] or [])
    for function in recorded:
        if isinstance(function.node, ast.AsyncFunctionDef):
            stop("untraceable", function.node.lineno, "it is a coroutine")
    start = Start(modules[0], functions, settings["entry"], settings["doctests"])
    marker = Marker(source, functions)
    for tree in [module.tree for module in modules] + start.calls:
        marker.visit(tree)
    send_outline(modules, whole, recorded, marker)

    heap = Heap(settings["folder"], keeps_objects="__del__" not in source and "weakref" not in source)
    files = {module.path for module in modules}
    tracer = Tracer(files, functions, heap, deepest=lambda: min(settings["deepest"], sys.getrecursionlimit() - 1),
                    watches_others=not settings["functions"])
    vars(builtins)[HOOKS] = Hooks(tracer, marker.sites)
    program = types.ModuleType("__main__")
    program.__file__ = modules[0].path
    program.__package__ = settings["package"] or None
    sys.argv[0] = os.path.basename(modules[0].path)
    if "thread" in source.lower() or "asyncio" in source:  # it is slow to import
        import threading

        threading.settrace(tracer.on_call)
    if "turtle" in source and not any(os.path.basename(module.path) == "turtle.py" for module in modules):
        import hanoi_turtle

        sys.modules["turtle"] = hanoi_turtle
    sys.path[:] = [*settings["first"], *sys.path[1:], *settings["last"]]
    if len(modules) > 1:
        Modules(modules).install()
    hide_headroom()
    redirect(tracer)
    sys.dont_write_bytecode = True
    run(start, program, tracer)
