"""A section's lists: the user's own, bundled ones, or the names of pictures."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath

from generator.words.letters import language_of, letters_of, primary
from generator.words.model import Word
from layouts.art import library
from layouts.art.topic import Texts, Topic, in_language
from layouts.errors import BadSetting
from makebook.files.artwork import OWN_TOPIC, topic_of
from makebook.files.assets import IN_FOLDER
from makebook.files.own_topic import TOPIC_FILE
from makebook.kinds.kind import Supply
from makebook.kinds.words.own import SHORTEST, origin_at, own_lists
from makebook.kinds.words.section import ALL, WordsSection
from makebook.kinds.words.word_list import Letters, WordList

__all__ = ["WordList", "word_lists"]


def word_lists(section: WordsSection, supply: Supply, pictures: bool = False) -> list[WordList]:
    """From the first there is of `words` or `file`, `lists`, `picture` and `topic`; else all that
    are bundled for the language. With `pictures`, a word that names a picture gets it, and the
    picture topics are the default in English too."""
    language = section.language or primary(supply.language)
    if section.picture and (section.has_own_words or section.lists):
        reason = "these give the words only where there are no others, so they are not used."
        supply.warn(("picture",), reason)
    if section.has_own_words:
        if section.lists:
            supply.warn(("lists",), "your own words are used instead. Remove this line.")
        lists = own_lists(section, supply)
    elif section.lists:
        lists = _bundled(section.lists, supply)
    elif section.picture:
        return [_named_pictures(section, language, supply)]
    elif topic := topic_of(section.topic, supply.assets):
        return [_of_topic(topic, language, supply)]
    elif language == "en" and not pictures:
        return _bundled((ALL,), supply)
    else:
        return [_of_topic(library.topic(name), language, supply) for name in library.topic_names()]
    if not pictures:
        return lists
    known = {tag: _pictures(tag, supply) for tag in {each.language for each in lists}}
    return [_with_pictures(each, known[each.language]) for each in lists]


def _bundled(names: tuple[str, ...], supply: Supply) -> list[WordList]:
    from layouts import word_lists as bundled

    lists, origin = [], origin_at(("lists",), supply)
    for name in bundled.names() if ALL in names else names:
        found = bundled.word_list(name)
        words = (Word(w, letters_of(w, "en"), found.clues.get(w, "")) for w in found.words)
        lists.append(WordList(found.title, _distinct(words), "en", "bundled", name, origin))
    return lists


def _of_topic(topic: Topic, language: str, supply: Supply) -> WordList:
    title = in_language(topic.title, language) if topic.title else ""
    names = {picture: topic.names[picture] for picture in topic.pictures}
    return _of_names(title, topic.name, names, "topic", language, supply)


def _named_pictures(section: WordsSection, language: str, supply: Supply) -> WordList:
    known = {name: topic.names[name] for topic in _topics(supply)[::-1] for name in topic.pictures}
    names = {}
    for number, name in enumerate(section.picture):
        supply.art(name, ("picture", number))
        stem = " ".join(PurePath(name).stem.replace("_", "-").split("-"))
        names[name] = known.get(name) or {"en": stem}
    return replace(_of_names("", "", names, "picture", language, supply), source="user")


def _of_names(
    title: str, name: str, names: dict[str, Texts], key: str, language: str, supply: Supply
) -> WordList:
    texts = {picture: in_language(each, language) for picture, each in names.items()}
    if name not in ("", OWN_TOPIC) and not all(language in each for each in names.values()):
        supply.warn(
            (key,), f'the pictures have no names in "{language}", so English ones are used.'
        )
        language = "en"
    language = language_of(texts.values(), language)
    named = [Word(text, letters_of(text, language), "", picture) for picture, text in texts.items()]
    words = _distinct(word for word in named if len(word.letters) >= SHORTEST)
    if name in ("", OWN_TOPIC):
        for word in named:
            if reason := supply.unprintable(word.text):
                raise BadSetting((key,), f'in the name of the picture "{word.picture}", {reason}')
        if left := [word.picture for word in named if word not in words]:
            reason = "these pictures have a name of one letter, or another's name, and are left out"
            supply.warn((key,), f"{reason}: {', '.join(left)}.")
    if not words:
        raise BadSetting(
            (key,), "no picture's name makes a word. Name each file for what it shows."
        )
    return WordList(title, words, language, "topic", name, origin_at((key,), supply))


def _distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    first: dict[Letters, Word] = {}
    for word in words:
        first.setdefault(word.letters, word)
    return tuple(first.values())


def _topics(supply: Supply) -> list[Topic]:
    """The user's own first."""
    has_art = IN_FOLDER + TOPIC_FILE in supply.assets.kept
    names = (*([OWN_TOPIC] if has_art else []), *library.topic_names())
    return [topic for name in names if (topic := topic_of(name, supply.assets))]


def _pictures(language: str, supply: Supply) -> dict[Letters, str]:
    """Each picture by the letters of its name."""
    found: dict[Letters, str] = {}
    for topic in _topics(supply):
        for picture in topic.pictures:
            names = [topic.names[picture].get(language, "")]
            if topic.name == OWN_TOPIC or language == "en":
                names += [topic.name_of(picture, language), picture]
            for name in filter(None, names):
                found.setdefault(letters_of(name, language), picture)
    return found


def _with_pictures(listed: WordList, known: dict[Letters, str]) -> WordList:
    words = (replace(word, picture=known.get(word.letters, "")) for word in listed.words)
    return replace(listed, words=tuple(words))
