import sys


def carry(n, a, c, b):
    if n:
        carry(n - 1, a, b, c)
        if int(sys.argv[2]) == 1:
            print(a, "->", c)
        carry(n - 1, b, c, a)


carry(int(sys.argv[1]), "A", "C", "B")
