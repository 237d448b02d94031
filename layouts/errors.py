"""A setting that cannot be followed."""


class BadSetting(ValueError):
    """`setting` is the path of the spec key to change, such as ("page", "size")."""

    def __init__(self, setting: tuple[str | int, ...], reason: str) -> None:
        super().__init__(setting, reason)
        self.setting = setting
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
