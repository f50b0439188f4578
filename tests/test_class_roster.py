import random

import openpyxl
import pytest

from mlgrade.classroom.gradebook.matching import match_class
from mlgrade.classroom.gradebook.roster import parse_roster, read_roster
from mlgrade.classroom.intake.uploads import Sender
from mlgrade.errors import Problem


@pytest.fixture
def roster(tmp_path):
    def roster(text):
        (tmp_path / "r.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return parse_roster(read_roster(tmp_path / "r.csv"))

    return roster


def matched(roster, *senders):
    senders = [Sender(sender) if isinstance(sender, str) else sender for sender in senders]
    return {
        match.student.id: match.trouble or (match.submission and match.submission.id)
        for match in match_class(senders, roster)
    }


@pytest.mark.parametrize(
    "text",
    [
        "student,name,section\n007,Zoë A,B\n",
        "\ufeffStudent ID;Full Name;SECTION\r\n\r\n007 ; Zoë A ;B;\r\n;;\r\n",
        "Class list, spring\n\nid\tname\tsection\n007\tZoe\u0308 A\tB".encode("utf-16"),
        "```csv\nstudent,name,section\n007,Zoë A,B\n```\n",
        'sep=;\nsection;first_name;last_name;username\nB;Zoë;A;="007"\n',
        "student,name,section\n'007,Zoë A,B\nstudent,name,section\n007,Zoë A,B\n",
    ],
)
def test_a_table_reads_alike_however_it_was_saved(roster, text):
    assert [(s.id, s.name, s.sections) for s in roster(text).students] == [("007", "Zoë A", ("B",))]


def test_a_workbook_keeps_the_zeros_that_it_shows(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Class"], [], ["student"], [7], [12.0]):
        book.active.append(row)
    book.active["A4"].number_format = "000"
    book.save(tmp_path / "r.xlsx")
    assert [s.id for s in parse_roster(read_roster(tmp_path / "r.xlsx")).students] == ["007", "12"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("who,what\na,b", "needs a column named student"),
        ("student,name\n", "lists no students"),
        ("student,name\n1,A, B", r"r.csv:2: this row has more cells"),
        ('student,name\n1,"A\n2,B\n', "cannot be read as a table"),
        ("student,name\n,A", r"r.csv:2: this row has no student"),
        ("student,name,Name\n1,A,B", "two columns"),
        ("student\n2.02701E+11", "r.csv:2: .* shortened"),
        ("student\nZoë".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(roster, text, message):
    with pytest.raises(Problem, match=message):
        roster(text)


def test_classroom_50(roster):
    people = roster(
        "username,first_name,last_name,email,section,github_id,role\n"
        "Ann,A,A,,1,1,student\nbo-b,B,B,,1,2,\ncy,C,C,,1,3,student\nboss,D,D,,,4,teacher\n"
    )
    assert matched(people, "ml-hw-ann", "ml-hw-bo-b", "ml-hw-lu-cy") == {
        "Ann": "ml-hw-ann",
        "bo-b": "ml-hw-bo-b",
        "cy": None,
        "ml-hw-lu-cy": "unmatched",
    }


def test_github_classroom(roster):
    people = roster("identifier,github_username,github_id,name\n007,ann,1,A\n7,,,B\n")
    assert matched(people, "hw-ann") == {"007": "hw-ann", "7": None}


def test_canvas(roster):
    people = roster(
        "Student,ID,SIS User ID,SIS Login ID,Section,KNN (4821)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10.00\n"A, Ann",1,2,ann,S,\n"B, Bo",2.0,9,bo,S,\n'
        '"Student, Test",3,,x,S,\n'
    )
    senders = Sender("2", "bbo", "canvas"), Sender("8", "aann", "canvas")
    assert matched(people, *senders) == {"1": None, "2": "2", "8": "unmatched"}


@pytest.mark.parametrize(
    "text",
    [
        "Grade,Full name,Identifier\n,Ann A,Participant 55\n",
        "Identifier,Full name,Grade\nParticipant 55,Ann A,\n",
        "ID,Vollständiger Name,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n"
        "Teilnehmer/in55,Ann A,-,-\n",
    ],
)
def test_moodle(roster, text):
    assert matched(roster(text), Sender("55", "Ann A", "moodle")) == {"55": "55"}


def test_what_is_doubtful_is_never_guessed(roster):
    people = roster("student,name\n1,Al Li\n2,Al Li\n3,Bo B\n3,Cy C\n4,Di D\n5,Ed Eng\n06,Fy F")
    assert matched(people, "Al Li", "3", "4", "Di D", Sender("5", "Zak Z", "moodle"), "6") == {
        **dict.fromkeys("1234", "duplicate"),
        "5": None,
        "06": None,
        **dict.fromkeys(["Al Li", "3 (unmatched)", "4 (unmatched)", "Di D", "6"], "unmatched"),
        "5 (unmatched)": "unmatched",
    }


def test_the_roster_can_settle_it(roster):
    people = roster("student,submission\nann,ann-final\nbo,typo")
    assert matched(people, "ann", "ann-final", "typo") == {
        "ann": "ann-final",
        "bo": "typo",
        "ann (unmatched)": "unmatched",
    }


def test_a_group_shares_its_submission(roster):
    people = roster("student,group\na,Team 1\nb,Team 1\nc,x\nd,x\ne,y\nf,y\ng,y")
    assert matched(people, "hw-team-1", "hw-c", "hw-e", "hw-f") == {
        **dict.fromkeys("ab", "hw-team-1"),
        **dict.fromkeys("cd", "hw-c"),
        "e": "hw-e",
        "f": "hw-f",
        "g": "duplicate",
    }


def test_nobody_gets_a_classmates_clone(roster):
    rng = random.Random(3)
    for _ in range(100):
        names = {"-".join(rng.choices(["al", "bo", "cy"], k=rng.randint(1, 3))) for _ in range(12)}
        listed = rng.sample(sorted(names), len(names) - 1)
        clones = [f"ml-hw-{name}" for name in sorted(names)]
        found = matched(roster("\n".join(["username", *listed])), *clones)
        assert all(found[name] == f"ml-hw-{name}" for name in listed)
