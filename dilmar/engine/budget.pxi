# Counting the work of a search, and stopping it.

cdef enum:
    POLL_EVERY = 0x400
    MOVES_A_NODE = 256  # A position with more moves counts as more, so that nodes bound the time in any lexicon.

cdef struct Budget:
    uint64_t nodes, limit, next_poll
    PyObject* poll


cdef int interrupt(Budget* budget) except -1 with gil:
    PyErr_CheckSignals()
    (<object>budget.poll)()
    return 0


cdef inline int spend(Budget* budget, const Position* before) except -1 nogil:
    """Before the moves of a position after `before` are found."""
    if budget.nodes >= budget.limit:
        with gil:
            raise evaluation.OutOfNodesError
    budget.nodes += 1 + before.count // MOVES_A_NODE
    if budget.nodes >= budget.next_poll:
        budget.next_poll = budget.nodes + POLL_EVERY
        interrupt(budget)
    return 0


cdef inline int check_memory(const Position* p) except -1 nogil:
    if p.out_of_memory:
        with gil:
            raise MemoryError
    return 0
