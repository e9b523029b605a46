def carry(n, a, c, b):
    if n:
        carry(n - 1, a, b, c)
        print(a, "->", c)
        input("Press Enter")
        carry(n - 1, b, c, a)


size = int(input("Discs: "))
style = int(input("1. plain  2. in colour: "))
if int(input("1. play  2. watch: ")) == 2:
    carry(size, "A", "C", "B")
