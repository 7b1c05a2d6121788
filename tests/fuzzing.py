"""The project's own parsers as fuzz targets: each takes bytes, and may raise only DilmarError.

test_fuzz.py runs them briefly under Hypothesis. `make fuzz` runs this file, which gives each some time under atheris.
"""

import copy
import struct
import subprocess
import sys
import tempfile
from contextlib import nullcontext, suppress
from functools import cache
from pathlib import Path

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports(include=["dilmar", "pipeline"]) if __name__ == "__main__" else nullcontext():
    from dilmar import DilmarError, Game, Lexicon, read_log, solve
    from dilmar.bots import parse_bot
    from dilmar.bots.program import read_request
    from dilmar.engine import index
    from dilmar.lexicon import read_personal
    from dilmar.logs.writing import format_log
    from dilmar.session import moves_meant
    from pipeline.formats.tables import read_tables
    from pipeline.sources import ReadOptions, Source

DATA = Path(__file__).parent / "data" / "format-1"


@cache
def lexicon():
    return Lexicon(DATA / "lexicon.sqlite")


@cache
def scratch():
    return tempfile.TemporaryDirectory()


def as_file(data):
    path = Path(scratch().name, "input")
    path.write_bytes(data)
    return path


def as_text(data):
    return data.decode(errors="surrogateescape")


def move(data):
    game = Game(lexicon(), "қалам")
    if made := game.check(as_text(data)):
        assert made[:3] in [legal[:3] for legal in game.legal_moves()]


def board(data):
    game = Game.from_board(lexicon(), as_text(data))
    solve(game, nodes=20)
    for found in game.legal_moves():
        assert game.check(found) == found


def bot(data):
    spec = parse_bot(as_text(data))
    assert parse_bot(str(spec)).name == spec.name


def log(data):
    """What reads must write, and read back the same."""
    for record in list(read_log(as_file(data))):
        game = record.replay(lexicon())
        [again] = read_log(as_file(format_log(game, record.headers, record.comments).encode()))
        assert again.replay(lexicon()).moves == game.moves


def loose(data):
    game = Game(lexicon(), "қалам")
    assert all(found is None or game.check(found) for found in moves_meant(game, as_text(data)).moves)


def request(data):
    game, _ = read_request(lexicon(), as_text(data))
    game.legal_moves()


def personal(data):
    read_personal(as_file(data))


def table(data):
    for found in read_tables(Source(as_file(data), "input"), ReadOptions(), 1000, lambda *_: None):
        assert all(isinstance(cell, str) for _, cells in found.records for cell in cells)


def graph(data):
    """Each six bytes overwrite a number in a sound graph."""
    if not index.COMPILED:
        return
    stored = bytearray(b"".join(index.Graph(lexicon(), []).dump()))
    for place, value in struct.iter_unpack("<HI", data[: len(data) // 6 * 6]):
        struct.pack_into("I", stored, place * 4 % len(stored), value >> 1 if value & 1 else value % 256)
    game = Game(copy.copy(lexicon()), "қалам")
    with suppress(ValueError):
        game.lexicon.index = index.Graph(lexicon(), [], bytes(stored))
        assert all(found.word in lexicon() for found in game.legal_moves())
        solve(game, nodes=50)


SEEDS = {
    move: ["b2=б бала b2-b3-c3-d3", "B2 = Б БАЛА", "өткізу"],
    board: ["...../.б.../қалам/...../....."],
    bot: ["master:nodes=500", "a/b.py:Bot:depth=2,x=y"],
    log: [
        (DATA / "save.dilmar").read_text("utf-8"),
        "Сабақ\nstart: қалам\nfirst: А\n1) А: b2=б бала (4) # c\nпас\n",
        "Бастапқы сөз қалам\n[25.12.2026, 10:01] Ай: бала 4:0!\n- Ән: ғалам\nЕсеп: 4:5\nАй берілді\n",
        "start;қалам\n№;ойыншы;сөз;ұпай\n1;Ай;бала;4\n",
    ],
    loose: ["g'alam", "b2=5 5алам", "qala"],
    request: ['{"board": "...../...../қалам/...../.....", "used": ["бала"], "scores": [0, 4], "passes": 1, "seed": 7}'],
    personal: [(DATA / "personal.tsv").read_text("utf-8")],
    table: [
        'Тізім\nсөз;сөз табы;белсенді\n"бала";зат есім;иә\n',
        "бала 12\nқала 3\n",
        '{"words": [{"word": "бала", "pos": ["noun"]}, "қала"]}',
        '{"word": "бала", "pos": "noun", "senses": [{"glosses": ["a"], "tags": ["rare"]}]}\n{"lang_code": "kk"}',
        "2\nбала/AB po:noun\nқала\n",
        'LEXICON Nouns\nбала:бала N1 ; ! "child"\n',
        "# text = Бала\n1\tБала\tбала\tNOUN\tn\tCase=Nom\t0\troot\t_\t_\n",
        '<dictionary><section><e><p><l>көл<s n="n"/></l><r>lake<s n="n"/></r></p></e></section></dictionary>',
        "қой|қойлар\t<i>noun</i><br><ol><li>sheep &amp; ram</li></ol>\n",
        "су==вода\nкөл==озеро\n",
    ],
    graph: ["abcdef"],
}
TARGETS = {target.__name__: target for target in SEEDS}


def survives(target, data):
    with suppress(DilmarError):
        target(data)


def main(seconds, name=None):
    if name is None:
        for name in TARGETS:
            subprocess.run([sys.executable, __file__, seconds, name], check=True)
        return
    corpus = Path("build", "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for place, seed in enumerate(SEEDS[TARGETS[name]]):
        (corpus / str(place)).write_bytes(seed.encode())
    options = [f"-max_total_time={seconds}", "-timeout=10", "-verbosity=0", "-print_final_stats=1"]
    options += [f"-artifact_prefix={corpus}-", str(corpus)]
    atheris.Setup([sys.argv[0], *options], lambda data: survives(TARGETS[name], data))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
