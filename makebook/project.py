"""A spec that has been read and found workable, before its puzzles are made."""

import os
import secrets
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from layouts.errors import BadSetting
from layouts.style import Style
from makebook import edition as editions
from makebook.assets import Assets
from makebook.edition import Edition, Record
from makebook.errors import InputError, Problem, refusal
from makebook.kinds import KINDS
from makebook.making import Maker
from makebook.plan import Order, plan, setting_of
from makebook.spec.load import Source, load_spec, together
from makebook.spec.mixing import parts_of
from makebook.spec.models import Spec, seed_of
from makebook.typesetting import set_book, style_of, unprintable_texts


def fresh_seed() -> int:
    return 10**8 + secrets.randbelow(9 * 10**8)


@dataclass(frozen=True)
class Project:
    name: str
    spec: Spec
    seed: int | str
    seed_is_fresh: bool
    source: Source
    assets: Assets
    style: Style
    orders: list[Order]
    avoided: list[Record]

    @property
    def warnings(self) -> list[str]:
        regraded = {
            o.setting
            for o in self.orders
            if o.variation.ready and o.keys.difficulty and o.level not in o.keys.levels
        }
        reason = (
            "your own puzzles are labelled with the level that they are graded at, which "
            "is not always this one."
        )
        return [
            str(self.source.problem((*setting, "difficulty"), reason))
            for setting in sorted(regraded)
        ]

    def rehearse(self, maker: Maker) -> int:
        """Lay the book out with stand-in puzzles, to refuse it early. Returns its page count."""
        with self.source.blamed():
            edition = self._edition(maker.stand_ins(self.orders))
            return len(set_book(edition, self.style, self.assets)[1].pages)

    def make(self, maker: Maker) -> Edition:
        with self.source.blamed():
            return self._edition(maker.fill(self.orders, self.avoided))

    def _edition(self, records: list[Record]) -> Edition:
        counts = Counter(order.section for order in self.orders)
        sections = [
            section.model_copy(update={"count": counts[number]})
            for number, section in enumerate(self.spec.sections)
        ]
        spec = self.spec.model_copy(update={"seed": self.seed, "sections": tuple(sections)})
        return Edition(self.name, spec, records, self.assets.kept, _source_date())


def open_project(
    path: Path,
    seed: int | str | None = None,
    spare_seed: int | None = None,
    opened: set[Path] | None = None,
) -> Project:
    """`seed` overrides the spec's; `spare_seed` stands in where neither gives one."""
    spec, source = load_spec(path)
    if seed is not None:
        try:
            spec = spec.model_copy(update={"seed": seed_of(seed)})
        except ValueError as error:
            raise refusal("--seed", str(error)) from None
        source = replace(source, lines={k: v for k, v in source.lines.items() if k != ("seed",)})
    assets = Assets(path.parent, opened=opened)
    with source.blamed():
        style = style_of(spec, assets)
    faults = [*unprintable_texts(spec, style), *_crowded_sections(spec, style)]
    problems: list[Problem] = []
    orders: list[Order] = []
    avoided: list[Record] = []
    try:
        orders = plan(spec, assets, source)
    except InputError as error:
        problems += error.problems
    for index, name in enumerate(spec.avoid):
        try:
            avoided += editions.read(assets.path(name, ("avoid", index)))[0].records
        except InputError as error:
            faults.append(BadSetting(("avoid", index), str(error)))
        except BadSetting as fault:
            faults.append(fault)
    if spec.cover.image:
        try:
            assets.keep_picture(spec.cover.image, ("cover", "image"))
        except BadSetting as fault:
            faults.append(fault)
    if problems := problems + [source.problem(fault.setting, fault.reason) for fault in faults]:
        raise together(problems)
    chosen = spec.seed if spec.seed is not None else spare_seed or fresh_seed()
    name = path.stem.strip(". ") or "book"
    return Project(name, spec, chosen, spec.seed is None, source, assets, style, orders, avoided)


def _crowded_sections(spec: Spec, style: Style) -> list[BadSetting]:
    margins, faults = spec.page.press.margins(1), []
    for number, section in enumerate(spec.sections):
        for part, keys in enumerate(parts_of(section)):
            try:
                placed = keys.model_copy(update={"per_page": section.per_page})
                KINDS[keys.kind].check_space(placed, style, (margins.width, margins.height))
            except BadSetting as fault:
                faults.append(
                    BadSetting(setting_of(spec, number, part) + fault.setting, fault.reason)
                )
    return faults


def _source_date() -> int | None:
    typed = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    if typed and not (typed.isdecimal() and len(typed) < 12):
        raise refusal(
            "SOURCE_DATE_EPOCH",
            f"{typed!r} is not a date. Set it to seconds since 1970, or unset it.",
        )
    return int(typed) if typed else None
