"""Write the shipped JSON Schema again from the models."""

from pathlib import Path

from makebook.spec.schema import FILE_NAME, schema_text

if __name__ == "__main__":
    (Path(__file__).parent.parent / "makebook" / FILE_NAME).write_text(schema_text())
