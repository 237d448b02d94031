"""Themed English word lists for adults' puzzle books. The words and clues are model-made.

index.toml gives the order of the lists and the file that holds each, so asking for one list reads
two small files, and importing reads none. Seeds draw on these words: a released list never changes,
and a new one goes at the end of the index.
"""

from layouts.word_lists.library import WordList, names, word_list

__all__ = ["WordList", "names", "word_list"]
