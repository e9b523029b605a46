def hit(a, key, low, high):
    mid = (low + high) // 2
    if a[mid] == key:
        return mid
    return hit(a, key, low, mid - 1) if key < a[mid] else hit(a, key, mid + 1, high)


hit([1, 3, 5], 3, 0, 2)
