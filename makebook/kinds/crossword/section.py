"""The keys of a crossword section."""

from typing import Annotated, Literal, Self, get_args

from pydantic import model_validator

from generator.crossword.generate import MOST_WORDS
from generator.crossword.model import Style
from layouts.errors import BadSetting
from makebook.kinds.words.section import WordsSection
from makebook.spec.asking import About, Ask
from makebook.spec.values import ONE_OR_MANY_WORDS, Switch, choice, whole

_STYLES = choice(get_args(Style), clue="clues", picture="pictures", fillin="fill-in")


class CrosswordSection(WordsSection):
    """Interlocking words, from clues, pictures or a list."""

    about = About("Crossword", "Words", common=("topic",))
    wants_clues = True

    kind: Literal["crossword"]
    style: (
        Annotated[
            Style,
            *_STYLES,
            Ask(
                "Clues", common=True, names={"clues": "Written clues", "fill-in": "Words to fit in"}
            ),
        ]
        | None
    ) = None
    """Clues, pictures as clues, or a list of words to fit in. By default what the words allow."""
    word_bank: Annotated[Switch | None, Ask("Word bank")] = None
    """Print the answers in a box to choose from. By default for beginner and easy pictures."""
    pick: Annotated[
        tuple[Annotated[int, *whole(1, 200)], ...],
        ONE_OR_MANY_WORDS,
        Ask("Chosen words", last=True),
    ] = ()
    """The places of the words to take from one bundled list or topic. A printed code sets it."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.words_each and not 2 <= self.words_each <= MOST_WORDS:
            raise BadSetting(
                ("words_each",), f"a crossword takes 2 to {MOST_WORDS} words. Write such a number."
            )
        if self.pick and self.has_own_words:
            raise BadSetting(("pick",), "this is for a bundled list or topic. Remove this line.")
        return self
