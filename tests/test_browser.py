"""Whole games on the server's page, in headless Chromium at a phone's size."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dilmar import read_log

HOSTILE = "<img src=x onerror=ran=1>"
expect.set_options(timeout=30_000)


@pytest.fixture
def phone(browser, server):
    """Opens a page in a browser of its own. It must fit, raise nothing, and fetch nothing from elsewhere."""
    pages, faults = [], []

    def open_page(url):
        context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, locale="en")
        pages.append(page := context.new_page())
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(url)
        return page

    yield open_page
    for page in pages:
        assert page.locator("html").bounding_box()["width"] <= 360
        page.context.close()
    assert faults == []


@pytest.fixture
def saved(bundled):
    return lambda: next(read_log(min(Path("class").glob("*.dilmar")))).replay(bundled)


def cell(page, name):
    return page.locator(f"#cells [value={name}]")


def by_taps(page, move):
    cell(page, move.cell).tap()
    page.tap(f"#alphabet [value={move.letter}]")
    for step in move.path:
        cell(page, step).tap()
    expect(page.locator("#points")).to_have_text(f"+{move.points}")
    page.tap("#play")


def by_dragging(page, move):
    cell(page, move.cell).click()
    page.click(f"#alphabet [value={move.letter}]")
    cell(page, move.path[0]).hover()
    page.mouse.down()
    for step in move.path[1:]:
        cell(page, step).hover()
    page.mouse.up()
    page.click("#play")


def by_typing(page, move):
    page.fill("#word", str(move))
    expect(page.locator("#points")).to_have_text(f"+{move.points}")
    page.keyboard.press("Enter")


def take_turn(page, game, make=by_taps):
    expect(page.locator("#history li")).to_have_count(len(game.moves) + 1)
    if moves := game.legal_moves():
        make(page, moves[0])
    else:
        page.tap("#pass")
    expect(page.locator("#history li")).not_to_have_count(len(game.moves) + 1)


def invite(phone, server, name):
    host = phone(server.url)
    host.fill("#name", name)
    host.tap("#friend button")
    expect(host.locator("#invite img")).to_be_visible()
    expect(host.locator("#invite button")).to_have_text("Copy")
    return host, host.input_value("#invite input")


def test_a_whole_game_against_a_bot_and_its_analysis(phone, server, saved):
    page = phone(server.url)
    page.tap("#bot button")
    page.tap("#hint")
    expect(page.locator(".hinted")).to_have_count(1)
    page.fill("#word", "жоқсөз")
    page.keyboard.press("Enter")
    expect(page.locator("#news.fault")).to_be_visible()
    page.tap("#clear")
    for make in (by_dragging, by_typing, *[by_taps] * 20):
        if (game := saved()).end:
            break
        take_turn(page, game, make)
        expect(page.locator("#pass:enabled, #result:visible").first).to_be_attached()
    assert page.locator(".score").all_inner_texts() == list(map(str, saved().scores))
    page.tap("#analysis")
    expect(page.locator("tr[data-go]")).to_have_count(len(saved().moves))


def test_two_browsers_a_watcher_and_a_killed_server(phone, server, saved):
    host, link = invite(phone, server, HOSTILE)
    guest = phone(link)
    guest.fill("#joining input", "Дана")
    guest.tap("#joining button")
    expect(host.locator(".player .name")).to_have_text([HOSTILE, "Дана"])
    watcher = phone(link)
    expect(watcher.locator("#news")).to_contain_text("You are watching")
    while not (game := saved()).end:
        if len(game.moves) == 3:
            server.kill()
            server.start()
            guest.reload()
        take_turn((host, guest)[game.turn], game)
    for page in (host, guest, watcher):
        expect(page.locator("#result")).to_be_visible()
        assert page.locator("img:visible").count() == 0
    host.tap("#again")
    expect(guest.locator("#again")).to_have_text("A rematch is waiting")
    guest.tap("#again")
    expect(guest.locator("#news")).to_contain_text("Your move")
    watcher.goto(f"{server.url}/standings")
    expect(watcher.locator("#tables")).to_contain_text(HOSTILE)


def test_a_browser_against_the_terminal(phone, server, saved, command):
    host, link = invite(phone, server, "Айгүл")
    joining = [*command, "play", "--join", link, "--names", "Дана"]
    with subprocess.Popen(joining, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as terminal:
        try:
            while not (game := saved()).end:
                if game.turn:
                    print(next(iter(game.legal_moves()), "pass"), file=terminal.stdin, flush=True)
                    expect(host.locator("#history li")).to_have_count(len(game.moves) + 2)
                else:
                    take_turn(host, game)
            shown = terminal.communicate("", 60)[0]
        finally:
            terminal.kill()
    assert f"Айгүл {game.scores[0]} : {game.scores[1]} Дана" in shown


def test_by_keyboard_alone_and_in_kazakh(phone, server):
    game, seat = server.new_game(bot="human")
    page = phone(server.ask(game)["invite"])
    expect(page.locator("#joining input")).to_be_focused()
    page.keyboard.press("Enter")
    server.ask(f"{game}/moves", {"move": "pass"}, seat)
    expect(page.locator("#news")).to_contain_text("Your move")
    page.select_option("#language", "kk")
    expect(page.locator("#news")).to_contain_text("Сіздің кезегіңіз")
    cell(page, "c3").focus()
    for key in ("Up", "Left", "Enter", "Right", "Right", "Enter", "Space", "Down", "Space", "Right", "Space"):
        page.keyboard.press(key if key in ("Enter", "Space") else f"Arrow{key}")
    for key in ("ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, "b2")).to_have_accessible_name("b2: Б, 1")
    expect(page.locator("#history li").first).to_contain_text("бала +4")
