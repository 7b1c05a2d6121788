# A position, and its sorted list of moves.
#
# A move is one number, and numbers sort as moves are listed:
#     shortness (25 - length) << 48 | word number << 16 | cell << 8 | letter
# Its chain is traced only when the move is handed to Python.

cdef struct Position:
    const Node* nodes
    uint32_t backward_root
    uint8_t letters[CELL_COUNT]
    uint32_t filled
    uint8_t* played
    uint32_t shortest  # No shorter word is recorded.
    uint64_t* moves
    size_t count, capacity
    bint out_of_memory


cdef inline uint64_t pack_move(uint64_t length, uint64_t word, uint32_t placed) noexcept nogil:
    return (CELL_COUNT - length) << 48 | word << 16 | placed


cdef inline uint32_t move_length(uint64_t move) noexcept nogil:
    return CELL_COUNT - <uint32_t>(move >> 48)


cdef inline uint32_t move_word(uint64_t move) noexcept nogil:
    return <uint32_t>(move >> 16)


cdef inline uint32_t move_cell(uint64_t move) noexcept nogil:
    return move >> 8 & 0xFF


cdef inline uint32_t move_letter(uint64_t move) noexcept nogil:
    return move & 0xFF


cdef inline size_t place_of(const Position* p, uint64_t move) noexcept nogil:
    """Where `move` is, or belongs, in the sorted list."""
    cdef size_t low = 0, size = p.count, half
    while size > 1:  # Written so that it compiles to no branch, which would be a poor guess.
        half = size // 2
        low += half * (p.moves[low + half - 1] < move)
        size -= half
    return low + 1 if size > 0 and p.moves[low] < move else low


cdef inline bint reserve(Position* p, size_t count) noexcept nogil:
    cdef uint64_t* larger
    if count > p.capacity:
        larger = <uint64_t*>realloc(p.moves, (count + count // 2 + 120) * sizeof(uint64_t))
        if larger == NULL:
            p.out_of_memory = True
            return False
        p.moves, p.capacity = larger, count + count // 2 + 120
    return True


cdef void record(Position* p, uint64_t move) noexcept nogil:
    """Put `move` in its place in the sorted list, unless it is there."""
    cdef size_t place = place_of(p, move)
    if (place == p.count or p.moves[place] != move) and reserve(p, p.count + 1):
        memmove(p.moves + place + 1, p.moves + place, (p.count - place) * sizeof(uint64_t))
        p.moves[place] = move
        p.count += 1
