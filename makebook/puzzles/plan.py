"""A spec that has been found workable, with an order for each of its puzzles."""

import os
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from layouts.errors import BadSetting
from layouts.style import Style
from makebook import limits
from makebook.edition import file as edition_file
from makebook.edition.model import Record, Settings
from makebook.edition.styling import style_of
from makebook.errors import InputError, Problem, refusal
from makebook.files.artwork import keep_art_folder
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.kinds.kind import Supply
from makebook.puzzles.class_list import Member, class_of
from makebook.puzzles.clerk import Clerk
from makebook.puzzles.order import Order
from makebook.puzzles.redo import Redraw, redraws_of
from makebook.puzzles.settings import keep_pictures, settings_of, warn_of_unprinted
from makebook.puzzles.sharing import share_out
from makebook.puzzles.texts import check_texts, unprintable
from makebook.puzzles.wording import check_wording, keep_catalogue
from makebook.spec.load import LoadedSpec
from makebook.spec.mixing import parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.source import Problems, Source


def fresh_seed() -> int:
    return 10**8 + secrets.randbelow(9 * 10**8)


@dataclass(frozen=True)
class Plan:
    name: str
    seed: int | str
    seed_is_fresh: bool
    version: int
    settings: Settings
    style: Style
    orders: Sequence[Order]
    avoided: Sequence[Record]  # the puzzles of earlier books
    assets: Mapping[str, bytes]
    spec: Mapping[str, Any]  # for the edition to keep
    date: int | None
    source: Source
    warnings: list[Problem]  # the trial and the making add theirs
    redraws: Sequence[Redraw] = ()

    def warn(self, fault: BadSetting) -> None:
        if (problem := self.source.problem(fault.setting, fault.reason)) not in self.warnings:
            self.warnings.append(problem)

    def warn_of_flaw(self, order: Order, puzzle: Any) -> None:
        if flaw := KINDS[order.kind].flaw(puzzle, order.variation.options):
            self.warn(BadSetting((*order.setting, *flaw.setting), flaw.reason))


def make_plan(
    loaded: LoadedSpec,
    spare_seed: int | None = None,
    opened: set[Path] | None = None,
    on_pages: bool = True,
) -> Plan:
    """`spare_seed` stands in where the spec has none. `opened` collects the files that it names.
    A puzzle that is not to go `on_pages` may be of any size."""
    spec, source = loaded.spec, loaded.source
    seed = spec.seed if spec.seed is not None else spare_seed or fresh_seed()
    problems, warnings = Problems(source), Problems(source)
    assets = Assets(loaded.folder, opened=opened, warn=warnings.add)
    members: list[Member] = []
    with problems.under("pupils"):
        members = class_of(spec, assets, warnings)
    settings = settings_of(spec, members)
    with source.blamed():
        if spec.art:
            keep_art_folder(spec.art, assets, warnings.add)
        catalogue = keep_catalogue(settings.language, assets)
        style = style_of(settings, assets)

    check_texts(spec, settings, style, problems, warnings)
    check_wording(settings, catalogue, style, problems, warnings)
    keep_pictures(settings, assets, problems, warnings)
    warn_of_unprinted(settings, style, warnings)
    if on_pages:
        _check_limits(spec, problems)
    avoided = _avoided(spec, assets, problems)
    in_fonts = cache(partial(unprintable, style))
    supply = Supply(
        assets, spec.version, warnings, style.language, unprintable=in_fonts, black=style.black
    )
    orders: list[Order] = []
    clerks: dict[int | None, Clerk] = {}
    if spec.pupils and not members:
        problems.refuse()
    owner = Member(settings.owner, None) if settings.owner else None
    for pupil, member in enumerate(members) if members else [(None, owner)]:
        clerk = clerks[pupil] = Clerk(seed, spec.version, style, member, pupil)
        orders += share_out(spec, clerk, avoided, supply, problems, limits.PUZZLES - len(orders))
    problems.refuse()
    redraws = list(redraws_of(spec.redo, orders, clerks, warnings))

    written = spec.model_dump(mode="json")
    for number, count in Counter(order.section for order in orders if not order.pupil).items():
        written["sections"][number]["count"] = count
    return Plan(
        loaded.name,
        seed,
        spec.seed is None,
        spec.version,
        settings,
        style,
        orders,
        avoided,
        assets.kept,
        written | {"seed": seed},
        _source_date(),
        source,
        [*dict.fromkeys(warnings.found), *_regraded(spec, orders, source)],
        redraws,
    )


def _check_limits(spec: Spec, problems: Problems) -> None:
    for number, section in enumerate(spec.sections):
        for setting, keys in parts_with_paths(section, number):
            with problems.under(*setting):
                KINDS[keys.kind].check_for_book(keys)


def _avoided(spec: Spec, assets: Assets, problems: Problems) -> list[Record]:
    records: list[Record] = []
    for index, name in enumerate(spec.avoid):
        try:
            records += edition_file.read(assets.path(name, ()))[0].records
        except (InputError, BadSetting) as error:
            problems.add(("avoid", index), str(error))
    return records


def _regraded(spec: Spec, orders: Sequence[Order], source: Source) -> list[Problem]:
    own = {(order.setting, order.level) for order in orders if order.variation.ready}
    reason = (
        "your own puzzles are labelled with the level that they are graded at, which "
        "is not always this one."
    )
    return [
        source.problem((*setting, "difficulty"), reason)
        for number, section in enumerate(spec.sections)
        for setting, keys in parts_with_paths(section, number)
        if keys.difficulty and any(at == setting and level not in keys.levels for at, level in own)
    ]


def _source_date() -> int | None:
    typed = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if typed and not (typed.isdecimal() and len(typed) < 12):
        raise refusal(
            "SOURCE_DATE_EPOCH",
            f"{typed!r} is not a date. Set it to seconds since 1970, or unset it.",
        )
    return int(typed) if typed else None
