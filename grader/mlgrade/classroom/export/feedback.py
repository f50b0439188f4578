"""The students' pages in one zip, under the names by which an LMS hands them back."""

import io
import tarfile

from mlgrade.classroom.export.archives import zipped
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.student_score import StudentScore
from mlgrade.classroom.intake.uploads import moodle_feedback

PAGE = "feedback.html"


def feedback_file(scores: ClassScores, score: StudentScore, page: str) -> tuple[str, bytes]:
    student, submission = score.match.student, score.match.submission
    if submission and submission.return_as and not score.match.shared:
        if submission.lms == "canvas":
            return submission.return_as, _in_format_of(submission.return_as.lower(), page)
        return submission.return_as, page.encode()
    if scores.roster and scores.roster.lms == "moodle":
        return moodle_feedback(student.name, student.id), page.encode()
    return score.page.removeprefix("students/"), page.encode()


def _in_format_of(upload: str, page: str) -> bytes:
    """Canvas hands feedback back under the name of the upload, so it must open as such a file."""
    if upload.endswith(".html"):
        return page.encode()
    if upload.endswith(".zip"):
        return zipped({PAGE: page.encode()})
    if upload.endswith((".tar", ".tar.gz", ".tgz")):
        return _tarred(page.encode(), compress=upload.endswith("gz"))
    if upload.endswith(".ipynb"):
        import nbformat

        cells = [nbformat.v4.new_markdown_cell(_markdown(page, escape=True))]
        return nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode()
    lines = _markdown(page, escape=False).splitlines()
    return "".join(f"# {line}".rstrip() + "\n" for line in lines).encode()  # so that it cannot run


def _markdown(page: str, escape: bool) -> str:
    from markdownify import markdownify

    return markdownify(
        page[page.index("<body") :],
        strip=["img"],
        escape_asterisks=escape,
        escape_underscores=escape,
        escape_misc=escape,
    ).strip()


def _tarred(page: bytes, compress: bool) -> bytes:
    content, member = io.BytesIO(), tarfile.TarInfo(PAGE)
    member.size = len(page)
    with tarfile.open(fileobj=content, mode="w:gz" if compress else "w") as archive:
        archive.addfile(member, io.BytesIO(page))
    return content.getvalue()
