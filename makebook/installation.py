"""Two of our packages have common names, so a file of the user's can stand in their way."""

from importlib.util import find_spec
from pathlib import Path

_LANDMARKS = {"generator": "rng.py", "layouts": "drawing.py"}


class PackageInTheWay(ImportError):
    pass


def check_packages() -> None:
    for name, landmark in _LANDMARKS.items():
        found = find_spec(name)
        if found and found.origin and not _is_ours(origin := Path(found.origin), landmark):
            culprit = origin.parent if origin.name == "__init__.py" else origin
            raise PackageInTheWay(
                f"Python finds {culprit} in place of makebook's own {name} package. Rename or "
                "move it, or install the makebook command apart, with: pipx install ."
            )


def _is_ours(origin: Path, landmark: str) -> bool:
    return origin.name == "__init__.py" and origin.with_name(landmark).exists()
