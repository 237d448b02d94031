"""The two ways in which making a puzzle can fail."""


class Impossible(ValueError):
    """A request that cannot be met. `option` names the option to change."""

    def __init__(self, option: str, reason: str) -> None:
        super().__init__(option, reason)
        self.option = option
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class BrokenPuzzle(Exception):
    """A verifier found a puzzle or its answer wrong."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise BrokenPuzzle(fault)
