# The search to the end of the game, in whole points: "does the mover gain at least `threshold`?"
#
# Its move lists keep the words that the line has played, so that a proof can tell where one of them blocked a move.

cdef enum:
    REPLIES_KEPT = 3
    REPLY_FIRST = 4  # With more empty cells than this it gains nothing.
    LONG_SEARCH = 0x100000  # A shorter one does not repay the building of the long words' graphs.
    NOT_LOOKED = 0xFF
    ALL_CELLS = 0x1FFFFFF

cdef struct Reply:
    # A present move of the opponent's, made before the mover's so that one search for its moves serves them all.
    uint64_t move
    Position position
    uint8_t longest_new[CELL_COUNT][LETTER_COUNT]  # By the cell and letter of the mover's move.

cdef struct Exact:
    Position positions[CELL_COUNT + 1]  # By the number of empty cells.
    Reply replies[CELL_COUNT + 1][REPLIES_KEPT]
    Position looks[LONG_GRAPHS + 1]  # For finding long words only: in the whole graph, and in those of long words.
    uint8_t* none_played
    Line line
    Proofs proofs
    Budget* budget


cdef inline void clear(Grounds* grounds) noexcept nogil:
    memset(grounds, 0, sizeof(Grounds))


cdef inline int find_after(Exact* x, const Position* before, Position* p, uint64_t move, int shortest) except -1 nogil:
    spend(x.budget, before)
    p.shortest = shortest
    put_letter(before, p, move, 0, before.count)
    return check_memory(p)


cdef inline uint64_t first_open(const Exact* x, const Position* p, uint64_t after) noexcept nogil:
    """The longest of the present moves that is left after another, which the line has entered; or 0."""
    cdef size_t i
    for i in range(p.count):
        if move_cell(p.moves[i]) != move_cell(after) and not x.line.played_with[move_word(p.moves[i])]:
            return p.moves[i]
    return 0


cdef int reaches(Exact* x, uint32_t empty, int threshold, Grounds* grounds) except -1 nogil:
    """Whether the position with `empty` cells, whose moves are found, is worth `threshold`, which is above 0."""
    cdef const Position* p = &x.positions[empty]
    cdef uint64_t move
    cdef uint32_t part, played_with
    cdef size_t i
    cdef Grounds below
    clear(grounds)
    for part in range(REPLIES_KEPT):
        x.replies[empty][part].move = 0
    for i in range(p.count):
        move = p.moves[i]
        if <int>move_length(move) < threshold:
            break
        played_with = x.line.played_with[move_word(move)]
        if played_with:
            grounds.blockers |= <uint32_t>1 << played_with
        elif is_answered(x, empty, move, move_length(move) - threshold + 1, &below):
            for part in range(FILTER_WORDS):
                grounds.used[part] |= below.used[part]
            grounds.blockers |= below.blockers & ~(<uint32_t>1 << empty)
        else:
            grounds[0] = below
            grounds.blockers &= ~(<uint32_t>1 << empty)
            mark(grounds.used, move_word(move))
            return True
    return False


cdef int is_answered(Exact* x, uint32_t empty, uint64_t move, int threshold, Grounds* grounds) except -1 nogil:
    """Whether the position after `move` is worth `threshold` to the opponent."""
    cdef Position* after = &x.positions[empty - 1]
    cdef uint64_t reply = 0
    cdef int answer
    if empty == 1:
        clear(grounds)
        return False
    enter(&x.line, empty, move)
    if empty <= REPLY_FIRST:
        reply = first_open(x, &x.positions[empty], move)
        reply = reply if reply and <int>move_length(reply) >= threshold else 0
    if empty == 2 and reply:
        clear(grounds)
        mark(grounds.used, move_word(reply))
        answer = True
    elif empty == 2:
        find_after(x, &x.positions[empty], after, move, threshold)
        answer = reaches(x, 1, threshold, grounds)
    else:
        answer = recall_proof(&x.proofs, &x.line, empty - 1, threshold, grounds)
        if answer < 0:
            answer = reply and is_answered_by(x, empty, move, reply, move_length(reply) - threshold + 1, grounds)
            if not answer:
                find_after(x, &x.positions[empty], after, move, 0)
                answer = reaches(x, empty - 1, threshold, grounds)
            remember_proof(&x.proofs, &x.line, empty - 1, threshold, answer, grounds)
    leave(&x.line, move)
    return answer


cdef Reply* made_first(Exact* x, uint32_t empty, uint64_t reply) except NULL nogil:
    cdef Reply* kept = x.replies[empty]
    cdef uint32_t place = 0
    while place < REPLIES_KEPT - 1 and kept[place].move and kept[place].move != reply:
        place += 1
    if kept[place].move != reply:
        find_after(x, &x.positions[empty], &kept[place].position, reply, 0)
        kept[place].move = reply
        memset(kept[place].longest_new, NOT_LOOKED, sizeof(kept.longest_new))
    return &kept[place]


