"""Values to and from bytes, as program/wire.h has them, and results converted as TopCoder did."""
from __future__ import annotations

import struct

TYPE_CHECKING = False  # importing `typing` would double the time to start
if TYPE_CHECKING:
    from typing import Any

FORMATS = {"int": "i", "long": "q", "double": "d"}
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
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def count(self) -> int:
        self.at += COUNT.size
        return int(COUNT.unpack_from(self.data, self.at - COUNT.size)[0])

    def text(self, size: int) -> str:
        self.at += size
        return self.data[self.at - size:self.at].decode("utf-8", "surrogateescape")

    def items(self, kind: str, count: int) -> tuple[object, ...]:
        if kind not in FORMATS:
            return tuple([self.text(1 if kind == "char" else self.count()) for _ in range(count)])
        layout = f"={count}{FORMATS[kind]}"
        numbers = struct.unpack_from(layout, self.data, self.at)
        self.at += struct.calcsize(layout)
        return numbers

    def value(self, kind: str) -> Any:
        return self.items(kind[:-2], self.count()) if kind.endswith("[]") else self.items(kind, 1)[0]


class Writer:
    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.note = ""  # on the first conversion that changed a value

    def converted(self, kind: str, value: Any) -> Any:
        """The value as a number or as bytes."""
        try:
            taken = int(value) if kind in BITS else float(value) if kind == "double" else str(value)
            data = text_bytes(taken) if isinstance(taken, str) else taken
        except (TypeError, ValueError, OverflowError):
            raise Misfit(f"returned {brief(value)}, which is no {kind}") from None
        if isinstance(data, bytes) and kind == "char" and len(data) != 1:
            raise Misfit(f"returned {brief(value)}, which is no char")
        if isinstance(data, int) and not -1 <= data >> BITS[kind] - 1 <= 0:
            raise Misfit(f"returned {brief(value)}, which is outside the range of {kind}")
        if not self.note and (isinstance(value, bool) or (taken != value and taken == taken)):
            self.note = f"it returned {brief(value)}, which was taken as the {kind} {brief(taken)}"
        return data

    def items(self, kind: str, values: list[object]) -> None:
        if kind in FORMATS and set(map(type, values)) == {float if kind == "double" else int}:
            try:
                return self.parts.append(struct.pack(f"={len(values)}{FORMATS[kind]}", *values))
            except struct.error:
                pass  # the long way says which is out of range
        items = [self.converted(kind, value) for value in values]
        if kind in FORMATS:
            self.parts.append(struct.pack(f"={len(items)}{FORMATS[kind]}", *items))
        else:
            self.parts += items if kind == "char" else map(counted, items)

    def value(self, kind: str, value: Any) -> None:
        if not kind.endswith("[]"):
            return self.items(kind, [value])
        try:
            iterator = iter(value)
        except TypeError:
            raise Misfit(f"returned {brief(value)}, which is no {kind}") from None
        if isinstance(value, str) and not self.note:
            self.note = f"it returned {brief(value)}, which was taken as a {kind} of its characters"
        values = list(iterator)
        self.parts.append(COUNT.pack(len(values)))
        self.items(kind[:-2], values)
