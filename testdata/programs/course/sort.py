def sort(a, lo, hi):
    if lo >= hi:
        return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid + 1, hi)
    merge(a, lo, mid, hi)


def merge(a, lo, mid, hi):
    left = a[lo : mid + 1]
    right = a[mid + 1 : hi + 1]
    for k in range(lo, hi + 1):
        if not right or left and left[0] <= right[0]:
            a[k] = left.pop(0)
        else:
            a[k] = right.pop(0)


a = [5, 2, 7, 1, 8, 3, 6, 4]
sort(a, 0, len(a) - 1)
print(a)
