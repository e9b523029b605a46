def h(n, a, c):
    if n:
        h(n - 1, a, c)
        print(a, 'to', 'B')
        h(n - 1, c, a)
        print('B', 'to', c)
        h(n - 1, a, c)
h(int(input()), 'A', 'C')
