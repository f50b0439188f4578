"""Reads a table as a person or a spreadsheet saved it."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any

from mlgrade.errors import Problem
from mlgrade.values.printable import printable

MAX_BYTES = 50_000_000
MAX_ROWS = 200_000
HEADER_WITHIN = 30  # rows

Lines = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Table:
    path: str
    header: list[str]
    lines: Lines  # each row's line number, and one cell for each heading

    def column(self, *names: str) -> int | None:
        """Return the position of the first of these headings that it has, however spelled."""
        headings = [simplified(heading) for heading in self.header]
        for name in map(simplified, names):
            if headings.count(name) > 1:
                raise Problem(f"{self.path} has two columns named {name}. Remove one.")
            if name in headings:
                return headings.index(name)
        return None

    def require(self, *names: str) -> int:
        position = self.column(*names)
        if position is None:
            raise Problem(
                f"{self.path} needs a column named {names[0]}. It has: {', '.join(self.header)}."
            )
        return position

    def rows(self, **columns: int | None) -> Iterator[tuple[str, dict[str, str]]]:
        """Yield each row's place, for messages, and the cells of these columns."""
        for number, cells in self.lines:
            named = {name: "" if at is None else cells[at] for name, at in columns.items()}
            yield f"{self.path}:{number}", {name: _plain_cell(cell) for name, cell in named.items()}


def simplified(text: str) -> str:
    """Keep only what tells two headings or names apart."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def read_table(path: Path, headings: Collection[str]) -> Table:
    """Read CSV or xlsx. The header is the early row that has most of the expected `headings`."""
    if path.stat().st_size > MAX_BYTES:
        raise Problem(f"{path} is larger than {MAX_BYTES:,} bytes, the limit for a table.")
    content, known = path.read_bytes(), set(map(simplified, headings))

    def fit(line: tuple[int, list[str]]) -> tuple[int, int]:
        return len(known.intersection(map(simplified, line[1]))), sum(map(bool, line[1]))

    def best_fit(lines: Iterable[tuple[int, list[str]]]) -> tuple[int, int]:
        return max(map(fit, islice(lines, HEADER_WITHIN)), default=(0, 0))

    if content.startswith(b"PK"):
        lines = max(_worksheets(path, content), key=best_fit)
    else:
        try:
            text = content.decode(json.detect_encoding(content))
            separator = max(",;\t|", key=lambda mark: best_fit(_lines(text, mark)))
            lines = list(islice(_lines(text, separator), MAX_ROWS + 1))
            if text.count('"') % 2 and any("\n" in cell for _, cells in lines for cell in cells):
                raise csv.Error("a double quote is never closed")
        except UnicodeError:
            raise Problem(f'{path} is not UTF-8 text. Save it as "CSV UTF-8" or xlsx.') from None
        except csv.Error as error:
            raise Problem(f"{path} cannot be read as a table: {error}.") from None
    if len(lines) > MAX_ROWS:
        raise Problem(f"{path} has more than {MAX_ROWS:,} rows, the limit.")
    if not lines:
        return Table(str(path), [], [])
    top = max(lines[:HEADER_WITHIN], key=lambda line: fit(line)[0])
    header, body = top[1], []
    for number, cells in lines[lines.index(top) + 1 :]:
        if any(cells[len(header) :]):
            raise Problem(
                f"{path}:{number}: this row has more cells than the header. Put a value that "
                "holds a comma in double quotes."
            )
        if cells != header:
            body.append((number, (cells + [""] * len(header))[: len(header)]))
    return Table(str(path), header, body)


def read_points(text: str, place: str) -> float:
    """Read points, with a decimal point or a decimal comma."""
    if not re.fullmatch(r"\+?(\d+[.,]?\d*|[.,]\d+)", text) or re.fullmatch(r"[1-9]\d*,\d{3}", text):
        raise Problem(f"{place}: {text!r} is not a number of points. Write it like 7 or 7.5.")
    return float(text.replace(",", "."))


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if any(cells := [cell.strip() for cell in cells]) and not cells[0].startswith(
            ("# ", "```")
        ):
            yield reader.line_num, cells


def _worksheets(path: Path, content: bytes) -> list[Lines]:
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        return [
            [
                (number, cells)
                for number, row in enumerate(islice(sheet.iter_rows(), MAX_ROWS + 1), 1)
                if any(cells := [_shown(cell) for cell in row])
            ]
            for sheet in book.worksheets
        ]
    except Exception:  # openpyxl has no one error for this
        raise Problem(f"{path} cannot be read as a workbook. Save it as xlsx or CSV.") from None


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(re.sub(r".*[^0].*", "", cell.number_format)))
    if isinstance(value, datetime) and value.time() == time() and "h" not in cell.number_format:
        return value.date().isoformat()
    return "" if value is None else str(value).strip()


def _plain_cell(cell: str) -> str:
    """Undo what spreadsheets, and people who guard against them, do to an id."""
    cell = re.sub(r"^(\d+)\.0$", r"\1", cell)
    cell = re.sub(r"""^="(.*)"$|^'(?=[\d=+@-])""", r"\1", cell)
    return printable(" ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").split()))
