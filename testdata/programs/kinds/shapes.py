"""One recursion for each rule that finds the data, and some that only look as if a rule held."""


def merge_sort(a, lo, hi):
    if lo < hi:
        mid = (lo + hi) // 2
        merge_sort(a, lo, mid)
        merge_sort(a, mid + 1, hi)
        a[lo:hi + 1] = sorted(a[lo:hi + 1])


def search(items, wanted, start=0, stop=None):
    stop = len(items) if stop is None else stop
    middle = (start + stop) // 2
    if items[middle] == wanted:
        return middle
    return search(items, wanted, middle + 1, stop) if items[middle] < wanted else search(items, wanted, start, middle)


def total(a, n):
    return 0 if n == 0 else a[n - 1] + total(a, n - 1)


def largest(a, i):
    return a[0] if i == 0 else max(a[i], largest(a, i - 1))


def coins_left(coins, i, left):
    """The amount happens to fit the list, and is no bound."""
    if i == len(coins):
        return int(left == 0)
    return coins_left(coins, i + 1, left) + coins_left(coins, i + 1, left - coins[i])


def mirrored(word):
    return len(word) < 2 or word[0] == word[-1] and mirrored(word[1:-1])


def count_equal(cells):
    """Its values cannot tell where a slice lies."""
    return 1 + count_equal(cells[1:]) if cells else 0


