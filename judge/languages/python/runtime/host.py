"""The fork server: the interpreter starts once, and each case runs in a copy of it.

process/case_runner.cpp has the whole picture. The arguments come from python/toolchain.cpp.
"""
from __future__ import annotations

import _thread
import gc
import os
import signal
import sys

import link
import system
from account import account, account_of_error
from call import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import ExceptHookArgs
    from typing import NoReturn

# Python keeps its frames on the heap, so the limit on the stack is kept as one on their number.
BYTES_A_CALL = 256

# The most that LeetCode's Python converts between an int and a str. TopCoder's had no limit.
SITE_DIGITS = 4300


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
    def __init__(self, program: Program, cap_mb: int, stack_mb: int, max_forks: int) -> None:
        self.program = program
        self.stack_kb = stack_mb << 10
        self.depth = (stack_mb << 20) // BYTES_A_CALL
        self.max_forks = max_forks
        self.case = 0

        sys.setrecursionlimit(self.depth)  # PyPy reserves memory for this, which is not the case's
        _thread.stack_size(16 << 20)  # by default, each would be as large as the limit on the stack
        if hasattr(sys, "set_int_max_str_digits"):
            is_limited = program.role == "solution" and "prelude" in program.traits
            sys.set_int_max_str_digits(SITE_DIGITS if is_limited else 0)
        if "threading" in sys.modules:
            setattr(sys.modules["threading"], "excepthook", self.on_thread_error)
        signal.signal(signal.SIGXCPU, flush_and_leave)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        signal.signal(signal.SIGALRM, self.pass_on_signal)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # we leave by ourselves, once we have cleared up
        system.set_process_option(system.PR_SET_CHILD_SUBREAPER, 1)  # a case's orphans become ours
        if hasattr(gc, "freeze"):
            gc.freeze()  # else a case's first collection would copy every page
            gc.callbacks.append(spare_deep_stack)
        mapped_kb, self.resident_kb = system.own_memory_kb()
        self.cap = (mapped_kb << 10) + (cap_mb << 20) if mapped_kb and "plain" in program.traits else None

    def end_case(self, told: bytes) -> NoReturn:
        """A process that the solution forked may get here too. Its word does not count."""
        if os.getpid() == self.case:
            link.give_result(told)
        flush_and_leave()

    def end_with(self, error: BaseException) -> NoReturn:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXCPU])
        system.cap_address_space(None)
        if isinstance(error, RecursionError) and os.getpid() == self.case:
            link.give_result(account("stack"))  # finding the place in so long a trace may pass the time limit
        self.end_case(account_of_error(error, self.program.code.co_filename, self.program.traits))

    def on_thread_error(self, arguments: ExceptHookArgs) -> None:
        if arguments.exc_value is not None and not isinstance(arguments.exc_value, SystemExit):
            self.end_with(arguments.exc_value)

    def before_fork(self) -> None:
        """A fork in a loop would fill the machine long before any limit of time or memory noticed."""
        link.record[link.FORKS] += 1
        if link.record[link.FORKS] > self.max_forks:
            link.give_result(account("forks"))
            os.killpg(self.case, signal.SIGKILL)

    def run_case(self) -> NoReturn:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            self.case = os.getpid()
            os.setpgid(0, 0)
            system.set_process_option(system.PR_SET_PDEATHSIG, signal.SIGKILL)
            data = link.take_input()
            os.closerange(link.REQUESTS, link.MAILBOX + 1)
            os.register_at_fork(before=self.before_fork)
            system.cap_address_space(self.cap)
            self.end_case(self.program.run(data, self.depth))
        except BaseException as error:
            self.end_with(error)
        finally:
            os._exit(1)

    def pass_on_signal(self, *_: object) -> None:
        if self.case and (number := link.requested_signal()):
            system.kill_quietly(self.case, number)

    def serve_case(self) -> tuple[int, int, int]:
        """Returns its status, microseconds and kilobytes."""
        self.case = os.fork()
        if self.case == 0:
            self.run_case()
        _, status, usage = os.wait4(self.case, 0)
        system.kill_quietly(-self.case)
        self.case = 0
        system.end_children()

        used_kb = max(system.peak_kb(usage) - self.resident_kb, 1024)
        # Calls that pass through C use the real stack, and the interpreter dies at its end.
        faulted = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGSEGV
        if faulted and used_kb > self.stack_kb // 2 and link.record[link.RESULT_SIZE] == 0:
            link.give_result(account("stack"))
        return status, int(usage.ru_utime * 1e6), used_kb

    def serve(self) -> NoReturn:
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        figures = (0, 0, 0)
        while link.reply_and_await_case(*figures):
            figures = self.serve_case()
        os._exit(0)


def main(folder: str, program: str, *limits: str) -> None:
    # The harness's modules make way for any of the user's with the same names.
    del sys.path[0], sys.argv[1:]
    for name in ("account", "call", "link", "nodes", "objects", "prelude", "system", "wire"):
        del sys.modules[name]
    sys.dont_write_bytecode = True
    host = Host(Program(program), *map(int, limits))
    sys.path += [] if "submission" in host.program.traits else [folder]
    host.serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
