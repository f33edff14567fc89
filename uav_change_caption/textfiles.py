"""Reads the files that people type, however their editor or spreadsheet saved them."""

import csv
import io
import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

from charset_normalizer import from_bytes
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from uav_change_caption.errors import InputError

FilePath = str | os.PathLike[str]

MAX_TEXT_BYTES = 256 * 2**20
MAX_YAML_BYTES = 2**20
MAX_YAML_VALUES = 100_000
MAX_NESTING = 100
MAX_LINE_CHARACTERS = 100_000
MAX_TABLE_LINES = 1_000_000

_LINE = re.compile(rf".{{0,{MAX_LINE_CHARACTERS}}}\n|.{{1,{MAX_LINE_CHARACTERS + 1}}}")
_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_SNIFFED_BYTES = 2**20
_WIDE_ENCODINGS = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"]
_NARROW_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # UTF-16 of other scripts has few zero bytes
_YAML_TAG = "tag:yaml.org,2002:"


def open_binary(path: FilePath) -> BinaryIO:
    """Open a file to read, or raise InputError with the reason why not."""
    try:
        return Path(path).open("rb")
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file") from error
    except IsADirectoryError as error:
        raise InputError(f"{path}: is a folder, not a file") from error
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def read_text(path: FilePath, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Return a file's text, from UTF-8, UTF-16, UTF-32 or Windows-1252, with lines ended by \\n."""
    too_large = InputError(f"{path}: larger than the limit of {max_bytes / 2**20:g} MB")
    with open_binary(path) as file:
        size = os.fstat(file.fileno()).st_size
        if size > max_bytes:
            raise too_large
        data = file.read() if size else file.read(max_bytes + 1)  # a pipe has no size
    if len(data) > max_bytes:
        raise too_large
    encoding = _encoding_of(data)
    text = io.TextIOWrapper(io.BytesIO(data), encoding).read() if encoding else None
    if text is None or "\0" in text:
        raise InputError(f"{path}: not a text file; save it as plain text or CSV, in UTF-8")
    return text.rstrip("\x1a")  # the end-of-file mark of some Windows tools


def stream_lines(path: FilePath) -> Iterator[str]:
    """Yield the lines of a machine's text file of any length. Undecodable bytes are replaced."""
    with open_binary(path) as file:
        start = file.read(_SNIFFED_BYTES)
        while len(start) > _SNIFFED_BYTES / 2 and not start[-1:].isascii():  # a cut character
            start = start[:-4]
        file.seek(0)
        text = io.TextIOWrapper(file, _encoding_of(start) or "utf-8-sig", errors="replace")
        yield from _check_lengths(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), path)


def _encoding_of(data: bytes) -> str | None:
    """Of the readings that decode, take the shortest: a misreading is longer in UTF-8.

    The library's own ranking is made for prose, and takes "a: Flüge" for UTF-16.
    """
    start = data[:200]
    allowed = _WIDE_ENCODINGS if 4 * start.count(0) > len(start) else _NARROW_ENCODINGS
    readings = from_bytes(
        data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False
    )
    best = min(readings, key=lambda reading: len(str(reading).encode()), default=None)
    if best is None:
        return None
    return "utf-8-sig" if best.encoding == "utf_8" else best.encoding


def _lines_of(text: str, path: FilePath) -> Iterator[str]:
    return _check_lengths((line[0] for line in _LINE.finditer(text)), path)


def _check_lengths(lines: Iterable[str], path: FilePath) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if len(line.rstrip("\n")) > MAX_LINE_CHARACTERS:
            raise InputError(
                f"{path}, line {number}: longer than the limit of "
                f"{MAX_LINE_CHARACTERS:,} characters"
            )
        yield line


def read_json(path: FilePath) -> Any:
    """Return a JSON file's value."""
    too_deep = InputError(f"{path}: nested deeper than the limit of {MAX_NESTING} levels")
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise InputError(f"{path}: not valid JSON: {error}") from error
    level = [data]
    for _ in range(MAX_NESTING + 1):
        lists = [item for item in level if isinstance(item, list)]
        values = [item.values() for item in level if isinstance(item, dict)]
        level = list(chain(*lists, *values))
    if level:
        raise too_deep
    return data


def read_yaml(path: FilePath) -> dict[str, Any]:
    """Return a YAML file's mapping; an empty file gives an empty one."""
    data = parse_yaml(_yaml_text(path), path)
    if data is None:
        return {}
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected lines of the form 'name: value'")
    return {str(key): value for key, value in data.items()}


def parse_yaml(text: str, origin: object) -> Any:
    """A value such as 1.10, 010 or a date stays text, for the field that takes it to interpret."""
    yaml = YAML(typ="safe", pure=True)
    try:
        if (root := yaml.compose(text)) is None:
            return None
        for count, node in enumerate(_nodes(root)):  # an alias counts for all that it stands for
            if count > MAX_YAML_VALUES:
                raise InputError(f"{origin}: more than the limit of {MAX_YAML_VALUES:,} values")
            if isinstance(node, ScalarNode) and _would_lose_its_spelling(node):
                node.tag = f"{_YAML_TAG}str"
            if isinstance(node, MappingNode):
                _refuse_repeated_keys(node)
        return yaml.constructor.construct_document(root)
    except RecursionError as error:
        raise InputError(
            f"{origin}: nested deeper than the limit of {MAX_NESTING} levels"
        ) from error
    except MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = "it has a tab; use spaces" if "'\\t'" in str(error.problem) else error.problem
        raise InputError(f"{origin}{line}: not valid YAML: {problem}") from error
    except (YAMLError, ValueError, LookupError, TypeError, AssertionError) as error:
        raise InputError(f"{origin}: not valid YAML: {str(error).splitlines()[0]}") from error


