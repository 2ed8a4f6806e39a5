"""Lists and trees to and from their values, level by level, with no recursion."""
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_NODE = -1 << 63
CHILDREN = {"ListNode": ("next",), "TreeNode": ("left", "right")}


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def linked(make: Any, sides: tuple[str, ...], values: tuple[int, ...]) -> list[Any]:
    """The nodes, the root first. `make` may be the user's class, which need only take a value."""
    slots = [None if value == NO_NODE else make(value) for value in values]
    nodes = [node for node in slots if node is not None]
    for first, side in enumerate(sides, 1):
        for node, child in zip(nodes, slots[first::len(sides)]):
            setattr(node, side, child)
    return nodes


def has_cycle(root: Any, sides: tuple[str, ...]) -> bool:
    """Subtrees may be shared. But a search that goes down for ever meets the ancestor that it last marked."""
    steps = [(root, None, 1)]
    while steps:
        node, marked, depth = steps.pop()
        if node is marked:
            return True
        if depth & (depth - 1) == 0:
            marked = node
        for side in sides:
            child = getattr(node, side)
            if child is not None:
                steps.append((child, marked, depth + 1))
    return False


def level_order(root: Any, sides: tuple[str, ...]) -> list[Any]:
    slots = [root]
    for node in slots:
        if node is not None:
            for side in sides:
                slots.append(getattr(node, side))
    while slots and slots[-1] is None:
        slots.pop()
    return slots
