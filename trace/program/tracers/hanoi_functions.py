"""Finds a program's functions, who calls whom, and which of them recurse."""

from __future__ import annotations

import ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Union

    Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]


def own_nodes(definition: Definition) -> Iterator[ast.AST]:
    """Yields the nodes of a function's body, but not those inside a function or a class that it defines."""
    todo: list[ast.AST] = [definition.body] if isinstance(definition, ast.Lambda) else list(definition.body)
    while todo:
        node = todo.pop()
        yield node
        if not isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            todo.extend(ast.iter_child_nodes(node))


def callee_name(node: ast.AST | None) -> str:
    """Returns f for f(x) and for a.f(x), and nothing for any other node."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return node.func.id
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.attr
    return ""


class Function:
    def __init__(self, name: str, node: Definition, outer: Function | None, classes: set[str]) -> None:
        self.name = name
        self.node = node
        self.outer = outer  # the function that defines it
        self.number = 0  # among those that are recorded, from 1
        self.surely_recurses = False
        decorators = getattr(node, "decorator_list", [])
        self.is_wrapped = any(getattr(d, "id", "") not in ("staticmethod", "classmethod") for d in decorators)
        # How its code object names it.
        self.key = (min([node.lineno] + [d.lineno for d in decorators]), getattr(node, "name", "<lambda>"))
        a = node.args
        self.parameters = [p.arg for p in [*a.posonlyargs, *a.args, a.vararg, *a.kwonlyargs, a.kwarg] if p]
        self.locals = set(self.parameters)
        self.returns_values = isinstance(node, ast.Lambda)
        self.calls: set[str] = set()  # by a name that can only be one of the program's functions
        self.mentions: set[str] = set()  # every name that may lead to one
        self.globals: set[str] = set()  # with A.b for an attribute of one
        self.read(classes)
        self.shared: list[str] = []  # the globals of all that it may call, and its own

    def read(self, classes: set[str]) -> None:
        declared: set[str] = set()
        for node in own_nodes(self.node):
            if isinstance(node, (ast.Global, ast.Nonlocal)):
                declared.update(node.names)
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                self.locals.add(node.id)
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                self.locals.add(node.name)
            elif isinstance(node, ast.Return) and node.value:
                self.returns_values |= getattr(node.value, "value", True) is not None
        self.locals -= declared
        for node in own_nodes(self.node):
            self.read_names(node, classes)

    def read_names(self, node: ast.AST, classes: set[str]) -> None:
        owner = getattr(getattr(node, "value", None), "id", "")
        if isinstance(node, ast.Name):
            self.mentions.add("__init__" if node.id in classes else node.id)
            if not self.sees_local(node.id):
                self.globals.add(node.id)
        elif isinstance(node, ast.Attribute):
            self.mentions.add(node.attr)
            if owner in ("self", "cls"):  # it may be an attribute of the class
                self.globals.update(f"{name}.{node.attr}" for name in classes)
            elif owner and not self.sees_local(owner):
                self.globals.add(f"{owner}.{node.attr}")
        elif isinstance(node, ast.Call):
            receiver = getattr(getattr(node.func, "value", None), "id", "")
            if isinstance(node.func, ast.Name) or receiver in ("self", "cls") or receiver in classes:
                self.calls.add(callee_name(node))

    def sees_local(self, name: str) -> bool:
        return name in self.locals or self.outer is not None and self.outer.sees_local(name)

    def is_wrapper(self) -> bool:
        """Reports whether it only passes a call on to a function that it was given, as a decorator's inner function does."""
        if self.name in self.calls:
            return False
        if self.name == "__call__":
            return self.node.args.vararg is not None
        outer = self.outer
        while outer and not self.calls & set(outer.parameters):
            outer = outer.outer
        return outer is not None and not isinstance(self.node, ast.Lambda)


