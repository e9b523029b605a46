size = int(input())
names = "ACB" if size % 2 else "ABC"
for step in range(1, 2**size):
    print(names[(step & step - 1) % 3], "->", names[((step | step - 1) + 1) % 3])
