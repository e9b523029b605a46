"""Decorators, and values that could run the program's own code if they were read carelessly."""
import collections
import enum
import functools


def remember(function):
    known = {}
    def wrapper(n):
        wrapper.calls += 1
        if n not in known:
            known[n] = function(n)
        return known[n]
    wrapper.calls = 0
    return wrapper


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def doubled(function):
    @functools.wraps(function)
    def inner(*args):
        return 2 * function(*args)
    return inner


@doubled
def count(n):
    return 1 + count(n - 1) if n else 0


class Loud(list):
    def __iter__(self): raise SystemExit("iterated")
    def __len__(self): raise SystemExit("measured")
    def __eq__(self, other): raise SystemExit("compared")


class Leaf:
    def __init__(self, n): self.n = n
    def __getattr__(self, name): raise SystemExit("asked for " + name)
    def __del__(self): print("gone", self.n)
    def value(self): return self.n


class Sum:
    def __init__(self, *parts): self.parts = parts
    def value(self): return sum(part.value() for part in self.parts)


Point = collections.namedtuple("Point", "x y")
Colour = enum.Enum("Colour", "RED BLUE")


def carry(n, *things, **named):
    return f"{n}{carry(n - 1, *things, **named)}" if n else ""


fib = remember(fib)
print(fib(3), fib.calls, count(2), count.__name__)
print(Sum(Leaf(1), Sum(Leaf(2))).value())
print(carry(1, Loud([1]), Point(1, 2), Colour.RED, 1.5, b"%", "\x02\x1f%", it=iter([1])))
