import pytest
from hypothesis import given
from hypothesis import strategies as st

from dilmar import ALPHABET, normalise
from dilmar.kazakh import alphabet_key


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("ҚАЛАМ", "қалам"),
        ("Ёлка", "елка"),
        ("е\u0308лка", "елка"),
        ("аи\u0306", "ай"),
        ("ба\u00adла", "бала"),
        ("\ufeffба\u200bла\u00a0", "бала"),
        ("бала\u0301", "бала"),
        ("бáла", "бала"),
        ("бѐс", "бес"),
        ("ќала", "кала"),
        ("бaлa", "бала"),
        ("кiтaп", "кітап"),
        ("coқыp", "соқыр"),
        ("cy-х", "су-х"),
        ("əке", "әке"),
        ("Əке", "әке"),
        ("таӊ", "таң"),
        ("ëлка", "елка"),
        ("гауhар", "гауһар"),
        ("HАН", "нан"),
        ("AFА", "аға"),
        ("YЙ", "үй"),
        ("Apple", "apple"),
        ("cop", "cop"),
    ],
)
def test_normalise(typed, word):
    assert normalise(typed) == word


@given(st.text(ALPHABET + "ёЁaceHhFYəӊ\u0301\u200b "))
def test_normalising_twice_changes_nothing_more(text):
    assert normalise(normalise(text)) == normalise(text)


def test_words_sort_in_kazakh_order():
    words = ["ат", "әке", "бала", "кел", "қала", "лақ", "ыс", "із", "эра"]
    assert sorted(set(words), key=alphabet_key) == words != sorted(words)
