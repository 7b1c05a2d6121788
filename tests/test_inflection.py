"""Forms that no source lists, and near spellings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dilmar import ALPHABET, IllegalMoveError
from dilmar.kazakh import is_form, possible_bases, unchanging_part
from dilmar.lexicon import why_refused

NOUNS = {
    "бала": "балаларға балам балаңа баласын баланың баланікі баламен баладай баламыз балаларымыздан",
    "кітап": "кітабы кітабында кітаптар кітапқа кітаппен",
    "жүрек": "жүрегім жүрекке",
    "орын": "орны орнымыз орыннан",
    "халық": "халқы халықтың",
    "үй": "үйлер үйімізде үйдегілер",
    "су": "суы судың сулар",
    "қыз": "қызбен қыздар",
    "автомобиль": "автомобильдер автомобилі",
    "класс": "класы класты класқа кластар",
    "банк": "банкі банктер банкіге",
    "турист": "туристер туристерге туристі",
    "процесс": "процестер процесті",
    "съезд": "съезге съездер",
    "субъект": "субъектілер субъектінің",
    "отбасы": "отбасында отбасына отбасылар",
    "цех": "цехқа",
}
VERBS = {
    "келу": "кел келмеді келейік келгендерге келсеңіз келуге",
    "оқу": "оқиды оқыды оқып",
    "қою": "қой қояды қойды",
    "табу": "тапты табады",
    "кию": "кимейді",
    "ойнау": "ойнаймын ойнайық",
}


@pytest.mark.parametrize(("verb", "base", "forms"), [(v, *row) for v in (0, 1) for row in (NOUNS, VERBS)[v].items()])
def test_forms_lead_to_their_base(verb, base, forms):
    for form in forms.split():
        assert is_form(form, base, verb=verb), form
        assert base in possible_bases(form)
        assert form.startswith(unchanging_part(base, verb=verb))


@pytest.mark.parametrize("word", ["бала", "балалық", "баласыз", "балашық", "балалер", "баладар", "баладың", "балақа"])
def test_derived_words_and_wrong_endings_are_not_forms(word):
    assert not is_form(word, "бала")


@given(st.text(ALPHABET, min_size=2, max_size=8), st.text(ALPHABET, max_size=3), st.booleans())
def test_the_two_ways_to_a_base_miss_no_form(base, ending, verb):
    for word in (base + ending, base[:-1] + ending, base[:-1] + "ы", base[:-1] + "ды"):
        if is_form(word, base, verb=verb):
            assert word.startswith(unchanging_part(base, verb=verb))
            assert base in possible_bases(word)


@pytest.fixture
def words(build):
    return build(
        "word,pos,tier,vulgar\nбала,noun,common\nқала,noun,common\nқұла,adj,rare\nкөл,noun\nгүл,noun\nкүл,noun\n"
        "кітап,noun\nкелу,verb\nкелмеу,verb\nАстана,noun\nбалалар,inflected\nжәне,conj\nжалап,noun,,1\nқаңтар,noun\nәке,noun\n"
        "келі,noun\nұл,noun\nұлы,adj\nқиын,adj\nсөз,noun,common\nсоз,verb\nүй,noun\nұйым,noun,common"
    )[1]


@pytest.mark.parametrize(
    ("word", "reason", "base"),
    [
        ("балаларға", "inflected", "бала"),
        ("балалар", "inflected", "бала"),
        ("астанадан", "inflected", "астана"),
        ("келмедім", "verb", "келу"),
        ("келіңіз", "verb", "келу"),
        ("келгенбіз", "verb", "келу"),
        ("ұлым", "inflected", "ұл"),
        ("қиынырақ", "inflected", "қиын"),
        ("келу", "verb", None),
        ("жәнеге", "unknown", None),
        ("балалық", "unknown", None),
    ],
)
def test_a_refusal_names_the_base(words, word, reason, base):
    entry = words.lookup(word)
    assert (entry.playable, entry.reason, entry.base) == (False, reason, base)


@pytest.mark.parametrize(
    ("word", "near"),
    [
        ("кала", ["қала"]),
        ("китап", ["кітап"]),
        ("кантар", ["қаңтар"]),
        ("аке", ["әке"]),
        ("гул", ["гүл"]),
        ("кітпа", ["кітап"]),
        ("ктап", ["кітап"]),
        ("қыла", ["қала", "құла"]),
        ("кыйын", ["қиын"]),
        ("соз", ["сөз"]),
        ("үйім", []),
        ("жалоп", []),
        ("келу", []),
        ("бала", []),
    ],
)
def test_near_spellings(words, word, near):
    assert words.suggest(word) == near


@pytest.mark.parametrize(
    ("word", "first", "second"),
    [
        ("нанды", ("inflected", "нан"), ("verb", "нану")),
        ("жолда", ("inflected", "жол"), ("verb", None)),
        ("атаны", ("inflected", "ата"), (None, None)),
        ("барды", ("verb", "бару"), ("inflected", "бар")),
        ("балалар", ("inflected", "бала"), (None, None)),
        ("мұнда", ("pronoun", None), (None, None)),
        ("ерден", ("inflected", "ер"), ("proper_noun", None)),
        ("өрле", ("verb", None), (None, None)),
    ],
)
def test_the_commonest_reading_comes_first_and_a_likely_second_is_told(build, word, first, second):
    nouns = "".join(f"{noun},noun,common\n" for noun in ("нан", "жол", "ата", "бар", "бала", "ер", "мұн", "өр"))
    verbs = "".join(f"{verb},verb\n" for verb in ("нану", "жолда", "бару", "балалау", "өрле"))
    entry = build(f"word,pos,tier\n{nouns}{verbs}атан,noun,standard\nмұнда,pron\nЕрден,name")[1].lookup(word)
    assert ((entry.reason, entry.base), (entry.other_reason, entry.other_base)) == (first, second)
    assert (", or else " in str(why_refused(entry))) == bool(second[0])


def test_a_refused_word_in_u_states_the_line(words):
    assert all("names a thing, a process" in str(why_refused(words.lookup(word))) for word in ("келу", "зырлау"))
    assert "-у" not in str(why_refused(words.lookup("келді")))


def test_the_referee_and_the_commands_say_it(game, dilmar):
    with pytest.raises(IllegalMoveError, match="inflected form of “бала”") as error:
        game.play("балаларға")
    assert (error.value.reason, error.value.base) == ("inflected", "бала")
    refusal = dilmar("validate", "калак", "--start", "қалам", "--json", status=1).json
    assert (refusal["reason"], refusal["suggestions"]) == ("unknown", ["қалақ"])
    assert "d2=қ қалақ" in dilmar("play", "--start", "қалам", stdin="калак\n", lang="kk").stdout
    assert "«бала» сөзінің" in dilmar("lexicon", "check", "балаларға", lang="kk", status=1).stdout
