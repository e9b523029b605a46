def move(n, source, target, spare):
    if n > 0:
        move(n - 1, source, spare, target)
        print(source, "to", target)
        move(n - 1, spare, target, source)


move(int(input()) - 1, "A", "C", "B")
