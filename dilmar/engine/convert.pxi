# Between Python's boards and moves, and the numbers that the engine works on.

cdef bint trace(
    const uint8_t* board, const uint8_t* word, uint32_t left, uint32_t steps, uint32_t chain, uint32_t needed,
    uint8_t* path,
) noexcept nogil:
    """Write to `path` the first chain, in cell order, that spells `word` and takes in the cell `needed`."""
    cdef uint32_t cell
    if left == 0:
        return chain >> needed & 1
    while steps:
        cell = lowest_bit(steps)
        steps &= steps - 1
        if board[cell] == word[0]:
            path[0] = cell
            if trace(board, word + 1, left - 1, SIDES[cell] & ~chain, chain | bit(cell), needed, path + 1):
                return True
    return False


cdef uint32_t checked_letter(str letter) except NO_LETTER:
    if letter is None or len(letter) != 1 or letter_code(letter[0]) == NO_LETTER:
        raise ValueError(f"not a letter: {letter!r}")
    return letter_code(letter[0])


cdef int set_up(Position* p, board) except -1:
    cdef uint32_t cell
    memset(p.letters, NO_LETTER, CELL_COUNT)
    for name, letter in board.items():
        cell = CELL_CODES[name]
        p.letters[cell] = checked_letter(letter)
        p.filled |= bit(cell)
    with nogil:
        find_all(p)
    if p.out_of_memory:
        raise MemoryError
    return 0


cdef uint64_t pack(Graph graph, move) except? 0:
    name, letter, word, _ = move
    return pack_move(len(word), graph.word_number(<str?>word), <uint32_t>CELL_CODES[name] << 8 | checked_letter(letter))


cdef object unpack(Graph graph, const Position* p, uint64_t move):
    cdef str word = graph.words[move_word(move) - 1]
    cdef uint32_t i, length = move_length(move), cell = move_cell(move), letter = move_letter(move)
    cdef uint8_t board[CELL_COUNT]
    cdef uint8_t spelling[CELL_COUNT]
    cdef uint8_t path[CELL_COUNT]
    memcpy(board, p.letters, CELL_COUNT)
    board[cell] = letter
    if len(word) == length:
        for i in range(length):
            spelling[i] = letter_code(word[i])
        if trace(board, spelling, length, p.filled | bit(cell), 0, cell, path):
            chain = tuple([CELL_NAMES[path[i]] for i in range(length)])
            return tuple.__new__(Move, (CELL_NAMES[cell], LETTER_NAMES[letter], word, chain))
    raise ValueError("the graph does not match its words")


cdef list list_moves(Graph graph, const Position* p):
    return [unpack(graph, p, p.moves[i]) for i in range(p.count)]


cdef class Finder:
    """See the protocol of the same name."""

    cdef Graph graph
    cdef Position position

    def __cinit__(self, Graph graph not None, board, played):
        self.graph = graph
        self.position.nodes, self.position.backward_root = graph.nodes, graph.backward_root
        self.position.played = graph.word_set(played)
        set_up(&self.position, board)

    def __dealloc__(self):
        free(self.position.played)
        free(self.position.moves)

    def advance(self, move):
        make_move(&self.position, &self.position, pack(self.graph, move))
        if self.position.out_of_memory:
            raise MemoryError

    def moves(self):
        return list_moves(self.graph, &self.position)

    def count(self):
        return self.position.count

    def draw(self, double fraction, bint longest):
        cdef const uint64_t* moves = self.position.moves
        cdef size_t i, count = 0, wanted
        cdef uint32_t shortest = 0
        for i in range(self.position.count):
            if move_length(moves[i]) < shortest:
                break
            if not has(self.graph.withheld, move_word(moves[i])):
                count += 1
                if longest:
                    shortest = move_length(moves[i])
        wanted = <size_t>(fraction * count)
        for i in range(self.position.count):
            if not has(self.graph.withheld, move_word(moves[i])):
                if wanted == 0:
                    return unpack(self.graph, &self.position, moves[i])
                wanted -= 1
        return None
