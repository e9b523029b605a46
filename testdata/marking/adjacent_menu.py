def h(n, a, c):
    if n:
        h(n - 1, a, c)
        print(a, 'to', 'B')
        h(n - 1, c, a)
        print('B', 'to', c)
        h(n - 1, a, c)
if input("1. Solve  2. Quit: ") == "1":
    h(int(input("Discs: ")), 'A', 'C')
