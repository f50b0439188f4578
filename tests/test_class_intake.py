import os
import random
import stat
import zipfile

import pytest

from class_support import FILE, NAME, lay, notebook, zipped
from mlgrade.classroom.intake.uploads import find_senders
from mlgrade.errors import Problem
from mlgrade.source.collect import Collector
from mlgrade.source.notebooks import read_cells
from support import linux_only

NEW, OLD = "def mae(a, b):\n    return 1\n", "def mae(a, b):\n    return 0\n"


@pytest.fixture(scope="module")
def collector(course):
    return Collector(course, course.select(["7"]))


@pytest.fixture(params=["folder", "zip"])
def take(request, tmp_path, collector):
    def take(files):
        if request.param == "zip":
            path = lay(tmp_path, {"all.zip": zipped(files)}) / "all.zip"
        else:
            path = lay(tmp_path / "all", files)
        return taken(path, collector)

    return take


def taken(path, collector):
    found = find_senders(path, path / "grades")
    return {sender.id: (sender, collector.collect(files)) for sender, files in found.items()}


def files_of(work):
    """A notebook is shown as the .py file of its functions."""
    files = {name: text.decode() for name, text in work.submissions["exercise_07"].files.items()}
    if text := files.pop(FILE.replace(".py", ".ipynb"), None):
        files[FILE] = "".join(c.text for c in read_cells(text.encode()) if c.text.startswith("def"))
    return files


@pytest.mark.parametrize(
    "files",
    [
        {f"zoë/{FILE}": NEW},
        {f"zoe\u0308/{NAME}.py": NEW, f"__MACOSX/zoë/._{NAME}.py": "x", "scores.csv": "x"},
        {f"zoë/homework/{FILE}": NEW, f"zoë/.ipynb_checkpoints/{NAME}.py": OLD},
        {f"zoë/{NAME}-1.py": NEW},
        {f"zoë/{NAME} (2).py": NEW},
        {f"zoë/{NAME.upper()}.PY": NEW},
        {f"zoë/{NAME}.py.py": NEW},
        {f"zoë/{NAME}.ipynb": notebook("%ls", NEW, "mae(1)")},
        {"zoë/Untitled.ipynb": notebook(NEW)},
        {"zoë.ipynb": notebook(NEW)},
        {"zoë.zip": zipped({f"work/{FILE}": NEW})},
        {f"zoë/{FILE}": NEW, "zoë/result.json": "{}", f"zoë/checks/{NAME}.py": OLD},
        {f"zoë/{FILE}": NEW, "zoë/env/pyvenv.cfg": "", "zoë/env/lib/metrics.py": OLD},
        {f"download/zoë/{FILE}": NEW, f"download/other/{FILE}": OLD},
    ],
)
def test_each_layout_gives_the_same_submission(take, files):
    _, work = take(files)["zoë"]
    assert (files_of(work), work.notes) == ({FILE: NEW}, [])


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (FILE, f"exercises/{NAME} (2).py"),
        (FILE, f"backup/{FILE}"),
        (f"{NAME} (10).py", f"{NAME} (9).py"),
        (f"{NAME}-1.py", f"{NAME}.py"),
        (f"{NAME}.py", f"{NAME}_old.py"),
        (f"{NAME}.py", f"{NAME}.ipynb"),
        ("ex7.py", "draft.py"),
    ],
)
def test_two_candidates_are_settled_by_the_rule_and_flagged(take, winner, loser):
    lost = notebook(OLD) if loser.endswith("nb") else OLD
    _, work = take({f"a/{winner}": NEW, f"a/{loser}": lost})["a"]
    assert files_of(work)[FILE] == NEW
    assert f"{winner} was graded, not {loser}" in work.notes[0]


def test_an_untouched_stub_needs_no_grading_and_loses_to_any_work(take, course):
    stub = b"\xef\xbb\xbf" + course.find("7").stub.read_bytes().replace(b"\n", b"\r\n")
    found = take({f"a/{FILE}": stub, f"b/{FILE}": stub, "b/work.ipynb": notebook(NEW)})
    assert (found["a"][1].submissions, found["a"][1].sources) == ({}, {"exercise_07": FILE})
    assert (files_of(found["b"][1]), found["b"][1].notes) == ({FILE: NEW}, [])


def test_canvas(take):
    found = take(
        {
            f"müllerzoë_LATE_3107_99812_{NAME}.py": NEW,
            f"müllerzoë_3107_99000_{NAME}-1.py": OLD,
            "müllerzoë_LATE_3107_99813_helpers-2.py": "A = 1",
            "other_42_text.html": "",
            f"anon_x7Yz2_5_{NAME}.py": NEW,
        }
    )
    assert {name: sender.late for name, (sender, _) in found.items()} == {
        "3107": True,
        "42": False,
        "anon_x7Yz2": False,
    }
    assert files_of(found["3107"][1]) == {FILE: NEW, "exercises/helpers.py": "A = 1"}


@pytest.mark.parametrize("name", ["team_2", "कुमारअनु", "สมศักดิ์", "o'neil-2nd"])
def test_a_canvas_name_may_hold_digits_and_marks(take, name):
    ((sender, work),) = take({f"{name}_3107_99812_07_metrics.py": NEW}).values()
    assert (sender.id, sender.name, files_of(work)[FILE]) == ("3107", name, NEW)


def test_loose_files_are_one_student_each(take):
    names = ["exercise_07_1001_ana", "exercise_07_1002_ben", "hw_12_1003_cy", "hw_12_1004_di"]
    found = take({f"{name}.py": NEW for name in names} | {"ed.py.txt": NEW, "flo.pdf": ""})
    assert [name for name, (_, work) in found.items() if work.submissions] == ["ed", *names]
    assert "flo.pdf was not read" in found["flo"][1].notes[0]


