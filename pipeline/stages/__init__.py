"""The stages of a build, one a module. They import pandas, which opening a built lexicon must not pay for."""

from pipeline.stages.filter import drop_capitalised, drop_misspelt, keep_active_nominals
from pipeline.stages.label import checked_pos, label_rows
from pipeline.stages.merge import merge_duplicates
from pipeline.stages.normalise import normalise_rows
from pipeline.stages.overrule import overrule_rows
from pipeline.stages.read import read_rows
from pipeline.stages.store import refuse_other_file, store_lexicon
from pipeline.stages.tiers import set_tiers

__all__ = [
    "checked_pos",
    "drop_capitalised",
    "drop_misspelt",
    "keep_active_nominals",
    "label_rows",
    "merge_duplicates",
    "normalise_rows",
    "overrule_rows",
    "read_rows",
    "refuse_other_file",
    "set_tiers",
    "store_lexicon",
]
