"""The fork server: the interpreter starts once, and each case runs in a copy of it.

program/host.h describes the messages. A case leaves its account in shared memory, where no mistake with
its streams can reach it. The arguments come from python/runner.cpp.
"""
from __future__ import annotations

import _thread
import gc
import mmap
import os
import signal
import sys

import system
from account import account, account_of_error
from call import Program
from link import REPLIES, REQUESTS, reply, request
from wire import COUNT, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import ExceptHookArgs
    from typing import NoReturn

# Python keeps its frames on the heap, so the limit on the stack is kept as one on their number.
BYTES_A_CALL = 256

# The shared memory holds the numbers of forks and of calls, the size of the account, and the account.
CALLS_AT = 4
SIZE_AT = CALLS_AT + COUNT.size
ACCOUNT_AT = SIZE_AT + COUNT.size


def flush_and_leave(*_: object) -> NoReturn:
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(0)


def spare_deep_stack(_: str, collection: dict[str, int]) -> None:
    """Full collections would make the unwinding of an endless recursion take seconds, and pass for a TLE."""
    if collection["generation"] == 2:
        try:
            sys._getframe(100000)
            gc.freeze()
        except ValueError:
            pass  # it is not that deep


class Host:
    def __init__(self, program: Program, cap_mb: int, stack_mb: int, max_result: int, max_forks: int) -> None:
        self.program = program
        self.stack_kb = stack_mb << 10
        self.depth = (stack_mb << 20) // BYTES_A_CALL
        self.max_forks = max_forks
        self.shared = mmap.mmap(-1, max_result + (1 << 16))
        self.calls = memoryview(self.shared)[CALLS_AT:SIZE_AT].cast("I")
        self.judge = os.getppid()
        self.case = 0

        sys.setrecursionlimit(self.depth)  # PyPy reserves memory for this, which is not the case's
        _thread.stack_size(16 << 20)  # by default, each would be as large as the limit on the stack
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        if "threading" in sys.modules:
            setattr(sys.modules["threading"], "excepthook", self.on_thread_error)
        signal.signal(signal.SIGXCPU, flush_and_leave)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        signal.signal(signal.SIGALRM, self.look_for_judge)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # we leave by ourselves, once we have cleared up
        system.adopt_orphans()
        if hasattr(gc, "freeze"):
            gc.freeze()  # else a case's first collection would copy every page
            gc.callbacks.append(spare_deep_stack)
        mapped_kb, self.resident_kb = system.own_memory_kb()
        self.cap = (mapped_kb << 10) + (cap_mb << 20) if mapped_kb and "plain" in program.traits else None

    def end_case(self, told: bytes) -> NoReturn:
        """A process that the solution forked may get here too. Its word does not count."""
        if os.getpid() == self.case:
            self.record(told)
        flush_and_leave()

    def record(self, told: bytes) -> None:
        told = counted(told if ACCOUNT_AT + len(told) <= len(self.shared) else account("large"))
        self.shared[SIZE_AT:SIZE_AT + len(told)] = told

    def end_with(self, error: BaseException) -> NoReturn:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXCPU])
        system.cap_address_space(None)
        if isinstance(error, RecursionError) and os.getpid() == self.case:
            self.record(account("stack"))  # finding the place in so long a trace may pass the time limit
        self.end_case(account_of_error(error, self.program.code.co_filename, self.program.traits))

    def on_thread_error(self, arguments: ExceptHookArgs) -> None:
        if arguments.exc_value is not None and not isinstance(arguments.exc_value, SystemExit):
            self.end_with(arguments.exc_value)

    def count_call(self) -> None:
        self.calls[0] += 1

    def before_fork(self) -> None:
        """A fork in a loop would fill the machine long before any limit of time or memory noticed."""
        self.shared[0] = min(self.shared[0] + 1, 255)
        if self.shared[0] > self.max_forks:
            self.record(account("forks"))
            os.killpg(self.case, signal.SIGKILL)

    def run_case(self, data: bytes) -> NoReturn:
        try:
            self.case = os.getpid()
            os.setpgid(0, 0)
            system.die_with_parent()
            os.closerange(REQUESTS, REPLIES + 1)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.register_at_fork(before=self.before_fork)
            system.cap_address_space(self.cap)
            self.end_case(self.program.run(data, self.depth, self.count_call))
        except BaseException as error:
            self.end_with(error)
        finally:
            os._exit(1)

    def look_for_judge(self, *_: object) -> None:
        if os.getppid() != self.judge and self.case:
            system.kill_quietly(self.case)

    def serve_case(self, data: bytes) -> None:
        self.shared[:ACCOUNT_AT] = bytes(ACCOUNT_AT)
        self.case = os.fork()
        if self.case == 0:
            self.run_case(data)
        reply([self.case, 0])
        _, status, usage = os.wait4(self.case, 0)
        system.kill_quietly(-self.case)
        self.case = 0
        system.end_children()

        used_kb = max(system.peak_kb(usage) - self.resident_kb, 1024)
        size = COUNT.unpack(self.shared[SIZE_AT:ACCOUNT_AT])[0]
        # Calls that pass through C use the real stack, and the interpreter dies at its end.
        faulted = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGSEGV
        overflowed = faulted and used_kb > self.stack_kb // 2
        told = self.shared[ACCOUNT_AT:ACCOUNT_AT + size] or account("stack" if overflowed else "")
        # Large values would stay in our heap, and count against the next case.
        spent = len(data) + size > 1 << 22
        reply([status, int(usage.ru_utime * 1e6), used_kb, spent, self.calls[0]], told)

    def serve(self) -> NoReturn:
        signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
        reply([os.getpid()])
        while True:
            self.serve_case(request())


def main(folder: str, program: str, *limits: str) -> None:
    # The harness's modules make way for any of the user's with the same names.
    del sys.path[0], sys.argv[1:]
    for name in ("account", "call", "link", "nodes", "prelude", "system", "wire"):
        del sys.modules[name]
    sys.dont_write_bytecode = True
    host = Host(Program(program), *map(int, limits))
    sys.path += [folder] if folder else []
    host.serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
