# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""The compiled move finder. docs/architecture.md explains the method."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcpy, memmove, memset

from dilmar._alphabet import ALPHABET
from dilmar._board import CELLS, NEIGHBOURS
from dilmar._notation import Move

include "tables.pxi"
include "graph.pxi"
include "finder.pxi"
