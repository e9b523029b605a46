FROM = ["de la gauche", "du milieu", "de la droite"]
TO = ["vers la gauche", "au milieu", "vers la droite"]


def porter(n, a, c, b):
    if n:
        porter(n - 1, a, b, c)
        print("Un disque va", FROM[a], TO[c])
        porter(n - 1, b, c, a)


porter(int(input()), 0, 2, 1)
