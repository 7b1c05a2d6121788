# Finding moves, by walking the board and the graph together from one cell, the anchor.
#
# Nearly every chain that has its new letter dies within a step or two, and a processor cannot guess which. So those
# chains are followed in batches, by loops with no branch: each writes its result and counts it only if it is wanted.

cdef enum:
    BATCH = 96
    # A batch leaves at most five steps for each of its own, and they are a level deeper: a longer chain, or the turn
    # from backward to forward. So the stack holds at most one batch's leavings for each level, and the first steps.
    MOST_WAITING = (CELL_COUNT + 3) * 5 * BATCH

cdef struct Step:
    uint32_t index   # The node that the letters read so far lead to.
    uint32_t chain   # Their cells.
    uint32_t at      # The cell read last. In a fork, the set of cells that it has still to go on to.
    uint32_t placed  # The new letter, as `cell << 8 | letter`.

cdef struct Walk:
    Position* position
    uint32_t anchor
    uint32_t count
    Step waiting[MOST_WAITING]


cdef inline uint32_t cells_that_fit(const Position* p, uint64_t letters, uint32_t cell) noexcept nogil:
    """The cells beside `cell` that hold one of `letters`."""
    cdef uint32_t side, near, cells = 0
    for side in range(4):
        near = NEAR[cell][side]
        cells |= <uint32_t>(letters >> p.letters[near] & 1) << near
    return cells


cdef void follow_old_letters(Walk* walk, uint32_t index, uint32_t cell, uint32_t chain) noexcept nogil:
    """Go on from node `index` with a chain that has no new letter yet, and whose last cell is `cell`."""
    cdef const Position* p = walk.position
    cdef const Node* node = &p.nodes[index]
    cdef uint32_t near, steps = cells_that_fit(p, node.letters, cell) & ~chain
    if node.link and index >= p.backward_root:
        follow_old_letters(walk, node.link, walk.anchor, chain)
    while steps:
        near = lowest_bit(steps)
        steps &= steps - 1
        follow_old_letters(walk, child(node, p.letters[near]), near, chain | <uint32_t>bit(near))
    steps = SIDES[cell] & ~p.filled
    while steps:
        try_letters(walk, node, lowest_bit(steps), chain)
        steps &= steps - 1


cdef void try_letters(Walk* walk, const Node* node, uint32_t cell, uint32_t chain) noexcept nogil:
    """Set waiting each letter that the graph allows in the empty `cell`, if it can lead anywhere."""
    cdef const Position* p = walk.position
    cdef const Node* after = &p.nodes[node.first]
    cdef uint64_t letters = node.letters, beside = 0
    cdef uint32_t side, near, count
    if walk.count > 4 * BATCH:
        finish_chains(walk)
    for side in range(4):
        near = NEAR[cell][side]
        beside |= <uint64_t>(~chain >> near & 1) << p.letters[near]
    count = walk.count
    while letters:
        walk.waiting[count] = Step(after - p.nodes, chain | <uint32_t>bit(cell), cell, cell << 8 | lowest_bit(letters))
        count += (after.link != 0) | (after.letters & beside != 0)
        letters &= letters - 1
        after += 1
    walk.count = count


cdef void finish_chains(Walk* walk) noexcept nogil:
    """Follow the waiting chains over old letters to their ends, and record the words that they spell."""
    cdef Position* p = walk.position
    cdef const Node* nodes = p.nodes
    cdef const Node* node
    cdef Step* waiting = walk.waiting
    cdef Step forks[BATCH]
    cdef uint64_t found[BATCH]
    cdef Step step
    cdef uint32_t i, top, near, fork_count, found_count
    cdef uint32_t count = walk.count, anchor = walk.anchor, backward_root = p.backward_root
    while count:
        top, fork_count, found_count = count, 0, 0
        count -= min(count, <uint32_t>BATCH)
        for i in range(count, top):
            step = waiting[i]
            node = &nodes[step.index]
            found[found_count] = pack_move(count_bits(step.chain), node.link, step.placed)
            found_count += (node.link != 0) & (step.index < backward_root)
            waiting[count] = Step(node.link, step.chain, anchor, step.placed)
            count += (node.link != 0) & (step.index >= backward_root)
            step.at = cells_that_fit(p, node.letters, step.at) & ~step.chain
            forks[fork_count] = step
            fork_count += step.at != 0
        while fork_count:
            top, fork_count = fork_count, 0
            for i in range(top):
                step = forks[i]
                near = lowest_bit(step.at)
                waiting[count] = Step(
                    child(&nodes[step.index], p.letters[near]), step.chain | <uint32_t>bit(near), near, step.placed
                )
                prefetch(&nodes[waiting[count].index])
                count += 1
                step.at &= step.at - 1
                forks[fork_count] = step
                fork_count += step.at != 0
        for i in range(found_count):
            if move_length(found[i]) >= p.shortest and not has(p.played, move_word(found[i])):
                record(p, found[i])
    walk.count = 0


cdef void find_all(Position* p) noexcept nogil:
    cdef uint32_t cell
    cdef Walk walk
    for cell in range(CELL_COUNT):
        if p.letters[cell] == NO_LETTER and SIDES[cell] & p.filled:
            walk.position, walk.anchor, walk.count = p, cell, 0
            try_letters(&walk, &p.nodes[p.backward_root], cell, 0)
            finish_chains(&walk)


cdef void make_move(const Position* before, Position* p, uint64_t made) noexcept nogil:
    """Turn `p`, which may be `before` itself, into the position after `made`."""
    add(p.played, move_word(made))
    put_letter(before, p, made, move_word(made), before.count)


cdef void put_letter(const Position* before, Position* p, uint64_t made, uint32_t word, size_t old) noexcept nogil:
    """Of the first `old` moves, those stay that need neither this cell nor `word`. Every new one passes through it."""
    cdef const Node* root = &p.nodes[p.backward_root]
    cdef uint32_t cell = move_cell(made), letter = move_letter(made)
    cdef size_t i, kept = 0
    cdef uint64_t move
    cdef Walk walk
    if not reserve(p, old):
        return
    memmove(p.letters, before.letters, CELL_COUNT)
    p.letters[cell] = letter
    p.filled = before.filled | bit(cell)
    for i in range(old):
        p.moves[kept] = move = before.moves[i]
        kept += (move_cell(move) != cell) & (move_word(move) != word)
    p.count = kept
    if root.letters & bit(letter):
        walk.position, walk.anchor, walk.count = p, cell, 0
        follow_old_letters(&walk, child(root, letter), cell, bit(cell))
        finish_chains(&walk)
