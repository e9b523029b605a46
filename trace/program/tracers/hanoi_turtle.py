"""Stands in for Python's turtle module. It reports each stroke, and needs no display and no tkinter.

It follows a turtle's position, heading and pen. All that only changes how a drawing looks, or waits for a user, does nothing.
"""

from __future__ import annotations

import math
import sys

from hanoi_wire import post

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TURTLE_LOOKS = ("speed hideturtle ht showturtle st shape shapesize turtlesize resizemode tilt tiltangle settiltangle begin_fill end_fill "
                "write stamp clearstamp clearstamps onclick onrelease ondrag setundobuffer pen filling begin_poly end_poly")
SCREEN_LOOKS = ("bgcolor bgpic title setup screensize setworldcoordinates tracer update delay colormode listen onkey onkeypress "
                "onkeyrelease onscreenclick ontimer mainloop done exitonclick bye register_shape addshape")


def nothing(*args: object, **keywords: object) -> None:
    return None


class Terminator(Exception):
    pass


class TurtleGraphicsError(Exception):
    pass


class Vec2D(tuple):  # type: ignore[type-arg]
    def __new__(cls, x: float, y: float) -> Any:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Any:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, tuple):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> float:
        return math.hypot(self[0], self[1])

    def rotate(self, angle: float) -> Any:
        cos = math.cos(math.radians(angle))
        sin = math.sin(math.radians(angle))
        return Vec2D(self[0] * cos - self[1] * sin, self[1] * cos + self[0] * sin)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


def point(x: Any, y: float | None) -> Any:
    if isinstance(x, Turtle):
        return x.pos()
    return Vec2D(*x) if y is None else Vec2D(x, y)


class TurtleScreen:
    is_logo = False  # then a heading of 0 is north, and headings turn clockwise

    def mode(self, name: str | None = None) -> str:
        if name:
            TurtleScreen.is_logo = name == "logo"
            default.home()
        return "logo" if TurtleScreen.is_logo else "standard"

    def clearscreen(self) -> None:
        default.reset()

    def window_width(self) -> int:
        return 800

    def window_height(self) -> int:
        return 600

    def textinput(self, title: str, prompt: str) -> str:
        return input()

    def numinput(self, title: str, prompt: str, *args: object, **keywords: object) -> float:
        return float(input())

    clear = reset = resetscreen = clearscreen
    onclick = nothing


class Turtle:
    def __init__(self, *args: object, **keywords: object) -> None:
        self.screen = screen
        self._position = Vec2D(0.0, 0.0)
        self._direction = Vec2D(0.0, 1.0) if TurtleScreen.is_logo else Vec2D(1.0, 0.0)
        self._is_down = True
        self._full_circle = 360.0
        self._width = 1.0
        self._colours: list[object] = ["black", "black"]

    def _move(self, end: Any, kind: str = "") -> None:
        angle = math.degrees(math.atan2(self._direction[1], self._direction[0]))
        numbers = [f"{float(number):.6g}" for number in (*self._position, *end, angle)]
        post("T", kind or ("stroke" if self._is_down else "move"), *numbers)
        self._position = end

    def forward(self, distance: float) -> None:
        self._move(self._position + self._direction * distance)

    def backward(self, distance: float) -> None:
        self._move(self._position - self._direction * distance)

    def left(self, angle: float) -> None:
        self._direction = self._direction.rotate(angle * 360 / self._full_circle)
        self._move(self._position, "move")

    def right(self, angle: float) -> None:
        Turtle.left(self, -angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        self._move(point(x, y))

    def teleport(self, x: float | None = None, y: float | None = None, **keywords: object) -> None:
        self._move(Vec2D(self.xcor() if x is None else x, self.ycor() if y is None else y), "move")

    def setx(self, x: float) -> None:
        self._move(Vec2D(x, self.ycor()))

    def sety(self, y: float) -> None:
        self._move(Vec2D(self.xcor(), y))

    def _heading_of(self, direction: Any) -> float:
        degrees = round(math.degrees(math.atan2(direction[1], direction[0])), 10)
        return (90 - degrees if TurtleScreen.is_logo else degrees) % 360 * self._full_circle / 360

    def heading(self) -> float:
        return self._heading_of(self._direction)

    def towards(self, x: Any, y: float | None = None) -> float:
        return self._heading_of(point(x, y) - self._position)

    def setheading(self, to_angle: float) -> None:
        turn = to_angle - self.heading()
        Turtle.left(self, -turn if TurtleScreen.is_logo else turn)

    def home(self) -> None:
        if abs(self._position):
            self._move(Vec2D(0.0, 0.0))
        self.setheading(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Draws a regular polygon, whose centre lies to the turtle's left."""
        extent = self._full_circle if extent is None else extent
        sides = steps or 1 + int(24 * abs(extent) / self._full_circle)
        turn = math.copysign(1, radius) * extent / sides
        side = 2 * radius * math.sin(math.pi * turn / self._full_circle)
        for _ in range(sides):
            Turtle.left(self, turn / 2)
            Turtle.forward(self, side)
            Turtle.left(self, turn / 2)

    def dot(self, *args: object) -> None:
        self._move(self._position, "stroke")

    def clear(self) -> None:
        self._move(self._position, "clear")

    def reset(self) -> None:
        Turtle.__init__(self)
        self.clear()

    def penup(self) -> None:
        self._is_down = False

    def pendown(self) -> None:
        self._is_down = True

    def isdown(self) -> bool:
        return self._is_down

    def position(self) -> Any:
        return self._position

    def xcor(self) -> Any:
        return self._position[0]

    def ycor(self) -> Any:
        return self._position[1]

    def distance(self, x: Any, y: float | None = None) -> Any:
        return abs(point(x, y) - self._position)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._full_circle = fullcircle

    def radians(self) -> None:
        self._full_circle = math.tau

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self._width
        self._width = width
        return None

    def _colour(self, index: int, args: tuple[object, ...]) -> object:
        if not args:
            return self._colours[index]
        self._colours[index] = args[0] if len(args) == 1 else args
        return None

    def pencolor(self, *args: object) -> object:
        return self._colour(0, args)

    def fillcolor(self, *args: object) -> object:
        return self._colour(1, args)

    def color(self, *args: object) -> object:
        if not args:
            return tuple(self._colours)
        self.pencolor(*(args[:1] if len(args) == 2 else args))
        return self.fillcolor(*(args[1:] if len(args) == 2 else args))

    def clone(self) -> Turtle:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _colours=list(self._colours))
        return twin

    def getscreen(self) -> TurtleScreen:
        return screen

    fd = forward
    bk = back = backward
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pu = up = penup
    pd = down = pendown
    pos = position
    width = pensize


def Screen() -> TurtleScreen:
    return screen


def public_methods(owner: object) -> dict[str, Callable[..., object]]:
    return {name: getattr(owner, name) for name in dir(type(owner)) if not name.startswith("_") and callable(getattr(owner, name))}


for look in TURTLE_LOOKS.split():
    setattr(Turtle, look, nothing)
for look in SCREEN_LOOKS.split():
    setattr(TurtleScreen, look, nothing)
Pen = RawTurtle = RawPen = Turtle
screen = TurtleScreen()
default = Turtle()
functions = {**public_methods(screen), **public_methods(default), "getturtle": lambda: default, "getpen": lambda: default}
vars(sys.modules[__name__]).update(functions)
__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "Terminator", "Turtle", "TurtleScreen", "Vec2D"]
__all__.extend(functions)
