"""Word searches beside word-search-generator's, and the time of a crossword."""

from statistics import mean

from word_search_generator import WordSearch

import makebook
from benchmarks.measure import cpu_times, rates_in_turn, report
from generator.crossword import generate as crossword
from generator.crossword.model import CrosswordOptions
from generator.crossword.verify import verify as verify_crossword
from generator.errors import Impossible
from generator.levels import LEVELS, Level
from generator.rng import Rng
from generator.words.letters import letters_of
from generator.words.model import Word
from generator.wordsearch.generate import generate
from generator.wordsearch.model import WordsearchOptions
from generator.wordsearch.verify import verify

ANIMALS = (
    "tiger zebra monkey giraffe elephant rabbit otter badger falcon dolphin penguin lizard beaver "
    "walrus camel donkey parrot salmon turtle weasel"
)
WORDS = tuple(Word(text, letters_of(text, "en")) for text in ANIMALS.split())
PEERS_LEVELS: dict[Level, int] = {"medium": 2, "expert": 3}  # four directions, and all eight
RUNS = 20


def searched(side: int, level: Level, seed: int) -> bool:
    try:
        verify(generate(WordsearchOptions(WORDS, size=(side, side)), level, Rng(seed)))
    except Impossible:
        return False
    return True


def crossed(seed: int) -> None:
    """Each run has its own order of words, so that nothing is remembered from the last."""
    options = CrosswordOptions(tuple(Rng(seed).shuffle(WORDS)))
    verify_crossword(crossword.generate(options, "medium", Rng(seed)))


def compare(level: Level, peers_level: int) -> None:
    theirs, ours, whole = rates_in_turn(
        lambda _: WordSearch(ANIMALS, level=peers_level, size=15),
        lambda seed: searched(15, level, seed),
        lambda seed: makebook.make_puzzle(
            "wordsearch", words=ANIMALS.split(), size=15, difficulty=level, seed=seed
        ),
    )
    report(f"20 words in 15x15, {level}: the peer", f"{theirs:.0f} a second")
    for name, found in (("ours, verified", ours), ("by make_puzzle", whole)):
        report(
            f"  {name}", f"{found:.0f} a second: {found / theirs:.1f}x", "2x", found >= 2 * theirs
        )


def run() -> None:
    for level, peers_level in PEERS_LEVELS.items():
        compare(level, peers_level)
    whole = sum(not WordSearch(ANIMALS, size=12).unplaced_words for _ in range(RUNS))
    report("all 20 words in 12x12: the peer", f"{whole} of {RUNS} runs")
    fitted = [searched(12, level, seed) for level in LEVELS for seed in range(RUNS)]
    report("  ours, at every level", f"{sum(fitted)} of {len(fitted)} runs", "all", all(fitted))
    times = cpu_times(crossed, 2)
    report(
        "a 20-word fill-in crossword, verified",
        f"{1000 * mean(times):.0f} ms, at most {1000 * max(times):.0f}",
        "under 300 ms",
        max(times) < 0.3,
    )
