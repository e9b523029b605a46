"""Starts the tracer. Python compiles the file that it is given in every run, so this one is short."""

import sys


def start() -> None:
    sys.dont_write_bytecode = False  # the tracer's own folder is meant for its compiled modules
    from hanoi_tracer import main

    main()


start()
