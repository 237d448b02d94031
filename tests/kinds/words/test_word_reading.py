import textwrap

import openpyxl
import pytest

from makebook.errors import InputError
from makebook.kinds.words.supply import word_lists

PETS = "cat|dog|guinea pig"
TITLED = "Pets>cat|dog / Fruit>fig|pear"
CLUED = "cat=It purrs, and has whiskers|dog=A pet that barks"


def summary(section, supply):
    return " / ".join(
        f"{each.title}>" * bool(each.title)
        + "|".join(word.text + f"={word.clue}" * bool(word.clue) for word in each.words)
        for each in word_lists(section, supply)
    )


def warnings(supply):
    return [(problem.line, problem.message) for problem in supply.warnings.found]


PASTES = [
    ("cat\ndog\nguinea pig", PETS),
    ("cat, dog,\nguinea pig,", PETS),
    ("cat; dog; guinea pig", PETS),
    ("cat\tdog\tguinea pig", PETS),
    ("1. cat\n2) dog\n\n(3) guinea pig", PETS),
    ("1.cat\n2.dog\n3.guinea pig", PETS),
    ("1. cat 2. dog 3. guinea pig", PETS),
    ("1. cat, 2. dog, 3. guinea pig", PETS),
    ("1 cat\n2 dog\n3 guinea pig", PETS),
    ("1.\tcat\n2.\tdog\n3.\tguinea pig", PETS),
    ("a) cat\nb) dog\nc) guinea pig", PETS),
    ("• cat\n- dog\n* guinea pig", PETS),
    ("1. cat\n2. dog, fox\n\n3. ice cream, owl, bee", "cat|dog|fox|ice cream|owl|bee"),
    ("7 dwarfs\n3.14\n7-Eleven\nT. rex", "7 dwarfs|3.14|7-Eleven|T. rex"),
    ("cat\ndog\nfox\n\nfig\npear\nplum", "cat|dog|fox|fig|pear|plum"),
    ("Cat\nDog\nFox\n\nFig\nPear\nPlum", "Cat|Dog|Fox|Fig|Pear|Plum"),
    ('"Paris, Texas", Rome', "Paris, Texas|Rome"),
    ("Week 4\n1. cat\n2. dog", "Week 4>cat|dog"),
    ("Pets:\ncat\n\ndog\nFruit:\nfig, pear", TITLED),
    ("# Pets\n- cat\n- dog\n\n## Fruit\n- fig\n- pear", TITLED),
    ("Pets\ncat\ndog\n\nFruit\nfig\npear", TITLED),
    ("Pets\n----\ncat\ndog\n\nFruit\n----\nfig\npear", TITLED),
    ("Pets\ncat, dog\n\nFruit\nfig, pear", TITLED),
    ("Pets: cat, dog\nFruit: fig, pear", TITLED),
    ("cat: It purrs, and has whiskers\ndog: A pet that barks", CLUED),
    ("1. cat - It purrs, and has whiskers\n2. dog – A pet that barks", CLUED),
    ("cat\tIt purrs, and has whiskers\ndog\tA pet that barks", CLUED),
    ('word,clue\ncat,"It purrs, and has whiskers"\ndog,A pet that barks', CLUED),
]


@pytest.mark.parametrize(("text", "expected"), PASTES)
def test_a_paste_reads_alike_in_the_spec_and_in_a_file(given, tmp_path, text, expected):
    (tmp_path / "a.txt").write_text(text, "utf-16", newline="\r\n")
    for keys in ("words: |\n" + textwrap.indent(text, "  "), "file: a.txt"):
        section, supply = given(keys)
        assert (summary(section, supply), warnings(supply)) == (expected, [])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("[no, on, null, 007]", "no|on|null|007"),
        ("cat, dog, guinea pig", PETS),
        ("cat dog fox", "cat|dog|fox"),
        ('["Paris, Texas", Rome]', "Paris, Texas|Rome"),
        ("{No: Not yes, Ice-Color: A tint}", "No=Not yes|Ice-Color=A tint"),
        ("{title: A name, word: Part of a line}", "title=A name|word=Part of a line"),
        ("{Pets: [cat, dog], Fruit: [fig, pear]}", TITLED),
        ("\n  Pets: cat, dog\n  Fruit: fig, pear", TITLED),
        ("[{title: Pets, words: [cat, dog]}, {Fruit: [fig, pear]}]", TITLED),
        ("[[cat, dog], [fig, pear]]", "cat|dog / fig|pear"),
        ("\n- cat: It purrs, and has whiskers\n- {word: dog, clue: A pet that barks}", CLUED),
        ("{Pets: {cat: Purrs, dog: Barks}}", "Pets>cat=Purrs|dog=Barks"),
    ],
)
def test_the_forms_of_the_words_key_survive_an_edition(given, words, expected):
    section, supply = given(f"words: {words}")
    assert summary(section, supply) == expected
    again = type(section).model_validate(section.model_dump(mode="json"))
    assert summary(again, supply) == expected


