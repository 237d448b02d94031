# Boards so small that puzzles clash, and are drawn again.
seed: 3
sections:
  - {kind: knight, count: 12}
  - {kind: knight, size: 5, difficulty: medium, count: 12}
  - {kind: knight, size: 3x4, count: 6}
  - {kind: knight, difficulty: beginner, count: 20}
  - {kind: knight, size: 5, style: free, count: 10}
  - {kind: sudoku, size: 4, count: 60, difficulty: [beginner, easy]}
  - {kind: sudoku, size: 4, count: 20, symmetry: mirror}
  - {kind: sudoku, size: 4, count: 12, variant: diagonal}
  - {kind: sudoku, size: 4, count: 12, variant: jigsaw}
  - {kind: sudoku, size: 4, count: 12, variant: killer}
  - {kind: sudoku, size: 6, count: 40}
  - {kind: maze, size: 3, count: 12}
  - {kind: knight, count: 4}
