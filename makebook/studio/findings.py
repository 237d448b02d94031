"""What is wrong or doubtful in a book, as lines to read and as notes for the fields at fault."""

import re
import traceback
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from makebook.errors import BuildError, InputError, Problem
from makebook.press.render import setting_warnings
from makebook.puzzles.plan import Plan

if TYPE_CHECKING:
    from makebook.studio.proof import Proof


def problems_of(error: Exception) -> Sequence[Problem]:
    if isinstance(error, InputError):
        return error.problems
    if isinstance(error, BuildError):
        return [Problem("", None, line) for line in str(error).splitlines()]
    cause = traceback.format_exception_only(error)[0].strip()
    advice = "Undo the last change. This is a fault in makebook: please report it with your book."
    return [Problem("", None, f"Something unexpected went wrong ({cause}). {advice}")]


def doubts_of(proof: "Proof", of_cover: Sequence[str]) -> list[Problem]:
    plan = proof.plan
    faults = [*plan.settings.page.press.doubts(), *proof.typeset.book.warnings]
    doubts = [
        *plan.warnings,
        *(plan.source.problem(fault.setting, fault.reason) for fault in faults),
        *(Problem("", None, text, ("cover",)) for text in of_cover),
        *(Problem("", None, text) for text in setting_warnings(plan.settings)),
    ]
    if plan.seed_is_fresh:
        text = (
            "This book has no seed yet, so the command line would make other puzzles than these. "
            f"The studio saves one with your first change, or write seed: {plan.seed}."
        )
        doubts.append(Problem("", None, text, ("seed",)))
    return doubts


def at_field(problem: Problem) -> dict[str, Any]:
    """The message does not begin with the key's name, which the field shows."""
    key, _, reason = problem.message.partition(": ")
    is_named = reason and all(step in problem.path for step in key.split("."))
    message = reason if is_named else problem.message
    return {"path": problem.path, "message": message, "file": problem.file, "line": problem.line}


def traced(warning: str, plan: Plan) -> Problem:
    """The problem that a finished build has put into words, with the key that it is about."""
    source = plan.source
    if known := [problem for problem in plan.warnings if str(problem) == warning]:
        return known[0]
    if said := re.fullmatch(rf"{re.escape(source.file)}(?::\d+)?: (?:([\w.]+): )?(.+)", warning):
        key = said[1].split(".") if said[1] else []
        items = [place for place in source.lines if place and isinstance(place[-1], int)]
        for place in [*source.lines, *((*item, *key) for item in [*items, ()])]:
            if str(problem := source.problem(place, said[2])) == warning:
                return problem
    return Problem("", None, warning)
