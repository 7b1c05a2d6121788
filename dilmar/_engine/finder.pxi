# The moves of one position.
#
# A move is one number, and numbers sort as moves are listed:
#     shortness (25 - length) << 48 | word number << 16 | cell << 8 | letter
# Its chain is traced only when the move is handed to Python.

cdef enum:
    NOT_PLACED = 0xFFFF  # In place of `cell << 8 | letter`, while a chain has only old letters.

cdef struct Position:
    const Node* nodes
    uint32_t backward_root
    uint8_t letters[CELL_COUNT]
    uint32_t filled
    uint8_t* played
    uint64_t* moves
    size_t count, capacity
    bint out_of_memory
    uint32_t anchor  # The cell that the current search starts from.


cdef inline uint32_t move_length(uint64_t move) noexcept nogil:
    return CELL_COUNT - <uint32_t>(move >> 48)


cdef inline uint32_t move_word(uint64_t move) noexcept nogil:
    return <uint32_t>(move >> 16)


cdef inline uint32_t move_cell(uint64_t move) noexcept nogil:
    return move >> 8 & 0xFF


cdef void record(Position* p, uint64_t move) noexcept nogil:
    """Put `move` in its place in the sorted list, unless it is there."""
    cdef size_t low = 0, high = p.count, middle
    cdef uint64_t* larger
    while low < high:
        middle = (low + high) // 2
        if p.moves[middle] < move:
            low = middle + 1
        else:
            high = middle
    if low < p.count and p.moves[low] == move:
        return
    if p.count == p.capacity:
        larger = <uint64_t*>realloc(p.moves, (2 * p.capacity + 512) * sizeof(uint64_t))
        if larger == NULL:
            p.out_of_memory = True
            return
        p.moves, p.capacity = larger, 2 * p.capacity + 512
    memmove(p.moves + low + 1, p.moves + low, (p.count - low) * sizeof(uint64_t))
    p.moves[low] = move
    p.count += 1


cdef void walk(Position* p, uint32_t index, uint32_t cell, uint32_t chain, uint32_t placed) noexcept nogil:
    """Record every move that goes on from node `index`, with the cells in `chain` read and `cell` read last."""
    cdef const Node* node = &p.nodes[index]
    cdef uint32_t steps = SIDES[cell] & ~chain
    cdef uint32_t near, letter
    if node.link:
        if index >= p.backward_root:
            walk(p, node.link, p.anchor, chain, placed)
        elif placed != NOT_PLACED and not has(p.played, node.link):
            record(p, <uint64_t>(CELL_COUNT - count_bits(chain)) << 48 | <uint64_t>node.link << 16 | placed)
    if placed != NOT_PLACED:
        steps &= p.filled
    while steps:
        near = lowest_bit(steps)
        steps &= steps - 1
        letter = p.letters[near]
        if letter == NO_LETTER:
            try_letters(p, node, near, chain)
        elif node.letters & bit(letter):
            walk(p, child(node, letter), near, chain | <uint32_t>bit(near), placed)


cdef void try_letters(Position* p, const Node* node, uint32_t cell, uint32_t chain) noexcept nogil:
    """Walk on with each letter that the graph allows in the empty `cell`."""
    cdef uint64_t letters = node.letters, beside = 0
    cdef uint32_t index = node.first, steps = SIDES[cell] & p.filled & ~chain
    while steps:
        beside |= bit(p.letters[lowest_bit(steps)])
        steps &= steps - 1
    while letters:
        # Most letters lead nowhere, and this test is much cheaper than the call.
        if p.nodes[index].link or p.nodes[index].letters & beside:
            walk(p, index, cell, chain | <uint32_t>bit(cell), cell << 8 | lowest_bit(letters))
        letters &= letters - 1
        index += 1


cdef void find_all(Position* p) noexcept nogil:
    cdef uint32_t cell
    for cell in range(CELL_COUNT):
        if p.letters[cell] == NO_LETTER and SIDES[cell] & p.filled:
            p.anchor = cell
            try_letters(p, &p.nodes[p.backward_root], cell, 0)


cdef void make_move(Position* p, uint32_t cell, uint32_t letter, uint32_t word) noexcept nogil:
    """An old move stays unless it needs this cell or this word, and every new move passes through this cell."""
    cdef const Node* root = &p.nodes[p.backward_root]
    cdef size_t i, kept = 0
    p.letters[cell] = letter
    p.filled |= bit(cell)
    add(p.played, word)
    for i in range(p.count):
        p.moves[kept] = p.moves[i]
        kept += move_cell(p.moves[i]) != cell and move_word(p.moves[i]) != word
    p.count = kept
    if root.letters & bit(letter):
        p.anchor = cell
        walk(p, child(root, letter), cell, bit(cell), NOT_PLACED)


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


cdef class Finder:
    cdef Graph graph
    cdef Position position

    def __cinit__(self, Graph graph not None, board, played):
        cdef Position* p = &self.position
        cdef uint32_t cell
        self.graph = graph
        p.nodes, p.backward_root = graph.nodes, graph.backward_root
        p.played = graph.word_set(played)
        memset(p.letters, NO_LETTER, CELL_COUNT)
        for name, letter in board.items():
            cell = CELL_CODES[name]
            p.letters[cell] = checked_letter(letter)
            p.filled |= bit(cell)
        with nogil:
            find_all(p)
        if p.out_of_memory:
            raise MemoryError

    def __dealloc__(self):
        free(self.position.played)
        free(self.position.moves)

    def advance(self, move):
        name, letter, word, _ = move
        make_move(&self.position, CELL_CODES[name], checked_letter(letter), self.graph.word_number(<str?>word))
        if self.position.out_of_memory:
            raise MemoryError

    def moves(self):
        return [self.unpack(self.position.moves[i]) for i in range(self.position.count)]

    def draw(self, double fraction, bint longest):
        cdef const uint64_t* moves = self.position.moves
        cdef size_t i, count = 0, wanted
        cdef uint32_t shortest = 0
        for i in range(self.position.count):
            if move_length(moves[i]) < shortest:
                break
            if not has(self.graph.vulgar, move_word(moves[i])):
                count += 1
                if longest:
                    shortest = move_length(moves[i])
        wanted = <size_t>(fraction * count)
        for i in range(self.position.count):
            if not has(self.graph.vulgar, move_word(moves[i])):
                if wanted == 0:
                    return self.unpack(moves[i])
                wanted -= 1
        return None

    cdef object unpack(self, uint64_t move):
        cdef str word = self.graph.words[move_word(move) - 1]
        cdef uint32_t i, length = move_length(move), cell = move_cell(move), letter = move & 0xFF
        cdef uint8_t board[CELL_COUNT]
        cdef uint8_t spelling[CELL_COUNT]
        cdef uint8_t path[CELL_COUNT]
        memcpy(board, self.position.letters, CELL_COUNT)
        board[cell] = letter
        if len(word) == length:
            for i in range(length):
                spelling[i] = letter_code(word[i])
            if trace(board, spelling, length, self.position.filled | bit(cell), 0, cell, path):
                chain = tuple([CELL_NAMES[path[i]] for i in range(length)])
                return tuple.__new__(Move, (CELL_NAMES[cell], LETTER_NAMES[letter], word, chain))
        raise ValueError("the graph does not match its words")
