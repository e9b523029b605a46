"""Run a program as it is, and write the calls of one function as JSON. It shares nothing with the tracer."""

import contextlib
import io
import json
import sys

path, function = sys.argv[1:]
calls = []
stack = []


def spelled(name, value):
    if isinstance(value, list):
        return name
    return f"Node {value.key}" if hasattr(value, "key") else str(value)


def cells_of(frame):
    if "a" in frame.f_locals:
        return [str(cell) for cell in frame.f_locals["a"]]
    return [cell for row in frame.f_globals.get("maze", []) for cell in row]


def watch(frame, event, result):
    if frame.f_code.co_name != function:
        return
    if event == "call":
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        label = function + "(" + ", ".join(spelled(name, frame.f_locals[name]) for name in names) + ")"
        calls.append({"label": label, "caller": stack[-1] if stack else -1, "line": frame.f_back.f_lineno})
        stack.append(len(calls) - 1)
    elif event == "return":
        calls[stack.pop()].update(result=str(result), cells=cells_of(frame))


with open(path, encoding="utf-8") as source, contextlib.redirect_stdout(io.StringIO()) as output:
    code = compile(source.read(), path, "exec")
    sys.setprofile(watch)
    exec(code, {"__name__": "__main__"})
    sys.setprofile(None)
json.dump({"calls": calls, "output": output.getvalue().strip()}, sys.stdout)
