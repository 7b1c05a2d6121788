# Between Python's boards and moves, and the numbers that the engine works on.

cdef object MOVE = Move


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


cdef extern from "Python.h":
    PyObject* allocate_tuple "PyType_GenericAlloc"(PyTypeObject* kind, Py_ssize_t size) except NULL
    void PyObject_GC_UnTrack(void* item)


cdef inline void put(object row, Py_ssize_t place, object item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(row, place, item)


cdef object new_move(str word, uint32_t cell, uint32_t letter, const uint8_t* path):
    """Made in place, and hidden from the garbage collector as it holds only strings: most of a list's cost is here."""
    cdef Py_ssize_t i
    cdef object chain = PyTuple_New(len(word))
    cdef object move = <object>allocate_tuple(<PyTypeObject*>MOVE, 4)
    Py_DECREF(move)
    for i in range(len(word)):
        put(chain, i, CELL_NAMES[path[i]])
    put(move, 0, CELL_NAMES[cell])
    put(move, 1, LETTER_NAMES[letter])
    put(move, 2, word)
    put(move, 3, chain)
    PyObject_GC_UnTrack(<void*>chain)
    PyObject_GC_UnTrack(<void*>move)
    return move


cdef object unpack(Graph graph, const Position* p, uint64_t move):
    cdef str word = graph.words[move_word(move) - 1]
    cdef uint32_t i, length = move_length(move), cell = move_cell(move), letter = move_letter(move)
    cdef uint8_t board[CELL_COUNT]
    cdef uint8_t spelling[CELL_COUNT]
    cdef uint8_t path[CELL_COUNT]
    cdef uint32_t firsts = 0
    memcpy(board, p.letters, CELL_COUNT)
    board[cell] = letter
    if len(word) == length:
        for i in range(length):
            spelling[i] = letter_code(word[i])
        for i in range(CELL_COUNT):
            firsts |= <uint32_t>(board[i] == spelling[0]) << i
        if trace(board, spelling, length, firsts, 0, cell, path):
            return new_move(word, cell, letter, path)
    raise ValueError("the graph does not match its words")


cdef list list_moves(Graph graph, const Position* p, size_t limit):
    return [unpack(graph, p, p.moves[i]) for i in range(min(p.count, limit))]


cdef inline bint spelled_with(object move, Py_UCS4 letter) noexcept:
    cdef Py_UCS4 own
    for own in <str>PyTuple_GET_ITEM(move, 2):
        if own == letter:
            return True
    return False


cdef class Finder:
    """See the protocol of the same name."""

    cdef Graph graph
    cdef Position line[CELL_COUNT + 1]  # The positions that it has followed. All share one set of played words.
    cdef uint64_t made[CELL_COUNT + 1]
    cdef Position* position
    cdef list listed  # For each of them, all its moves if they have been asked for.

    def __cinit__(self, Graph graph not None, board, played):
        cdef Position* p = self.line
        self.graph, self.position, self.listed = graph, p, [None] * (CELL_COUNT + 1)
        p.nodes, p.backward_root, p.played = graph.nodes, graph.backward_root, graph.word_set(played)
        set_up(p, board)

    def __dealloc__(self):
        cdef uint32_t place
        free(self.line[0].played)
        for place in range(CELL_COUNT + 1):
            free(self.line[place].moves)

    def advance(self, move):
        cdef uint64_t packed = pack(self.graph, move)
        cdef Position* before = self.position
        cdef Position* p = before + 1
        if before.filled & bit(move_cell(packed)):
            raise ValueError(f"not a legal move: {move}")
        p.nodes, p.backward_root, p.played = before.nodes, before.backward_root, before.played
        make_move(before, p, packed)
        if p.out_of_memory:
            raise MemoryError
        self.position, self.made[p - self.line], self.listed[p - self.line] = p, packed, None

    def retreat(self):
        if self.position == self.line:
            return False
        discard(self.position.played, move_word(self.made[self.position - self.line]))
        self.position -= 1
        return True

    def moves(self, limit=None):
        cdef Py_ssize_t place = self.position - self.line
        if limit is not None:
            return list_moves(self.graph, self.position, min(max(limit, 0), self.position.count))
        if self.listed[place] is None and place and self.listed[place - 1] is not None:
            self.listed[place] = self.moves_after(self.listed[place - 1], LETTER_NAMES[move_letter(self.made[place])][0])
        elif self.listed[place] is None:
            self.listed[place] = list_moves(self.graph, self.position, self.position.count)
        return (<list>self.listed[place]).copy()

    cdef list moves_after(self, list earlier, Py_UCS4 letter):
        """An earlier move serves again, unless its word has the new letter, which may give it another first chain."""
        cdef const Position* p = self.position
        cdef const Position* before = p - 1
        cdef size_t i, old = 0
        cdef list moves = []
        for i in range(p.count):
            while old < before.count and before.moves[old] < p.moves[i]:
                old += 1
            if old < before.count and before.moves[old] == p.moves[i] and not spelled_with(earlier[old], letter):
                moves.append(earlier[old])
            else:
                moves.append(unpack(self.graph, p, p.moves[i]))
        return moves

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
                    return unpack(self.graph, self.position, moves[i])
                wanted -= 1
        return None
