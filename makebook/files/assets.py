"""The files that a spec names."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from generator.outlines.pixels import BadPicture, decode
from generator.outlines.svg_file import svg_file
from generator.outlines.svg_tree import is_svg
from layouts.art.svg.vectors import ink_box
from layouts.errors import BadSetting
from makebook.errors import InputError, Setting
from makebook.files.paths import existing, typed_path
from makebook.files.reading import read_bytes
from makebook.limits import PICTURE_BYTES

T = TypeVar("T")
IN_FOLDER = "art:"  # begins the name under which a picture of the `art` folder is kept


class Assets:
    """Those that are printed are `kept`, so that an edition can be reissued without them."""

    def __init__(
        self,
        folder: Path | None,
        kept: Mapping[str, bytes] | None = None,
        opened: set[Path] | None = None,
        warn: Callable[[Setting, str], None] | None = None,
    ) -> None:
        """`opened` collects the paths that are asked for, for the preview to watch. `warn` hears
        of an SVG that may not print as it was meant to."""
        self._warn = warn
        self._opened = set() if opened is None else opened
        self._folder = folder
        self.kept = dict(kept or {})
        self._sound_pictures: set[str] = set()
        self._heard_of: set[str] = set()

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

    def listing(self, name: str, setting: Setting) -> list[Path]:
        """What is in a folder, in order."""
        try:
            folder = self.path(name, setting)
            files = sorted(folder.iterdir(), key=lambda file: file.name)
        except (BadSetting, FileNotFoundError):
            reason = f"there is no folder {name}. Paths start from the spec's folder."
        except NotADirectoryError:
            reason = f"{name} is a file. Name the folder that it is in."
        except OSError as error:
            reason = f"the folder {name} cannot be read: {error.strerror}."
        else:
            self._opened.update(file.absolute() for file in files)
            return files
        raise BadSetting(setting, reason)

    def read(self, name: str, setting: Setting, limit: int) -> bytes:
        try:
            return self.kept.get(name) or read_bytes(self.path(name, setting), limit)
        except InputError as error:
            raise BadSetting(setting, str(error)) from None

    def keep(self, name: str, setting: Setting, limit: int) -> bytes:
        self.kept[name] = data = self.read(name, setting, limit)
        return data

    def picture(self, name: str, setting: Setting, convert: Callable[[bytes], T]) -> T:
        """`name` is a file, or a stem in the `art` folder."""
        data = self.kept.get(IN_FOLDER + name) or self.read(name, setting, PICTURE_BYTES)
        with _blamed(name, setting):
            found = convert(data)
            if self._warn and IN_FOLDER + name not in self.kept and name not in self._heard_of:
                self._heard_of.add(name)
                for doubt in _doubts(name, data):
                    self._warn((), doubt)
        return found

    def checked_picture(self, name: str, setting: Setting) -> tuple[bytes, list[str]]:
        """With its warnings, which the caller gives."""
        data = self.read(name, setting, PICTURE_BYTES)
        with _blamed(name, setting):
            _check(data)
            return data, _doubts(name, data)

    def keep_picture(self, name: str, setting: Setting) -> bytes:
        if data := self.kept.get(IN_FOLDER + name):
            return data
        data = self.keep(name, setting, PICTURE_BYTES)
        if name not in self._sound_pictures:
            self.picture(name, setting, _check)
            self._sound_pictures.add(name)
        return data


@contextmanager
def _blamed(name: str, setting: Setting) -> Iterator[None]:
    try:
        yield
    except BadPicture as error:
        raise BadSetting(setting, f"{name}: {error}") from None


def _check(data: bytes) -> object:
    return ink_box(data) if is_svg(data) else decode(data)


def _doubts(name: str, data: bytes) -> list[str]:
    return [f"{name} {doubt}" for doubt in svg_file(data).doubts] if is_svg(data) else []
