def right(n, a, c, b):
    if n:
        right(n - 1, a, b, c)
        print(a, "->", c)
        right(n - 1, b, c, a)


def wrong(n, a, c, b):
    if n:
        wrong(n - 1, a, b, c)
        print(a, "->", c)
        wrong(n - 1, b, a, c)


solver = {"1": right, "2": wrong}.get(input("1. the given solver  2. mine: "))
size = int(input("Discs: "))
solver(size, "A", "C", "B")
