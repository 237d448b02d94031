"""What a solver can deduce from cages. The steps that rest on rows and columns alone are
generator.latin's, with the names, levels and hints given there.

A "way" is a way to fill a cage that makes its target and repeats no digit in a row or column.
In each hint `digit` goes in `target` if `placed`, and is ruled out there if not.

beginner
  "single cage": `target` is a cage of its own, so its number is its digit. Placed.
  "last in cage": `target` is the last empty square of the cage `units[0]`, whose squares are
    `cells`, and of the digits left to it only `digit` makes the target. Placed.
  "cage pair": the cage `units[0]` has two squares, `cells`, and no pair of digits that makes its
    target has `digit`. `digits` are those in the pairs that do.
easy
  "cage combinations": with the digits left to its squares `cells`, no way to fill the cage
    `units[0]` has `digit` in `target`. `digits` are those that `target` can still have.
medium
  "locked cage": every way to fill the cage `units[0]` puts `digit` in the row or column
    `units[1]`, in one of `cells`. So `target`, in that line but outside the cage, is not `digit`.
hard
  "claimed digit": the row or column `units[1]` has room for `digits[0]` only in `cells`, inside
    the cage `units[0]`. No way to fill the cage with it there has `digit` in `target`.
  "line sum": the row or column `units[0]` adds up to 1 + 2 + ... + size. Take away the parts
    whose sum is known, and the two or three squares `cells` must make the rest, which they cannot
    with `digit` in `target` (one of them). `cells` may also be `target` alone.
  "line product": the same, with 1 x 2 x ... x size and the parts whose product is known.
expert
  "cage clash": every way to fill the cage `units[0]` with `digit` in `target` takes digits that
    the cage `units[1]` cannot do without, in the rows or columns that they share. `cells` are the
    squares of both.
"""
