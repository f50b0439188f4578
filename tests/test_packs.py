"""A pack, and a stored result, go stale exactly when something that they depend on changes."""

import shutil

import pytest

from mlgrade.cases import draw, fingerprint, packs
from mlgrade.cases.fingerprint import Code
from mlgrade.cases.keys import pack_is_current, practice_key
from mlgrade.course.manifest import PRACTICE_SEED, load_course
from mlgrade.files import PACKAGE
from support import ROOT

CHECKS, SOLUTION, SEALED = (
    f"{folder}/exercise_41_robust_errors.py"
    for folder in ("checks", "solutions", "solutions/sealed")
)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROOT / "examples" / "course", tmp_path / "course")


@pytest.mark.parametrize(
    ("file", "old", "new", "is_stale"),
    [
        (CHECKS, "def pairs", "# a comment\n\ndef pairs", False),
        (CHECKS, "metrics.max_error", "1.0 * metrics.max_error", False),
        (CHECKS, "edges=[tied])\n@sealed", "edges=[tied], hints=['Sort.'])\n@sealed", False),
        (CHECKS, "def tied", "def unused():\n    pass\n\n\ndef tied", False),
        (SOLUTION, "np.median", "1.0 * np.median", False),
        (CHECKS, "normal(5, 3", "normal(6, 3", True),
        (CHECKS, "several rows share", "two or more rows share", True),
        (CHECKS, "Cases(pairs, 5", "Cases(pairs, 6", True),
        (CHECKS, 'oracle."""\n', 'oracle."""\n\n\ntrimmed_error.mistake(mean_not_median)\n', True),
        (SOLUTION, "[:-1]", "[:-2]", True),
        (SEALED, "You leave out", "You drop", True),
        ("data/seedlings.csv", "kind", "sort", True),
    ],
)
def test_an_edit_to_the_course(folder, file, old, new, is_stale):
    edit(folder / file, old, new)
    assert pack_is_current(load_course(folder).find("41")) != is_stale


@pytest.fixture
def engine(tmp_path, monkeypatch):
    copy = tmp_path / "mlgrade"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("checks", "__pycache__"))
    monkeypatch.setattr(fingerprint, "PACKAGE", copy)
    monkeypatch.setattr(packs, "__file__", str(copy / "cases" / "packs.py"))
    return copy


@pytest.mark.parametrize(
    ("file", "old", "new", "is_stale"),
    [
        ("course/tasks.py", "SIZES = (3, 3,", "SIZES = (3,", True),
        ("cases/variations/numbers.py", "FAR = 1000.1", "FAR = 100.1", True),
        ("course/tasks.py", "Make a task of an oracle", "Make a task", False),
        ("course/loading.py", "Fix that line.", "Look at that line.", False),
    ],
)
def test_an_edit_to_the_engine(folder, engine, file, old, new, is_stale):
    edit(engine / file, old, new)
    assert pack_is_current(load_course(folder).find("41")) != is_stale


def test_the_hash_of_the_judge_follows_a_moved_file_and_not_its_place(engine):
    def digest():
        return Code().fingerprint([(engine / "grading" / "judge.py", "grade")])

    before = digest()
    moved = (engine / "grading" / "points.py").rename(engine / "reports" / "scoring.py")
    edit(engine / "grading" / "verdict.py", "grading.points", "reports.scoring")
    assert digest() == before
    edit(moved, "// 4", "// 2")
    assert digest() != before


def test_a_sealed_mistakes_message_travels_in_the_pack(folder):
    shutil.rmtree(folder / "solutions")
    for _ in range(2):  # from the pack, and from the cache
        (mistake,) = practice_key(load_course(folder).find("41"), 1).tasks[-1].mistakes
        assert (mistake.model, mistake.message[:26]) == (None, "You leave out the smallest")


def test_a_new_workspace_gets_the_stored_cases_until_the_checks_change(folder, monkeypatch):
    def key(seed=PRACTICE_SEED):
        return practice_key(load_course(folder).find("41"), seed, cached=False).dumps()

    with monkeypatch.context() as patch:
        patch.delattr(draw, "draw_cases")
        stored = key()
    assert key(4) != stored
    edit(folder / CHECKS, "metrics.max_error", "2 * metrics.max_error")
    assert key() != stored
