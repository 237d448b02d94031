"""The files that a spec names."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from generator.outlines.pixels import BadPicture, decode
from layouts.errors import BadSetting
from makebook.errors import InputError, Setting
from makebook.files.paths import existing, typed_path
from makebook.files.reading import read_bytes
from makebook.limits import PICTURE_BYTES

T = TypeVar("T")


class Assets:
    """Those that are printed are `kept`, so that an edition can be reissued without them."""

    def __init__(
        self,
        folder: Path | None,
        kept: Mapping[str, bytes] | None = None,
        opened: set[Path] | None = None,
    ) -> None:
        """`opened` collects the paths that are asked for, for the preview to watch."""
        self._opened = set() if opened is None else opened
        self._folder = folder
        self.kept = dict(kept or {})
        self._sound_pictures: set[str] = set()

    def path(self, name: str, setting: Setting) -> Path:
        if self._folder is None:
            raise BadSetting(setting, f"the edition does not hold {name}.")
        for spelling in (name, name.replace("\\", "/")):
            path = self._folder / typed_path(spelling)
            self._opened.add(path.absolute())
            if found := existing(path):
                return found
        raise BadSetting(
            setting, f"there is no file {self._folder / name}. Paths start from the spec's folder."
        )

    def read(self, name: str, setting: Setting, limit: int) -> bytes:
        try:
            return self.kept.get(name) or read_bytes(self.path(name, setting), limit)
        except InputError as error:
            raise BadSetting(setting, str(error)) from None

    def keep(self, name: str, setting: Setting, limit: int) -> bytes:
        self.kept[name] = data = self.read(name, setting, limit)
        return data

    def picture(self, name: str, setting: Setting, convert: Callable[[bytes], T]) -> T:
        try:
            return convert(self.read(name, setting, PICTURE_BYTES))
        except BadPicture as error:
            raise BadSetting(setting, f"{name}: {error}") from None

    def keep_picture(self, name: str, setting: Setting) -> bytes:
        data = self.keep(name, setting, PICTURE_BYTES)
        if name not in self._sound_pictures:
            self.picture(name, setting, decode)
            self._sound_pictures.add(name)
        return data
