"""Where a spec's settings came from, so that a problem with one can point there."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from layouts.errors import BadSetting
from makebook.errors import InputError, Problem, Setting

MOST_PROBLEMS = 50


@dataclass(frozen=True)
class Source:
    file: str = ""
    lines: Mapping[Setting, int] = field(default_factory=dict)  # "line 3" is a step into a block

    def problem(self, setting: Setting, reason: str) -> Problem:
        known: Setting = ()
        for step in setting:  # a default, or a value written without its list, has no line
            if (*known, step) in self.lines:
                known = (*known, step)
        path = tuple(step for step in setting if not str(step).startswith("line "))
        keys = [step for step in path if isinstance(step, str)]
        dotted = len(keys) == 2 and keys[0] != "sections"
        name = ".".join(keys) if dotted else keys[-1] if keys else ""
        message = f"{name}: {reason}" if name else reason
        return Problem(self.file, self.lines.get(known), message, path)

    def said(self, faults: Iterable[BadSetting]) -> list[str]:
        return [str(self.problem(fault.setting, fault.reason)) for fault in faults]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns the bad settings that a stage meets into problems with their lines."""
        problems = Problems(self)
        with problems.under():
            yield
        problems.refuse()


@dataclass
class Problems:
    """Gathers what is wrong, so that the user hears all of it at once."""

    source: Source
    found: list[Problem] = field(default_factory=list)

    def add(self, setting: Setting, reason: str) -> None:
        self.found.append(self.source.problem(setting, reason))

    @contextmanager
    def under(self, *setting: str | int) -> Iterator[None]:
        """Notes a failure in here, whose own key paths start from `setting`, and goes on."""
        try:
            yield
        except BadSetting as fault:
            self.add(setting + fault.setting, fault.reason)
        except ExceptionGroup as group:
            for each in group.exceptions:
                with self.under(*setting):
                    raise each from None
        except InputError as error:
            self.found += [replace(p, path=setting + p.path) for p in error.problems]

    def refuse(self) -> None:
        if self.found:
            raise together(self.found)


def together(problems: list[Problem]) -> InputError:
    files = [problem.file for problem in problems]
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line or 0))
    return InputError(*ordered[:MOST_PROBLEMS])
