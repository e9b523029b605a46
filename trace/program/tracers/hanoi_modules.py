"""Reads the program's files, and has Python import their marked code."""

from __future__ import annotations

import ast
import os
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

from hanoi_wire import stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn


class Module:
    """One of the program's files. The lines of its tree go on from those of the files before it."""

    def __init__(self, path: str, decoded: bool, lines_before: int) -> None:
        self.path = path
        self.error: Exception | None = None
        with open(path, "rb") as opened:
            raw = opened.read()
        self.source = raw.decode("utf-8", "replace").replace("\r\n", "\n").replace("\r", "\n")
        self.tree = ast.Module([], [])
        try:
            tree = ast.parse(raw.decode() if decoded else raw, os.path.basename(path))
            compile(tree, os.path.basename(path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.error = error
            return
        self.tree = ast.increment_lineno(tree, lines_before) if lines_before else tree
        if not decoded and not raw.isascii():
            from importlib.util import decode_source

            self.source = decode_source(raw)

    def compiled(self, statements: list[ast.stmt], flags: int = 0) -> types.CodeType:
        tree = ast.fix_missing_locations(ast.Module(statements, []))
        code: types.CodeType = compile(tree, self.path, "exec", flags, dont_inherit=True)
        return code


def refuse(error: Exception) -> NoReturn:
    """Ends the run, since some code does not compile."""
    import traceback

    sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
    stop("compile", 0)


def parse(files: list[tuple[str, bool]]) -> list[Module]:
    """Reads the files. A fault in one other than the first shows only if the program imports it."""
    modules = []
    lines = 0
    for path, decoded in files:
        modules.append(Module(path, decoded, lines))
        lines += modules[-1].source.count("\n") + 1
    if modules[0].error:
        refuse(modules[0].error)
    return modules


class Loader(SourceFileLoader):
    module: Module

    def get_code(self, fullname: str) -> types.CodeType:
        return self.module.compiled(self.module.tree.body)


class Modules:
    """Finds modules where Python does, and gives the program's own their marked code."""

    def __init__(self, modules: list[Module]) -> None:
        self.by_path = {os.path.realpath(module.path): module for module in modules if not module.error}

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: Sequence[str] | None, target: types.ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        module = self.by_path.get(os.path.realpath(spec.origin)) if spec and spec.origin else None
        if spec and module:
            loader = Loader(name, module.path)
            loader.module = module
            spec.loader = loader
        return spec
