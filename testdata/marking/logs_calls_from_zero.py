def move(source, goal, count):
    print(f"move({source}, {goal}, {count}) call")
    if count > 1:
        move(source, 3 - source - goal, count - 1)
        move(3 - source - goal, goal, count - 1)


move(0, 2, 3)
for position in "321// 32//1 3/2/1 3/21/ /21/3 1/2/3 1//32 //321".split():
    print(*[[int(disc) for disc in peg] for peg in position.split("/")])
