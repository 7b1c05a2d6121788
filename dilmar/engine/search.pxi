# The search short of the end. Alpha-beta with a null window: "is this position worth at least `threshold`?"
#
# The tree has no passes. The mover can always pass, and so can the other, so whatever the count of passes
#     value = max(0, max(length - value of the position after the move)).
# A move is therefore worth at most its length, and those shorter than the threshold need no look.

cdef int EXACT = evaluation.EXACT
cdef uint32_t WIDTH = evaluation.WIDTH
cdef uint32_t MARGIN = evaluation.MARGIN

cdef enum:
    WIDEST = 32
    FAILED = -0x8000

cdef struct Tree:
    Position line[CELL_COUNT + 1]  # By the number of empty cells. All share one set of played words.
    uint64_t keys[CELL_COUNT + 1]
    int weights[CELL_COUNT + 1][FEATURE_COUNT]
    Table table
    Budget budget


cdef int descend(Tree* tree, uint32_t empty, uint64_t move) except -1 nogil:
    """Make `move` in the position with `empty` empty cells. The caller takes the word back afterwards."""
    cdef Position* after = &tree.line[empty - 1]
    spend(&tree.budget, &tree.line[empty])
    tree.keys[empty - 1] = tree.keys[empty] ^ move_key(move)
    make_move(&tree.line[empty], after, move)
    if after.out_of_memory:
        discard(after.played, move_word(move))
        with gil:
            raise MemoryError
    return 0


cdef int longest_left(const Position* p, uint64_t move) noexcept nogil:
    """The length of the longest of the present moves that `move` leaves."""
    cdef size_t i
    for i in range(p.count):
        if move_cell(p.moves[i]) != move_cell(move) and move_word(p.moves[i]) != move_word(move):
            return move_length(p.moves[i])
    return 0


cdef int reply_bound(Tree* tree, uint32_t empty, uint64_t move, int depth, int threshold) except -1 nogil:
    """`bound` for the position after `move`. Finding its moves is most of the work, so that is the last resort."""
    cdef Slot known
    cdef int least
    if empty == 1:
        return 0
    if empty == 2:
        least = longest_left(&tree.line[empty], move) * POINT
        if least >= threshold:
            return least
    known = recall(&tree.table, tree.keys[empty] ^ move_key(move), depth, empty - 1)
    if known.lower >= threshold:
        return known.lower
    if known.upper < threshold:
        return known.upper
    descend(tree, empty, move)
    try:
        return bound(tree, empty - 1, known, threshold)
    finally:
        discard(tree.line[empty].played, move_word(move))


cdef int move_bound(Tree* tree, uint32_t empty, uint32_t place, int depth, int threshold) except FAILED nogil:
    cdef uint64_t move = tree.line[empty].moves[place]
    cdef int points = move_length(move) * POINT
    if points < threshold:
        return points
    return points - reply_bound(tree, empty, move, depth - 1, points - threshold + 1)


cdef uint32_t candidates(const Position* p, uint32_t first, uint32_t* places) noexcept nogil:
    """The places of the moves that evaluation.candidates picks, with `first` in front if it is among them."""
    cdef uint64_t taken[CELL_COUNT]
    cdef uint64_t move
    cdef uint32_t place, count = 0
    memset(taken, 0, sizeof(taken))
    for place in range(p.count):
        move = p.moves[place]
        if count == min(WIDTH, <uint32_t>WIDEST) or move_length(move) + MARGIN < move_length(p.moves[0]):
            break
        if not taken[move_cell(move)] & bit(move_letter(move)):
            taken[move_cell(move)] |= bit(move_letter(move))
            places[count] = place
            if place == first:
                memmove(places + 1, places, count * sizeof(uint32_t))
                places[0] = place
            count += 1
    return count


