"""The headings that people put over words, their clues and their lists' titles."""

import unicodedata
from typing import Literal

Role = Literal["word", "clue", "title"]

# Without accents, spaces, digits or punctuation.
_HEADINGS: dict[Role, str] = {
    "word": "word words wordlist spelling spellings spellingword spellingwords term terms answer "
    "answers entry vocabulary vocab palabra palabras respuesta mot mots reponse wort worter "
    "begriff antwort losung palavra palavras resposta слово слова ответ slowo słowo słowa hasło "
    "சொல் சொற்கள் வார்த்தை",
    "clue": "clue clues hint hints definition definitions meaning description question pista "
    "pistas definicion indice hinweis frage dica dicas definicao подсказка вопрос определение "
    "definicja podpowiedz குறிப்பு",
    "title": "title titles list listname listtitle theme topic category group puzzle puzzletitle "
    "week titulo tema lista categoria titre liste categorie titel thema kategorie тема название "
    "заголовок tytuł temat தலைப்பு",
}


def _plain(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.lower())))


_ROLES = {_plain(name): role for role, names in _HEADINGS.items() for name in names.split()}


def role_of(heading: str) -> Role | None:
    return _ROLES.get(_plain(heading.partition("(")[0])) if len(heading) < 40 else None


def is_bare_heading(text: str) -> bool:
    """Such as "Words", which is neither a word nor a title. "Spellings 4" is a title."""
    return role_of(text) == "word" and not any(map(str.isdigit, text))
