from __future__ import annotations


class Node:
    def __init__(self, item: str, rest: Node | None = None) -> None:
        self.item = item
        self.rest = rest


def reverse(head: Node) -> Node:
    if head.rest is None:
        return head
    last = reverse(head.rest)
    head.rest.rest = head
    head.rest = None
    return last


reverse(Node("a", Node("b", Node("c", Node("d")))))
