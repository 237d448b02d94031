"""Words that must never appear in a grid by chance. Frozen once released: seeds depend on them.

A stem stands for every word that holds it. The list is model-made.
"""

import tomllib
from functools import cache
from importlib.resources import files

from generator.words.letters import letters_of


@cache
def rude_words() -> frozenset[tuple[str, ...]]:
    """Those of all bundled languages, as letters: with their marks, and as typed without them."""
    lists = tomllib.loads((files("generator.words") / "rude.toml").read_text("utf-8"))
    spellings = (
        (spelling, language)
        for language, words in lists.items()
        for word in words.split()
        for spelling in (word, word.translate(_WITHOUT_DOTS))
    )
    return frozenset(
        letters_of(spelling, rules)
        for spelling, language in spellings
        for rules in (language, "en")
    )


_WITHOUT_DOTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ё": "е"})
