# The exact search's table. It is keyed by the letters alone, though which words were played for them matters too.
#
# So an entry keeps what its proof rests on: the words that the proving side used, and the played words that blocked the
# other side. It holds in any line that has played none of the first and all of the second.

cdef enum:
    FILTER_WORDS = 4
    MOST_BLOCKERS = 4
    MOST_PROOFS = 0x100000  # 64 MB.

cdef struct Grounds:
    uint64_t used[FILTER_WORDS]  # A Bloom filter, with one bit a word.
    uint32_t blockers            # Bit n stands for the word that the line played with n cells empty.

cdef struct Proof:
    uint64_t key
    uint64_t used[FILTER_WORDS]
    uint32_t blockers[MOST_BLOCKERS]
    uint32_t line_key   # In the very line that it was proved in, it holds however full the filter is.
    uint8_t threshold
    uint8_t reaches     # Whether the value is at least the threshold, or is below it.
    uint8_t empty
    uint8_t blocker_count

cdef struct Proofs:
    void* memory
    Proof* slots
    size_t mask

cdef struct Line:
    # The words played since the root. Each array is by the number of empty cells after them.
    uint64_t letter_keys[CELL_COUNT + 1]
    uint32_t word_keys[CELL_COUNT + 1]
    uint64_t filters[CELL_COUNT + 1][FILTER_WORDS]
    uint32_t words[CELL_COUNT + 1]
    uint8_t* played_with  # By word: the number of empty cells that it was played with, or 0.


cdef inline void mark(uint64_t* used, uint32_t word) noexcept nogil:
    cdef uint32_t place = <uint32_t>(word * 0x9E3779B1U) >> 24
    used[place >> 6] |= bit(place & 63)


cdef inline void enter(Line* line, uint32_t empty, uint64_t move) noexcept nogil:
    """Note a move that is made with `empty` cells empty."""
    cdef uint32_t word = move_word(move)
    line.letter_keys[empty - 1] = line.letter_keys[empty] ^ scramble(move & 0xFFFF)
    line.word_keys[empty - 1] = line.word_keys[empty] ^ <uint32_t>scramble(word)
    memcpy(line.filters[empty - 1], line.filters[empty], sizeof(uint64_t) * FILTER_WORDS)
    mark(line.filters[empty - 1], word)
    line.words[empty - 1], line.played_with[word] = word, empty


cdef inline void leave(Line* line, uint64_t move) noexcept nogil:
    line.played_with[move_word(move)] = 0


cdef int open_proofs(Proofs* table, uint64_t wanted) except -1:
    cdef size_t count = 256
    while count < wanted and count < MOST_PROOFS:
        count *= 2
    table.memory, table.mask = zeroed(count + 1, sizeof(Proof)), count - 2
    table.slots = <Proof*>((<size_t>table.memory + 127) & ~<size_t>127)
    return 0


cdef inline int recall_proof(
    const Proofs* table, const Line* line, uint32_t empty, int threshold, Grounds* grounds
) noexcept nogil:
    """1 or 0 if an entry tells whether the line's position reaches `threshold`, and then its grounds; else -1."""
    cdef uint64_t key = line.letter_keys[empty], shared
    cdef const Proof* proof
    cdef uint32_t way, i, played_with
    for way in range(2):
        proof = &table.slots[(key & table.mask) + way]
        if proof.key != key or (proof.threshold < threshold if proof.reaches else proof.threshold > threshold):
            continue
        shared = 0
        for i in range(FILTER_WORDS):
            shared |= proof.used[i] & line.filters[empty][i]
        if shared and proof.line_key != line.word_keys[empty]:
            continue
        grounds.blockers = 0
        for i in range(proof.blocker_count):
            played_with = line.played_with[proof.blockers[i]]
            grounds.blockers |= <uint32_t>1 << played_with
        if not grounds.blockers & 1:
            memcpy(grounds.used, proof.used, sizeof(grounds.used))
            return proof.reaches
    return -1


cdef inline void remember_proof(
    Proofs* table, const Line* line, uint32_t empty, int threshold, bint reaches, const Grounds* grounds
) noexcept nogil:
    """Of each pair of slots, the first keeps the larger search and the second the later."""
    cdef uint64_t key = line.letter_keys[empty]
    cdef Proof* proof = &table.slots[key & table.mask]
    cdef uint32_t rest = grounds.blockers
    if count_bits(rest) > MOST_BLOCKERS:
        return
    if proof.empty > empty:
        proof += 1
    else:
        proof[1] = proof[0]
    proof.key, proof.line_key = key, line.word_keys[empty]
    proof.threshold, proof.reaches, proof.empty, proof.blocker_count = threshold, reaches, empty, 0
    memcpy(proof.used, grounds.used, sizeof(grounds.used))
    while rest:
        proof.blockers[proof.blocker_count] = line.words[lowest_bit(rest) - 1]
        proof.blocker_count += 1
        rest &= rest - 1
