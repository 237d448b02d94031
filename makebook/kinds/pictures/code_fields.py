"""Library pictures in a printed code. Only ever add names at the end."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField

_NAMES = """
apple banana bee bone butterfly carrot cat cheese dog duck elephant flower frog giraffe house
lion monkey mouse pig rabbit balloon cake candle clown crown cupcake doughnut drum gift heart
ice-cream lollipop party-hat pizza teddy-bear unicorn angel bauble bell candy-cane chimney
christmas-tree elf gingerbread-man holly mitten penguin present reindeer santa sleigh snowflake
snowman stocking ankylosaurus baby-dinosaur brontosaurus cave egg footprint leaf nest palm-tree
parasaurolophus plesiosaur pterodactyl spinosaurus stegosaurus t-rex triceratops volcano bat
black-cat broom candy cauldron ghost haunted-house monster mummy owl pumpkin skull spider
vampire witch witch-hat anchor crab dolphin fish jellyfish lighthouse mermaid octopus seahorse
seal seaweed shark shell starfish treasure-chest turtle whale alien astronaut comet earth flag
moon planet robot rocket rover satellite space-shuttle star sun telescope ufo ambulance bicycle
boat bus car digger fire-engine garage helicopter hot-air-balloon plane ship submarine tractor
traffic-cone traffic-light train truck
"""
NAMES = tuple(_NAMES.split())
_BASE = 512  # leaves the library room to grow


def picture_field(key: str = "picture") -> CodeField:
    """For a name, a thing with a `name` such as a plate, or a tuple of either, in order. It comes
    back as a list of names. The user's picture may have one of our names, so its variation must be
    `personal`."""
    return CodeField(key, 1, _packed, _unpacked)


def _packed(value: object) -> list[int] | None:
    names = [getattr(v, "name", v) for v in (value if isinstance(value, tuple) else (value,))]
    if not names or any(name not in NAMES for name in names):
        return None
    return [sum((NAMES.index(name) + 1) * _BASE**place for place, name in enumerate(names))]


def _unpacked(numbers: Sequence[int]) -> list[str]:
    (number,), names = numbers, []
    while number:
        number, index = divmod(number - 1, _BASE)
        names.append(NAMES[index])
    return names
