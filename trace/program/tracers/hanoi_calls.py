"""Follows the calls of the running program, and reports those of the recorded functions with their variables."""

from __future__ import annotations

import _thread
import opcode
import sys
import types

from hanoi_values import CODE_TYPES, Heap
from hanoi_wire import escaped, flush, post, stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    from hanoi_functions import Function
    from hanoi_sites import Site

    Value = TypeVar("Value")
    Variables = dict[str, object]

GENERATOR_FLAG = 0x20
MOST_VARIABLES = 100
CHECKED_CALLS = 2000  # of each function that is not recorded, to see whether it recurses after all
LONGEST_CYCLE = 40  # frames


class Call:
    """A call of a recorded function, or the program outside any."""

    def __init__(self, function: Function | None, frame: types.FrameType | None, arguments: Variables) -> None:
        self.function = function
        self.frame = frame
        self.arguments = arguments
        self.operands: dict[int, list[object]] = {}  # the callee and the arguments so far, of each site that has begun
        self.site: Site | None = None  # whose arguments are ready
        self.children: list[object] = []  # the results of the calls that the site has made
        self.expression = 0  # that it returns
        self.raised = ""
        self.is_unwinding = False
        self.sent = ""  # its variables, as they were last sent


class Tracer:
    def __init__(self, files: set[str], functions: list[Function], heap: Heap, deepest: Callable[[], int], watches_others: bool) -> None:
        self.files = files  # whose lines are counted through, as if they were one
        self.is_recording = False
        self.functions: dict[tuple[int, str], list[Function]] = {}
        for function in functions:
            self.functions.setdefault(function.key, []).append(function)
        self.heap = heap
        self.deepest = deepest
        self.watches_others = watches_others  # to report a function that recurses and is not recorded
        self.stack = [Call(None, None, {})]
        self.thread = 0  # whose calls are open
        self.checked: dict[Function, int] = {}
        self.sent_shared = ""
        self.events = 0
        self.before_event: Callable[[], None] = lambda: None

    def function_of(self, code: types.CodeType) -> Function | None:
        candidates = self.functions.get((code.co_firstlineno, code.co_name), []) if code.co_filename in self.files else []
        if len(candidates) > 1:  # lambdas on one line
            candidates = [f for f in candidates if f.parameters == list(code.co_varnames[:code.co_argcount])]
        return candidates[0] if candidates else None

    def line(self, frame: types.FrameType | None) -> int:
        """Returns the line that runs in the innermost recorded call, or else in the program."""
        frame = self.stack[-1].frame or frame
        while frame and frame.f_code.co_filename not in self.files:
            frame = frame.f_back
        if frame is None:
            return 0
        return frame.f_lineno or 0

    def on_call(self, frame: types.FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self.files:
            if code.co_name == "_Popen":  # multiprocessing starts a process
                stop("untraceable", self.line(frame), "it runs in several processes")
            return None
        function = self.function_of(code)
        if function is None:
            return None
        if not function.number:
            self.check_other(function, frame)
            return None
        try:
            return self.enter(function, frame)
        except RecursionError:
            sys.setrecursionlimit(10 * sys.getrecursionlimit())
            stop("runaway", self.line(frame.f_back))

    def check_other(self, function: Function, frame: types.FrameType) -> None:
        """Reports a recursion that could not be seen in the source, such as one through a table of functions."""
        self.checked[function] = self.checked.get(function, 0) + 1
        if not self.watches_others or self.checked[function] > CHECKED_CALLS:
            return
        cycle = [function]
        caller = frame.f_back
        for _ in range(LONGEST_CYCLE):
            between = self.function_of(caller.f_code) if caller else None
            if caller is None or between and between.number:
                return
            if between is function:
                for member in cycle:
                    self.checked[member] = CHECKED_CALLS
                    if not member.is_wrapper():
                        post("U", str(member.node.lineno), escaped(member.name))
                flush()
                return
            if between:
                cycle.append(between)
            caller = caller.f_back

    def enter(self, function: Function, frame: types.FrameType) -> Any:
        caller = self.stack[-1]
        line = self.line(frame.f_back)
        if caller.function and self.thread != _thread.get_ident():
            stop("untraceable", function.node.lineno, "it recurses in several threads at once")
        if len(self.stack) > self.deepest():
            stop("runaway", line)
        self.thread = _thread.get_ident()
        paused = getattr(frame.f_trace, "call", None)  # a generator keeps its tracer
        arguments = paused.arguments if paused else {name: frame.f_locals.get(name) for name in function.parameters}
        call = Call(function, frame, arguments)
        self.open(call, "G" if paused else "C", line, frame.f_back)
        frame.f_trace_lines = bool(frame.f_code.co_flags & GENERATOR_FLAG)
        return FrameTracer(self, call)

    def open(self, call: Call, kind: str, line: int, between: types.FrameType | None) -> None:
        assert call.function
        caller = self.stack[-1]
        site = caller.site
        is_sited = site and site.owner is caller.function and site.name == call.function.name and not caller.children
        self.post_variables(caller, between)
        self.post_shared(call)
        call.sent = self.pairs(call.arguments.items())
        self.stack.append(call)
        self.send(kind, str(call.function.number), str(line), str(site.number if site and is_sited else 0), call.sent)

    def close(self, kind: str, line: int, result: object) -> None:
        call = self.stack[-1]
        assert call.function
        self.look()
        for argument in call.arguments.values():  # the parameters may name others by now
            self.heap.value(argument)
        if kind == "X":
            outcome = escaped(call.raised)
        elif result is None and kind != "Y" and not call.function.returns_values:
            outcome = ""
        else:
            outcome = self.heap.value(result)
        self.stack.pop()
        if self.stack[-1].site:
            self.stack[-1].children.append(result)
        call.frame = None
        self.send(kind, str(line), str(call.expression), outcome)

    def send(self, kind: str, *fields: str) -> None:
        """Sends an event, after the objects that it and the variables before it lead to."""
        self.before_event()
        self.heap.walk()
        post(kind, *fields)
        flush()
        self.events += 1

    def pairs(self, variables: Iterable[tuple[str, object]]) -> str:
        return "\x1f".join([name + "\x1f" + self.heap.value(value) for name, value in variables][:MOST_VARIABLES])

    def look(self) -> None:
        """Posts what the running call can see."""
        self.post_variables(self.stack[-1], None)
        self.post_shared(self.stack[-1])

    def post_variables(self, call: Call, between: types.FrameType | None) -> None:
        """Posts a call's variables if they have changed. Between is the innermost frame that runs for it, such as a comprehension's."""
        if not call.function or not call.frame:
            return
        variables = dict(call.frame.f_locals)
        if between and between.f_back is call.frame and between.f_code.co_name in ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"):
            variables.update(between.f_locals)
        outer = call.frame.f_code.co_freevars
        own = [(name, value) for name, value in variables.items()
               if name in call.arguments or name.isidentifier() and name not in outer and not is_code(value)]
        text = self.pairs(own)
        if text != call.sent:
            call.sent = text
            post("V", text)

    def post_shared(self, call: Call) -> None:
        if not call.function or not call.frame:
            return
        shared = shared_variables(call.function, call.frame)
        text = f"{call.function.number}\x1f{self.pairs(shared.items())}"
        if shared and text != self.sent_shared:
            self.sent_shared = text
            post("W", text)


def is_code(value: object) -> bool:
    """Reports whether a value is a function, a class or a module, or a cache around a function."""
    kind = type(value)
    return issubclass(kind, CODE_TYPES) or kind.__module__ in ("functools", "typing")


def shared_variables(function: Function, frame: types.FrameType) -> Variables:
    """Returns the globals and closure variables that a call may use."""
    found: Variables = {}
    for name in function.shared:
        owner, _, attribute = name.partition(".")
        if owner not in frame.f_globals:
            continue
        value = frame.f_globals[owner]
        if not attribute:
            found[name] = value
        elif issubclass(type(value), (type, types.FunctionType)) and attribute in vars(value):
            is_member = hasattr(type(vars(value)[attribute]), "__get__") or type(vars(value)[attribute]) is value
            if not is_member:  # of the class, such as a method or an enum's constant
                found[name] = vars(value)[attribute]
    outer = [(name, frame.f_locals[name]) for name in frame.f_code.co_freevars if name in frame.f_locals]
    for name, value in outer:  # it grows meanwhile, with what the helpers beside it use
        if name not in found and type(value) is types.FunctionType and value.__code__.co_name == name:
            outer.extend(closure_of(value))
        found.setdefault(name, value)
    return {name: value for name, value in found.items() if not is_code(value)}


def closure_of(function: types.FunctionType) -> list[tuple[str, object]]:
    variables = []
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            variables.append((name, cell.cell_contents))
        except ValueError:  # it has not been set yet
            continue
    return variables


def describe(error: BaseException) -> str:
    """Returns an exception's class and message. A message that only the program's own code could write is left out."""
    is_plain = all(type(part) in (str, int, float, bool, type(None)) for part in error.args)
    writer = next(base for base in type(error).__mro__ if "__str__" in vars(base))
    message = str(error) if is_plain and writer.__module__ == "builtins" else ""
    return f"{type(error).__name__}: {message}"[:200] if message else type(error).__name__


class FrameTracer:
    """Sees the exceptions and the end of one call."""

    def __init__(self, tracer: Tracer, call: Call) -> None:
        self.tracer = tracer
        self.call = call

    def __call__(self, frame: types.FrameType, event: str, arg: Any) -> Any:
        call = self.call
        line = frame.f_lineno or 0
        if event == "exception":
            if issubclass(arg[0], RecursionError):
                stop("runaway", line)
            call.raised = describe(arg[1]) if isinstance(arg[1], BaseException) else arg[0].__name__
            call.site = None
        if event != "return":
            call.is_unwinding = event == "exception"
            return self
        # Unwinding and yielding look like returning; the instruction tells them apart.
        instruction = opcode.opname[frame.f_code.co_code[frame.f_lasti]]
        if instruction.startswith("RETURN"):
            self.tracer.close("R", line, arg)
        elif frame.f_code.co_flags & GENERATOR_FLAG and not call.is_unwinding and "RAISE" not in instruction:
            self.tracer.close("Y", line, arg)
        else:
            self.tracer.close("X", line, None)
        return self


class Hooks:
    """What the marks of hanoi_sites call."""

    def __init__(self, tracer: Tracer, sites: list[Site]) -> None:
        self.tracer = tracer
        self.stack = tracer.stack
        self.sites = sites

    def begin(self, index: int, callee: Value) -> Value:
        self.stack[-1].operands[index] = []
        return self.argument(index, callee)

    def argument(self, index: int, value: Value) -> Value:
        call = self.stack[-1]
        operands = call.operands.setdefault(index, [])
        operands.append(value)
        call.site = self.sites[index] if len(operands) == self.sites[index].values else None
        call.children = []
        return value

    def end(self, index: int, result: Value) -> Value:
        call = self.stack[-1]
        site = self.sites[index]
        operands = call.operands.pop(index, [])
        if call.site is site and not call.children and self.tracer.is_recording:
            self.report_cache_hit(site, operands, result)
        elif call.site is site and call.children and (len(call.children) > 1 or call.children[0] is not result):
            self.tracer.send("M")
        call.site = None
        call.children = []
        return result

    def report_cache_hit(self, site: Site, operands: list[object], result: object) -> None:
        """Reports a call of a function that has not run, since a wrapper around it has answered."""
        callee, *given = operands
        if not site.wrapped or site.unpacks or type(callee) is types.BuiltinFunctionType or type(result) is types.GeneratorType:
            return
        positional = given[:len(given) - len(site.keywords)]
        if isinstance(callee, types.MethodType):
            positional.insert(0, callee.__self__)
        named = dict(zip(site.keywords, given[len(given) - len(site.keywords):]))
        arguments = dict(zip(site.wrapped.parameters, positional))
        for name in site.wrapped.parameters[len(arguments):]:
            if name not in named:
                break
            arguments[name] = named[name]
        frame = sys._getframe(2)
        self.tracer.open(Call(site.wrapped, None, arguments), "C", self.tracer.line(frame), frame)
        self.tracer.close("K", 0, result)

    def helped(self, site: int, result: Value) -> Value:
        if self.stack[-1].frame is sys._getframe(1):
            self.tracer.look()
            self.tracer.send("H", str(site))
        return result

    def returns(self, expression: int, result: Value) -> Value:
        self.stack[-1].expression = expression
        return result
