"""Tables as an xlsx file whose text stays text."""

import io
from collections.abc import Iterable, Mapping


def workbook(tables: Mapping[str, Iterable[list[object]]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for column in "AB":
            sheet.column_dimensions[column].width = 24
        for row in rows:
            for position, value in enumerate(row):
                if isinstance(value, str):
                    row[position] = cell = WriteOnlyCell(sheet, value)
                    cell.data_type = "s"  # or a name that starts with = would be a formula
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()
