# The transposition table: what is known of the positions seen, in a fixed amount of memory.

cdef enum:
    MOST_SLOTS = 0x200000  # 32 MB.
    UNBOUNDED = 0x7FFF

cdef struct Slot:
    uint64_t key
    int16_t lower, upper  # Bounds on the value at `depth`.
    uint16_t best         # The place in the position's move list of the move that last reached a threshold.
    uint8_t depth
    uint8_t empty         # The number of empty cells: the more, the more work the slot saves.

cdef struct Table:
    Slot* slots
    size_t mask


cdef inline uint64_t scramble(uint64_t number) noexcept nogil:
    """The SplitMix64 finaliser, which stands in for a table of random keys."""
    number += 0x9E3779B97F4A7C15ULL
    number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ (number >> 27)) * 0x94D049BB133111EBULL
    return number ^ (number >> 31)


cdef inline uint64_t move_key(uint64_t move) noexcept nogil:
    """What a move adds to a position's key: its letter in its cell, and, apart from that, its word."""
    return scramble(move & 0xFFFF) ^ scramble(move & 0xFFFFFFFF0000ULL)


cdef int open_table(Table* table, uint64_t positions) except -1:
    cdef size_t count = 1024
    while count < positions and count < MOST_SLOTS:
        count *= 2
    table.slots, table.mask = <Slot*>zeroed(count, sizeof(Slot)), count - 2
    return 0


cdef inline Slot recall(const Table* table, uint64_t key, uint32_t depth, uint32_t empty) noexcept nogil:
    """Bounds serve only at their own depth, so that a value does not depend on what was searched before it."""
    cdef const Slot* slot = &table.slots[key & table.mask]
    if slot.key != key:
        slot += 1
    if slot.key != key:
        return Slot(key, 0, UNBOUNDED, 0, depth, empty)
    return slot[0] if slot.depth == depth else Slot(key, 0, UNBOUNDED, slot.best, depth, empty)


cdef inline void remember(Table* table, Slot known) noexcept nogil:
    """Of each pair of slots, the first keeps the larger search and the second the later."""
    cdef Slot* slot = &table.slots[known.key & table.mask]
    if slot.key != known.key:
        if slot.empty > known.empty:
            slot += 1
        else:
            slot[1] = slot[0]
    slot[0] = known
