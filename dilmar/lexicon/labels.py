"""What a word can be labelled, and the reasons that a word does not play."""

from dilmar.kazakh import in_alphabet
from dilmar.support import Text

MIN_LENGTH = 2
MAX_LENGTH = 25

PLAYING = {
    "noun": Text("noun"),
    "adjective": Text("adjective"),
    "numeral": Text("numeral"),
    "adverb": Text("adverb"),
    "ideophone": Text("ideophone"),
    "interjection": Text("interjection"),
}

OTHER_READINGS = {
    "verb": Text("verb"),
    "pronoun": Text("pronoun"),
    "function_word": Text("function word"),
    "proper_noun": Text("proper noun"),
    "abbreviation": Text("abbreviation"),
}

TIER_NAMES = {"common": Text("common"), "standard": Text("standard"), "rare": Text("rare")}
TIERS = tuple(TIER_NAMES)

GLOSS_LANGUAGES = ("ru", "en", "kk")

# When a word's rows are refused for different reasons, the player is told the one that comes first here.
# A capitalised name says nothing of the same word in lower case, so `unlabelled` comes before it.
REASONS = {
    "bad_characters": Text("it has characters that are not Kazakh letters"),
    "length": Text("a word has 2 to 25 letters"),
    "verb": Text("it is a verb"),
    "pronoun": Text("it is a pronoun"),
    "function_word": Text("it is a function word"),
    "inflected": Text("it is an inflected form, and only base forms play"),
    "inactive": Text("the lexicon marks it inactive, as misspelt or out of use"),
    "unlabelled": Text("the lexicon has no part of speech for it"),
    "proper_noun": Text("it is a proper noun"),
    "abbreviation": Text("it is an abbreviation"),
    "not_a_word": Text("it is not confirmed as a word in its own right"),
    "unknown": Text("it is not in the lexicon"),
}


def spelling_fault(word: str) -> str | None:
    """The reason that a normalised word could not play in any lexicon, if there is one."""
    if not in_alphabet(word):
        return "bad_characters"
    return None if MIN_LENGTH <= len(word) <= MAX_LENGTH else "length"
