"""Describes a program's values without running any of its code, and sends the objects that have changed."""

from __future__ import annotations

import collections
import operator
import sys
import types
from itertools import chain, islice

from hanoi_wire import escaped, post

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    # The letter of an object's shape, its length, the names of its fields, and its cells.
    Contents = tuple[str, int, list[str], list[object]]
    Reader = Callable[[Any], Contents]

MOST_CELLS = 2000  # of an object or a text; of a longer one only the first are recorded
FIRST_CELLS = 100
MOST_DIGITS = 200
# Work is counted in objects. A long run through large data soon gets less for each look, so that it still ends.
CELLS_FOR_AN_OBJECT = 40
WORK_FOR_A_LOOK = 2500
WORK_FOR_A_RUN = 500_000
WORK_AFTER_THAT = 12
# These libraries' own classes spell their values without calling the program.
SPELLED_TYPES = {"builtins.complex", "builtins.range", "builtins.bytes", "builtins.ellipsis", "fractions.Fraction", "decimal.Decimal",
                 "datetime.date", "datetime.time", "datetime.datetime", "datetime.timedelta", "pathlib.PosixPath", "pathlib.WindowsPath"}
CODE_TYPES = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)


def integer(x: int) -> str:
    """Returns an integer's field. That of a very long one has the count of its digits, and the first ones."""
    bits = int.bit_length(x)
    if bits <= MOST_DIGITS * 3:
        return "i" + int.__repr__(x)
    if bits > 300_000:  # dividing it would take too long
        return "?"
    dropped = max(int(bits * 0.30103) - MOST_DIGITS, 0)
    first = str(int.__abs__(x) // 10**dropped)
    sign = "-" if int.__lt__(x, 0) else ""
    return f"I{len(first) + dropped}:{sign}{first}" if dropped else f"i{sign}{first}"


def text(x: str) -> str:
    length = str.__len__(x)
    if length <= MOST_CELLS:
        return "s" + escaped(str.__str__(x))
    return f"S{length}:" + escaped(str.__getitem__(x, slice(FIRST_CELLS)))


def real(x: float) -> str:
    return "d" + float.__repr__(x)


def symbol(spelling: str) -> str:
    return "o" + escaped(spelling[:MOST_DIGITS])


def collection(shape: str, size: Callable[[Any], int], items: Callable[[Any], Iterable[object]]) -> Reader:
    def read(x: object) -> Contents:
        length = size(x)
        if length <= MOST_CELLS:
            return shape, 0, [], list(items(x))
        return shape, length, [], list(islice(items(x), FIRST_CELLS))

    return read


# The readers use the base class's methods, which a subclass cannot replace.
COLLECTIONS: list[tuple[type, Reader]] = [
    (list, collection("q", list.__len__, list.__iter__)),
    (tuple, collection("q", tuple.__len__, tuple.__iter__)),
    (collections.deque, collection("q", collections.deque.__len__, collections.deque.__iter__)),
    (bytearray, collection("q", bytearray.__len__, bytearray.__iter__)),
    (set, collection("e", set.__len__, set.__iter__)),
    (frozenset, collection("e", frozenset.__len__, frozenset.__iter__)),
    (dict, collection("m", dict.__len__, lambda x: chain.from_iterable(dict.items(x)))),
]


def opaque(x: object) -> Contents:
    return "?", 0, [], []


def record(kind: type) -> Reader:
    slots = {name: slot for base in reversed(kind.__mro__) for name, slot in vars(base).items()
             if type(slot) is types.MemberDescriptorType and not name.startswith("__")}
    dictionary = next((vars(base)["__dict__"] for base in kind.__mro__ if "__dict__" in vars(base)), None)
    has_dictionary = type(dictionary) in (types.GetSetDescriptorType, types.MemberDescriptorType)

    def read(x: object) -> Contents:
        fields = dict(dictionary.__get__(x)) if dictionary and has_dictionary else {}
        for name, slot in slots.items():
            try:
                fields[name] = slot.__get__(x)
            except AttributeError:  # it has not been set yet
                continue
        if len(fields) > MOST_CELLS:
            return opaque(x)
        return "r", 0, list(fields), list(fields.values())

    return read


class Known:
    """An object that has been sent, with what it held then."""

    __slots__ = ("contents", "has_references", "look", "number", "sent", "thing")

    def __init__(self, number: int, thing: object) -> None:
        self.number = str(number)
        self.thing = thing  # kept alive, so that no other object takes its id
        self.contents: Contents = ("", 0, [], [])
        self.sent = ""
        self.has_references = False
        self.look = 0  # the last one that has met it


class Heap:
    """Follows references from the variables of each look."""

    def __init__(self, folder: str, keeps_objects: bool) -> None:
        self.folder = folder  # that has the program's own modules
        self.keeps_objects = keeps_objects  # not if that would delay the program's own __del__
        self.known: dict[int, Known] = {}
        self.scalars: dict[type, Callable[[Any], str] | None] = {
            int: integer, str: text, float: real, bool: lambda x: "t" if x else "f", type(None): lambda x: "n"}
        self.readers: dict[type, Reader] = {}
        self.rows: dict[tuple[int, int], object] = {}  # of numpy arrays, which make a new object for a row each time
        self.queue: list[tuple[Known, object]] = []
        self.look = 1
        self.work = 0

    def value(self, x: object) -> str:
        """Returns a value's field. An object is sent by the next walk."""
        kind = type(x)
        if kind not in self.scalars:
            self.scalars[kind] = self.scalar_writer(kind)
        write = self.scalars[kind]
        if write:
            return write(x)
        if kind is types.FunctionType and has_no_state(x):
            return symbol(name_of(x))
        known = self.known.get(id(x))
        if known is None:
            keep = self.keeps_objects and not hasattr(kind, "__del__")
            known = Known(len(self.known) + 1, x if keep else None)
            self.known[id(x)] = known
        if known.look != self.look:
            known.look = self.look
            self.queue.append((known, x))
        return "r" + known.number

    def scalar_writer(self, kind: type) -> Callable[[Any], str] | None:
        enum = sys.modules.get("enum")
        if enum and enum.Enum in kind.__mro__:
            return lambda x: symbol(f"{kind.__name__}.{vars(x).get('_name_')}")
        if f"{kind.__module__.partition('.')[0]}.{kind.__name__}" in SPELLED_TYPES:
            return lambda x: symbol(repr(x[:MOST_DIGITS] if kind is bytes else x))
        if kind not in (types.FunctionType, types.MethodType) and issubclass(kind, CODE_TYPES):
            return lambda x: symbol(name_of(x))
        if any(base.__module__ == "numpy" and base.__name__ in ("integer", "floating", "bool", "bool_") for base in kind.__mro__):
            return lambda x: self.value(x.item()) if type(x.item()) is not kind else symbol(str(x))
        for base in (int, float, str):
            if issubclass(kind, base):
                return self.scalars[base]
        return None

    def reader(self, kind: type) -> Reader:
        names = tuple_fields(kind)
        if names:
            return lambda x: ("r", 0, names, list(tuple.__iter__(x)))
        if issubclass(kind, collections.OrderedDict):
            return collection("m", dict.__len__, lambda x: chain.from_iterable(collections.OrderedDict.items(x)))
        for base, read in COLLECTIONS:
            if issubclass(kind, base):
                return read
        if (kind.__module__, kind.__name__) == ("numpy", "ndarray"):
            return self.array
        if (kind.__module__, kind.__name__) == ("array", "array"):
            return collection("q", len, iter)
        home = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
        is_own = kind.__module__ == "__main__" or home.startswith(self.folder) and "site-packages" not in home
        return record(kind) if is_own or kind is types.SimpleNamespace else opaque

    def array(self, x: Any) -> Contents:
        """Reads a numpy array as a list of its rows."""
        if x.ndim == 0:
            return opaque(x)
        length = len(x) if len(x) > MOST_CELLS else 0
        first = x[:FIRST_CELLS] if length else x
        if x.ndim == 1:
            return "q", length, [], first.tolist()
        return "q", length, [], [self.rows.setdefault((id(x), i), row) for i, row in enumerate(first)]

    def walk(self) -> None:
        """Ends a look: sends each object that its values lead to, if it has changed."""
        limit = self.work + (WORK_FOR_A_LOOK if self.work < WORK_FOR_A_RUN else WORK_AFTER_THAT)
        for known, x in self.queue:  # it grows meanwhile
            kind = type(x)
            if kind not in self.readers:
                self.readers[kind] = self.reader(kind)
            contents = self.readers[kind](x) if self.work < limit else opaque(x)
            self.work += 1 + len(contents[3]) // CELLS_FOR_AN_OBJECT
            self.send(known, x, contents)
        self.queue.clear()
        self.look += 1

    def fields(self, cells: list[Any]) -> list[str]:
        """Returns the field of each cell. A long list of small integers is the usual case, and has a quicker way."""
        if len(cells) > FIRST_CELLS and set(map(type, cells)) == {int} and max(map(int.bit_length, cells)) <= MOST_DIGITS:
            return [f"i{cell}" for cell in cells]
        return list(map(self.value, cells))

    def send(self, known: Known, x: object, contents: Contents) -> None:
        shape, length, names, cells = contents
        was = known.contents
        is_same = was[:3] == contents[:3] and len(cells) == len(was[3]) and all(map(operator.is_, cells, was[3]))
        if is_same and not known.has_references:
            return
        fields = self.fields(cells)  # this also queues the objects that they refer to, which may have changed
        if is_same:
            return
        if self.keeps_objects:
            known.contents = contents
        if names:
            fields = [escaped(str(name)) + "\x1f" + field for name, field in zip(names, fields)]
        event = "\x1f".join([known.number, shape, escaped(type_name(x)), str(length), *fields])
        if event != known.sent:
            known.sent = event
            known.has_references = "\x1fr" in event
            post("O", event)


def name_of(x: Any) -> str:
    return str(x.__name__).strip("<>")


def has_no_state(function: Any) -> bool:
    """Reports whether a function's name says all about it."""
    return not function.__closure__ and function.__name__ != "<lambda>"


def tuple_fields(kind: type) -> list[str]:
    """Returns those of a named tuple or of a class made from one, and nothing for any other class."""
    if kind is tuple or not issubclass(kind, tuple):
        return []
    return next((list(vars(base)["_fields"]) for base in kind.__mro__ if type(vars(base).get("_fields")) is tuple), [])


def type_name(x: object) -> str:
    kind = type(x)
    if kind is types.FunctionType:
        return name_of(x)
    if issubclass(kind, tuple) and not tuple_fields(kind):  # such as a turtle's position
        return "tuple"
    return "" if kind is list or kind is set or kind is dict else kind.__name__
