import pytest

from makebook.files.assets import Assets
from makebook.kinds.crossword.section import CrosswordSection
from makebook.kinds.kind import Supply
from makebook.kinds.words.section import WordsSection
from makebook.spec.source import Problems, Source
from makebook.spec.validation import validate
from makebook.spec.yaml_reader import read_yaml


@pytest.fixture
def given(tmp_path):
    """A section from its YAML, and a supply whose folder is `tmp_path`."""

    def read(text, clues=False, **supplied):
        kind = "crossword" if clues else "wordsearch"
        document = read_yaml(f"{text}\nkind: {kind}", "book.yaml")
        source = Source("book.yaml", document.lines)
        section = validate(source, CrosswordSection if clues else WordsSection, document.data)
        return section, Supply(Assets(tmp_path), 2, Problems(source), **supplied)

    return read
