class Node:
    def __init__(self, key, left=None, right=None):
        self.key = key
        self.left = left
        self.right = right


def leftmost(node):
    return leftmost(node.left) if node.left else node.key


top = Node(50, Node(30), Node(70, None, Node(90)))
leftmost(top)
top.right.right = None
leftmost(top)
