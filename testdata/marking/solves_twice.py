def solve(n, start, goal, spare):
    if n:
        solve(n - 1, start, spare, goal)
        print(start, "to", goal)
        solve(n - 1, spare, goal, start)


for discs in (2, 3):
    print("With", discs, "discs:")
    solve(discs, "A", "C", "B")
