"""Lines of words as people type and paste them.

A line is a title only on evidence beyond a blank line: a mark, or a form unlike that of the lines
under it. A reading that could be wrong leaves a note.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from makebook.kinds.words.entries import Entry, Notes, Place, Written
from makebook.kinds.words.headings import is_bare_heading, role_of
from makebook.words import shown

_NUMBER = r"\(?#?\d{1,5}(?:\.\)|[.):\]](?!\d)|\s+[-–—](?=\s)|(?=\t))"
_MARKER = re.compile(rf"(?:{_NUMBER}|[*+>](?=\s)|[-–—•·●○◦▪■□☐✓✔➢►\uf0b7\uf0a7])\s*")
_COUNTED = re.compile(r"\(?(?:(\d+)|([a-zA-Z])[.)])\s+(?=\S)")
_TITLE = re.compile(r"#+\s*(.+?)[\s#:]*|\[(.+)\]|\*\*(.+?):?\*\*:?|[-=]{2,}\s*(.*\w.*?)\s*[-=]{2,}")
_RULE = re.compile(r"[-=_*~]{3,}")
_CLUE = re.compile(r"\t+|:(?!\d)\s*|\s[-–=]+\s|\s?—\s?")
_ITEM = re.compile(r'\s*(?:["“]([^"”]*)["”]\s*(?=[,;|\t]|$)|((?:\d,\d{3}\b|[^,;|\t，、،；•])+))')


@dataclass(frozen=True)
class Line:
    text: str
    place: Place
    is_item: bool = False  # a cell, or an item of a YAML list, where one comma is part of a word
    marker: str = ""  # the number or bullet that it had
    block: int = 0  # counts the blank lines before it


def items_of(text: str) -> list[str]:
    """Split at commas and the like, but not inside quotes."""
    items = (unmarked(quoted or bare) for quoted, bare in _ITEM.findall(text))
    return list(filter(None, items))


def unmarked(text: str) -> str:
    text = text.strip()
    return text[marker.end() :] if (marker := _MARKER.match(text)) else text


def reads_as_clue(text: str) -> bool:
    return len(text.split()) > 2 or text.endswith(("?", "!", "…")) or "__" in text


def reads_as_list(text: str, wants_clues: bool) -> bool:
    """Rather than as a clue with commas in it."""
    items = items_of(text)
    is_short = sum(map(reads_as_clue, items)) * 4 < len(items)
    return is_short and len(items) > (3 if wants_clues else 1)


def pasted_lists(typed: Sequence[Line], wants_clues: bool, notes: Notes) -> list[Written]:
    if typed and all(line.is_item and line.text.isalpha() for line in typed):  # as most are
        entries = tuple(Entry(line.text, "", line.place) for line in typed)
        return [Written("", entries, Place())]
    lines = _without_markers(typed)
    titles = _titles(lines, notes)
    body = [line for number, line in enumerate(lines) if number not in titles]
    clued = [halves for line in body if (halves := _halves(line.text))[1]]
    inline = bool(clued) and all(reads_as_list(rest, wants_clues) for _, rest in clued)
    by_comma = not clued and _has_clues_after_commas(body, wants_clues)
    _note_stray_commas([line for line in body if not (clued or line.is_item)], notes)
    lists: list[tuple[str, Place, list[Entry]]] = [("", Place(), [])]
    for number, line in enumerate(lines):
        word, rest = _halves(line.text, by_comma)
        if number in titles:
            lists.append((titles[number], line.place, []))
        elif rest and inline:
            lists.append((word, line.place, [Entry(w, "", line.place) for w in items_of(rest)]))
        elif rest:
            if (role_of(word), role_of(rest)) != ("word", "clue"):
                lists[-1][2].append(Entry(word, rest, line.place))
        else:
            items = items_of(line.text) or [line.text]
            is_whole = line.is_item and len(items) == 2 and len(body) > 1
            lists[-1][2].extend(Entry(w, "", line.place) for w in ([word] if is_whole else items))
    if by_comma and not any(reads_as_clue(_halves(line.text, True)[1]) for line in body):
        reason = "each line is read as a word and its clue. For words alone, write one a line."
        notes.append((body[0].place, reason))
    if inline and wants_clues:
        notes.append((body[0].place, "these are read as titles with their words, not as clues."))
    return [
        Written("" if is_bare_heading(title) else title, _spaced(entries, lines, notes), place)
        for title, place, entries in lists
        if entries or title
    ]


def _without_markers(typed: Sequence[Line]) -> list[Line]:
    lines, block = list[Line](), 0
    for line in typed:
        text = line.text.replace("\u200b", "").strip()
        is_under_first = [above.block for above in lines[-2:]].count(block) == 1
        if _RULE.fullmatch(text) and text[0] in "=-" and is_under_first:
            lines[-1] = replace(lines[-1], text=f"# {lines[-1].text}")
        elif not text or _RULE.fullmatch(text):
            block += 1
        elif not _TITLE.fullmatch(text) or re.match(r"#\d+[.):]", text):
            parts = re.split(r"[\s,;]+(?=\d{1,3}[.)]\s*[^\W\d])", text)  # 1. cat 2. dog
            is_run = _MARKER.match(text) and not _halves(unmarked(text))[1].strip("0123456789")
            for part in parts if is_run or re.search(r"\t\d+[.)]", text) else [text]:
                bare = unmarked(part) or part
                lines.append(replace(line, text=bare, marker=part[: -len(bare)], block=block))
        else:
            lines.append(replace(line, text=text, block=block))
    return _without_counting(lines)


def _without_counting(lines: list[Line]) -> list[Line]:
    """A bare 1 or an a) is a number only where the count runs on: 7 dwarfs is a word."""
    found = [None if line.marker else _COUNTED.match(line.text) for line in lines]
    counts = [m and (int(m[1][:6]) if m[1] else ord(m[2].lower()) - 96) for m in found]
    for start, count in enumerate(counts):
        if count == 1 and counts[start : start + 3] == [1, 2, 3]:
            for at in range(start, len(lines)):
                if not (match := found[at]) or counts[at] != at - start + 1:
                    break
                lines[at] = replace(lines[at], text=lines[at].text[match.end() :], marker=match[0])
    return lines


def _titles(lines: list[Line], notes: Notes) -> dict[int, str]:
    titles = {}
    for number, line in enumerate(lines):
        if match := _TITLE.fullmatch(line.text):
            titles[number] = next(filter(None, match.groups()))
        elif line.text.endswith(":") and len(line.text) > 1:
            titles[number] = line.text[:-1].strip()
        elif not line.marker and number + 1 < len(lines) and (under := lines[number + 1].marker):
            starts_block = number == 0 or lines[number - 1].block != line.block
            if re.fullmatch(r"\W*[1aA]\W*", under) or (
                starts_block and not re.search(r"\w", under)
            ):
                titles[number] = line.text
    if titles:
        return titles
    blocks = [list(block) for _, block in groupby(range(len(lines)), lambda n: lines[n].block)]
    if len(blocks) % 2 == 0 and all(
        len(a) == 1 < len(b) for a, b in zip(blocks[::2], blocks[1::2])
    ):
        blocks = [a + b for a, b in zip(blocks[::2], blocks[1::2])]  # a blank line under each title
    texts = [[lines[number].text for number in block] for block in blocks]
    if not (len(blocks) > 1 and all(map(_is_headed, texts))):
        if len(blocks) > 1 and min(map(len, blocks)) > 4 and all(t[0][0].isupper() for t in texts):
            reason = (
                f"this is read as one list, and {shown(texts[0][0])} as a word. If it is a title, "
                "end each title with a colon."
            )
            notes.append((lines[0].place, reason))
        return {}
    return {block[0]: lines[block[0]].text for block in blocks}


def _is_headed(texts: list[str]) -> bool:
    def has_parts(text: str) -> bool:
        return bool(_halves(text)[1]) or len(items_of(text)) > 1

    first, *rest = texts
    if rest and not has_parts(first) and all(map(has_parts, rest)):
        return True
    return len(rest) > 1 and stands_out([first], rest)


def stands_out(titles: Sequence[str], words: Sequence[str]) -> bool:
    """Whether letter case alone tells these from those. A few words may be proper names."""

    def case(text: str) -> str:
        return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"

    cases = set(map(case, titles))
    return "lower" not in cases and 4 * sum(case(word) in cases for word in words) <= len(words) - 1


def _halves(text: str, by_comma: bool = False) -> tuple[str, str]:
    """A word and what follows it, which is empty for a line of words alone."""
    word, *rest = (re.compile("[,;|]") if by_comma else _CLUE).split(text, maxsplit=1)
    if not (rest and word.strip()) or len(items_of(word)) > 2:
        return text, ""
    if text[len(word)] == "\t" and not reads_as_clue(rest[0].replace("\t", "")) and "\t" in rest[0]:
        return text, ""
    return _unquoted(word), _unquoted(rest[0])


def _unquoted(text: str) -> str:
    return re.sub(r'^"([^"]*)"$', r"\1", text.strip())


def _has_clues_after_commas(body: list[Line], wants_clues: bool) -> bool:
    rows = [items for line in body if not line.is_item and len(items := items_of(line.text)) > 1]
    wordy = sum(reads_as_clue(row[1]) and not reads_as_clue(row[0]) for row in rows)
    if len(rows) < 2 or 2 * len(rows) <= len(body):  # a crossword then asks for the other clues
        return wants_clues and bool(rows) and all(len(r) == 2 and " " in r[1] for r in rows)
    return 2 * wordy >= len(rows) or (wants_clues and all(len(row) == 2 for row in rows))


def _note_stray_commas(body: list[Line], notes: Notes) -> None:
    split = [line for line in body if len(items_of(line.text)) == 2]
    if 4 * len(split) < len(body) and all(len(items_of(line.text)) < 3 for line in body):
        reason = 'is read as two words. If it is one, put it in "straight quotes".'
        notes.extend((line.place, f"{shown(line.text)} {reason}") for line in split)


def _spaced(entries: list[Entry], lines: list[Line], notes: Notes) -> tuple[Entry, ...]:
    """A list that is one long phrase had only spaces between its words."""
    if len(entries) != 1 or entries[0].clue or len(words := entries[0].text.split()) < 3:
        return tuple(entries)
    if any(line.is_item for line in lines):
        return tuple(entries)
    reason = f"there are no commas here, so this is read as {len(words)} words."
    notes.append((entries[0].place, reason))
    return tuple(replace(entries[0], text=word) for word in words)
