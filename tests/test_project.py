"""The architecture, the docs and the package."""

import ast
import re
import subprocess
import sys
import zipfile
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from makebook.spec.models import Spec
from makebook.spec.validation import groups
from tests.books import CONFIG, ROOT, environment, run
from tests.browsing import serving

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
DATA_FOR_LAYOUTS = re.compile(
    r"generator\.(levels|words\.letters|outlines\.\w+|maze\.(cut|islands)|\w+\.(model|board|grids[.\w]*))$"
)


def imports(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module]
                    if isinstance(node, ast.ImportFrom)
                    else [a.name for a in node.names]
                )
                yield from ((path.relative_to(ROOT).as_posix(), name) for name in names)


def test_imports_point_one_way():
    allowed = {"generator", "regex", "PIL", "resvg_py", "pyclipper", *sys.stdlib_module_names} - {
        "random",
        "time",
        "secrets",
    }
    assert [pair for pair in imports("generator") if pair[1].split(".")[0] not in allowed] == []
    for file, name in imports("layouts"):
        assert not name.startswith(("makebook", "yaml", "pydantic")), file
        assert not name.startswith("generator") or DATA_FOR_LAYOUTS.match(name), file
    for file, name in [*imports("layouts"), *imports("makebook")]:
        assert not name.startswith("reportlab") or file.startswith("layouts/writers/pdf")


@pytest.mark.parametrize(
    ("stage", "later"),
    [
        ("files", "spec kinds edition puzzles press pipeline api cli studio"),
        ("kinds", "edition puzzles press pipeline api cli studio"),
        ("spec", "puzzles press pipeline api cli studio"),
        ("edition", "spec puzzles press pipeline api cli studio"),
        ("puzzles", "press pipeline api cli studio"),
        ("press", "spec pipeline api cli studio"),
    ],
)
def test_no_stage_knows_a_later_one_and_a_stored_book_needs_no_spec(stage, later):
    barred = tuple(f"makebook.{name}" for name in later.split())
    assert [pair for pair in imports(f"makebook/{stage}") if pair[1].startswith(barred)] == []


def test_layouts_decides_no_seed():
    for file in ("lettering.py", "glyphs.py"):
        used = [name for path, name in imports("makebook/kinds/maze") if path.endswith(file)]
        assert used
        assert not [name for name in used if name.startswith("layouts")]


@pytest.mark.parametrize("name", ["generator.py", "layouts/__init__.py"])
def test_a_users_own_module_in_the_way_is_named(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("raise SystemExit('never run this')")
    done = run(CONFIG / "kids.yaml", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"{tmp_path / name.split('/')[0]} in place of makebook's own" in done.stderr
    script = [sys.executable, "-c", "from makebook import build"]
    done = subprocess.run(script, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert "Rename or move it" in done.stderr


def test_a_verifier_shares_only_data_with_its_generator():
    checker = re.compile(r"(verify\w*|count)(\.py)?$")
    used = {name for file, name in imports("generator") if checker.search(file)}
    ours = {name.split(".")[-1] for name in used if name.startswith("generator")}
    assert {name for name in ours if not checker.search(name)} == {"errors", "model", "rude"}


def examples(language):
    found = [
        (path.name, block)
        for path in DOCS
        for block in re.findall(
            f"```{language}\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL
        )
    ]
    return [pytest.param(block, id=name) for name, block in found]


@pytest.mark.parametrize("example", examples("yaml"))
def test_the_specs_in_the_docs_build(build, example):
    if "avoid" in example:
        build("sections: [{kind: sudoku}]", "volume-1")
    assert build(example.replace("output/", "out/")).puzzles


@pytest.mark.parametrize("example", examples("python"))
def test_the_python_in_the_docs_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.yaml").write_text("sections: [{kind: maze}]")
    exec(example, {})
    assert len(list(tmp_path.iterdir())) > 1


def test_the_docs_list_every_key_and_their_links_lead_somewhere():
    reference = "".join(path.read_text(encoding="utf-8") for path in DOCS)
    keys = {key for model in (Spec, *groups().values()) for key in model.model_fields}
    assert [key for key in keys if not re.search(rf"`(\w+\.)?{key}[`.]", reference)] == []
    for path in DOCS:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", path.read_text(encoding="utf-8")):
            assert (path.parent / target).exists(), f"{path.name}: {target}"


def test_a_wheel_holds_all_that_a_book_needs(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    script = (
        "import makebook, layouts, generator, makebook.starters.write as starters, pathlib\n"
        "assert all('site' in pathlib.Path(m.__file__).parts for m in (makebook, layouts, "
        "generator))\n"
        "starters.write_starter(pathlib.Path('new.yaml'), 'kdp')\n"
        f"print(makebook.build({str(CONFIG / 'tamil.yaml')!r}).pages)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", script], cwd=site)) > 10
    assert len(list(site.glob("layouts/fonts/*-OFL.txt"))) == 3
    assert not list(site.rglob("node_modules"))

    (empty := tmp_path / "empty").mkdir()
    with serving(empty, "studio", PYTHONPATH=str(site)) as (_, address):
        (site / "makebook/studio/web/proof.txt").write_text("from the wheel")
        assert urlopen(f"{address}/web/proof.txt").read() == b"from the wheel"
        fetched = files_of_page(address + "/")
    web = ROOT / "makebook/studio/web"
    written = {path.relative_to(web).as_posix() for path in web.rglob("*.*")}
    assert [name for name in written if not (site / "makebook/studio/web" / name).exists()] == []
    code = {name for name in written if name.endswith((".js", ".css"))}
    assert code - {url.partition("/web/")[2] for url in fetched} == set()


def files_of_page(address):
    """Fetch all that the page links to and imports, and all that those do."""
    named = re.compile(r'''(?:href=|src=|from |import |import\(|url\()"([^"]+\.(?:js|css|svg))"''')
    found, waiting = set(), [address]
    while waiting:
        with urlopen(url := waiting.pop()) as reply:
            assert url.endswith(".js") == (reply.headers.get_content_type() == "text/javascript")
            new = {urljoin(url, name) for name in named.findall(reply.read().decode())} - found
        assert all(each.startswith(address) for each in new)
        found |= new
        waiting += new
    return found
