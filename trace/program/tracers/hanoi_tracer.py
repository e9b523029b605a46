"""Runs a Python program and reports its recursive calls, in the form that stream.go describes.

Arguments: the program's file, its folder, the deepest level, the functions to draw, then the program's own.
"""

from __future__ import annotations

import ast
import builtins
import dis
import inspect
import io
import os
import re
import reprlib
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn, Union

FILE, FOLDER, DEEPEST, WANTED = sys.argv[1], sys.argv[2], int(sys.argv[3]), sys.argv[4]
HEADROOM = 60  # frames that the tracer itself may need
Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]


def send(kind: str, *fields: object) -> None:
    text = "\x1f".join(re.sub(r"[\x00-\x1f]", " ", str(field)) for field in fields)
    os.write(1, ("\x00\x01" + kind + text + "\x02").encode("utf-8", "replace"))


def stop(how: str, line: int, cause: str) -> NoReturn:
    """Exits, since a program can catch an exception."""
    send("E", how, line, cause)
    os._exit(0)


class Speller(reprlib.Repr):
    """Spells values as Python does, within bounds and without addresses."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 3
        self.maxlist = self.maxtuple = self.maxset = self.maxfrozenset = self.maxdeque = self.maxdict = 64
        self.maxstring = self.maxother = self.maxlong = 200

    def repr_instance(self, x: Any, level: int) -> str:
        if inspect.isroutine(x):
            return str(getattr(x, "__name__", "function"))
        if any("__repr__" in vars(kind) for kind in type(x).__mro__[:-1]):
            return re.sub(r" at 0x[0-9a-fA-F]+", "", super().repr_instance(x, level))
        fields = getattr(x, "__dict__", {}).items() if level >= self.maxlevel - 1 else []
        shown = [f"{name}={self.repr1(v, level - 1)}" for name, v in fields if not hasattr(v, "__dict__") and v is not None]
        return f"{type(x).__name__}({', '.join(shown) or '…'})"


speller = Speller()
kept: dict[int, object] = {}  # so that no identity is used twice


def value(x: object) -> str:
    try:
        text = speller.repr(x)
    except Exception:  # noqa: BLE001 - the program's own __repr__ may raise anything
        text = type(x).__name__
    if x is None or isinstance(x, (int, float, complex, str, bytes, types.GeneratorType)):
        return "|" + text
    kept[id(x)] = x
    return f"{id(x)}|{text}"


class Function:
    def __init__(self, name: str, node: Definition, classes: set[str]) -> None:
        self.name, self.node = name, node
        a = node.args
        every = [*a.posonlyargs, *a.args, a.vararg, *a.kwonlyargs, a.kwarg]
        self.parameters = [p.arg for p in every if p]
        self.first = min([node.lineno] + [d.lineno for d in getattr(node, "decorator_list", [])])
        self.surely: set[str] = set()  # the names that it calls
        self.maybe: set[str] = set()  # and those that may be another class's methods
        own = {"self", "cls", *classes}
        for inner in ast.walk(node):
            if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Load):
                self.maybe.add("__init__" if inner.id in classes else inner.id)
            elif isinstance(inner, ast.Attribute):
                self.maybe.add(inner.attr)
            if isinstance(inner, ast.Call) and isinstance(inner.func, ast.Name):
                self.surely.add(inner.func.id)
            elif isinstance(inner, ast.Call) and isinstance(inner.func, ast.Attribute) and getattr(inner.func.value, "id", "") in own:
                self.surely.add(inner.func.attr)


def definitions(module: ast.Module) -> list[Function]:
    found = []
    classes = {node.name for node in ast.walk(module) if isinstance(node, ast.ClassDef)}
    for node in ast.walk(module):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            found.append(Function(node.name, node, classes))
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name):
            found.append(Function(node.targets[0].id, node.value, classes))
    return found


def recurses(start: Function, functions: list[Function], names: Callable[[Function], set[str]]) -> bool:
    reached, queue = set(), [start]
    for caller in queue:
        for callee in functions:
            if callee.name in names(caller) and callee not in reached:
                reached.add(callee)
                queue.append(callee)
    return start in reached


drawn: dict[tuple[int, str], Function] = {}  # by their code's first line and name
stack: list[tuple[types.FrameType, list[object]]] = []
paused: dict[int, list[object]] = {}  # the arguments of generators, by their frames
owner = 0  # the thread whose calls are open
begun = 0


def line_now(frame: types.FrameType | None) -> int:
    """Returns the line that runs in the innermost drawn call, or else in the program."""
    if stack:
        return stack[-1][0].f_lineno or 0
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno or 0 if frame else 0


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200] if str(error) else type(error).__name__


def on_call(frame: types.FrameType, event: str, arg: Any) -> Any:
    global owner, begun
    code = frame.f_code
    function = drawn.get((code.co_firstlineno, code.co_name)) if code.co_filename == FILE else None
    if function is None:
        return None
    line = line_now(frame.f_back)
    if stack and owner != threading.get_ident():
        stop("untraceable", function.node.lineno, "it recurses in several threads at once")
    if len(stack) >= min(DEEPEST, sys.getrecursionlimit() - HEADROOM):
        stop("runaway", line, "")
    owner, begun = threading.get_ident(), begun + 1
    resumed = paused.pop(id(frame), None)
    arguments = [frame.f_locals.get(p) for p in function.parameters] if resumed is None else resumed
    try:
        send("C" if resumed is None else "G", function.node.lineno, line, *map(value, arguments))
    except RecursionError:
        os.write(1, b"\x00\x01Erunaway\x1f0\x1f\x02")
        os._exit(0)
    stack.append((frame, arguments))
    generator = bool(code.co_flags & inspect.CO_GENERATOR)
    frame.f_trace_lines = generator
    raised, unwinding = "", False

    def on_event(frame: types.FrameType, event: str, arg: Any) -> Any:
        nonlocal raised, unwinding
        if event == "exception" and isinstance(arg[1], RecursionError):
            stop("runaway", frame.f_lineno or 0, "")
        if event == "exception":
            raised = describe(arg[1])
        if event != "return":
            unwinding = event == "exception"
            return on_event
        stack.pop()
        # Unwinding and yielding look like returning; the instruction tells them apart.
        instruction = dis.opname[code.co_code[frame.f_lasti]]
        after = map(value, arguments)
        if instruction.startswith("RETURN"):
            send("R", frame.f_lineno or 0, "" if arg is None else value(arg), *after)
        elif generator and not unwinding and "RAISE" not in instruction:
            paused[id(frame)] = arguments
            send("Y", frame.f_lineno or 0, value(arg), *after)
        else:
            send("X", frame.f_lineno or 0, raised, *after)
        return None

    return on_event


class Watched:
    """Stands outside a function's decorators, to see the calls that a cache answers."""

    def __init__(self, outer: Any, function: Function, bound: tuple[object, ...] = ()) -> None:
        self.__dict__.update(outer=outer, function=function, bound=bound)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.outer, name)

    def __setattr__(self, name: str, new: object) -> None:
        setattr(self.outer, name, new)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None or not hasattr(type(self.outer), "__get__"):
            return self
        return Watched(self.outer.__get__(instance, owner), self.function, (instance,))

    def __call__(self, *args: object, **keywords: object) -> Any:
        before = begun
        result = self.outer(*args, **keywords)
        if begun == before and not isinstance(result, types.GeneratorType):
            given = [*self.bound, *args]
            given += [keywords[p] for p in self.function.parameters[len(given):] if p in keywords]
            send("C", self.function.node.lineno, line_now(sys._getframe()), *map(value, given))
            send("K", 0, "" if result is None else value(result))
        return result


