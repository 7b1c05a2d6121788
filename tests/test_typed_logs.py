"""Logs as pupils, chats and spreadsheets write them."""

import io
from pathlib import Path
from random import Random

import openpyxl
import pytest

from dilmar import Game, InputError, LogError, read_games, read_log, write_log
from dilmar.bots import BUILT_IN
from dilmar.logs import placing
from dilmar.matches.match import play_out
from dilmar_cli.locale import LANGUAGES
from dilmar_cli.reports.puzzle_sheet import SCORE_SHEET

START = "start: қалам\n"
TWO = "1. b4=д дала\n2. b2=ғ ғалам\n"


@pytest.fixture
def games(write, lexicon):
    return lambda text, name="typed.dilmar": list(read_games(write(name, text), lexicon))


@pytest.mark.parametrize(
    "moves",
    [
        "• дала\n• ғалам",
        "* 1. дала\n* 2. ғалам",
        "1 - дала - 4\n2 - ғалам - 5",
        "1. дала, ғалам",
        "1. b4=д дала b4 b3 c3 d3 b2=ғ ғалам",
        "1) дала (4) 2) ғалам (5)",
        "дала 4:0\nғалам 4:5",
        "дала +4 = 4\nғалам +5 (4-5)\nЕсеп 4:5",
        "b4 д дала\n------\nb2 ғ ғалам\n4:5",
        "Слово;Очки;Заметка\nдала;4;далаға шықты\nғалам;5;\n;;",
        "№|Сөз|Әріп|Ұяшық\n1|дала|д|b4\n2|ғалам|ғ|b2\n3|||",
    ],
)
def test_moves_however_they_are_laid_out(games, moves):
    [saved] = games(START + moves)
    assert (saved.game.played_words, saved.notes) == (("қалам", "дала", "ғалам"), [])


@pytest.mark.parametrize(
    "log",
    [
        START + "Дана: дала\nБолат: ғалам",
        START + "Дана дала 4\nБолат – ғалам – 5",
        START + "Дана: дала Болат: ғалам",
        "format: dilmar 1\n" + START + "first: Дана\nsecond: Болат\nДана: дала\nболат: ғалам",
        START + "Дана, [1/3/26 9:05 PM]\nдала\n\nБолат, [1/3/26 9:06 PM]\nғалам",
        START + "01.03.2026, 9:05\u202fp.m. - Дана: дала\n[09:06:10] Болат: ғалам!",
        START + "Дана — 01/03/2026 21:05\nдала\nБолат — 01/03/2026 21:06\nғалам",
        "Бастапқы сөз,қалам,,,\n#,Дана,Ұпай,Болат,Ұпай\n1,дала,4,ғалам,5\nБарлығы,4,,5,",
        "Начальное слово – ҚАЛАМ\nДана\tБолат\nдала\tғалам",
        START + "1\tДана\tb4\tд\tдала\t4\n2\tБолат\tb2\tғ\tғалам\t5",
        START + 'Игрок,Ход,Очки\n"Дана","b4=д дала",4\nБолат,ғалам,5',
    ],
)
def test_moves_with_their_players(games, log):
    [saved] = games(log)
    assert (saved.game.scores, saved.written_names, saved.notes) == ((4, 5), ["Дана", "Болат"], [])


def test_a_workbook_has_a_game_on_each_sheet(games):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, word in ((book.active, "дала"), (book.create_sheet(), "ғалам")):
        for row in (
            ["Финал"],
            ["Бастапқы сөз", "қалам"],
            [],
            ["№", "Ойыншы", "Сөз", "Ұпай"],
            [1, "Дана", word, len(word)],
        ):
            sheet.append([None, *row])
    book.save(content)
    assert [saved.game.scores for saved in games(content.getvalue(), "class.xlsx")] == [(4, 0), (5, 0)]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_printed_score_sheet_reads_back(games, code):
    names = {part: list(map(LANGUAGES[code].render, texts)) for part, texts in SCORE_SHEET.items()}
    headers = "".join(f"{name}: {value}\n" for name, value in zip(names["headers"], ("қалам", "А", "Б"), strict=True))
    table = "\t".join(names["columns"]) + "\n1\tb4\tд\tдала\t4\n2\t\t\tғалам\t5\n3\t\t\t\t\n"
    [saved] = games(f"{headers}{table}{names['score'][0]}: 4:5")
    assert (saved.game.scores, saved.written_names) == ((4, 5), ["А", "Б"])
    with pytest.raises(LogError):
        games(f"{headers}{table}{names['score'][0]}: 4:6")


@pytest.mark.parametrize("title", ["2-тур", "Финал", "Ойын 2", "2. ойын", "7 «Б» сыныбы", "Мектеп: Абай", "01.03.2026"])
def test_a_title_belongs_to_the_game_below_it(games, title):
    first, second = games(f"{title}\n{START}дала\nғалам\n\n{title}\n{START}бала\n")
    assert (first.game.scores, second.game.scores, second.line) == ((4, 5), (4, 0), 6)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("line", ["resigned: second", "Болат берілді", "Сдался: болат", "берілді: екінші"])
