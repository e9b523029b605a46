import turtle


def koch(length: float, level: int) -> None:
    if level == 0:
        turtle.forward(length)
        return
    for angle in (60, -120, 60, 0):
        koch(length / 3, level - 1)
        turtle.left(angle)


koch(270, 2)
