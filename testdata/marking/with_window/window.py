import no_such_toolkit

from solver import hanoi

no_such_toolkit.show(hanoi(5, 0, 2, 1))