def yaml_line(path: FilePath, keys: Iterable[object]) -> int | None:
    """Return the line of a nested key, or None if `path` is no YAML file that has it."""
    if not (str(path).lower().endswith((".yaml", ".yml")) and os.path.isfile(path)):  # noqa: PTH113
        return None
    try:
        node, line = YAML(typ="safe", pure=True).compose(_yaml_text(path)), None
    except (InputError, YAMLError):
        return None
    for wanted in keys:
        entries = node.value if isinstance(node, MappingNode) else []
        key, node = next(
            (entry for entry in entries if entry[0].value == str(wanted)), (None, None)
        )
        if key is None:
            return None
        line = key.start_mark.line + 1
    return line


def _yaml_text(path: FilePath) -> str:
    """What is pasted from a web page has no-break spaces where YAML needs plain ones."""
    text = read_text(path, MAX_YAML_BYTES)
    return re.sub(r"(?m)(^|(?<=[:-]))[ \xa0]+", lambda gap: " " * len(gap[0]), text)


def _nodes(node: Node, depth: int = 0) -> Iterator[Node]:
    if depth > MAX_NESTING:
        raise RecursionError
    yield node
    if isinstance(node, MappingNode | SequenceNode):
        for child in chain(*node.value) if isinstance(node, MappingNode) else node.value:
            yield from _nodes(child, depth + 1)


def _refuse_repeated_keys(mapping: MappingNode) -> None:
    """The library's own check passes over a mapping that merges another."""
    seen = set()
    for key in (key for key, _ in mapping.value if isinstance(key, ScalarNode)):
        if key.value in seen:
            raise DuplicateKeyError(None, None, f"'{key.value}' is given twice", key.start_mark)
        seen.add(key.value)


def _would_lose_its_spelling(node: ScalarNode) -> bool:
    kind = str(node.tag).removeprefix(_YAML_TAG)
    if kind in ("int", "float"):
        return not re.fullmatch(r"-?(0|[1-9]\d*)(\.(0|\d*[1-9]))?", node.value)
    return kind == "timestamp"


@dataclass(frozen=True, slots=True)
class Row:
    """A table's row: its line in the file, and its cells by column. An absent cell is empty."""

    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells[column]


def read_table(path: FilePath, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """Return the rows under the header that names the `required` columns, in any case or order.

    The separator is a comma, semicolon, tab or bar. Titles above the header, empty rows,
    repeated headers and other columns are passed over. A required cell is never empty.
    """
    text = read_text(path)
    if text.count("\n") > MAX_TABLE_LINES:
        raise InputError(f"{path}: more than the limit of {MAX_TABLE_LINES:,} lines")
    header_line, separator, header = _find_header(text, required, path)
    columns = [*required, *optional]
    for column in columns:
        if header.count(_column_name(column)) > 1:
            raise InputError(f"{path}, line {header_line}: column '{column}' is given twice")

    rows: list[Row] = []
    for line, cells in _records(text, separator, header_line, path):
        if not any(cells) or [_column_name(cell) for cell in cells[: len(header)]] == header:
            continue
        if any(cells[len(header) :]):
            raise InputError(
                f"{path}, line {line}: more cells than the header has; "
                f"put a value that holds {separator!r} in double quotes"
            )
        named = dict(zip(header, cells, strict=False))
        row = Row(line, {column: named.get(_column_name(column), "") for column in columns})
        for column in required:
            if not row[column]:
                raise InputError(f"{path}, line {line}: '{column}' is empty")
        rows.append(row)
    return rows


def _find_header(text: str, required: Sequence[str], path: FilePath) -> tuple[int, str, list[str]]:
    """Return the header's line number, its separator and its column names."""
    wanted = {_column_name(column) for column in required}
    lines = islice(_lines_of(text, path), _LINES_ABOVE_HEADER + 1)
    for number, line in enumerate(lines, 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            names = [_column_name(cell) for cell in cells]
            if wanted <= set(names):
                while not names[-1]:  # a spreadsheet's unused columns
                    names.pop()
                return number, separator, names
    fault = "has no header" if text.strip() else "is empty"
    raise InputError(f"{path}: {fault}; its first row must name the columns {','.join(required)}")


def _records(
    text: str, separator: str, header_line: int, path: FilePath
) -> Iterator[tuple[int, list[str]]]:
    """Yield the first line's number and the trimmed cells of each record under the header."""
    lines = islice(_lines_of(text, path), header_line, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: a double quote is out of place ({error})"
        ) from error


def _column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().lstrip("\ufeff#").strip().casefold())
