"""Vectors and tables laid out as R's console shows them, and as HTML for notebooks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Any

import numpy as np
import pandas as pd

from .labels import is_automatic, label_text, row_names
from .numbers import format_cells

WIDTH = 80
MAX_PRINT = 99_999  # R's max.print
_MAX_HTML_ROWS = 60
_MAX_HTML_ENTRIES = 1000


@dataclass(frozen=True)
class Shown:
    """A vector or table in a report, with the options of R's print()."""

    value: Any
    digits: int = 7
    quote: bool = False
    left: bool = False  # text cells are flush left
    as_frame: bool = False  # a default index shows as 1, 2, ... and not as [1,], [2,], ...

    def text(self, most_entries: int = MAX_PRINT) -> str:
        if np.ndim(self.value) == 2:
            return self._table_text()
        if np.ndim(self.value) > 2:
            return self._layers_text()
        index = getattr(self.value, "index", None)
        shown = pd.Series(self.value).iloc[:most_entries]
        cells = format_cells(shown, self.digits, self.quote)
        if not cells:
            return "numeric(0)"
        if isinstance(index, pd.Index) and not is_automatic(index):
            lines = list(_named_lines(row_names(shown.index, len(cells)), cells))
        else:
            lines = list(_counted_lines(cells, self.quote or self.left))
        if isinstance(shown.dtype, pd.CategoricalDtype):
            lines.append("Levels: " + " ".join(map(label_text, shown.cat.categories)))
        return "\n".join(lines) + _omitted(np.size(self.value) - len(cells), "entries")

    def html(self) -> str:
        if np.ndim(self.value) != 2:
            return _preformatted(self.text(_MAX_HTML_ENTRIES))
        rows, heads, columns = self._cells(_MAX_HTML_ROWS)
        head = "".join(f"<th>{escape(text)}</th>" for text in ["", *heads])
        body = "".join(
            f"<tr><th>{escape(row)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"
            for row, *cells in zip(rows, *columns)
        )
        rest = _preformatted(_omitted(len(self.value) - len(rows), "rows"))
        return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{rest}"

    def _layers_text(self) -> str:
        """An array of more dimensions, as a table for each place in the further ones."""
        array = np.asarray(self.value)
        layers = []
        for backwards in np.ndindex(array.shape[:1:-1]):  # in R the first of those changes fastest
            place = backwards[::-1]
            table = replace(self, value=array[(..., *place)])
            layers.append(f", , {', '.join(str(each + 1) for each in place)}\n\n{table.text()}\n")
        return "\n".join(layers)

    def _cells(self, most_rows: int) -> tuple[list[str], list[str], list[list[str]]]:
        frame = pd.DataFrame(self.value).iloc[:most_rows]
        rows = row_names(frame.index, len(frame))
        if is_automatic(frame.index) and not self.as_frame:
            rows = [f"[{row},]".rjust(len(rows[-1]) + 3) for row in rows]
        heads = [label_text(label) for label in frame.columns]
        if is_automatic(frame.columns):
            heads = [f"[,{column + 1}]" for column in range(len(heads))]
        return rows, heads, [format_cells(column, self.digits, self.quote) for _, column in frame.items()]

    def _table_text(self) -> str:
        rows, heads, columns = self._cells(MAX_PRINT // max(1, np.shape(self.value)[1]))
        pad = str.ljust if self.quote or self.left else str.rjust
        margin = _padded(["", *rows], str.ljust)
        blocks = [margin]
        for head, cells in zip(heads, columns):
            column = _padded([head, *cells], pad)
            if blocks[-1] is not margin and len(blocks[-1][0]) + 1 + len(column[0]) >= WIDTH:
                blocks.append(margin)
            blocks[-1] = [f"{line} {cell}" for line, cell in zip(blocks[-1], column)]
        text = "\n".join(line for block in blocks for line in block)
        return text + _omitted(len(self.value) - len(rows), "rows")


def _padded(texts: Sequence[str], pad: Any) -> list[str]:
    width = max(map(len, texts))
    return [pad(text, width) for text in texts]


def _counted_lines(cells: list[str], left: bool) -> Iterator[str]:
    cells = _padded(cells, str.ljust if left else str.rjust)
    margin = len(str(len(cells))) + 2
    per_line = max(1, (WIDTH - margin) // (len(cells[0]) + 1))
    for start in range(0, len(cells), per_line):
        yield " ".join([f"[{start + 1}]".rjust(margin), *cells[start : start + per_line]])


def _named_lines(names: list[str], cells: list[str]) -> Iterator[str]:
    width = max(map(len, names + cells))
    per_line = max(1, WIDTH // (width + 1))
    for start in range(0, len(cells), per_line):
        for texts in (names, cells):
            yield "".join(text.rjust(width) + " " for text in texts[start : start + per_line])


def _omitted(count: int, what: str) -> str:
    return f"\n [ omitted {count} {what} ]" if count else ""


def _preformatted(text: str) -> str:
    return f"<pre>{escape(text)}</pre>" if text.strip() else ""


# A report is what print() shows, part by part: lines of text, and vectors or tables.
Report = Iterable[Any]


def _shown(part: Any) -> Shown:
    return part if isinstance(part, Shown) else Shown(part)


def report_text(report: Report) -> str:
    return "\n".join(part if isinstance(part, str) else _shown(part).text() for part in report)


def report_html(report: Report) -> str:
    parts = (_preformatted(part) if isinstance(part, str) else _shown(part).html() for part in report)
    return f"<div>{''.join(parts)}</div>"


class Printable:
    """Shows its report at a prompt, under print() and in a notebook."""

    def _report(self) -> Report:
        raise NotImplementedError

    def __repr__(self) -> str:
        return report_text(self._report())

    def _repr_html_(self) -> str:
        return report_html(self._report())


class Printout(Printable):
    """A report. Where it is the summary of a result, it has that result's fields too, as in R."""

    def __init__(self, report: Report, source: Any = None) -> None:
        self._parts = list(report)
        self._source = source

    def __getattr__(self, name: str) -> Any:
        return getattr(None if name.startswith("_") else self._source, name)

    def __getitem__(self, name: str) -> Any:
        return self._source[name]

    def _report(self) -> Report:
        return self._parts