cdef int bound(Tree* tree, uint32_t empty, Slot known, int threshold) except -1 nogil:
    """A lower bound on the value that reaches `threshold`, which is above 0, or an upper bound that does not."""
    cdef const Position* p = &tree.line[empty]
    cdef uint32_t places[WIDEST]
    cdef uint32_t i, place = 0
    cdef int best = 0
    if empty == 1 or p.count == 0:
        known.lower = known.upper = best = move_length(p.moves[0]) * POINT if p.count else 0
    elif known.depth == 0:
        known.lower = known.upper = best = estimate(p, tree.weights[empty])
    else:
        for i in range(candidates(p, known.best, places)):
            place = places[i]
            best = max(best, move_bound(tree, empty, place, known.depth, threshold))
            if best >= threshold:
                break
        if best >= threshold:
            known.lower, known.best = best, min(place, 0xFFFFU)
        else:
            known.upper = best
    remember(&tree.table, known)
    return best


cdef class Search:
    """A search from a position of its own. See the protocol of the same name."""

    cdef Graph graph
    cdef Tree tree
    cdef Exact* exact  # Set up when it is first needed.
    cdef uint32_t root, empty
    cdef uint64_t made[CELL_COUNT + 1]
    cdef object poll, start

    def __cinit__(self, Graph graph not None, board, played, weights, positions, poll):
        cdef Tree* tree = &self.tree
        cdef uint32_t empty
        self.graph, self.poll, self.start = graph, poll, (dict(board), tuple(played), positions)
        tree.budget.poll, tree.budget.limit = <PyObject*>poll, <uint64_t>-1
        tree.line[0].played = graph.word_set(self.start[1])
        for empty in range(CELL_COUNT + 1):
            tree.line[empty].nodes, tree.line[empty].backward_root = graph.nodes, graph.backward_root
            tree.line[empty].played = tree.line[0].played
            tree.weights[empty] = weights[min(empty, len(weights) - 1)]
        self.root = self.empty = CELL_COUNT - len([CELL_CODES[name] for name in board])
        tree.keys[self.empty] = scramble(<uint64_t>-1)
        open_table(&tree.table, positions)
        set_up(&tree.line[self.empty], board)

    def __dealloc__(self):
        cdef uint32_t empty
        if self.exact != NULL:
            close_exact(self.exact)
            free(self.exact)
        free(self.tree.table.slots)
        free(self.tree.line[0].played)
        for empty in range(CELL_COUNT + 1):
            free(self.tree.line[empty].moves)

    @property
    def nodes(self):
        return self.tree.budget.nodes

    def limit(self, nodes):
        self.tree.budget.limit = <uint64_t>-1 if nodes is None else min(nodes, 2**63)

    def moves(self):
        return list_moves(self.graph, &self.tree.line[self.empty], <size_t>-1)

    def push(self, move):
        cdef uint64_t packed = self.checked(move)
        descend(&self.tree, self.empty, packed)
        self.made[self.root - self.empty] = packed
        self.empty -= 1

    def pop(self):
        if self.empty == self.root:
            raise IndexError("there is no move to take back")
        self.empty += 1
        discard(self.tree.line[0].played, move_word(self.made[self.root - self.empty]))

    def reply_bound(self, move, uint8_t depth, int threshold):
        cdef uint64_t packed = self.checked(move)
        cdef int value
        if depth == EXACT:
            return self.exact_reply_bound(packed, threshold)
        with nogil:
            value = reply_bound(&self.tree, self.empty, packed, depth, threshold)
        return value

    cdef int exact_reply_bound(self, uint64_t move, int threshold) except -1:
        cdef int points = (threshold + POINT - 1) // POINT, is_reached
        cdef uint32_t count = self.root - self.empty + 1
        if points <= 0:
            return 0
        if points > CELL_COUNT:
            return CELL_COUNT * POINT
        if self.exact == NULL:
            self.exact = <Exact*>zeroed(0, sizeof(Exact))
            self.exact.budget = &self.tree.budget
            open_exact(self.exact, self.graph, self.start[0], self.start[1], self.start[2])
        self.made[count - 1] = move
        with nogil:
            is_reached = exact_bound(self.exact, self.root, self.made, count, points)
        return (points - 1 + is_reached) * POINT

    cdef uint64_t checked(self, move) except? 0:
        """The word need not be in the graph: an old game may have one that no longer plays."""
        cdef const Position* p = &self.tree.line[self.empty]
        cdef uint64_t packed = pack(self.graph, move)
        if p.filled & bit(move_cell(packed)) or (move_word(packed) and has(p.played, move_word(packed))):
            raise ValueError(f"not a legal move: {move}")
        return packed
