"""Marks the call sites and the returns of a program, and takes its expressions apart.

The marks are calls of hanoi_calls.Hooks. Each hands its value back untouched, so the order of evaluation stays the same.
"""

from __future__ import annotations

import ast
import sys

from hanoi_functions import DEFINITIONS, Function, callee_name, own_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Term(TypedDict, total=False):
        text: str
        variable: str
        site: int
        terms: list[Term]

    class Expression(TypedDict):
        returns: bool
        terms: list[Term]

    class SiteRow(TypedDict):
        line: int
        text: str
        expression: int
        helper: str


HOOKS = "__hanoi__"
FROM_LAST_CALL = -1  # in place of an expression's number: it is the branch that made the last call
# Their parts may run many times, or later, or have no true columns.
CLOSED = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.JoinedStr)


class Site:
    """A call of a recorded function, anywhere in the program."""

    def __init__(self, node: ast.Call, callees: list[Function], owner: Function | None, number: int) -> None:
        self.name = callee_name(node)
        self.wrapped = next((callee for callee in callees if callee.is_wrapped), None)
        self.owner = owner  # the recorded function that it stands in
        self.number = number  # in the trace; 0 outside a recorded function
        self.keywords = [keyword.arg for keyword in node.keywords]
        self.values = 1 + len(node.args) + len(node.keywords)  # the callee comes first
        self.unpacks = None in self.keywords or any(isinstance(arg, ast.Starred) for arg in node.args)


