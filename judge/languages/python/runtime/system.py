"""What the host needs of the operating system. Some of it only Linux can give."""
from __future__ import annotations

import os
import resource
import signal
import sys

IS_LINUX = sys.platform.startswith("linux")
PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36

try:
    import ctypes

    PRCTL = ctypes.CDLL(None).prctl
    PRCTL.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
    HAS_PRCTL = True
except (ImportError, OSError, AttributeError):
    HAS_PRCTL = False


def set_process_option(option: int, value: int) -> None:
    if HAS_PRCTL:
        PRCTL(option, int(value), 0, 0, 0)


def kill_quietly(pid: int, number: int = signal.SIGKILL) -> None:
    try:
        os.kill(pid, number)
    except OSError:
        pass  # it has ended already


def is_our_child(pid: str) -> bool:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            return int(file.read().rpartition(b")")[2].split()[1]) == os.getpid()
    except (OSError, IndexError):
        return False


def end_children() -> None:
    """Kills and reaps whatever a case has left to us."""
    try:
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in filter(is_our_child, filter(str.isdigit, os.listdir("/proc"))):
                    kill_quietly(int(pid))
    except ChildProcessError:
        pass


def peak_kb(usage: resource.struct_rusage) -> int:
    return usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)


def own_memory_kb() -> tuple[int, int]:
    """Mapped, which is 0 if it cannot be known, and resident."""
    if not IS_LINUX:
        return 0, peak_kb(resource.getrusage(resource.RUSAGE_SELF))
    with open("/proc/self/statm", "rb") as file:
        mapped, resident = [int(pages) * resource.getpagesize() >> 10 for pages in file.read().split()[:2]]
    return mapped, resident


def cap_address_space(size: int | None) -> None:
    """None lifts the cap."""
    hard = resource.getrlimit(resource.RLIMIT_AS)[1]
    within = size is not None and (hard == resource.RLIM_INFINITY or size < hard)
    resource.setrlimit(resource.RLIMIT_AS, (size if size is not None and within else hard, hard))
