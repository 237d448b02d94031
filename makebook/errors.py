"""The ways in which makebook fails."""

from dataclasses import dataclass

Setting = tuple[str | int, ...]  # the way to a key of the spec, such as ("sections", 0, "size")


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    message: str
    path: Setting = ()  # of the key that is at fault, where there is one

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """Something that the user wrote or supplied is wrong. The command line exits with 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BuildError(RuntimeError):
    """The input was fine but the work failed. The command line exits with 1."""


class Cancelled(BuildError):
    """The caller asked for the work to stop."""


def refusal(file: object, message: str, line: int | None = None) -> InputError:
    return InputError(Problem(str(file), line, message))


def unexpected(error: Exception) -> str:
    return f"makebook failed unexpectedly ({type(error).__name__}: {error})."
