def ways(n, known):
    if n < 2:
        return 1
    if known[n] is None:
        known[n] = ways(n - 1, known) + ways(n - 2, known)
    return known[n]


def forgets(items, i, total, chosen):
    if total == 0 or i == len(items):
        return total == 0
    without = forgets(items, i + 1, total, chosen)
    chosen.append(items[i])
    within = forgets(items, i + 1, total - items[i], chosen)
    if not within:
        chosen.pop()
    return within or without


kept = [None] * 6
ways(4, kept)
ways(5, kept)
ways(3, [None] * 4)
forgets([1, 2, 3], 0, 3, [])
