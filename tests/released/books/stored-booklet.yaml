seed: 12
theme: classic
page: {size: a5, booklet: true, ink: black}
omit: [imprint, contents]
sections:
  - {kind: sudoku, variant: killer, size: 6, count: 3, difficulty: [easy, medium, hard], hints: true}
  - {kind: sudoku, variant: diagonal, symbols: letters, count: 1, difficulty: expert, hints: true}
  - {kind: maze, grid: circle, size: 12, ends: centre, count: 1}
  - {kind: maze, grid: hex, size: 8, ends: corners, count: 1}
  - {kind: maze, grid: triangle, size: 12x7, ends: [[0, 0], [3, 5]], count: 1}
  - {kind: knight, closed: true, shape: ring, count: 1}
  - {kind: knight, style: free, count: 1}
