from time import sleep


def carry(n, a, c, b):
    if n:
        carry(n - 1, a, b, c)
        sleep(30)
        print(a, "->", c)
        carry(n - 1, b, c, a)


carry(3, "A", "C", "B")