def test_a_resignation_belongs_to_the_game_above_it(games, line, gap):
    first, second = games(f"first: Дана\nsecond: Болат\n{START}{TWO}{line}\n{gap}first: Дана\n{START}бала")
    assert (first.outcome.winner, second.outcome, second.game.scores) == (0, None, (4, 0))


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (TWO + "Счёт: 4:6", "wrong_points"),
        ("дала 4 (4:1)", "wrong_points"),
        ("Дана: дала\nБолат: пас\n" + "пас\n" * 5 + "Жеңімпаз: Болат", "wrong_result"),
        ("дала\n" + "пас\n" * 6 + "result: 0-1", "wrong_result"),
        ("дала\nмен келдім 5 минут", "word_not_playable"),
        ("Дана: дала\nБолат: пас\nДана берілді\nЖеңімпаз: Дана", "wrong_result"),
        ("Дана: дала\nБолат: пас\n" + "пас\n" * 5 + "Дана берілді", "wrong_result"),
        ("дала\n" + "пас\n" * 6 + "Жеңімпаз: тең", "wrong_result"),
        ("ойыншы,сөз,ұпай\nДана,дала,4\nБолат,,4", "wrong_points"),
        ("дала\n?!?", "malformed"),
    ],
)
def test_what_a_log_claims_is_checked(games, lines, code):
    with pytest.raises(LogError) as raised:
        games(START + lines)
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("log", "note"),
    [
        (START + "Мектеп: Абай\nдала", "line 2: “Мектеп: Абай” is read as a header"),
        (START + "Тақырып: дала\nғалам", "line 2: “Тақырып: дала” is read as a move"),
        (START + TWO + "Бала\n" + START, "line 4: “Бала” is read as a title"),
        (START + TWO + "\nЕсеп: 4:5\n" + START, "line 5: “Есеп: 4:5” is taken to be of the game above"),
        (START + TWO + "resigned: Әлдекім", "neither player"),
        (START + "1. Дана: дала\n2. Балат: пас\n3. пас\n4. Болат: пас", "line 5: “Болат” is not one of the players"),
        (START + "1. Дана: дала\n2. Болат: пас\nЖеңімпаз: Дина", "line 4: “Дина” is not one of the players"),
    ],
)
def test_a_line_that_could_be_either_is_pointed_out(dilmar, write, log, note):
    assert note in dilmar("replay", "--check", write("typed.dilmar", log)).stderr


def test_headers_that_the_program_wrote_are_never_moves_or_claims(game):
    headers = {"first": "Дана", "дана": "бала", "score": "9:9", "winner": "Дана,", "event": "b2=б бала"}
    game.play("b4=д дала")
    write_log("game.dilmar", game, headers)
    [record] = read_log("game.dilmar")
    assert (headers.items() <= record.headers.items(), record.replay(game.lexicon).scores) == (True, (4, 0))


@pytest.mark.parametrize("bot", ["random", "easy", "greedy"])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_of_words_alone_replays(write, bundled, bot, seed):
    game = Game(bundled, "қалам")
    play_out(game, [BUILT_IN[bot]()] * 2, Random(seed), [0, 0])
    words = "\n".join(f'"{move.word}"' if move else "pass" for move in game.moves)
    [saved] = read_games(write("words.dilmar", START + words), bundled)
    assert (saved.game.scores, saved.game.end, saved.fits_other_ways) == (game.scores, game.end, True)


def test_an_early_word_is_placed_to_suit_a_later_one(games, lexicon):
    [saved] = games(START + "бала\nb2=ғ ғалам\nd2=қ қалақ\nd4=д дала")
    assert (saved.game.moves[0].cell, saved.fits_other_ways) == ("b4", False)
    assert next(read_log("typed.dilmar")).replay(lexicon, 1).moves[0].cell == "b4"


def test_the_first_word_that_cannot_fit_is_named(games, monkeypatch):
    with pytest.raises(LogError, match=r"line 4: Move 3: “тарс” cannot be traced.*No other placing") as raised:
        games(START + "бала\nдала\nтарс\nғалам")
    assert raised.value.game.scores == (4, 4)
    monkeypatch.setattr(placing, "MAX_POSITIONS", 2)
    with pytest.raises(InputError, match="No place for this word was found"):
        games(START + "бала\nдала\nғалам\nқалақ")


def test_replay_writes_the_clean_form(dilmar, write, lexicon):
    log = write("typed.txt", f"Финал\n{START}Дана: дала\nБолат: ғалам\nЕсеп: 4:5\n\n{START}бала # жақсы")
    dilmar("replay", log, "--out", "clean.dilmar")
    clean = Path("clean.dilmar").read_text("utf-8")
    assert "# Финал\nformat: dilmar 1\nstart: қалам\nfirst: Дана" in clean
    assert "1. b2=д дала b2-b3-c3-d3 4\n" in clean
    assert [saved.game.scores for saved in read_games("clean.dilmar", lexicon)] == [(4, 5), (4, 0)]
    assert "exists" in dilmar("replay", log, "--out", "clean.dilmar", status=2).stderr
    dilmar("replay", write("bad.txt", START + "тарс"), "--out", "clean.dilmar", "--force", status=1)
    assert Path("clean.dilmar").read_text("utf-8") == clean


@pytest.mark.parametrize(
    "lines",
    [
        "1. Дана: дала\n2. Сала: -",
        "№,Дана,Сала\n1,дала,—",
        "ойыншы,сөз,ұпай\nДана,дала,4\nСала,,0",
        "1. Дана: дала\n2. Сала: пас\nЕсеп: Сала 0, Дана 4",
    ],
)
def test_a_dash_is_a_pass_and_a_score_follows_its_names(dilmar, write, lines):
    log = write("typed.dilmar", START + lines)
    [game] = dilmar("replay", log, "--json").json["games"]
    assert ([move["word"] for move in game["moves"]], game["players"]) == (["дала", None], ["Дана", "Сала"])
