"""The specs that `makebook init` and the studio start from: every YAML file here."""

from pathlib import Path

FOLDER = Path(__file__).parent
PRESETS = tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))
