# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""The compiled move finder and search. docs/engine.md explains the methods."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject, PyTypeObject
from cpython.ref cimport Py_DECREF, Py_INCREF
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcpy, memmove, memset

from dilmar.board import CELLS, NEIGHBOURS, Move
from dilmar.engine import evaluation
from dilmar.kazakh import ALPHABET

include "bits.pxi"
include "graph.pxi"
include "position.pxi"
include "finder.pxi"
include "convert.pxi"
include "evaluation.pxi"
include "budget.pxi"
include "table.pxi"
include "proofs.pxi"
include "exact.pxi"
include "search.pxi"
