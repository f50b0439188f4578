"""An error in any TOML file names the line, the cause and the fix."""

import pytest

from mlgrade.errors import Problem
from mlgrade.settings import TABLE, Setting, is_count, read_settings

KNOWN = {"weight": Setting(is_count, "60"), "groups": TABLE}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("weight = 1\nweight = 2", ":2: .*set twice"),
        ("\nweight = “a”", ":2: .*straight quotes"),
        ("weight = 2,5", ":1: .*with a point"),
        ("weight = 10%", ":1: .*without units"),
        ("weight: 3", ":1: .*name = value"),
        ('weight = "C:\\Users"', ":1: .*single quotes"),
        ("\nweight = [1,\n", ":2: "),
        ("# weight\nWeight = 1", ":2: Weight is not a setting. Did you mean weight"),
        ("colour = 1", ":1: .*can set: weight, groups"),
        ("weight = 1\n[groups.a]\nweight = true", ":3: Write weight like this: weight = 60"),
        ("groups = 3", r":1: Write this as a table: \[groups\]"),
        ("weight = " + "[" * 5000, "too many brackets"),
        ("weight = 1".encode("utf-16"), "Save it again as UTF-8"),
        (b"#" * 1_000_001, "the limit"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_an_error_names_its_place_and_its_fix(tmp_path, content, message):
    path = tmp_path / "term.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(Problem, match=message):
        top = read_settings(path)
        top.checked(KNOWN)
        top.table("groups").table("a").checked(KNOWN)


def test_a_file_saved_on_windows_and_a_missing_one_are_read(tmp_path):
    (tmp_path / "a.toml").write_bytes(b"\xef\xbb\xbfweight = 3\r\n")
    assert read_settings(tmp_path / "a.toml").checked(KNOWN) == {"weight": 3}
    assert read_settings(tmp_path / "b.toml").values == {}
