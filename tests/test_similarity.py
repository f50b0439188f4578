import ast

import pytest

import copies
from class_support import RIGHT, TWICE, TWICE_COURSE, lay, mlgrade
from mlgrade.classroom.gradebook.store import AssignedExercise
from mlgrade.classroom.similarity.evidence import TaskHashes, own_code
from mlgrade.classroom.similarity.fingerprints import fingerprints
from mlgrade.classroom.similarity.ranking import Ranking
from mlgrade.classroom.similarity.wording import wording
from mlgrade.source.submission import Submission
from review_support import Marker, reviewing

LOOP = """
def twice(x):
    steps = [x // 3, x // 3, x - 2 * (x // 3)]
    total = 0
    for i in range(len(steps)):
        if steps[i] > 0:
            total += np.sum([steps[i] * 2, max(0, -abs(x))]) ** 1
    return int(total)
"""
DISGUISED = '''
def twice(x):
    """My own work."""
    result = 0  # nothing yet
    third = x // 3
    parts = [third, third, x - third * 2]
    print(parts)
    for k in range(parts.shape[0]):
        part = parts[k]
        if not 0 < part:
            pass
        else:
            result = sum([2 * part, max(0, -abs(x))]) ** 1 + result
    answer = int(result)
    return answer
'''


def prints(text):
    return fingerprints(ast.parse(text).body[0]).keys()


def test_names_order_and_small_rewrites_leave_no_trace():
    assert prints(LOOP) == prints(DISGUISED)
    assert prints(LOOP) != prints(LOOP.replace("x // 3,", "x % 3,"))


def test_wording_survives_new_names_but_no_rewrite():
    renamed = LOOP.replace("steps", "parts").replace("x", "n").replace("man(", "max(")
    same, again, rewritten = (wording(ast.parse(t).body[0]) for t in (LOOP, renamed, DISGUISED))
    assert same == again
    assert 0 < len(same & rewritten) < len(same) / 2


def test_one_whole_exercise_outranks_more_that_is_scattered():
    ranking = Ranking()
    shared = {1: {"a1", "a2", "a3"}, 3: {"a1", "a2", "b1", "c1"}}  # with the student before
    for n in range(40):
        for task in (exercise + number for exercise in "abc" for number in "123"):
            author = n - (task in shared.get(n, ()))
            ranking.add(f"s{n}", (task[0], task), range(20 * author, 20 * author + 20), "")
    assert [(pair.first, pair.second) for pair in ranking.pairs(9)] == [
        ("s0", "s1"),
        ("s2", "s3"),
    ]


def test_the_stub_and_unused_code_count_for_nothing():
    stub = f"{LOOP.replace('twice', 'given')}\ndef twice(x):\n    given(x)\n"
    exercise = AssignedExercise("exercise_01", "", "", {"twice": 4}, "", TWICE, stub)
    unused = LOOP.replace("twice", "unused").replace("3", "5")
    assert own_code(Submission({TWICE: (stub + unused).encode()}), exercise) == {
        "twice": TaskHashes()
    }


def test_standard_answers_and_common_failures_count_for_nothing():
    ranking = Ranking()
    for n in range(40):
        ranking.add(f"s{n}", ("e", "standard"), range(100), "common" if n < 9 else "")
        ranking.add(f"s{n}", ("e", "short"), range(n // 2 * 5, n // 2 * 5 + 5), "")
    assert ranking.pairs(15) == []
    for who in ("s3", "s17"):
        ranking.add(who, ("e", "other"), [], "rare")
    assert [(pair.first, pair.second) for pair in ranking.pairs(15)] == [("s3", "s17")]


def test_disguised_copies_come_first_in_a_simulated_class(course):
    exercises = course.select(["18", "26", "32"])
    files, copied = copies.simulate(exercises, 60, seed=0, copiers=4)
    assert copied <= set(copies.ranked(exercises, files)[:6])


@pytest.mark.parametrize("text", ["def twice(x:\n", "def twice(x):\n return " + "-" * 180 + "x"])
def test_broken_or_deep_code_is_no_error(text):
    exercise = AssignedExercise("exercise_01", "", "", {"twice": 4}, "", TWICE, "")
    assert own_code(Submission({TWICE: text.encode()}), exercise).keys() == {"twice"}


def test_a_pair_is_shown_side_by_side(tmp_path):
    texts = [DISGUISED, LOOP, LOOP, *[RIGHT] * 3, *(f"{RIGHT}# {n // 2}" for n in range(6))]
    work = lay(tmp_path / "work", {f"s{n}/{TWICE}": text for n, text in enumerate(texts)})
    course = lay(tmp_path / "course", TWICE_COURSE)
    mlgrade("grade", work, "--out", tmp_path / "grades", "--course", course, "--scores-only")
    with reviewing(tmp_path / "grades") as review:
        ida = Marker(review)
        ida.open("similar")
        review.views.similarity.result(60)
        links = [link for link in ida.open("similar").links if link.startswith("pair")]
        same, page = map(ida.open, links[:2])
        assert not review.state.book.marks.history()
    assert links == [f"pair?first=s{a}&second=s{b}" for a, b in ("12", "01", "02")]
    assert "very same file" in same.text and "very same file" not in page.text
    assert "100% shared" in page.text
    assert "source lit" in page.html
