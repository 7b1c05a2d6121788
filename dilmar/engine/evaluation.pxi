# The estimate of a position that the search stops at. evaluation.py is its plain twin, and explains it.

cdef int POINT = evaluation.POINT
cdef int WEIGHT_SCALE = evaluation.WEIGHT_SCALE

cdef enum:
    RUN = 4
    FEATURE_COUNT = RUN + 2
    MOST_CHOICES = 6


cdef int estimate(const Position* p, const int* weights) noexcept nogil:
    cdef uint32_t words[RUN]
    cdef uint32_t cells = 0, found = 0, choices = 0, earlier
    cdef size_t i
    cdef int total = weights[0]
    cdef bint fresh
    if p.count == 0:
        return 0
    while choices < min(p.count, <size_t>MOST_CHOICES) and move_length(p.moves[choices]) == move_length(p.moves[0]):
        choices += 1
    total += weights[1] * <int>choices
    for i in range(p.count):
        if cells >> move_cell(p.moves[i]) & 1:
            continue
        fresh = True
        for earlier in range(found):
            fresh &= words[earlier] != move_word(p.moves[i])
        if fresh:
            total += weights[2 + found] * <int>move_length(p.moves[i])
            cells |= bit(move_cell(p.moves[i]))
            words[found] = move_word(p.moves[i])
            found += 1
            if found == RUN:
                break
    return min(max(total, 0) * POINT // WEIGHT_SCALE, <int>move_length(p.moves[0]) * POINT)
