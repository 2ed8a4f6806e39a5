"""Values to and from bytes, as program/wire.h has them, and results converted as their site does."""
from __future__ import annotations

import struct

from nodes import CHILDREN, NO_NODE, has_cycle, level_order, linked

TYPE_CHECKING = False  # importing `typing` would double the time to start
if TYPE_CHECKING:
    from typing import Any

SCALARS = "int long double char String boolean void ListNode TreeNode".split()  # as a Tuple numbers them
FORMATS = {"int": "i", "long": "q", "double": "d", "boolean": "?"}
CLASSES: dict[str, type] = {"int": int, "long": int, "double": float, "boolean": bool}
BITS = {"int": 32, "long": 64}
COUNT = struct.Struct("=I")


class Misfit(Exception):
    """A result that cannot be taken as its type."""


def brief(value: object) -> str:
    text = "a huge number" if isinstance(value, int) and value.bit_length() > 1000 else repr(value)
    return text if len(text) <= 60 else f"{text[:40]}…{text[-19:]}"


def counted(data: bytes) -> bytes:
    return COUNT.pack(len(data)) + data


def strings(*texts: bytes) -> bytes:
    return COUNT.pack(len(texts)) + b"".join(map(counted, texts))


def text_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


class Reader:
    """`array` makes an array of its items. `module` has the classes of the nodes."""

    def __init__(self, data: bytes, array: Any = tuple, module: object = None) -> None:
        self.data = data
        self.at = 0
        self.array = array
        self.module = module
        self.linked: list[list[Any]] = []  # the nodes of each list or tree

    def count(self) -> int:
        self.at += COUNT.size
        return int(COUNT.unpack_from(self.data, self.at - COUNT.size)[0])

    def text(self, size: int) -> str:
        self.at += size
        return self.data[self.at - size:self.at].decode("utf-8", "surrogateescape")

    def numbers(self, kind: str, count: int) -> tuple[Any, ...]:
        layout = f"={count}{FORMATS[kind]}"
        numbers = struct.unpack_from(layout, self.data, self.at)
        self.at += struct.calcsize(layout)
        return numbers

    def int_rows(self, count: int) -> list[list[int]]:
        """Edges and intervals come in many short rows, whose counts are read as ints too."""
        ints = memoryview(self.data)[self.at:len(self.data) - (len(self.data) - self.at) % 4].cast("i")
        rows = []
        end = 0
        for _ in range(count):
            start = end + 1
            end = start + ints[end]
            rows.append(ints[start:end].tolist())
        self.at += 4 * end
        return rows

    def part(self) -> Any:
        self.at += 2
        return self.value(SCALARS[self.data[self.at - 2]] + "[]" * self.data[self.at - 1])

    def value(self, kind: str) -> Any:
        if kind in FORMATS:
            return self.numbers(kind, 1)[0]
        if kind in ("char", "String"):
            return self.text(1 if kind == "char" else self.count())
        if kind == "void":
            return None
        count, item = self.count(), kind[:-2]
        if kind in CHILDREN:
            nodes = linked(getattr(self.module, kind), CHILDREN[kind], self.numbers("long", count))
            self.linked.append(nodes)
            return nodes[0] if nodes else None
        if kind == "Tuple":
            return [self.part() for _ in range(count)]
        if kind == "int[][]" and self.array is list:
            return self.int_rows(count)
        if item in FORMATS:
            return self.array(self.numbers(item, count))
        return self.array([self.value(item) for _ in range(count)])


class Writer:
    """A strict one refuses a conversion that changes a value; otherwise the first gets a note."""

    def __init__(self, is_strict: bool) -> None:
        self.is_strict = is_strict
        self.parts: list[bytes] = []
        self.note = ""

    def converted(self, kind: str, value: Any) -> Any:
        """The value as a number or as bytes."""
        try:
            taken = CLASSES.get(kind, str)(value)
            data = text_bytes(taken) if isinstance(taken, str) else taken
        except (TypeError, ValueError, OverflowError):
            raise Misfit(f"returned {brief(value)}, which is no {kind}") from None
        changed = taken != value and taken == taken
        may_change = kind == "boolean" or (kind == "double" and not isinstance(value, str))
        if (kind == "char" and len(data) != 1) or (changed and self.is_strict and not may_change):
            raise Misfit(f"returned {brief(value)}, which is no {kind}")
        if kind in BITS and not -1 <= data >> BITS[kind] - 1 <= 0:
            raise Misfit(f"returned {brief(value)}, which is outside the range of {kind}")
        if not self.note and (changed or isinstance(value, bool) != (kind == "boolean")):
            self.note = f"it returned {brief(value)}, which was taken as the {kind} {brief(taken)}"
        return data

    def items(self, kind: str, values: list[object]) -> None:
        if kind not in FORMATS:
            for value in values:
                self.value(kind, value)
            return
        layout = f"={len(values)}{FORMATS[kind]}"
        if set(map(type, values)) == {CLASSES[kind]}:
            try:
                return self.parts.append(struct.pack(layout, *values))
            except struct.error:
                pass  # the long way says which is out of range
        self.parts.append(struct.pack(layout, *[self.converted(kind, value) for value in values]))

    def nodes(self, kind: str, root: Any, alone: bool = False) -> None:
        sides = () if alone else CHILDREN[kind]
        try:
            if root is not None and has_cycle(root, sides):
                raise Misfit(f"the resulting {kind[:4].lower()} has a cycle")
            slots = level_order(root, sides)
            values = [node.val for node in slots if node is not None]
        except AttributeError:
            raise Misfit(f"returned {brief(root)}, which is not made of {kind}s") from None
        if set(map(type, values)) != {int} or max(max(values), -min(values)) >> 31:
            values = [self.converted("int", value) for value in values]
        present = iter(values)
        self.parts.append(COUNT.pack(len(slots)))
        self.items("long", [NO_NODE if node is None else next(present) for node in slots])

    def part(self, kind: str, value: object) -> None:
        self.parts.append(bytes((SCALARS.index(kind.rstrip("[]")), kind.count("["))))
        self.value(kind, value)

    def value(self, kind: str, value: Any) -> None:
        if kind in FORMATS:
            self.items(kind, [value])
        elif kind in ("char", "String"):
            data = self.converted(kind, value)
            self.parts.append(data if kind == "char" else counted(data))
        elif kind in CHILDREN:
            self.nodes(kind, value)
        elif kind != "void":
            self.array(kind, value)

    def array(self, kind: str, value: Any) -> None:
        try:
            iterator = iter(value)
        except TypeError:
            raise Misfit(f"returned {brief(value)}, which is no {kind}") from None
        if isinstance(value, str) and not self.note:
            self.note = f"it returned {brief(value)}, which was taken as a {kind} of its characters"
        values = list(iterator)
        self.parts.append(COUNT.pack(len(values)))
        self.items(kind[:-2], values)
