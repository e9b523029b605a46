def total(item: object) -> int:
    if isinstance(item, list):
        return sum(map(total, item))
    return int(str(item))


try:
    total([1, [2, "x"], 3])
except ValueError:
    print("not a number")
