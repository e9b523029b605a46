def search(a, x, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == x:
        return mid
    if a[mid] < x:
        return search(a, x, mid + 1, hi)
    return search(a, x, lo, mid - 1)


a = [2, 5, 8, 12, 16, 23, 38, 42, 56, 61, 72, 85, 91]
print(search(a, 23, 0, len(a) - 1))
