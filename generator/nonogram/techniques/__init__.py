"""The steps of a person who solves a nonogram, from the easiest.

overlap     beginner  Push the runs to one end of the line, then to the other: squares that a run
                      covers both times are filled. Crosses at the line's ends shorten it.
finished    beginner  A line that has all its filled squares is empty elsewhere; a line with just
                      as many squares left as it needs is filled.
edge        beginner  A filled square at the end of a line starts the first run: complete it,
                      cross the square after it, and go on from there.
reach       easy      A filled square near the end belongs to the first run, which must stretch
                      inwards; squares that a line's only run cannot reach are empty.
gap         easy      A gap too small for the run that would go there is empty.
longest     medium    A block as long as the longest run is complete; two blocks that would be
                      too long if joined have an empty square between them.
packing     medium    Overlap again, with the runs pushed past the crosses within the line.
whole_line  hard      Work out which runs each block can be: what holds for all of them is true.
look_ahead  expert    Wherever a run along the edge of the undecided area can go, the lines that
                      cross it carry on into the next line. Places that this line's clue forbids
                      are ruled out.

A Hint says: in `line`, by `technique`, the square `target` is `filled` or empty. Only look_ahead
has `beside`: the next line, parallel to `line`.
"""

from generator.levels import Level

LEVEL_OF: dict[str, Level] = {
    "overlap": "beginner",
    "finished": "beginner",
    "edge": "beginner",
    "reach": "easy",
    "gap": "easy",
    "longest": "medium",
    "packing": "medium",
    "whole_line": "hard",
    "look_ahead": "expert",
}
