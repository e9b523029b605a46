def tower(n: int, source: str, target: str, spare: str) -> None:
    if n == 1:
        print(f"Move disc 1 from {source} to {target}")
        return
    tower(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    tower(n - 1, spare, source, target)  # the bug: source and target are swapped


tower(3, "A", "C", "B")
