title: Our Own Book
subtitle: With pictures, a font and our puzzles
author: The makebook Project
dedication: For the archive.
introduction: Nothing here may be lost.
copyright: Public sample
isbn: 978-0-306-40615-7
seed: archive
theme: kids
language: fr
page: {size: 8.5x11, printer: kdp, ink: premium-colour}
cover: {image: ../files/scan.jpg, blurb: A book to keep., lettering: false}
colours: {accent: teal, answer: "#aa2200"}
fonts: {heading: ../files/sample.ttf, body: charis}
sections:
  - {kind: maze, image: [../files/small.png, ../files/cut-out.png], difficulty: beginner, icons: [bee, car]}
  - {kind: maze, text: Al, min_corridor: 3}
  - {kind: maze, shape: [moon, heart, cat], count: 3, difficulty: beginner}
  - {kind: maze, size: 6x5, count: 2, ends: none, per_page: 2}
  - title: From the newspaper
    kind: sudoku
    hints: true
    puzzles: ["12.43.....2..1.3", "..2.7.8..5..2.1..4..46.89....64.75..3.......6..83.67....78.51..6..7.2..5..1.4.2.."]
  - {kind: sudoku, size: 4, symbols: FISH, count: 2}
  - count: 4
    per_page: 2
    answers_per_page: 4
    mix:
      - {kind: knight, icon: ../files/cut-out.png, animate: true, coordinates: true, degree_map: true}
      - {kind: sudoku, size: 6, symbols: pictures, variant: jigsaw, difficulty: medium, hints: true}
  - {kind: knight, words: Follow the knight, difficulty: beginner}
