NAMES = {1: "a", 2: "b", 3: "c"}


def moves(n, source, target):
    if n == 1:
        return []  # the bug: disc 1 never moves
    spare = 6 - source - target
    line = f"move {n} from {NAMES[source]} to {NAMES[target]}"
    return moves(n - 1, source, spare) + [line] + moves(n - 1, spare, target)


print("\n".join(moves(5, 1, 3)))
