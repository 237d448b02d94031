"""The Latin-square solver under futoshiki and calcudoku. It deduces as a person does.

Cells count from 0 by rows and digits from 1. A set of digits is an int with bit `1 << digit`.

A kind writes each technique of its own as a function from `Marks` (see marks.py) to the `Step`s
that are open, binds its clues to it, and puts it among the shared ones:

    solution = random_square(size, rng)                                  # squares.py
    mine = Technique("cage-sum", "easy", 2, partial(cage_sums, cages))   # marks.py
    techniques = ladder([mine, *LATIN], up_to="hard")                    # techniques/
    grid = grid_for(size)                                                # grid.py
    state = deduce(grid, grid.start(givens), techniques)                 # solver.py
    grid.is_solved(state), Marks(grid, state).options                    # done, or where it stuck
    graded = grade(size, givens, techniques)                             # grade.py

`deduce` is quick and keeps no record: use it while choosing clues. `grade` always takes the
easiest step, and gives the level, rating, techniques and hint, or None if it sticks. Singles are
built into both, and are beginner's steps. `dataclasses.replace` gives a shared technique another
level. A step must remove something, and the clues must have a solution.

A verifier may import verify.py alone, which shares nothing with the rest.
"""
