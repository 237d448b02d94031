"""The dots kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from generator.dots.generate import LEVEL_DOTS, generate
from generator.dots.labels import STEPS, letters_of
from generator.dots.model import LEAST_GAP, DotsOptions, DotsPuzzle
from generator.dots.sizing import SMALLEST, sized
from generator.dots.verify import verify
from generator.levels import Level
from generator.outlines.plate import Plate
from generator.rng import Rng, digest
from layouts.art.art import Art
from layouts.drawing import Point
from layouts.figures.dots.figure import DotsFigure
from layouts.style import Style
from makebook.files.assets import Assets
from makebook.kinds.dots.choosing import dots_lacking, pictures_for
from makebook.kinds.dots.code_table import CODES
from makebook.kinds.dots.section import FEWEST, DotsSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.pictures.choosing import is_own
from makebook.kinds.pictures.naming import names_of
from makebook.kinds.pictures.plates import plate_of

_ROUND_COUNTS = (180, 150, 120, 100, 80, 70, 60, 50, 40, 30, 25, 20, 15, 10, FEWEST)


@dataclass(frozen=True)
class Request:
    """Its sizes are 0 until the page settles them. A code then holds them all, so that it gives
    the same puzzle on any page and in any theme."""

    picture: str
    plate: Plate = field(compare=False, repr=False)
    names: dict[str, str] = field(compare=False)
    tracing: int = 0  # tells apart the user's pictures, and their versions under one name
    dots: int = 0
    least_size: int = 0
    label_size: int = 0
    labels: str = "ones"
    alphabet: str = "en"

    @property
    def options(self) -> DotsOptions:
        return DotsOptions(self.dots, self.labels, self.alphabet, self.least_size, self.label_size)


@dataclass(frozen=True)
class DotsLook:
    names: dict[str, str]  # of the picture, by language


class DotsKind(Kind[DotsSection, Request, DotsPuzzle, DotsLook]):
    name = "dots"
    aliases = ("dot-to-dot", "connect-the-dots", "join-the-dots")
    section = DotsSection
    puzzle = DotsPuzzle
    look = DotsLook
    codes = CODES
    verify = staticmethod(verify)

    def variations(
        self, section: DotsSection, supply: Supply
    ) -> list[Variation[Request, DotsPuzzle]]:
        alphabet, variations = section.asked(supply.language).alphabet, []
        _warn_of_letters(section, alphabet, supply)
        arts = pictures_for(section, supply)
        _warn_of_few_dots(section, arts, supply)
        for art in arts:
            plate, own = plate_of(art), is_own(art)
            tracing = digest(plate.outline, plate.lines, plate.inked) if own else 0
            request = Request(art.name, plate, dict(names_of(art, supply.assets)), tracing)
            request = replace(request, labels=section.labels, alphabet=alphabet)
            variations.append(Variation[Request, DotsPuzzle](request, personal=own))
        return variations

    def sized(
        self, section: DotsSection, options: Request, level: Level, slot: Point, style: Style
    ) -> Request:
        asked = section.asked(options.alphabet)
        found = sized(options.plate, level, asked, slot, style.sizes.smallest)
        return replace(options, dots=found.dots, least_size=found.size, label_size=found.label_size)

    def look_of(self, section: DotsSection, options: Request, turn: int) -> DotsLook:
        return DotsLook(options.names)

    def generate(self, options: Request, level: Level, rng: Rng, version: int) -> DotsPuzzle:
        # The user's picture may have writing in it, which a mirror would spoil.
        return generate(options.plate, options.options, level, rng, may_mirror=not options.tracing)

    def identity(self, puzzle: DotsPuzzle) -> int:
        return digest(puzzle.dots, puzzle.labels)

    def figure(
        self, puzzle: DotsPuzzle, level: Level, look: DotsLook, assets: Assets
    ) -> DotsFigure:
        return DotsFigure(puzzle, look.names)

    def remedies(
        self, section: DotsSection, options: Request, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        hopeful = min(options.dots - 1, 1.25 * zoom * options.dots)
        yield ({"dots": count} for count in _ROUND_COUNTS if count <= hopeful)
        if section.label_size:
            yield ({"label_size": n} for n in (36, 24, 16, 12, 9, 7) if n < section.label_size)
        if section.least_size:
            yield [{"least_size": max(SMALLEST, int(zoom * section.least_size))}]


def _warn_of_letters(section: DotsSection, alphabet: str, supply: Supply) -> None:
    letters = len(letters_of(alphabet))
    if section.labels in STEPS:
        if section.alphabet:
            supply.warn(("alphabet",), "the dots are numbered. For letters, write labels: letters.")
    elif section.dots > letters if section.dots else "expert" in supply.levels:
        supply.warn(
            ("dots",) if section.dots else ("labels",),
            f"the alphabet has {letters} letters, so no picture gets more than {letters} dots. "
            "For more, write labels: ones.",
        )


def _warn_of_few_dots(section: DotsSection, arts: list[Art], supply: Supply) -> None:
    """It names no picture, so that a class, whose pupils have different ones, is told once."""
    experts = (art for art, level in zip(arts, supply.levels) if level == "expert")
    if section.dots or not any(dots_lacking(section, "expert", supply, a) > 0 for a in experts):
        return
    if sizes := [key for key in ("least_size", "label_size") if getattr(section, key)]:
        advice = f"For more, leave out {' and '.join(sizes)}."
    else:
        advice = (
            "More room for each puzzle holds more, and so does a picture with a longer outline."
        )
    supply.warn(
        (),
        f"some expert pictures have fewer than {LEVEL_DOTS['expert']} dots, since dots must stand "
        f"{LEAST_GAP:g} mm apart, with labels of {section.label_size or supply.smallest_type:g} pt "
        f"or more. {advice}",
    )


KIND = DotsKind()
