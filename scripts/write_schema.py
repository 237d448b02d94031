"""Write the shipped JSON Schema and the key reference again from the models."""

from pathlib import Path

from makebook.spec.schema import FILE_NAME, schema_text
from scripts.key_reference import reference_text

if __name__ == "__main__":
    root = Path(__file__).parent.parent
    (root / "makebook" / FILE_NAME).write_text(schema_text())
    (root / "docs/keys.md").write_text(reference_text(), encoding="utf-8")