def sort_copies(items):
    if len(items) < 2:
        return items
    left = sort_copies(items[:len(items) // 2])
    right = sort_copies(items[len(items) // 2:])
    return sorted(left + right)


def filtered(items):
    """Its smaller lists are no slices."""
    if len(items) < 2:
        return items
    return filtered([x for x in items if x < items[0]]) + [items[0]] + filtered([x for x in items if x > items[0]])


def common(x, y, m, n):
    if m == 0 or n == 0:
        return 0
    return 1 + common(x, y, m - 1, n - 1) if x[m - 1] == y[n - 1] else max(common(x, y, m, n - 1), common(x, y, m - 1, n))


roads = [[1, 2], [2], [3], []]
seen = [False] * 4


def visit(town):
    seen[town] = True
    for other in roads[town]:
        if not seen[other]:
            visit(other)


def fill(room, x, y):
    if 0 <= y < len(room) and 0 <= x < len(room[0]) and room[y][x] == " ":
        room[y][x] = "o"
        fill(room, x + 1, y)
        fill(room, x, y + 1)


def queens(board, row):
    for column in range(4):
        if row < 4 and not any(board[r][c] and abs(c - column) in (0, row - r) for r in range(row) for c in range(4)):
            board[row][column] = 1
            queens(board, row + 1)
            board[row][column] = 0


def fib(n, memo):
    if n > 1 and n not in memo:
        memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo.get(n, n)


def subsets(items, i, chosen, found):
    if i == len(items):
        found.append(chosen[:])
        return
    subsets(items, i + 1, chosen, found)
    chosen.append(items[i])
    subsets(items, i + 1, chosen, found)
    chosen.pop()


def permute(prefix, rest):
    if not rest:
        print(prefix)
    for i in range(len(rest)):
        permute(prefix + rest[i], rest[:i] + rest[i + 1:])


class Node:
    def __init__(self, key, left=None, right=None):
        self.key, self.left, self.right = key, left, right


def add(t, key):
    if t is None:
        return Node(key)
    if key < t.key:
        t.left = add(t.left, key)
    else:
        t.right = add(t.right, key)
    return t


def mirror(t):
    if t:
        t.left, t.right = mirror(t.right), mirror(t.left)
    return t


class Link:
    def __init__(self, item, next=None):
        self.item, self.next = item, next


def reverse(head):
    if head.next is None:
        return head
    last = reverse(head.next)
    head.next.next = head
    head.next = None
    return last


def around(link, steps):
    return around(link.next, steps - 1) if steps else link.item


def folders(f):
    return 1 + sum(folders(g) for g in f["inside"])


def power(b, n):
    return 1 if n == 0 else b * power(b, n - 1)


def named(n):
    if n == 0:
        return 1
    rest = named(n - 1)
    result = n * rest
    return result


def named_at_once(n):
    result = 0
    if n > 0:
        result = n + named_at_once(n - 1)
    return result


def narrow(a, left, right):
    return a[left] if a[left] == 5 else narrow(a, left + 1, right)


class Backwards:
    def __init__(self, key, right_child=None, left_child=None):
        self.key = key
        self.right_child = right_child
        self.left_child = left_child


def walk(node):
    if node:
        walk(node.left_child)
        walk(node.right_child)


def flow(bonds, full, i, j):
    full[i][j] = True
    if j < 2 and bonds[i][j]:
        flow(bonds, full, i, j + 1)
    elif i == 0:
        flow(bonds, full, i + 1, j)


def cheapest(cost, m, n):
    if m == 0 or n == 0:
        return 0
    return cost[m - 1][n - 1] + min(cheapest(cost, m - 1, n), cheapest(cost, m, n - 1))


def by_count(preorder, inorder, at, start, count):
    if count:
        left = inorder.index(preorder[at], start, start + count) - start
        by_count(preorder, inorder, at + 1, start, left)
        by_count(preorder, inorder, at + left + 1, start + left + 1, count - 1 - left)


def by_bounds(preorder, inorder, at, low, high):
    if low <= high:
        root = inorder.index(preorder[at])
        by_bounds(preorder, inorder, at + 1, low, root - 1)
        by_bounds(preorder, inorder, at + root - low + 1, root + 1, high)


def halves(head, size):
    if size > 1:
        halves(head, size // 2)
        halves(head.next if size < 4 else head.next.next, size - size // 2)


def oversized(a, lo, hi):
    return a[hi] if lo == hi else oversized(a, lo, (lo + hi) // 2) + oversized(a, (lo + hi) // 2 + 1, hi)


def from_one(a, lo, hi):
    return a[lo - 1] if lo == hi else from_one(a, lo, (lo + hi) // 2) + from_one(a, (lo + hi) // 2 + 1, hi)


def turn(s, index, size):
    if index < size - index:
        s[index], s[size - index] = s[size - index], s[index]
        turn(s, index + 1, size)


def kept(n):
    if n == 0:
        return 0
    rest = kept(n - 1)
    return rest - n


def flatten(items):
    if not items:
        return []
    return (flatten(items[0]) if isinstance(items[0], list) else items[:1]) + flatten(items[1:])


def nested_sum(items):
    return sum(nested_sum(item) if isinstance(item, list) else item for item in items)


def place_unused(columns, row):
    """Its list is far longer than the run needs."""
    for column in range(2 if row < 3 else 0):
        columns[row] = column
        place_unused(columns, row + 1)


def assign(colours, region):
    return colours if region == 3 else assign({**colours, region: "red"}, region + 1)


def rising(roads, town, depth, seen):
    seen[town] = True
    for other in roads[town]:
        rising(roads, other, depth + 1, seen)


def indented(n, margin):
    for _ in range(n):
        indented(n - 1, margin + "| ")


def arrange(items, free, answer, i):
    for k in range(0 if i == len(items) else 3):
        if free[k]:
            answer[i], free[k] = items[k], False
            arrange(items, free, answer, i + 1)
            free[k] = True


def diagonals(taken, columns, row):
    for column in range(2 if row < 2 else 0):
        columns[row] = taken[row + column] = column + 1
        diagonals(taken, columns, row + 1)


def bubble(a, n):
    for i in range(n - 1):
        a[i], a[i + 1] = sorted(a[i:i + 2])
    if n > 1:
        bubble(a, n - 1)


def insert_each(a, i):
    if i < len(a):
        a[:i + 1] = sorted(a[:i] + [a[i]])
        insert_each(a, i + 1)


def grow(depth, key):
    if depth == 0:
        return None
    made = Backwards(key)
    made.left_child = grow(depth - 1, 2 * key)
    made.right_child = grow(depth - 1, 2 * key + 1)
    return made


def length(chain):
    return 1 + length(chain.next) if chain else 0


def longest_tail(link):
    return max(length(link), longest_tail(link.next)) if link else 0


def entries(tree):
    return entries(tree[2]) + 1 + entries(tree[3]) if tree else 0


def named_in_a_branch(n):
    if n > 0:
        result = n * named_in_a_branch(n - 1)
    else:
        result = 1
    print(result)
    return result


def named_and_changed(n):
    if n > 0:
        result = n * named_and_changed(n - 1)
    else:
        result = 1
    result += 1
    return result


def branches(n):
    return n if n < 2 else branches(n - 1) + branches(n - 2)


merge_sort([5, 2, 7, 1], 0, 3)
search(list(range(1, 60, 3)), 37)
total([7, 3, 9], 3)
largest([7, 3, 9], 2)
coins_left([1, 2, 3], 0, 3)
mirrored("rotator")
count_equal([4, 4, 4])
sort_copies([3, 3, 1, 3])
filtered([3, 5, 1, 4, 2])
common("ABC", "BC", 3, 2)
visit(0)
fill([list("  #"), list("#  ")], 0, 0)
queens([[0] * 4 for _ in range(4)], 0)
fib(5, {})
subsets("ab", 0, [], [])
permute("", "abc")
top = None
for number in [50, 30, 70, 20, 40]:
    top = add(top, number)
mirror(top)
reverse(Link("a", Link("b", Link("c"))))
ring = Link(1, Link(2, Link(3)))
ring.next.next.next = ring
around(ring, 4)
folders({"name": "home", "inside": [{"name": "a", "inside": []}, {"name": "b", "inside": [{"name": "c", "inside": []}]}]})
power(-2, 2)
kept(2)
turn([1, 2, 3, 4, 5, 6], 0, 5)
oversized([4, 3, 5, 2] + [0] * 3000, 0, 3)
from_one([4, 3, 5, 2], 1, 4)
halves(Link(1, Link(2, Link(3, Link(4)))), 4)
by_count([1, 2, 4, 5, 3, 6], [4, 2, 5, 1, 6, 3], 0, 0, 6)
by_bounds([1, 2, 4, 5, 3, 6], [4, 2, 5, 1, 6, 3], 0, 0, 5)
flow([[True, True]] * 3, [[False] * 3 for _ in range(3)], 0, 0)
cheapest([[1, 2], [3, 4]], 2, 2)
named(3)
named_at_once(3)
narrow([1, 3, 5, 7], 0, 3)
walk(Backwards(5, Backwards(7), Backwards(2)))
branches(3)
named_in_a_branch(2)
named_and_changed(2)
entries(["m", 1, ["c", 2, [], []], ["x", 3, [], []]])
grow(2, 1)
longest_tail(Link(1, Link(2)))
arrange("abc", [True] * 3, [None] * 3, 0)
diagonals([5, 5, 5], [0, 0], 0)
bubble([3, 1, 2], 3)
insert_each([3, 2, 1], 0)
flatten([[1, [1]], 1, [2]])
nested_sum([1, [1], [[2], 1]])
place_unused([0] * 50, 0)
assign({}, 0)
indented(2, "")
rising([[1, 2], [3], [], []], 0, 0, [False] * 4)
