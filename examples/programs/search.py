def search(a: list[int], key: int, lo: int, hi: int) -> int:
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if key < a[mid]:
        return search(a, key, lo, mid - 1)
    if key > a[mid]:
        return search(a, key, mid + 1, hi)
    return mid


primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31]
print(search(primes, 19, 0, len(primes) - 1))
