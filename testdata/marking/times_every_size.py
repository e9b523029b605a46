def count(n, source, target, spare):
    if n == 0:
        return 0
    return count(n - 1, source, spare, target) + 1 + count(n - 1, spare, target, source)


for discs in range(1, 65):
    print(discs, "discs take", count(discs, "A", "C", "B"), "moves", flush=True)
