"""Taking the order for each puzzle, with its share of words or pictures."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from generator.levels import Level, level_of
from generator.rng import digest
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.style import Style
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply, Variation
from makebook.puzzles.class_list import Member
from makebook.puzzles.order import Order, recipe_of
from makebook.spec.section import KindSection
from makebook.spec.source import Problems


@dataclass(frozen=True)
class Part:
    setting: Setting
    keys: KindSection
    variations: list[Variation[Any, Any]]
    captions: tuple[str, ...]
    has_own_captions: bool  # which cycle with its turns, and not with the section's puzzles
    supply: Supply


class Clerk:
    """Takes the orders of a book or of one pupil in turn, and numbers those of each recipe."""

    def __init__(
        self, seed: int | str, version: int, style: Style, member: Member | None, pupil: int | None
    ) -> None:
        """`member` is whom they are for; `pupil` their place in the class, if this is one."""
        self.orders: list[Order] = []
        self.style, self.member, self._pupil = style, member, pupil
        if member and pupil is not None:  # not from that place, so that a new pupil changes nobody
            seed = digest(str(seed), member.pupil.name, member.pupil.namesakes)
        self._seed, self._version = seed, version
        self.dealers = {name: Dealer(seed, name) for name in KINDS}
        self._taken: Counter[str] = Counter()
        self._parts: dict[Setting, tuple[Part, Point]] = {}  # each with its slot

    def take(
        self, section: int, parts: list[Part], position: int, level: Level, slot: Point
    ) -> None:
        turn, place = divmod(position, len(parts))
        part = parts[place]
        kind, variation = KINDS[part.keys.kind], part.variations[turn % len(part.variations)]
        if not variation.ready:
            level = variation.level or level
            variation = self._dealt(part, variation, level, slot)
            recipe = recipe_of(kind.name, level, variation.options)
        elif turn < len(part.variations):
            level, recipe = level_of(variation.ready.rating), ""
        else:
            return
        order = Order(
            section,
            place,
            part.setting,
            part.keys,
            turn,
            kind.name,
            variation,
            level,
            kind.look_of(part.keys, variation.options, turn),
            len(part.keys.levels) > 1,
            recipe,
            self._taken[recipe],
            self._seed,
            self._version,
            self._caption(part, turn if part.has_own_captions else position),
            self._pupil,
        )
        self.orders.append(order)
        self._parts[part.setting] = part, slot
        self._taken[recipe] += 1

    def again(self, order: Order) -> Order:
        """With the next words or pictures. Asked once all are taken, it changes no other's."""
        (part, slot), kind = self._parts[order.setting], KINDS[order.kind]
        variation = part.variations[order.turn % len(part.variations)]
        if part.keys.dealt_ahead and part.keys.redealt and not part.keys.picture:
            unheard, dealer = Problems(part.supply.warnings.source), self.dealers[kind.name]
            told = replace(part.supply, levels=(order.level,), dealer=dealer, warnings=unheard)
            with suppress(BadSetting):
                fresh = kind.variations(part.keys, told)[0]
                variation = fresh if fresh.level in (None, order.level) else variation
        variation = self._dealt(part, variation, order.level, slot)
        return replace(
            order,
            variation=variation,
            look=kind.look_of(part.keys, variation.options, order.turn),
            recipe=recipe_of(kind.name, order.level, variation.options),
        )

    def _dealt(
        self, part: Part, variation: Variation[Any, Any], level: Level, slot: Point
    ) -> Variation[Any, Any]:
        kind = KINDS[part.keys.kind]
        options = kind.deal(variation.options, level, self.dealers[kind.name])
        options = kind.sized(part.keys, options, level, slot, self.style)
        return replace(variation, options=kind.deal_sized(options, level, self.dealers[kind.name]))

    def _caption(self, part: Part, turn: int) -> str | None:
        if not part.captions:
            return None
        caption = part.captions[turn % len(part.captions)]
        return self.member.pupil.fill(caption) if self.member else caption
