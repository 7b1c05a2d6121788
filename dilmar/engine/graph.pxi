# The word graph: a GADDAG in one flat array.
#
# Nodes below `backward_root` are a trie of the words, read forward. The rest are a trie of every prefix, read
# backward; a node there that has read a whole prefix links to that prefix's forward node. So a word is found from
# any of its letters: walk back to its first letter, follow the link, and walk on to its last.

cdef enum:
    LAYOUT = 0x44470001  # Change it with the layout. It also tells the byte order.
    MAX_NODES = 0x7FFFFFFF
    PART_BYTES = 0x1000000
    LONG_WORD = 8
    LONG_GRAPHS = 3
    MOST_WORDS_SPLIT = 200000

cdef struct Node:
    uint64_t letters  # The letters that can come next.
    uint32_t first    # The child for the lowest of them; its siblings follow it.
    uint32_t link     # Forward: the number of the word that ends here, from 1. Backward: a forward node. Else 0.

cdef struct Header:
    uint32_t layout
    uint32_t word_count
    uint32_t backward_root
    uint32_t node_count

cdef struct Cursor:
    uint32_t at    # The next letter to read in the text of all words.
    uint32_t link  # What the node at the end of this string links to.


cdef inline uint32_t child(const Node* node, uint32_t letter) noexcept nogil:
    return node.first + count_bits(node.letters & (bit(letter) - 1))


cdef class Builder:
    """Builds both tries by radix sort, so that the children of a node come out side by side."""

    cdef uint8_t* text  # All words, with NO_LETTER before and after each.
    cdef Cursor* words
    cdef Cursor* prefixes
    cdef Cursor* spare
    cdef uint32_t prefix_count
    cdef Node* nodes
    cdef size_t node_count, capacity

    def __dealloc__(self):
        free(self.text)
        free(self.words)
        free(self.prefixes)
        free(self.spare)
        free(self.nodes)

    cdef int fill(self, Graph graph) except -1:
        cdef size_t size = 1 + sum([len(word) + 1 for word in graph.words])
        cdef uint32_t at = 1, number = 0, count = 0
        cdef Py_UCS4 letter
        if size > MAX_NODES:
            raise MemoryError
        self.text = <uint8_t*>zeroed(size, 1)
        self.words = <Cursor*>zeroed(len(graph.words), sizeof(Cursor))
        self.prefixes = <Cursor*>zeroed(size, sizeof(Cursor))
        self.spare = <Cursor*>zeroed(size, sizeof(Cursor))
        memset(self.text, NO_LETTER, size)
        for word in graph.words:
            number += 1
            if not 2 <= len(word) <= CELL_COUNT:
                continue
            self.words[count] = Cursor(at, number)
            count += 1
            for letter in <str?>word:
                self.text[at] = letter_code(letter)
                at += 1
            at += 1
        self.grow(self.allot(1), self.words, count, 1)
        graph.backward_root = self.allot(1)
        self.grow(graph.backward_root, self.prefixes, self.prefix_count, -1)
        graph.nodes, self.nodes = self.nodes, NULL
        graph.node_count = self.node_count
        return 0

    cdef long allot(self, uint32_t count) except -1:
        cdef Node* larger
        if self.node_count + count > self.capacity:
            self.capacity += self.capacity // 4 + 1024
            larger = <Node*>realloc(self.nodes, self.capacity * sizeof(Node)) if self.capacity < MAX_NODES else NULL
            if larger == NULL:
                raise MemoryError
            self.nodes = larger
        self.node_count += count
        return self.node_count - count

    cdef int grow(self, uint32_t index, Cursor* cursors, uint32_t count, int step) except -1:
        """Make node `index` the root of the strings that `cursors` have still to read."""
        cdef Node node = Node(0, 0, 0)
        cdef uint32_t ends[LETTER_COUNT]
        cdef uint32_t i, letter, size, total = 0, begin = 0
        cdef uint64_t rest

        for i in range(count):
            letter = self.text[cursors[i].at]
            if letter == NO_LETTER:
                node.link = cursors[i].link
            elif node.letters & bit(letter):
                ends[letter] += 1
            else:
                node.letters |= bit(letter)
                ends[letter] = 1
        node.first = self.allot(count_bits(node.letters))
        self.nodes[index] = node

        rest = node.letters
        while rest:
            letter = lowest_bit(rest)
            rest &= rest - 1
            size, ends[letter] = ends[letter], total
            total += size
        for i in range(count):
            letter = self.text[cursors[i].at]
            if letter != NO_LETTER:
                self.spare[ends[letter]] = Cursor(cursors[i].at + step, cursors[i].link)
                ends[letter] += 1
        memcpy(cursors, self.spare, total * sizeof(Cursor))

        rest = node.letters
        while rest:
            letter = lowest_bit(rest)
            rest &= rest - 1
            if step > 0:
                self.prefixes[self.prefix_count] = Cursor(cursors[begin].at - 1, child(&node, letter))
                self.prefix_count += 1
            self.grow(child(&node, letter), cursors + begin, ends[letter] - begin, step)
            begin = ends[letter]
        return 0