TABLES = [
    ("Words\ncat\ndog\nguinea pig", PETS),
    ("cat,dog,guinea pig", PETS),
    ("No.,Word\n1,cat\n2,dog\n3,guinea pig", PETS),
    ("title,word\nPets,cat\n,dog\nFruit,fig\nfruit.,pear", TITLED),
    ("Pets,cat\nPets,dog\nFruit,fig\nFruit,pear", TITLED),
    ("Pets,Fruit\ncat,fig\ndog,pear", TITLED),
    ("Pets,cat,dog\nFruit,fig,pear", TITLED),
    ("title,words\nPets,cat,dog\nFruit,fig,pear", TITLED),
    ("word,clue\ncat,It purrs, and has whiskers\ndog,A pet that barks", CLUED),
    ("cat,It purrs, and has whiskers\ndog,A pet that barks", CLUED),
    ("Clue,Answer\nA pet that barks,dog\nPurrs,cat", "dog=A pet that barks|cat=Purrs"),
]


@pytest.mark.parametrize(("text", "expected"), TABLES)
def test_a_table_reads_alike_as_csv_and_xlsx(given, tmp_path, text, expected):
    (tmp_path / "a.csv").write_text(text, "utf-8-sig")
    book = openpyxl.Workbook()
    for line in text.split("\n"):
        book.active.append(line.split(","))
    book.save(tmp_path / "a.xlsx")
    for name in ("a.csv", "a.xlsx"):
        section, supply = given(f"file: {name}")
        assert (summary(section, supply), warnings(supply)) == (expected, [])


def test_each_sheet_is_a_list(given, tmp_path):
    book = openpyxl.Workbook()
    for title, words in {"Pets": ["cat", "dog"], "Fruit": ["Word", "fig", "pear"]}.items():
        sheet = book.create_sheet(title)
        for word in words:
            sheet.append([None, word])
    book.create_sheet("Read me").append(["Made for class 4"])
    book.save(tmp_path / "a.xlsx")
    section, supply = given("file: a.xlsx")
    assert summary(section, supply) == TITLED
    assert 'sheet "Read me": this looks like notes' in warnings(supply)[0][1]


def test_a_second_column_is_clues_only_where_they_are_wanted(given, tmp_path):
    (tmp_path / "a.csv").write_text("hot,cold\nup,down")
    assert summary(*given("file: a.csv", clues=True)) == "hot=cold|up=down"
    section, supply = given("file: a.csv")
    assert summary(section, supply) == "hot|cold|up|down"
    assert "a word in every cell" in warnings(supply)[0][1]


def test_an_old_code_page_is_read_with_a_warning(given, tmp_path):
    (tmp_path / "a.txt").write_text("кошка\nсобака", "cp1251")
    section, supply = given("file: a.txt")
    assert summary(section, supply) == "кошка|собака"
    assert "Cyrillic" in warnings(supply)[0][1]


def test_whatever_is_left_out_is_named_with_its_line(given):
    text = "words: |\n  ice cream\n  a\n  Ice-Cream\n  ???\n  🐱\n  dog 🐶"
    section, supply = given(text, unprintable=lambda text: "no font" * ("🐶" in text))
    assert summary(section, supply) == "ice cream|dog"
    causes = ["one letter", 'repeats "ice cream"', "no letters", "no letters", "emoji"]
    for line, cause, found in zip(range(3, 8), causes, warnings(supply), strict=True):
        assert found[0] == line and cause in found[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * 41, "limit of 40"),
        ("猫猫", "no font"),
        ("cat: a 猫", "no font"),
        ("猫:\nox", "no font"),
    ],
)
def test_what_cannot_be_printed_is_refused_at_its_line(given, tmp_path, text, cause):
    (tmp_path / "a.txt").write_text(f"dog\n{text}", "utf-8")
    with pytest.raises(InputError, match=f"a.txt:2: .*{cause}"):
        word_lists(*given("file: a.txt", unprintable=lambda text: "no font" * ("猫" in text)))


def test_a_kind_can_blame_a_word(given):
    (found,) = word_lists(*given("words:\n  Cat: Purrs\n  Ice Cream: Cold"))
    assert str(found.fault(found.words[1], "too long.")) == "book.yaml:3: words: too long."


def test_pictures_give_their_names_and_words_find_their_pictures(given):
    (topic,) = word_lists(*given("topic: animals", language="es"))
    assert (topic.title, topic.words[0].text, topic.words[0].picture) == (
        "Animales",
        "león",
        "lion",
    )
    (own,) = word_lists(*given("words: [LEON, mesa]\nlanguage: es"), pictures=True)
    assert [word.picture for word in own.words] == ["lion", ""]
    assert {each.source for each in word_lists(*given("", language="ru"))} == {"topic"}
    assert {each.source for each in word_lists(*given(""))} == {"bundled"}
