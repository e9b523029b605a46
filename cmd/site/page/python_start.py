"""Runs a script in Pyodide as the command `python` would."""

import json
import os
import runpy
import sys
from collections.abc import Callable
from typing import NoReturn


def start(folder: str, args_as_json: str, report_end: Callable[[], None]) -> None:
    def exit_at_once(status: int) -> NoReturn:
        report_end()
        while True:  # until the page ends this worker
            pass

    vars(os)["_exit"] = exit_at_once
    os.chdir(folder)
    sys.argv = json.loads(args_as_json)
    sys.path[0] = os.path.dirname(sys.argv[0])
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit:
        pass
