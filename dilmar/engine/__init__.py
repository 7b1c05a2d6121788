"""The move finders and the search below the root, compiled and plain."""

from dilmar.engine.evaluation import EXACT, POINT, WEIGHT_SCALE, OutOfNodesError, Weights, features
from dilmar.engine.index import COMPILED, Finder, WordIndex, graph_parts, open_index
from dilmar.engine.plain import PlainIndex
from dilmar.engine.weights import WEIGHTS

__all__ = [
    "COMPILED",
    "EXACT",
    "POINT",
    "WEIGHTS",
    "WEIGHT_SCALE",
    "Finder",
    "OutOfNodesError",
    "PlainIndex",
    "Weights",
    "WordIndex",
    "features",
    "graph_parts",
    "open_index",
    "weights",
]
