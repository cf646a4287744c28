from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._keywords import Flags
from ._types import Row


def names_and_steps(flags: Flags, flag: str) -> Iterator[tuple[str, list[str]]]:
    """What was given for --keep or --field."""
    for typed in map(bytes.decode, flags.values.get(flag, ())):
        name, _, path = typed.partition("=")
        yield (name, path.split(".")) if name and path else (typed, [typed])


def named_columns(flags: Flags) -> list[str]:
    return [steps[0] for flag in ("--keep", "--field") for _, steps in names_and_steps(flags, flag)]


def _members_of(job: Any) -> Mapping[Any, Any]:
    if isinstance(job, Mapping):
        return job
    return dict(job._asdict() if hasattr(job, "_asdict") else job if hasattr(job, "keys") else {})


def _follow(value: Any, steps: list[str]) -> Any:
    for step in steps:
        if isinstance(value, Mapping):
            value = value.get(step)
        elif isinstance(value, str | bytes) or not step.isdecimal():
            return None
        else:
            items = list(value) if hasattr(value, "__len__") else []
            value = items[int(step)] if int(step) < len(items) else None
    return value


class Originals:
    """A caller's jobs, whose own objects come back in the dicts of their results.

    So a kept date stays a date, and a picture beside a puzzle is never copied.
    """

    def __init__(self, jobs: Iterable[Any], flags: Flags, repairs: bool) -> None:
        self._jobs = jobs
        self._kept = list(names_and_steps(flags, "--keep"))
        self._repairs = repairs
        self._waiting: deque[Row] = deque()
        self.are_needed = repairs or bool(self._kept)
        self.are_noted = False

    def __iter__(self) -> Iterator[Any]:
        if not self.are_noted:
            return iter(self._jobs)
        return _noting(self._jobs, None if self._repairs else self._kept, self._waiting)

    def restore(self, result: Row) -> None:
        originals = self._waiting.popleft()
        for name, value in originals.items():
            # A repaired job has True in the place of each member that was not read.
            if not self._repairs or result.get(name) is True:
                result[name] = value


def _noting(jobs: Iterable[Any], kept: list[tuple[str, list[str]]] | None,
            waiting: deque[Row]) -> Iterator[Any]:
    """It copies what it notes, since an iterator may change one dict for each job."""
    for job in jobs:
        members = _members_of(job)
        waiting.append({str(name): value for name, value in members.items()} if kept is None
                       else {name: _follow(members, steps) for name, steps in kept})
        yield job