def hook(name: str, like: ast.AST, number: int, *values: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    return ast.copy_location(ast.Call(function, [ast.Constant(number), *values], []), like)


def branches(node: ast.expr) -> list[ast.expr]:
    return branches(node.body) + branches(node.orelse) if isinstance(node, ast.IfExp) else [node]


class Marker(ast.NodeTransformer):
    def __init__(self, source: str, functions: list[Function]) -> None:
        self.lines = source.encode().split(b"\n")
        self.by_node: dict[ast.AST, Function] = {function.node: function for function in functions}
        self.recorded: dict[str, list[Function]] = {}
        for function in functions:
            if function.number:
                self.recorded.setdefault(function.name, []).append(function)
        self.helpers = {function.name for function in functions} - set(self.recorded)
        self.owner: Function | None = None
        self.steady: set[str] = set()  # its variables that no call can change
        self.numbers: dict[ast.AST, int] = {}  # of the sites in the trace
        self.sites: list[Site] = []
        self.rows: list[SiteRow] = []
        self.expressions: list[Expression] = []

    def text(self, start: tuple[int, int], end: tuple[int, int]) -> str:
        """Returns the source between two places, on one line."""
        rows = self.lines[start[0] - 1:end[0]]
        rows[-1] = rows[-1][:end[1]]
        rows[0] = rows[0][start[1]:]
        for i in range(len(rows) - 1):
            rows[i] = rows[i].rstrip(b" \t\\")
            rows[i + 1] = rows[i + 1].lstrip()
        return b" ".join(rows).decode("utf-8", "replace")

    def add_row(self, node: ast.Call, helper: str = "") -> int:
        self.rows.append({"line": node.lineno, "text": self.text(start_of(node), end_of(node)), "expression": 0, "helper": helper})
        self.numbers[node] = len(self.rows)
        return len(self.rows)

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            return self.definition(node)
        if self.owner and isinstance(node, ast.Return) and node.value:
            node.value = self.returned(node.value)
            return node
        if self.owner and isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
            return self.statement(node, node.value)
        self.generic_visit(node)
        return self.call(node) if isinstance(node, ast.Call) and callee_name(node) in self.recorded else node

    def definition(self, node: ast.AST) -> ast.AST:
        outer = (self.owner, self.steady)
        function = self.by_node.get(node)
        self.owner = function if function and function.number else None
        if self.owner:
            self.number_sites(self.owner)
        if self.owner and isinstance(node, ast.Lambda):
            node.body = self.returned(node.body)
        else:
            self.generic_visit(node)
        self.owner, self.steady = outer
        return node

    def number_sites(self, function: Function) -> None:
        inside = list(ast.walk(function.node))
        self.steady = function.locals - {name for node in inside if isinstance(node, ast.Nonlocal) for name in node.names}
        if any(isinstance(node, ast.NamedExpr) or getattr(node, "finalbody", None) for node in inside):
            self.steady = set()
        calls = [node for node in own_nodes(function.node) if isinstance(node, ast.Call) and callee_name(node) in self.recorded]
        unplaced = {inner for node in inside if isinstance(node, ast.JoinedStr) and sys.version_info < (3, 12) for inner in ast.walk(node)}
        for call in sorted(set(calls) - unplaced, key=start_of):
            self.add_row(call)

    def call(self, node: ast.Call) -> ast.expr:
        """Turns f(a, b=c) into end(begin(f)(argument(a), b=argument(c)))."""
        index = len(self.sites)
        self.sites.append(Site(node, self.recorded[callee_name(node)], self.owner, self.numbers.get(node, 0)))
        node.func = hook("begin", node.func, index, node.func)
        for i, arg in enumerate(node.args):
            if isinstance(arg, ast.Starred):
                arg.value = hook("argument", arg, index, arg.value)
            else:
                node.args[i] = hook("argument", arg, index, arg)
        for keyword in node.keywords:
            keyword.value = hook("argument", keyword.value, index, keyword.value)
        return hook("end", node, index, node)

    def helper_of(self, value: ast.expr) -> int:
        """Returns the number of a new site if a statement's value is a helper's call, and else 0."""
        name = callee_name(value)
        return self.add_row(value, name) if isinstance(value, ast.Call) and name in self.helpers else 0

    def statement(self, node: ast.stmt, value: ast.expr) -> list[ast.AST]:
        if not isinstance(node, ast.Expr) and sum(inner in self.numbers for inner in ast.walk(node)) == 1:
            self.add_expression(node, returns=False)
        helper = self.helper_of(value)
        self.generic_visit(node)
        if not helper:
            return [node]
        return [node, ast.copy_location(ast.Expr(hook("helped", node, helper, ast.Constant(None))), node)]

    def returned(self, value: ast.expr) -> ast.expr:
        numbers = [self.add_expression(branch, returns=True) for branch in branches(value)]
        helper = self.helper_of(value)
        marked = self.visit(value)
        assert isinstance(marked, ast.expr)
        if helper:
            marked = hook("helped", value, helper, marked)
        return hook("returns", value, numbers[0] if len(numbers) == 1 else FROM_LAST_CALL, marked)

    def add_expression(self, node: ast.expr | ast.stmt, returns: bool) -> int:
        """Returns its number, or 0 if it cannot be shown truly or has nothing to fill in."""
        inside = list(ast.walk(node))
        if any(isinstance(inner, CLOSED) and any(part in self.numbers for part in ast.walk(inner)) for inner in inside):
            return 0
        has_comment = node.lineno != node.end_lineno and "#" in self.text(start_of(node), end_of(node))
        terms = self.terms(node)
        if has_comment or all("text" in term for term in terms):
            return 0
        self.expressions.append({"returns": returns, "terms": terms})
        for inner in inside:
            if inner in self.numbers:
                self.rows[self.numbers[inner] - 1]["expression"] = len(self.expressions)
        return len(self.expressions)

    def terms(self, node: ast.expr | ast.stmt, is_inside_site: bool = False) -> list[Term]:
        holes = self.holes(node, is_inside_site)
        terms: list[Term] = []
        at = start_of(node)
        for hole in sorted(holes, key=start_of):
            terms.append({"text": self.text(at, start_of(hole))})
            if isinstance(hole, ast.Name):
                terms.append({"variable": hole.id})
            else:
                terms.append({"site": self.numbers[hole], "terms": self.terms(hole, is_inside_site=True)})
            at = end_of(hole)
        terms.append({"text": self.text(at, end_of(node))})
        return [term for term in terms if term.get("text") != ""]

    def holes(self, node: ast.AST, is_inside_site: bool = False) -> list[ast.expr]:
        """Returns the outermost sites and the steady variables in a node."""
        if isinstance(node, ast.Call) and node in self.numbers and not is_inside_site:
            return [node]
        if isinstance(node, ast.Name):
            return [node] if isinstance(node.ctx, ast.Load) and node.id in self.steady else []
        if isinstance(node, CLOSED):
            return []
        return [hole for child in ast.iter_child_nodes(node) for hole in self.holes(child)]


def start_of(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0
