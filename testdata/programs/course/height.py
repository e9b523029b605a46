from __future__ import annotations


class Node:
    def __init__(self, key: int, left: Node | None = None, right: Node | None = None) -> None:
        self.key = key
        self.left = left
        self.right = right


def height(t: Node | None) -> int:
    if t is None:
        return 0  # the base case
    left = height(t.left)
    right = height(t.right)
    # Both subtrees are measured.
    return 1 + max(left, right)


height(Node(50, Node(30, Node(20), Node(40, Node(35))), Node(70, None, Node(80))))