def watch(key: tuple[int, str]) -> Callable[[Any], Any]:
    return lambda outer: Watched(outer, drawn[key]) if callable(outer) and not isinstance(outer, staticmethod) else outer


def choose(module: ast.Module) -> None:
    functions = definitions(module)
    for f in functions:
        sure = f.name in WANTED.split(",") if WANTED else recurses(f, functions, lambda g: g.surely)
        if not sure and (WANTED or not recurses(f, functions, lambda g: g.maybe)):
            continue
        if isinstance(f.node, ast.AsyncFunctionDef):
            stop("untraceable", f.node.lineno, "it is a coroutine")
        key = (f.first, getattr(f.node, "name", "<lambda>"))
        drawn[key] = f
        send("F", f.name, f.node.lineno, f.node.end_lineno, int(sure), *f.parameters)
        if isinstance(f.node, ast.FunctionDef) and f.node.decorator_list:
            outermost = ast.parse("\n" * (f.first - 1) + f"__hanoi_watch__({key!r})", mode="eval").body
            f.node.decorator_list.insert(0, outermost)


class Output(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        send("L", line_now(sys._getframe()))
        os.write(1, bytes(data).replace(b"\x00", b""))
        return len(data)


class Input(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        data = os.read(0, len(buffer))
        if not data:
            send("I")
        buffer[: len(data)] = data
        return len(data)


def main() -> None:
    try:
        with open(FILE, "rb") as source:
            module = ast.parse(source.read(), FILE)
        compile(module, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
        stop("compile", 0, "")
    choose(module)
    if not drawn and "HANOI_MARKING" not in os.environ:
        return
    program = types.ModuleType("__main__")
    program.__file__ = FILE
    vars(builtins)["__hanoi_watch__"] = watch
    sys.modules["hanoi_tracer"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.argv, sys.path[0] = [FILE, *sys.argv[5:]], FOLDER
    output: Any = Output()
    sys.stdout = io.TextIOWrapper(output, "utf-8", write_through=True)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input()), "utf-8")
    sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
    threading.settrace(on_call)
    sys.settrace(on_call)
    try:
        exec(compile(module, FILE, "exec", dont_inherit=True), program.__dict__)  # noqa: S102 - running it is the job
    except Exception as error:  # noqa: BLE001 - whatever ends the program is reported
        sys.settrace(None)
        lines = [f.lineno or 0 for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
        stop("runaway" if isinstance(error, RecursionError) else "exception", lines[-1] if lines else 0, describe(error))


main()
