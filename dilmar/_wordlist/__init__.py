"""Tools for the keeper of a word list, all working on a built lexicon."""
