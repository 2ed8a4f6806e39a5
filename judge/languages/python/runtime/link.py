"""Messages from and to the judge, as program/host_link.h has them."""
from __future__ import annotations

import os
import struct

from wire import COUNT, counted

REQUESTS = 3
REPLIES = 4


def received(size: int) -> bytes:
    parts = []
    while size > 0:
        parts.append(os.read(REQUESTS, min(size, 1 << 16)))
        if not parts[-1]:
            os._exit(0)
        size -= len(parts[-1])
    return b"".join(parts)


def request() -> bytes:
    """Ends the process if the judge has gone."""
    return received(COUNT.unpack(received(COUNT.size))[0])


def reply(numbers: list[int], texts: bytes = COUNT.pack(0)) -> None:
    rest = memoryview(counted(struct.pack(f"=I{len(numbers)}q", len(numbers), *numbers) + texts))
    while rest:
        rest = rest[os.write(REPLIES, rest):]
