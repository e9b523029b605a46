maze = [
    list("#######"),
    list("#   # #"),
    list("# #   #"),
    list("# # #E#"),
    list("#######"),
]


def solve(row: int, col: int) -> bool:
    if maze[row][col] == "E":
        return True
    if maze[row][col] != " ":
        return False
    maze[row][col] = "."
    return (solve(row + 1, col)
            or solve(row, col + 1)
            or solve(row - 1, col)
            or solve(row, col - 1))


print(solve(1, 1))
