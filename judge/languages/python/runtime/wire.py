"""Values to and from bytes, as problem/wire.h has them, and results converted as their site does."""
from __future__ import annotations

import struct
from array import array

from nodes import Table

TYPE_CHECKING = False  # importing `typing` would double the time to start
if TYPE_CHECKING:
    from typing import Any

FORMATS = {"int": "i", "long": "q", "double": "d", "boolean": "?"}
NUMBERS = {kind: struct.Struct("=" + letter) for kind, letter in FORMATS.items()}
CLASSES: dict[str, type] = {"int": int, "long": int, "double": float, "boolean": bool}
BITS = {"int": 32, "long": 64}
COUNT = NUMBERS["int"]

# What LeetCode does not take for a value of these types, though Python could convert it.
REFUSED: dict[str, tuple[type, ...]] = {
    "int": (float,),
    "long": (float,),
    "boolean": (str,),
    "[]": (str, dict, type({}.keys()), type({}.values()), type({}.items())),
}


class Misfit(Exception):
    """A result that cannot be taken as its type."""


def brief(value: object) -> str:
    text = "a huge number" if isinstance(value, int) and value.bit_length() > 1000 else repr(value)
    return text if len(text) <= 60 else f"{text[:40]}…{text[-19:]}"


def misfit(value: object, kind: str) -> Misfit:
    named = "" if value is None else f"the {type(value).__name__} "
    return Misfit(f"returned {named}{brief(value)}, which is no {kind.replace('long', 'int')}")


def unspelled(value: object) -> object:
    return int(value) if isinstance(value, str) and value[value.startswith("-"):].isdecimal() else value


def counted(data: bytes) -> bytes:
    return COUNT.pack(len(data)) + data


def strings(*texts: bytes) -> bytes:
    return COUNT.pack(len(texts)) + b"".join(map(counted, texts))


def text_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


class Reader:
    """`array` makes an array of its items."""

    def __init__(self, data: bytes, tables: dict[str, Table], array: Any = tuple) -> None:
        self.data = data
        self.at = 0
        self.tables = tables
        self.array = array

    def count(self) -> int:
        self.at += COUNT.size
        return int(COUNT.unpack_from(self.data, self.at - COUNT.size)[0])

    def text(self, size: int) -> str:
        self.at += size
        return self.data[self.at - size:self.at].decode("utf-8", "surrogateescape")

    def numbers(self, kind: str) -> list[Any]:
        size = self.count() * NUMBERS[kind].size
        self.at += size
        layout: Any = FORMATS[kind]
        return memoryview(self.data)[self.at - size:self.at].cast(layout).tolist()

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

    def value(self, kind: str) -> Any:
        if number := NUMBERS.get(kind):
            self.at += number.size
            return number.unpack_from(self.data, self.at - number.size)[0]
        if kind in ("char", "String"):
            return self.text(1 if kind == "char" else self.count())
        if kind == "void":
            return None
        if kind in self.tables:
            return self.tables[kind].sent[self.count()]
        item = kind[:-2]
        if item in FORMATS:
            return self.numbers(item) if self.array is list else tuple(self.numbers(item))
        if kind == "int[][]" and self.array is list:
            return self.int_rows(self.count())
        return self.array([self.value(item) for _ in range(self.count())])


class Writer:
    """A strict one refuses a conversion that changes a value; otherwise the first gets a note.

    `site_classes` are those of which a node must be, where the site would take no other.
    """

    def __init__(self, tables: dict[str, Table], is_strict: bool, site_classes: dict[str, Any]) -> None:
        self.tables = tables
        self.is_strict = is_strict
        self.refused = REFUSED if site_classes else {}
        self.site_classes = site_classes
        self.data = bytearray()
        self.note = ""

    def converted(self, kind: str, value: Any) -> Any:
        """The value as a number or as bytes."""
        try:
            taken = CLASSES.get(kind, str)(value)
            data = text_bytes(taken) if isinstance(taken, str) else taken
        except (TypeError, ValueError, OverflowError):
            raise misfit(value, kind) from None
        changed = taken != value and taken == taken
        may_change = kind == "boolean" or (kind == "double" and not isinstance(value, str))
        is_refused = isinstance(value, self.refused.get(kind, ())) or (kind == "char" and len(data) != 1)
        if is_refused or (changed and self.is_strict and not may_change):
            raise misfit(value, kind)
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
                return self.data.extend(struct.pack(layout, *values))
            except struct.error:
                pass  # the long way says which is out of range
        self.data += struct.pack(layout, *[self.converted(kind, value) for value in values])

    def cells(self, values: list[Any]) -> array[int]:
        """The site prints a node's value, so that may be the text of a number."""
        try:
            return array("i", values)
        except (TypeError, OverflowError):
            return array("i", [self.converted("int", unspelled(one)) for one in values])

    def give_tables(self) -> None:
        for table in self.tables.values():
            try:
                for ints in table.give(self.cells):
                    self.data += COUNT.pack(len(ints)) + ints.tobytes()
            except (AttributeError, TypeError) as error:
                raise Misfit(f"the result is not made of {table.name}s: {error}") from None

    def value(self, kind: str, value: Any) -> None:
        if type(value) is CLASSES.get(kind) and -1 << 31 <= value < 1 << 31:
            self.data += NUMBERS[kind].pack(value)
        elif kind in FORMATS:
            self.items(kind, [value])
        elif kind in ("char", "String"):
            data = self.converted(kind, value)
            self.data += data if kind == "char" else counted(data)
        elif kind in self.tables:
            self.node(kind, value)
        elif kind != "void":
            self.array(kind, value)

    def node(self, kind: str, value: object) -> None:
        if value is not None and not isinstance(value, self.site_classes.get(kind, object)):
            if type(value).__name__ == kind:
                raise Misfit(f"returned a {kind} of the file's own class, and the site takes only its own")
            raise misfit(value, kind)
        self.data += COUNT.pack(self.tables[kind].row_of(value))

    def array(self, kind: str, value: Any) -> None:
        if isinstance(value, self.refused.get("[]", ())):
            raise misfit(value, kind)
        try:
            iterator = iter(value)
        except TypeError:
            raise misfit(value, kind) from None
        if isinstance(value, str) and not self.note:
            self.note = f"it returned {brief(value)}, which was taken as a {kind} of its characters"
        values = list(iterator)
        self.data += COUNT.pack(len(values))
        self.items(kind[:-2], values)
