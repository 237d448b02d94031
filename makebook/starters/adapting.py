"""A starter for another topic and paper. Its lines are changed in place, so its comments stay;
that asks of a starter only that it writes `page` and `cover` with a key on each line."""

import re

from layouts.art import library
from makebook.starters.papers import PAPERS, Paper, own_paper
from makebook.starters.starter import Starter

_COMMENT_COLUMN = 24


def title_for(starter: Starter, topic: str) -> str:
    if not (topic and starter.topical):
        return str(starter.keys["title"])
    # Before a noun it is Dinosaur and not Dinosaurs; Christmas is no plural.
    word = re.sub(r"(?<![aisu])s$", "", library.topic(topic).title["en"])
    return starter.topical.format(topic=word)


def adapted(starter: Starter, topic: str, paper: str) -> str:
    """`topic` is "" for none."""
    text = _with(starter.body, "title", title_for(starter, topic))
    if not topic:
        text = re.sub(r"(?m)^topic:.*\n", "", text)
    elif "topic" in starter.keys:
        text = _with(text, "topic", topic)
    else:
        text = re.sub(r"(?m)^page:", f"topic: {topic}\npage:", text)
    if paper == (own := own_paper(starter)):
        return text
    text = _on_paper(text, PAPERS[paper])
    if PAPERS[paper].small and not PAPERS[own].small:  # makebook then takes as many as fit well
        text = re.sub(r"(?m)^ +(answers_)?per_page: (?!1\b).*\n|, per_page: [2-6]", "", text)
    return text


def _with(text: str, key: str, value: str) -> str:
    def line(old: re.Match[str]) -> str:
        return f"{key}: {value}".ljust(_COMMENT_COLUMN if old[1] else 0) + (old[1] or "")

    return re.sub(rf"(?m)^{key}:.*?( #.*)?$", line, text, count=1)


def _on_paper(text: str, paper: Paper) -> str:
    lines = ["page:", f"  size: {paper.size}"]
    if paper.booklet:
        lines.append("  booklet: true          # print both sides, flip on the short edge, and fold")
    if paper.printer == "home":  # where there is no back cover
        text = re.sub(r"(?m)^  blurb:.*\n(    .*\n)*", "", text)
    else:
        lines.append(f"  printer: {paper.printer}")
    text = re.sub(r"(?m)^  (size|printer|paper|booklet):.*\n", "", text)
    return re.sub(r"(?m)^page:.*$", "\n".join(lines), text)