cdef uint32_t length_to_matter(
    const Exact* x, const Position* p, uint32_t cells, uint32_t threshold, Grounds* grounds
) noexcept nogil:
    """With one or two `cells` left to the mover, how long a new word must be to gain `threshold`; 0 if an old one may.

    A word in one of two cells is answered by the longest in the other, or by the next longest if it is that word.
    """
    cdef uint64_t longest[2]
    cdef uint64_t spare[2]
    cdef uint64_t move
    cdef uint32_t side, length, least = 2 * CELL_COUNT, is_pair = count_bits(cells) == 2
    cdef size_t i
    longest[0] = longest[1] = spare[0] = spare[1] = pack_move(0, 0, 0)
    for i in range(p.count):
        move = p.moves[i]
        if not cells >> move_cell(move) & 1:
            continue
        if x.line.played_with[move_word(move)]:
            if move_length(move) >= threshold:
                grounds.blockers |= <uint32_t>1 << x.line.played_with[move_word(move)]
            continue
        side = move_cell(move) != lowest_bit(cells)
        if not move_length(longest[side]):
            longest[side] = move
        elif not move_length(spare[side]) and move_word(move) != move_word(longest[side]):
            spare[side] = move
        if move_length(move) < threshold and move_length(longest[0]) and move_length(longest[is_pair]):
            if not is_pair or move_length(longest[0]) < threshold > move_length(longest[1]):
                break
    if not is_pair:
        return threshold if move_length(longest[0]) < threshold else 0
    for side in range(2):
        length = move_length(longest[side])
        if move_length(longest[1 - side]) >= threshold + length or length >= threshold + move_length(spare[side]):
            return 0
        mark(grounds.used, move_word(longest[side]))
        if length >= threshold:
            mark(grounds.used, move_word(spare[side]))
        least = min(least, threshold + length)
    return least


cdef int look_for_long(Exact* x, const Position* p, uint64_t move, uint32_t length) except -1 nogil:
    """The length of the longest word that `move` opens, played or not; or just under `length` if it is shorter."""
    cdef Position* look = &x.looks[0 if length < LONG_WORD else min((length - LONG_WORD) // 2 + 1, <uint32_t>LONG_GRAPHS)]
    spend(x.budget, p)
    look.shortest = length
    put_letter(p, look, move, 0, 0)
    check_memory(look)
    return move_length(look.moves[0]) if look.count else length - 1


cdef int is_answered_by(
    Exact* x, uint32_t empty, uint64_t move, uint64_t reply, int threshold, Grounds* grounds
) except -1 nogil:
    """Whether `reply` is shown to leave the mover short of `threshold`. If not, some other reply still may."""
    cdef Reply* first = made_first(x, empty, reply)
    cdef const Position* p = &first.position
    cdef uint8_t* longest_new = &first.longest_new[move_cell(move)][move_letter(move)]
    cdef uint32_t to_matter, cells = ALL_CELLS & ~p.filled & ~<uint32_t>bit(move_cell(move))
    cdef bint is_short
    enter(&x.line, empty - 1, reply)
    clear(grounds)
    to_matter = length_to_matter(x, p, cells, threshold, grounds)
    if to_matter and longest_new[0] == NOT_LOOKED:
        longest_new[0] = look_for_long(x, p, move, to_matter)
    is_short = longest_new[0] < to_matter
    if not is_short and empty > 3:
        find_after(x, p, &x.positions[empty - 2], move, 0)
        is_short = not reaches(x, empty - 2, threshold, grounds)
    leave(&x.line, reply)
    grounds.blockers &= ~(<uint32_t>1 << (empty - 1))
    mark(grounds.used, move_word(reply))
    return is_short


cdef int open_exact(Exact* x, Graph graph, board, played, uint64_t positions) except -1:
    cdef uint32_t empty, place
    cdef Position blank
    memset(&blank, 0, sizeof(Position))
    blank.nodes, blank.backward_root, blank.played = graph.nodes, graph.backward_root, graph.word_set(played)
    for place in range(LONG_GRAPHS + 1):
        x.looks[place] = blank
    for empty in range(CELL_COUNT + 1):
        x.positions[empty] = blank
        for place in range(REPLIES_KEPT):
            x.replies[empty][place].position = blank
    x.none_played = <uint8_t*>zeroed(len(graph.words) // 8, 1)
    if positions >= LONG_SEARCH:
        for place, part in enumerate(graph.of_long_words(), 1):
            x.looks[place].nodes, x.looks[place].backward_root = (<Graph>part).nodes, (<Graph>part).backward_root
    for place in range(LONG_GRAPHS + 1):
        x.looks[place].played = x.none_played
    x.line.played_with = <uint8_t*>zeroed(len(graph.words), 1)
    open_proofs(&x.proofs, positions)
    empty = CELL_COUNT - len(board)
    x.line.letter_keys[empty] = scramble(<uint64_t>-1)
    return set_up(&x.positions[empty], board)


cdef void close_exact(Exact* x) noexcept:
    cdef uint32_t empty, place
    for empty in range(CELL_COUNT + 1):
        free(x.positions[empty].moves)
        for place in range(REPLIES_KEPT):
            free(x.replies[empty][place].position.moves)
    for place in range(LONG_GRAPHS + 1):
        free(x.looks[place].moves)
    free(x.positions[0].played)
    free(x.none_played)
    free(x.line.played_with)
    free(x.proofs.memory)


cdef int exact_bound(Exact* x, uint32_t root, const uint64_t* made, uint32_t count, int threshold) except -1 nogil:
    """Whether the position after `count` moves from the root is worth `threshold` points."""
    cdef uint32_t i, empty = root - count + 1
    cdef Grounds grounds
    for i in range(CELL_COUNT + 1):  # A search that was stopped has left its line behind.
        x.line.played_with[x.line.words[i]] = 0
    for i in range(count - 1):
        enter(&x.line, root - i, made[i])
        find_after(x, &x.positions[root - i], &x.positions[root - i - 1], made[i], 0)
    for i in range(REPLIES_KEPT):
        x.replies[empty][i].move = 0
    return is_answered(x, empty, made[count - 1], threshold, &grounds)
