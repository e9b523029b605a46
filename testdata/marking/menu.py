def solve(n, source, goal, spare):
    if n:
        solve(n - 1, source, spare, goal)
        print("Move disc", n, "from", source, "to", goal)
        solve(n - 1, spare, goal, source)


while True:
    choice = input("1. Solve\n2. Quit\nYour choice: ")
    if choice == "1":
        solve(int(input("Discs: ")), "A", "C", "B")
    elif choice == "2":
        break