def find_functions(module: ast.Module) -> list[Function]:
    classes = {node.name for node in ast.walk(module) if isinstance(node, ast.ClassDef)}
    names: dict[ast.AST, str] = {}  # of lambdas
    rebound: set[str] = set()
    found = []
    todo: list[tuple[ast.AST, Function | None]] = [(module, None)]
    for node, outer in todo:  # it grows meanwhile
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            names[node.value] = node.targets[0].id
            if isinstance(node.value, ast.Call):  # as in f = memoize(f)
                rebound.add(node.targets[0].id)
        elif isinstance(node, ast.Dict):
            names.update((v, k.value) for k, v in zip(node.keys, node.values) if isinstance(k, ast.Constant) and isinstance(k.value, str))
        elif isinstance(node, DEFINITIONS):
            inner = Function(getattr(node, "name", None) or names.get(node, "lambda"), node, outer, classes)
            if outer and isinstance(node, ast.Lambda):  # it runs as a part of the function that makes it
                outer.calls |= inner.calls
                outer.mentions |= inner.mentions
                outer.globals |= inner.globals
            found.append(inner)
            outer = inner
        todo.extend((child, outer) for child in ast.iter_child_nodes(node))
    for function in found:
        function.is_wrapped |= function.name in rebound
    return sorted(found, key=lambda function: function.key)


def components(graph: dict[str, list[str]]) -> list[list[str]]:
    """Returns the strongly connected components of a graph, each after those that it leads to. This is Kosaraju's algorithm."""
    sources: dict[str, list[str]] = {node: [] for node in graph}
    for node, targets in graph.items():
        for target in targets:
            sources[target].append(node)
    finished = []
    seen = set()
    todo = [(node, False) for node in graph]
    while todo:
        node, is_done = todo.pop()
        if is_done:
            finished.append(node)
        elif node not in seen:
            seen.add(node)
            todo.append((node, True))
            todo.extend((source, False) for source in sources[node])
    found = []
    for start in reversed(finished):
        component = [start] if start in seen else []
        seen.discard(start)
        for node in component:  # it grows meanwhile
            component.extend(target for target in graph[node] if target in seen)
            seen.difference_update(graph[node])
        if component:
            found.append(component)
    return found


def call_graph(functions: list[Function], names: Callable[[Function], set[str]]) -> dict[str, list[str]]:
    """Has a node for each name and for each function's index, so that many functions of one name add few edges."""
    graph: dict[str, list[str]] = {}
    for index, function in enumerate(functions):
        graph.setdefault("name " + function.name, []).append(str(index))
    for index, function in enumerate(functions):
        graph[str(index)] = ["name " + name for name in sorted(names(function)) if "name " + name in graph]
    return graph


def on_cycles(functions: list[Function], names: Callable[[Function], set[str]]) -> set[Function]:
    cycles = [component for component in components(call_graph(functions, names)) if len(component) > 1]
    return {functions[int(node)] for cycle in cycles for node in cycle if node.isdigit()}


def find_shared(functions: list[Function]) -> None:
    graph = call_graph(functions, lambda function: function.mentions)
    reached: dict[str, frozenset[str]] = {}
    for component in components(graph):
        members = [functions[int(node)] for node in component if node.isdigit()]
        names = {name for function in members for name in function.globals}
        names.update(name for node in component for target in graph[node] for name in reached.get(target, ()))
        shared = sorted(name for name in names if "name " + name not in graph)
        reached.update(dict.fromkeys(component, frozenset(shared)))
        for function in members:
            function.shared = shared


def choose(functions: list[Function], wanted: list[str], seen_lines: list[int]) -> list[Function]:
    """Returns those to record: the wanted ones, or else all that may recurse, or that an earlier run has seen recurse."""
    find_shared(functions)
    if wanted:
        surely = maybe = {function for function in functions if function.name in wanted}
    else:
        surely = on_cycles(functions, lambda function: function.calls)
        maybe = {function for function in on_cycles(functions, lambda function: function.mentions) if not function.is_wrapper()}
        maybe.update(function for function in functions if function.node.lineno in seen_lines)
        # A method that does not recurse may be the base case of one that does, in another class.
        names = {function.name for function in maybe if function.parameters[:1] == ["self"]} - {"__init__"}
        maybe.update(function for function in functions if function.name in names)
    chosen = [function for function in functions if function in surely or function in maybe]
    for number, function in enumerate(chosen, 1):
        function.number = number
        function.surely_recurses = function in surely
    return chosen