cdef class Graph:
    """The graph of `words`, which are in alphabet order: built, or loaded from `stored` (ValueError if unsound)."""

    cdef tuple words
    cdef list long_graphs
    cdef Node* nodes
    cdef uint32_t node_count, backward_root
    cdef uint8_t* withheld

    def __cinit__(self, words, withheld, bytes stored=None):
        self.words = tuple(words)
        if stored is None:
            Builder().fill(self)
        else:
            self.load(stored)
        self.withheld = self.word_set(withheld)

    def __dealloc__(self):
        free(self.nodes)
        free(self.withheld)

    def finder(self, board, played):
        return Finder(self, board, played)

    def search(self, board, played, weights, positions, poll):
        return Search(self, board, played, weights, positions, poll)

    def dump(self):
        cdef Header header = Header(LAYOUT, len(self.words), self.backward_root, self.node_count)
        cdef size_t done = 0, size = self.node_count * sizeof(Node)
        yield (<char*>&header)[:sizeof(Header)]
        while done < size:
            yield (<char*>self.nodes + done)[:min(size - done, <size_t>PART_BYTES)]
            done += PART_BYTES

    cdef list of_long_words(self):
        """Graphs of the words of at least 8, 10 and 12 letters, in which a walk dies sooner. A huge lexicon has none."""
        if self.long_graphs is None:
            lengths = range(LONG_WORD, LONG_WORD + 2 * LONG_GRAPHS, 2) if len(self.words) <= MOST_WORDS_SPLIT else ()
            self.long_graphs = [Graph([word for word in self.words if len(word) >= least], ()) for least in lengths]
        return self.long_graphs

    cdef int load(self, bytes stored) except -1:
        """Check every index that a walk can follow. A cycle does no harm: a walk ends with the board's cells."""
        cdef Header header
        cdef const Node* node
        cdef uint32_t i
        cdef uint64_t end
        cdef bint sound
        if <size_t>len(stored) < sizeof(Header):
            raise ValueError("the graph has no header")
        memcpy(&header, <char*>stored, sizeof(Header))
        if (
            header.layout != LAYOUT
            or header.word_count != len(self.words)
            or not 0 < header.backward_root < header.node_count
            or <uint64_t>len(stored) != sizeof(Header) + <uint64_t>header.node_count * sizeof(Node)
        ):
            raise ValueError("the graph's header does not fit")
        self.node_count, self.backward_root = header.node_count, header.backward_root
        self.nodes = <Node*>zeroed(self.node_count, sizeof(Node))
        memcpy(self.nodes, <char*>stored + sizeof(Header), self.node_count * sizeof(Node))
        for i in range(self.node_count):
            node = &self.nodes[i]
            end = <uint64_t>node.first + count_bits(node.letters)
            if i < self.backward_root:
                sound = end <= self.backward_root and node.link <= header.word_count
            else:
                sound = end <= self.node_count and node.link < self.backward_root
            if not sound or node.letters >> LETTER_COUNT:
                raise ValueError("a node of the graph points outside it")
        return 0

    cdef uint32_t word_number(self, str word) noexcept:
        """The word's place in `words`, from 1; 0 if it is not there."""
        cdef const Node* node = self.nodes
        cdef Py_UCS4 letter
        for letter in word:
            if not node.letters & bit(letter_code(letter)):
                return 0
            node = &self.nodes[child(node, letter_code(letter))]
        return node.link

    cdef uint8_t* word_set(self, words) except NULL:
        cdef list numbers = [self.word_number(word) for word in words if isinstance(word, str)]
        cdef uint8_t* members = <uint8_t*>zeroed(len(self.words) // 8, 1)
        for number in numbers:
            add(members, number)
        return members
