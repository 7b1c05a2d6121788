"""The web pages, in headless Chromium."""

import os
from pathlib import Path

import pytest

HOSTILE = '</script><img src=x onerror="window.ran=1">'


@pytest.fixture
def visit(browser):
    """Opens a page at a phone's width. It must fit, fetch nothing and raise nothing."""
    page, faults = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))

    def go(name):
        page.goto(Path(name).absolute().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    yield go
    page.close()
    assert faults == []


def letters(page, board):
    return "".join(page.locator(f"#{board} [data-letter]").all_text_contents())


def test_the_analysis_steps_by_key_and_click_in_three_languages(dilmar, write, visit):
    write("game.dilmar", f"start: қалам\nfirst: {HOSTILE}\nb2=б бала # {HOSTILE}\nb4=т ат\npass\nstart: ғалам\npass\n")
    dilmar("analyze", "game.dilmar", "--html", "page.html")
    page = visit("page.html")
    assert letters(page, "played") == "ҚБАЛАМ"
    assert page.locator("#played .chain").get_attribute("points") == "90,90 90,150 150,150 210,150"
    assert page.locator(".comment").inner_text() == HOSTILE
    assert f"{HOSTILE} 4 : 2" in page.inner_text("main")
    assert page.locator("img").count() == 0
    page.keyboard.press("ArrowRight")
    assert letters(page, "played") == "ҚБАТЛАМ" != letters(page, "best")
    assert page.locator("a:visible").first.get_attribute("href") == "https://sozdikqor.kz/search?q=%D0%B0%D1%82"
    page.click("#back")
    assert page.locator("tr.current").get_attribute("data-go") == "1"
    page.locator("tr[data-go='3']").click()
    assert page.locator("#played .traced").count() == 0
    for button, word in (("Қазақша", "Жасалған жүріс"), ("Русский", "Сыграно"), ("English", "Played")):
        page.get_by_text(button).click()
        assert page.inner_text("#played figcaption") == word
    page.select_option("#choice", index=1)
    assert letters(page, "played") == "ҒАЛАМ"


def test_the_puzzle_sheet_has_its_answers_on_another_page(dilmar, bundled, visit):
    options = ("--kind", "long", "--seed", 1, "--html", "sheet.html", "--json")
    puzzles = dilmar("puzzle", *options, words=bundled).json["puzzles"]
    page = visit("sheet.html")
    assert page.locator(".board").count() == 6
    assert page.locator(".answers b").all_inner_texts() == [puzzle["answer"]["word"] for puzzle in puzzles]
    assert page.locator(".answers").evaluate("part => getComputedStyle(part).breakBefore") == "page"


@pytest.mark.skipif(os.name != "posix", reason="the file's name has angle brackets")
def test_the_match_report_has_its_tables_and_charts(dilmar, bundled, visit, write):
    write("<img src=x>.py", "class Bot:\n    def choose(self, game, rng):\n        raise ValueError('<img src=x>')\n")
    dilmar("simulate", "greedy", "random", "<img src=x>.py:Bot", "--games", 6, "--out", "run", words=bundled)
    page = visit("run/report.html")
    shown = page.inner_text("main")
    for part in ("ValueError: <img src=x>", "against each column", "Words played most", "fewest moves", "100.0%"):
        assert part in shown
    assert (page.locator("img").count(), page.locator(".chart polygon").count()) == (0, 3)
