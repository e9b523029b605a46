pegs = "SAD"
for move in range(1, 8):
    print("Move a disc from", pegs[(move & move - 1) % 3], "to", pegs[((move | move - 1) + 1) % 3])
