ROWS = ["#######", "#   # #", "# ### #", "#     #", "### #E#", "#######"]
maze = [list(row) for row in ROWS]


def walk(r, c):
    if maze[r][c] == "E":
        return True
    if maze[r][c] != " ":
        return False
    maze[r][c] = "."
    return (walk(r, c + 1) or walk(r + 1, c)
            or walk(r, c - 1) or walk(r - 1, c))


print(walk(1, 1))
