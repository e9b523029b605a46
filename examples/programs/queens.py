SIZE = 4


def safe(queens: list[int], column: int) -> bool:
    return all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens))


def place(queens: list[int]) -> bool:
    if len(queens) == SIZE:
        print(queens)
        return True
    for column in range(SIZE):
        if safe(queens, column) and place([*queens, column]):
            return True
    return False


place([])
