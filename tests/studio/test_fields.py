"""The forms' fields, each on its own in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from makebook.kinds.words.sources import spec_lists
from makebook.spec.pupils import _pupils
from tests.browsing import serving

# A field of the real forms, alone in a panel. What it sends is kept in `sent`.
MOUNT = """async ([key, value]) => {
  const { makeField } = await import("/web/editor/fields/field.js");
  window.forms ??= await (await fetch("/api/forms")).json();
  const groups = [...forms.book, forms.kinds.crossword, forms.kinds.maze];
  const all = groups.flatMap((group) => group.fields);
  window.sent = [];
  window.field = makeField(all.find((f) => f.path.join(".") === key), (v) => sent.push(v));
  const panel = document.getElementById("panel") ?? document.createElement("div");
  panel.id = "panel";
  panel.style.cssText = "position: fixed; inset: 0; z-index: 99; background: white";
  panel.replaceChildren(field.element);
  document.body.append(panel);
  field.show(value);
}"""
PHRASE = """async (messages) => {
  const { phrased } = await import("/web/editor/phrasing.js");
  const all = [...forms.book, forms.kinds.maze].flatMap((group) => group.fields);
  const fieldOf = (key) => all.find((field) => field.path.join(".") === key);
  return messages.map((message) => phrased(message, fieldOf("size"), fieldOf));
}"""
DROPPED = """(texts) => {
  const { items } = window.dropped = new DataTransfer();
  for (const name in texts) items.add(new File([texts[name]], name));
  return dropped;
}"""


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("fields"), "studio") as (_, address):
        yield address


@pytest.fixture
def mount(page, studio):
    page.route("**/web/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(studio)

    def mounted(key, value=None):
        page.evaluate(MOUNT, [key, value])
        assert page.evaluate("sent") == []
        return page.locator("#panel")

    return mounted


def last_sent(page):
    return page.evaluate("sent.at(-1)")


def test_fields_show_what_a_file_holds_and_leave_typing_alone(page, mount):
    expect(mount("page.booklet", "Yes").get_by_role("switch")).to_be_checked()
    expect(mount("page.booklet", "maybe").get_by_role("textbox")).to_have_value("maybe")
    expect(mount("page.printer", "amazon").locator("option:checked")).to_have_text("amazon")
    mount("title", [["a"], "b"]).get_by_role("textbox", name="Title: 1 › 1").fill("c")
    assert last_sent(page) == [["c"], "b"]

    panel = mount("difficulty", "Easy, medium")
    panel.get_by_text("Expert").locator("visible=true").click()
    assert last_sent(page) == ["easy", "medium", "expert"]
    panel.get_by_text("Reverse the order").click()
    assert last_sent(page) == ["expert", "medium", "easy"]
    panel.get_by_text("So many of each").click()
    panel.get_by_role("textbox", name="Hard").fill("12")
    assert last_sent(page) == {"hard": 12}

    box = mount("title", "Old").get_by_role("textbox", name="Title")
    box.fill("New words")
    page.evaluate("field.show('Old'); field.mark(['Too long. Shorten it.'], [])")
    expect(box).to_have_value("New words")
    expect(box).to_have_attribute("aria-invalid", "true")
    page.evaluate("field.show('New words'); field.show('Old')")  # saved, and then undone
    expect(box).to_have_value("Old")
    page.get_by_role("button", name="Reset Title").click()
    assert page.evaluate("sent.at(-1) === undefined && sent.length") == 2


def test_values_in_parts_and_problems_need_no_knowledge_of_the_file(page, mount):
    def box(name):
        return page.get_by_role("textbox", name=name, exact=True)

    mount("page.margins", "1in").get_by_role("checkbox").check()
    box("Inner").fill("2cm")
    box("Top").fill("")
    assert last_sent(page) == {"bottom": "1in", "inner": "2cm", "outer": "1in"}

    mount("ends", "corners").get_by_role("checkbox").check()
    for number, name in enumerate(["Start row", "Start column", "Goal row", "Goal column"]):
        assert page.evaluate("sent") == []
        box(name).fill(str(number))
    assert last_sent(page) == [[0, 1], [2, 3]]
    mount("ends", last_sent(page))
    expect(box("Goal row")).to_have_value("2")

    page.route(re.compile("/thumbnail/|/api/files"), lambda route: route.abort())  # for speed
    panel = mount("icons", {"start": "dog", "goal": "bone"})
    panel.get_by_label("Bee", exact=True).check()
    panel.get_by_role("button", name="Add your own").click()
    box("Start: your own").last.fill("cat")
    box("Goal: your own").last.fill("fish")
    panel.get_by_role("button", name="Remove this").first.click()
    assert last_sent(page) == ["bee", {"start": "cat", "goal": "fish"}]

    said = {
        "too small. Write size: 9.": "Too small. Write 9.",
        '"add size: 4" is odd. Remove this line.': '"add size: 4" is odd. Reset “Size”.',
        "no room. Write ends: centre, or weave: false.": (
            "No room. Set “Start and goal” to “Goal in the centre”, or turn off “Bridges”."
        ),
        "add it to fonts.fallback, in my.fonts.": "Add it to “Spare fonts”, in my.fonts.",
        "too many of one size: pick fewer.": "Too many of one size: pick fewer.",
    }
    assert page.evaluate(PHRASE, list(said)) == list(said.values())


def test_pasted_lists_reach_the_book_as_they_were_meant(page, mount):
    both = (("Emma Li", "easy"), ("Noah", None))
    for pasted, pupils in {
        "Emma Li, Noah": (("Emma Li", None), ("Noah", None)),
        "Li, Emma\nNoah": (("Li, Emma", None), ("Noah", None)),
        "1. Emma Li, Easy\n2. Noah\n": both,
        "Name\tLevel\n1. Emma Li\teasy\n2. Noah": both,
        "Emma\tLi\t2\nNoah\t\t": both,
        "Id\tSurname\tFirst name\tLevel\n7\tLi\tEmma\teasy\n8\t\tNoah\t": both,
    }.items():
        mount("pupils").get_by_role("textbox").fill(pasted)
        expect(page.get_by_text("2 pupils")).to_be_visible()
        saved = last_sent(page)
        assert _pupils(saved) == pupils
        mount("pupils", saved).get_by_role("textbox").press("Control+End")
        page.keyboard.type(" ")
        assert _pupils(last_sent(page)) == pupils

    def read(words):
        lists = spec_lists(words, True, [])
        return [(each.title, [(e.text, e.clue) for e in each.entries]) for each in lists]

    clues = {"cat": "It purrs, naps and hunts", "goat": "It says: meh"}
    for words in (["ice cream", "fig"], clues, {"Pets": clues, "Fruit": {"fig": "Sweet"}}):
        mount("words", words).get_by_role("textbox").press("Control+End")
        page.keyboard.press("Enter")
        assert isinstance(last_sent(page), str)
        assert read(last_sent(page)) == read(words)


def test_pictures_are_picked_by_keyboard(page, mount):
    page.route("**/thumbnail/**", lambda route: route.fulfill(status=204))  # dear to draw
    panel = mount("picture", "Mine.png")
    panel.get_by_role("button", name="1 picked").press("Enter")
    page.keyboard.type("rocket")
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Done").click()
    expect(panel.get_by_role("listitem")).to_have_count(2)
    assert last_sent(page) == ["Mine.png", "rocket"]


def test_dropped_files_are_sent_and_refusals_show_at_the_field(page, mount):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'

    def drop(panel, files):
        dropped = page.evaluate_handle(DROPPED, files)
        panel.locator(".field").dispatch_event("drop", {"dataTransfer": dropped})

    panel = mount("art")
    expect(panel).to_contain_text("MB each")
    drop(panel, {"notes.doc": "words", "dog.svg": drawing, "cat.svg": drawing})
    expect(panel.locator(".field-fault")).to_contain_text("notes.doc")
    (folder,) = page.evaluate("sent")
    expect(panel.get_by_role("option", name=folder, exact=True)).to_be_attached()

    drop(panel := mount("cover.image"), {"dot.svg": drawing})
    expect(panel.locator("img")).to_be_visible()
    assert last_sent(page).endswith("dot.svg")
