"""A server's side of process/protocol.h."""
from __future__ import annotations

import mmap
import os
import select
import signal
import struct

REQUESTS, REPLIES, MAILBOX = 3, 4, 5
REQUEST = struct.Struct("=4q")
REPLY = struct.Struct("=5q")
RESULT_AT = 1 << 16
INPUT_AT = 65 << 20
PID, FORKS, CALLS, INPUT_SIZE, RESULT_SIZE = range(5)

shared = mmap.mmap(MAILBOX, INPUT_AT)
record = memoryview(shared).cast("q")


def requested_signal() -> int:
    """For the running case: 0 if there is none, and SIGKILL if the judge has gone."""
    if not select.select([REQUESTS], [], [], 0)[0]:
        return 0
    request = os.read(REQUESTS, REQUEST.size)
    return int(REQUEST.unpack(request)[0]) if request else signal.SIGKILL


def reply_and_await_case(status: int = 0, user_us: int = 0, peak_kb: int = 0) -> bool:
    """False if the judge has gone."""
    os.write(REPLIES, REPLY.pack(os.getpid(), status, user_us, peak_kb, 0))
    while request := os.read(REQUESTS, REQUEST.size):
        if REQUEST.unpack(request)[0] == 0:
            return True
    return False


def take_input() -> bytes:
    """It is read, not mapped, so that it counts only once towards the case's memory."""
    record[PID] = os.getpid()
    return os.pread(MAILBOX, record[INPUT_SIZE], INPUT_AT)


def give_result(result: bytes) -> None:
    if RESULT_AT + len(result) <= INPUT_AT:
        shared[RESULT_AT:RESULT_AT + len(result)] = result
    record[RESULT_SIZE] = len(result)
