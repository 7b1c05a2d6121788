"""JSON items as a table: words, arrays of cells, or objects whose keys are the titles."""

from functools import lru_cache
from itertools import chain, islice

from pipeline.formats.glosses import gloss_cells
from pipeline.formats.json_items import Items
from pipeline.formats.kaikki import is_kaikki, read_kaikki
from pipeline.formats.layout import SAMPLE_ROWS, Named, SourceTable, find_header, lay_out
from pipeline.vocabulary import COLUMN_ROLES, FLAGS, GLOSSES, ROLES, is_tag, key


def read_json(name: str, items: Items, named: Named) -> SourceTable:
    head = list(islice(items, SAMPLE_ROWS))
    sample, items = [item for _, item in head], chain(head, items)
    if any(map(is_kaikki, sample)):
        return read_kaikki(name, items)
    titles = list(dict.fromkeys(title for item in sample if isinstance(item, dict) for title in item))
    if not (titles or named) and _are_meanings(sample):
        pairs = ((line, [*_cells(item), ""]) for line, item in items)
        rows = ((line, [cells[0], "", *gloss_cells(cells[1])]) for line, cells in pairs if cells[0])
        return SourceTable.of(name, ("word", "pos", *GLOSSES), rows, is_list=True)
    if not titles:
        return lay_out(name, ((line, _cells(item)) for line, item in items), named)
    objects = ((line, _cells([item.get(title) for title in titles])) for line, item in head if isinstance(item, dict))
    table = lay_out(name, objects, named, header=(head[0][0], titles))
    # A key may first appear far down, as `"active": false` does where only the exceptions have it.
    columns = {role: len(titles) + place for place, role in enumerate(ROLES)} | table.columns

    @lru_cache(maxsize=1000)
    def place_of(title: str) -> int | None:
        return titles.index(title) if title in titles else columns.get(COLUMN_ROLES.get(key(title), ""))

    def cells_of(item: object) -> list[str]:
        cells = [""] * (len(titles) + len(ROLES))
        for title, value in item.items() if isinstance(item, dict) else [(titles[columns["word"]], item)]:
            if (place := place_of(title)) is not None:
                cells[place] = _cell(value)
        return cells

    return SourceTable(name, columns, ((line, cells_of(item)) for line, item in items), table.header, is_laid_out=True)


def _are_meanings(sample: list[object]) -> bool:
    """As in `{"қалам": "ручка"}`."""
    rows = list(map(_cells, sample))
    if not rows or any(len(row) != 2 for row in rows) or find_header(rows, {}) is not None:
        return False
    meanings = [cell for _, cell in rows if any(map(str.isalpha, cell)) and not (is_tag(cell) or key(cell) in FLAGS)]
    return len(meanings) > len(rows) / 2


def _cells(item: object) -> list[str]:
    return [_cell(value) for value in (item if isinstance(item, list) else [item])]


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(str(part) for part in value if isinstance(part, str | int))
    return "" if value is None or isinstance(value, dict) else str(value)