@pytest.mark.parametrize(
    "name", ["_assignsubmission_file/", "_assignsubmission_file_/", "_assignsubmission_file_", "_/"]
)
def test_moodle(take, name):
    files = {f"Zoë Müller_5521{name}{NAME}.py": NEW}
    files["Zoë Müller_5521_assignsubmission_onlinetext/onlinetext.html"] = ""
    ((sender, work),) = take(files).values()
    assert (sender.id, sender.name, files_of(work)) == ("5521", "Zoë Müller", {FILE: NEW})


def test_helpers_and_imported_exercises_come_along(take):
    answer = "from exercise_05_scaling import normalize\n" + NEW
    files = {FILE: answer, "tools/a.py": "A", "exercises/d.csv": "1"}
    extra = {"exercise_05_scaling (1).py": "B", "exercises/exercise_14_roc.py": "C"}
    _, work = take({f"a/{name}": text for name, text in (files | extra).items()})["a"]
    assert files_of(work) == files | {"exercises/exercise_05_scaling.py": "B"}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        (FILE, b"#" * 2_000_001, "larger than 2,000,000"),
        ("w.zip", zipped({FILE: b"#" * 20_000_000}), "larger than 2,000,000"),
        ("w.zip", b"PK\x01\x02" * 30_000, "more than 20,000 files"),
        ("w.zip", b"PK", "not a whole zip"),
        ("w.zip", zipped({"inner.zip": zipped({FILE: NEW})}), "none inside another"),
        ("w.zip", zipped({f"../b/{FILE}": NEW}), "leads outside"),
        ("w.zip", zipped({f"C:\\{FILE}": NEW}), "leads outside"),
        ("w.rar", b"", "Only zip"),
        ("w.tar.gz", b"\x1f\x8b", "not a whole"),
        (f"{NAME}.html", b"", "was not read"),
        ("w.ipynb", b"{", "not a notebook"),
        ("d/" * 15 + FILE, NEW, "folders deep"),
    ],
    ids=range(12),
)
def test_a_refusal_is_for_that_student_alone(take, name, content, reason):
    found = take({f"a/{name}": content, f"b/{FILE}": OLD})
    assert not found["a"][1].submissions
    assert reason in found["a"][1].notes[0]
    assert (files_of(found["b"][1]), found["b"][1].notes) == ({FILE: OLD}, [])


def test_too_much_data_never_crowds_out_the_answer(take):
    data = {f"a/{n}.csv": b"1" * 2_000_000 for n in range(6)}
    _, work = take(data | {f"a/{FILE}": NEW})["a"]
    assert (files_of(work)[FILE], len(files_of(work)), len(work.notes)) == (NEW, 5, 2)


@linux_only
def test_links_bring_nothing_in(tmp_path, collector):
    top = lay(tmp_path / "all", {f"honest/{FILE}": OLD, "file/x.md": "", "folder/x.md": ""})
    outside = lay(tmp_path / "solutions", {FILE: NEW})
    lay(top, {"hard/x.md": "", f"helper/{FILE}": OLD, "pipe/x.md": ""})
    (top / "file" / f"{NAME}.py").symlink_to(outside / FILE)
    (top / "folder/exercises").symlink_to(top / "honest/exercises")
    (top / "helper/tools.py").symlink_to(outside / FILE)
    (top / "whole").symlink_to(top / "honest")
    (top / "hard" / f"{NAME}.py").hardlink_to(outside / FILE)
    os.mkfifo(top / "pipe" / f"{NAME}.py")
    found = {name: work for name, (_, work) in taken(top, collector).items()}
    assert {name: files_of(work) for name, work in found.items() if work.submissions} == {
        "honest": {FILE: OLD},
        "helper": {FILE: OLD},
    }
    assert all("link" in found[name].notes[0] for name in found.keys() - {"honest", "pipe"})


def test_an_archive_cannot_write_into_a_classmate(tmp_path, collector):
    link = zipfile.ZipInfo(f"c/{FILE}")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {f"a/../b/{FILE}": NEW, f"../b/{FILE}": NEW, f"/b/{FILE}": NEW, link: f"../b/{FILE}"}
    lay(tmp_path, {"all.zip": zipped(files | {f"b\\{FILE}": OLD})})
    found = taken(tmp_path / "all.zip", collector)
    assert {name: files_of(w) for name, (_, w) in found.items() if w.submissions} == {
        "b": {FILE: OLD}
    }


def test_a_zip_from_macos_keeps_its_accents(tmp_path, collector):
    content = zipped({f"zoXX/{FILE}": NEW}).replace(b"zoXX", "zoë".encode())
    assert list(taken(lay(tmp_path, {"a.zip": content}) / "a.zip", collector)) == ["zoë"]


def test_a_damaged_upload_never_stops_the_intake(tmp_path, collector):
    rng, whole = random.Random(5), zipped({FILE: NEW, "a.ipynb": notebook(NEW)})
    uploads = {}
    for n in range(300):
        content = bytearray(whole)
        content[rng.randrange(len(whole))] = rng.randrange(256)
        uploads[f"{n}.zip"] = bytes(content)
    found = taken(lay(tmp_path, uploads), collector)
    assert len(found) == 300
    assert all(work.submissions or work.notes for _, work in found.values())


@pytest.mark.parametrize(
    ("files", "message"), [({FILE: NEW}, "one student's work"), ({"a.md": ""}, "no submissions")]
)
def test_the_wrong_folder_is_explained(take, files, message):
    with pytest.raises(Problem, match=message):
        take(files)
