rods = {"A": [3, 2, 1], "B": [], "C": []}


def solve(n, start, goal, spare):
    if n:
        solve(n - 1, start, spare, goal)
        rods[goal].append(rods[start].pop())
        solve(n - 1, spare, goal, start)


solve(3, "A", "C", "B")
