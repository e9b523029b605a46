def move(n, source, target):
    if n > 0:
        spare = 6 - source - target
        move(n - 1, source, spare)
        print("from", source, "to", target)
        move(n - 1, spare, target)


discs = int(input("Discs? "))
source = int(input("First peg? "))
target = int(input("Last peg? "))
move(discs, source, target)
