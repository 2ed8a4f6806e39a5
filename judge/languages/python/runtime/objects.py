"""The site's classes that are more than their fields. problem/kinds.cpp makes each hidden API's data."""
from __future__ import annotations


class NestedInteger:
    def __init__(self, value: int | None = None) -> None:
        self.tckit_value = value or 0
        self.tckit_is_integer = value is not None
        self.tckit_list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self.tckit_is_integer

    def getInteger(self) -> int | None:
        return self.tckit_value if self.tckit_is_integer else None

    def getList(self) -> list[NestedInteger]:
        return self.tckit_list

    def setInteger(self, value: int) -> None:
        self.tckit_value, self.tckit_is_integer = value, True

    def add(self, elem: NestedInteger) -> None:
        self.tckit_list.append(elem)
        self.tckit_is_integer = False


class Hidden:
    latest: Hidden
    tckit_data: list[int]
    tckit_calls: int
    tckit_found: bool

    def __init__(self, _: int) -> None:
        Hidden.latest = self


class Iterator(Hidden):
    def hasNext(self) -> bool:
        return self.tckit_calls < len(self.tckit_data)

    def next(self) -> int:
        self.tckit_calls += 1
        return self.tckit_data[self.tckit_calls - 1]


class MountainArray(Hidden):
    def get(self, index: int) -> int:
        self.tckit_calls += 1
        return self.tckit_data[index if index >= 0 else self.length()]

    def length(self) -> int:
        return len(self.tckit_data)


class Master(Hidden):
    def guess(self, word: str) -> int:
        after = bytes(self.tckit_data).partition(f" {word}=".encode())[2]
        score = after[0] - ord("0") if after else -1
        self.tckit_calls += 1
        self.tckit_found |= score == len(word)
        return score


class CustomFunction(Hidden):
    def f(self, x: int, y: int) -> int:
        terms = self.tckit_data
        return sum(terms[at] * x ** terms[at + 1] * y ** terms[at + 2] for at in range(0, len(terms), 3))


def isBadVersion(version: int) -> bool:
    return version >= Hidden.latest.tckit_data[0]


def guess(num: int) -> int:
    return (Hidden.latest.tckit_data[0] > num) - (Hidden.latest.tckit_data[0] < num)


def rand7() -> int:
    state = Hidden.latest.tckit_data
    state[0] = state[0] * 48271 % 2147483647
    return state[0] % 7 + 1


def offered(name: str) -> dict[str, object]:
    """The names that come with a class; none if it is only a record."""
    if name == "HiddenApi":
        return {name: Hidden, "isBadVersion": isBadVersion, "guess": guess, "rand7": rand7}
    return {name: globals()[name]} if name in globals() else {}
