"""Says what a run consists of: the whole main file, or its definitions and data and then an entry or its doctests."""

from __future__ import annotations
import __future__

import ast
import builtins

from hanoi_functions import DEFINITIONS, Function, callee_name
from hanoi_modules import Module, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ENTRY = "hanoi-entry"  # the name of its file
READERS = {"input", "stdin"}
# A statement that calls one of these is a part of the program's own start.
STARTERS = {"main", "print", "exit", "quit", "sleep", "testmod", "timeit", "mainloop", "done", "exitonclick", "show"}
DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# What an online judge gives a snippet: some modules, and of others also their members.
JUDGE_MODULES = ("re", "random", "string", "sys")
JUDGE_OPEN_MODULES = ("collections", "typing", "functools", "itertools", "heapq", "bisect", "math")


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def unbound_names(trees: list[ast.Module]) -> set[str]:
    """Returns the names that some code reads, and that neither it nor Python gives a value."""
    read = set()
    bound = set(vars(builtins))
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            read.add(node.id)
        elif isinstance(node, ast.Name):
            bound.add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            bound.add(node.name)
    return read - bound


def add_judge_names(missing: set[str]) -> None:
    """Adds what an online judge gives a snippet. They become built-in names, so an import with a star can replace them."""
    known = vars(builtins)
    for node_class in (ListNode, TreeNode):
        node_class.__module__ = "__main__"
        known[node_class.__name__] = node_class
    for name in missing & {*JUDGE_MODULES, *JUDGE_OPEN_MODULES}:
        known[name] = __import__(name)
    for name in JUDGE_OPEN_MODULES:
        wanted = missing - set(known)
        members = vars(__import__(name)) if wanted else {}
        known.update((member, members[member]) for member in wanted & set(members))


def sample_call(function: Function, classes: dict[ast.stmt, str]) -> str:
    """Returns a call that leads to a function, with the names of the parameters as its arguments."""
    while function.outer:
        function = function.outer
    arguments = function.node.args
    names = [p.arg for p in [*arguments.posonlyargs, *arguments.args]]
    names = names[:len(names) - len(arguments.defaults)]
    owner = classes.get(function.node, "") if isinstance(function.node, ast.stmt) else ""
    if not owner:
        return f"{function.name}({', '.join(names)})"
    if names[:1] not in (["self"], ["cls"]):
        return f"{owner}.{function.name}({', '.join(names)})"
    method = "" if function.name == "__init__" else f"().{function.name}"
    return f"{owner}{method}({', '.join(names[1:])})"


def running_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes of a statement, but not those of the functions that it defines."""
    todo = [statement]
    for node in todo:  # it grows meanwhile
        yield node
        todo.extend(child for child in ast.iter_child_nodes(node) if not isinstance(child, DEFINITIONS))


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def reaching(names: set[str], functions: list[Function]) -> set[str]:
    """Returns some names, with those of all functions that may lead to one."""
    found = set(names)
    while True:
        more = {function.name for function in functions if function.mentions & found} - found
        if not more:
            return found
        found |= more


def without_main_guard(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
            yield from statement.body
        else:
            yield statement


def set_up(statements: list[ast.stmt], calls: list[ast.Module], functions: list[Function]) -> list[ast.stmt]:
    """Returns the statements that define things and build data. It leaves out those that would wait for input or warm a memo."""
    targets = {callee_name(getattr(call.body[-1], "value", None)) for call in calls if call.body}
    used = {name for call in calls for name in names_in(call)}
    recursing = {function.name for function in functions if function.number}
    # The recursions that the last call leads to.
    aimed_at = {name for name in recursing if reaching({name}, functions) & targets}
    warming = reaching(aimed_at, functions) - {"__init__"}
    waiting = reaching(READERS, functions) - {"__init__"} | STARTERS
    slow = reaching(recursing, functions)
    variables: set[str] = set()
    kept = []
    for statement in without_main_guard(statements):
        nodes = list(running_nodes(statement))
        called = {callee_name(node) for node in nodes} | {node.attr for node in nodes if isinstance(node, ast.Attribute)} & READERS
        assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        is_demo = bool(called & slow) and not isinstance(statement, ast.Assign) and not names_in(statement) & variables
        is_start = called & waiting or called & warming and not assigned & used or is_demo
        if isinstance(statement, DECLARATIONS) or not is_start:
            kept.append(statement)
            variables |= assigned
    return kept


def doctests_of(tree: ast.Module) -> list[list[ast.Module]]:
    """Returns the examples of each docstring."""
    import doctest

    owners = [node for node in ast.walk(tree) if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef))]
    docstrings = []
    for owner in sorted(owners, key=lambda node: getattr(node, "lineno", 0)):
        try:
            found = doctest.DocTestParser().get_examples(ast.get_docstring(owner) or "")
            docstrings.append([ast.parse(example.source) for example in found if not example.options.get(doctest.SKIP)])
        except (SyntaxError, ValueError):  # it only looks like a doctest
            continue
    return docstrings


class Start:
    """What a run executes: first its set-up, which is not recorded, and then its calls or the whole main file."""

    def __init__(self, main: Module, functions: list[Function], entry: str, doctests: bool) -> None:
        self.main = main
        self.doctests = doctests
        self.calls: list[ast.Module] = []  # that are run in place of the program's own start
        self.docstrings: list[list[ast.Module]] = []
        self.set_up: list[ast.stmt] = []
        if doctests:
            self.docstrings = doctests_of(main.tree)
            self.calls = [example for examples in self.docstrings for example in examples]
            self.set_up = main.tree.body  # it has been seen to make no call
        elif entry:
            try:
                self.calls = [ast.parse(entry.strip(), ENTRY)]
            except SyntaxError as error:
                refuse(error)
            self.set_up = set_up(main.tree.body, self.calls, functions)
        is_snippet = any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in main.tree.body)
        if entry or is_snippet:
            add_judge_names(unbound_names([main.tree, *self.calls]))

    def prepare(self, variables: dict[str, object]) -> None:
        """Runs what is not recorded."""
        flags = 0
        for statement in self.set_up:
            code = self.main.compiled([statement], flags)
            flags = code.co_flags & __future__.annotations.compiler_flag
            try:
                exec(code, variables)  # noqa: S102 - running it is the job
            except (Exception, SystemExit):  # it may need what has been left out
                if isinstance(statement, DECLARATIONS):
                    raise

    def run(self, variables: dict[str, object]) -> None:
        if self.doctests:
            self.run_doctests(variables)
        elif self.calls:
            run_call(self.calls[0], variables)
        else:
            exec(self.main.compiled(self.main.tree.body), variables)  # noqa: S102

    def run_doctests(self, variables: dict[str, object]) -> None:
        """Gives each docstring its own copy of the globals, as the module doctest does."""
        for examples in self.docstrings:
            own = dict(variables)
            for example in examples:
                try:
                    run_call(example, own)
                except Exception:  # noqa: BLE001, S112 - a doctest may expect one
                    continue


def run_call(call: ast.Module, variables: dict[str, object]) -> None:
    exec(compile(ast.fix_missing_locations(call), ENTRY, "exec", dont_inherit=True), variables)  # noqa: S102
