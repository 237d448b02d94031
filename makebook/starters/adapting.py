"""A starter for another topic and paper. Its lines are changed in place, so its comments stay;
that asks of a starter only that it writes `page` and `cover` with a key on each line."""

import re

from layouts.art import library
from makebook.starters.papers import PAPERS, Paper, own_paper
from makebook.starters.starter import Starter

_COMMENT_COLUMN = 24
_PLAIN_SHAPES = "[heart, star, fish, tree]"  # where there is no topic to give outlines


def title_for(starter: Starter, topic: str) -> str:
    if not (topic and starter.topical):
        return str(starter.keys["title"])
    # Before a noun it is Dinosaur and not Dinosaurs; Christmas is no plural.
    word = re.sub(r"(?<![aisu])s$", "", library.topic(topic).title["en"])
    return starter.topical.format(topic=word)


def adapted(starter: Starter, topic: str, paper: str) -> str:
    """`topic` is "" for none."""
    text = _with(_printed(starter, paper), "title", title_for(starter, topic))
    if not topic:
        text = re.sub(r"shape: story +#.*", f"shape: {_PLAIN_SHAPES}", text)
        text = re.sub(r"(?m)^topic:.*\n", "", text)
    elif "topic" in starter.keys:
        text = _with(text, "topic", topic)
    else:
        text = re.sub(r"(?m)^page:", f"topic: {topic}\npage:", text)
    return text


def _printed(starter: Starter, paper: str) -> str:
    if paper == (own := own_paper(starter)):
        return starter.body
    text = _on_paper(starter.body, PAPERS[paper])
    return _smaller(text) if PAPERS[paper].small and not PAPERS[own].small else text


def _smaller(text: str) -> str:
    """Six a page become four, and makebook settles the rest. Fine mazes take the room there is."""
    text = re.sub(r"(?m)^ +(answers_per_page: |per_page: [2-5]).*\n", "", text)
    text = text.replace("per_page: 6", "per_page: 4")
    text = re.sub(r"(\{kind: maze, grid.*)\}", r"\1, size: fit}", text)
    return re.sub(r"(?m)^( +)shape: story.*", r"\g<0>\n\1size: fit", text)


def _with(text: str, key: str, value: str) -> str:
    def line(old: re.Match[str]) -> str:
        return f"{key}: {value}".ljust(_COMMENT_COLUMN if old[1] else 0) + (old[1] or "")

    return re.sub(rf"(?m)^{key}:.*?( #.*)?$", line, text, count=1)


def _on_paper(text: str, paper: Paper) -> str:
    lines = ["page:", f"  size: {paper.size}"]
    if paper.booklet:
        lines.append(
            "  booklet: true          # print both sides, flip on the short edge, and fold"
        )
    if paper.printer == "home":  # where there is no back cover
        text = re.sub(r"(?m)^  blurb:.*\n(    .*\n)*", "", text)
    else:
        lines.append(f"  printer: {paper.printer}")
    text = re.sub(r"(?m)^  (size|printer|paper|booklet):.*\n", "", text)
    return re.sub(r"(?m)^page:.*$", "\n".join(lines), text)
