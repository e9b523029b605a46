def carry(n, a, c, b):
    if n:
        carry(n - 1, a, b, c)
        print(f"{a}에서 {c}으로 원판{n}을 이동")
        carry(n - 1, b, c, a)


carry(3, "왼쪽", "오른쪽", "가운데")
