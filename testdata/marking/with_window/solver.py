def hanoi(n, a, c, b):
    if n:
        yield from hanoi(n - 1, a, b, c)
        yield a, c
        yield from hanoi(n - 1, b, c, a)


if __name__ == "__main__":
    for source, target in hanoi(3, "A", "C", "B"):
        print(source, "->", target)
