from heapq import merge


def sort(items: list[int]) -> None:
    if len(items) > 1:
        left = items[: len(items) // 2]
        right = items[len(items) // 2 :]
        sort(left)
        sort(right)
        items[:] = merge(left, right)


sort([5, 2, 7, 1, 8, 3, 6, 4])
