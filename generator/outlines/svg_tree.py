"""An SVG file as a tree of plain elements, within stated limits."""

import codecs
import re
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.outlines.bad_picture import BadPicture

MOST_BYTES = 20_000_000  # unpacked, and with its entities spelt out
MOST_ELEMENTS = 50_000  # with every copy that a reference makes
MOST_DEPTH = 64
FOREIGN = "metadata"  # what an editor's own elements become, since they draw nothing
REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")

_GZIP = b"\x1f\x8b"
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML = "http://www.w3.org/XML/1998/namespace"
_SIMPLIFY = "Simplify it, or export it as a PNG."
_TOO_LARGE = f"this SVG comes to over {MOST_BYTES // 10**6} MB. {_SIMPLIFY}"
_TOO_MANY = f"this SVG has over {MOST_ELEMENTS:,} elements, with their copies. {_SIMPLIFY}"
_TOO_DEEP = f"this SVG has groups or copies over {MOST_DEPTH} deep. {_SIMPLIFY}"


def is_svg(data: bytes) -> bool:
    start = data[:100_000]
    if data.startswith(_GZIP):
        try:
            start = zlib.decompressobj(31).decompress(start, 100_000)
        except zlib.error:
            return False
    start = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    is_page = re.search(rb"(?i)<(!doctype )?html", start.partition(b"<svg")[0])
    return start[:1] == b"<" and not is_page and bool(re.search(rb"<(\w+:)?svg\b", start))


def tree_of(data: bytes) -> Element:
    """Tags and attributes have no namespaces."""
    text = _text(_unpacked(data)).rstrip("\x1a\0")
    skipped = text[: len(text) - len(text.lstrip("\ufeff \t\r\n"))]
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    open_tags: list[str] = []
    count, uses = 0, text.count("&")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        space, _, tag = name.rpartition(" ")
        open_tags.append(tag if space in ("", _SVG) else FOREIGN)
        count += 1
        if count > MOST_ELEMENTS or len(open_tags) > MOST_DEPTH:
            raise BadPicture(_TOO_MANY if count > MOST_ELEMENTS else _TOO_DEEP)
        builder.start(open_tags[-1], _plain(attributes))

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with entities that are plain text."""
        if is_parameter or value is None or re.search("[&<]", value):
            raise BadPicture(
                f'this SVG defines an entity, "{name[:40]}", that is more than plain text, and '
                "such are never followed. Save it again as plain SVG."
            )
        if len(value) * uses > MOST_BYTES:
            raise BadPicture(_TOO_LARGE)

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise BadPicture(
                "this SVG takes its styles from another file, which is never opened. Save it "
                "again with its styles inside."
            )

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = entity
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(text[len(skipped) :], True)
    except expat.ExpatError as error:
        line = error.lineno + skipped.count("\n")
        raise BadPicture(
            f"this SVG is damaged at line {line}: {expat.ErrorString(error.code)}. Save it again."
        ) from None
    if (root := builder.close()).tag != "svg":
        raise BadPicture("this is XML, but not an SVG picture. Save the picture itself as SVG.")
    return root


def _unpacked(data: bytes) -> bytes:
    if data.startswith(_GZIP):
        try:
            data = zlib.decompressobj(31).decompress(data, MOST_BYTES + 1)
        except zlib.error:
            raise BadPicture("this compressed SVG is damaged. Save it again.") from None
    if len(data) > MOST_BYTES:
        raise BadPicture(_TOO_LARGE)
    return data


def _text(data: bytes) -> str:
    """An editor that changes a file's encoding leaves its declaration as it was."""
    encodings = ["utf-8", "cp1252"]
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    elif declared := re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""", data):
        encodings.insert(1, declared[1].decode())
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    raise BadPicture("this SVG's text cannot be read. Save it with the encoding UTF-8.")


def _plain(attributes: dict[str, str]) -> dict[str, str]:
    found = {name: value for name, value in attributes.items() if " " not in name}
    if link := attributes.get(f"{_XLINK} href"):
        found.setdefault("href", link)
    if space := attributes.get(f"{_XML} space"):
        found["xml:space"] = space
    return found


def check_copies(root: Element) -> None:
    """A few lines can ask for millions of copies, so they are counted before any is made."""
    named = {element.get("id"): element for element in root.iter()}
    known: dict[Element, tuple[int, int]] = {}

    def measure(element: Element, above: tuple[Element, ...]) -> tuple[int, int]:
        if element not in known and len(above) < MOST_DEPTH:
            names = REFERENCE.findall(" ".join(element.attrib.values()))
            if (link := element.get("href", "")).startswith("#"):
                names.append(link[1:])
            parts = [*element, *(named[name] for name in names if name in named)]
            if any(part is element or part in above for part in parts):
                raise BadPicture(f"a part of this SVG is a copy of itself. {_SIMPLIFY}")
            found = [measure(part, (*above, element)) for part in parts]
            # A gradient's stops are not drawn, however many shapes use it.
            own = 0 if element.tag.endswith(("Gradient", "stop")) else 1
            deepest = max((depth for _, depth in found), default=0)
            known[element] = own + sum(count for count, _ in found), 1 + deepest
        count, depth = known.get(element, (1, 1))
        if count > MOST_ELEMENTS or len(above) + depth > MOST_DEPTH:
            raise BadPicture(_TOO_MANY if count > MOST_ELEMENTS else _TOO_DEEP)
        return count, depth

    measure(root, ())
