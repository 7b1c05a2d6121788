# Letters and cells as small numbers, and sets of them as bits.

cdef enum:
    LETTER_COUNT = 41
    CELL_COUNT = 25
    NO_LETTER = 63  # In no node's letter mask, so an empty cell or a foreign character matches nothing.
    CYRILLIC = 0x400

cdef uint8_t LETTER_CODES[256]
cdef uint32_t SIDES[CELL_COUNT]
cdef uint8_t NEAR[CELL_COUNT][4]  # The same as a list, in which a cell at the edge has some twice.
cdef tuple LETTER_NAMES = tuple(ALPHABET)
cdef tuple CELL_NAMES = CELLS
cdef dict CELL_CODES = {name: code for code, name in enumerate(CELLS)}


cdef int fill_tables() except -1:
    memset(LETTER_CODES, NO_LETTER, 256)
    for code, letter in enumerate(ALPHABET):
        LETTER_CODES[ord(letter) - CYRILLIC] = code
    for name, code in CELL_CODES.items():
        SIDES[code] = sum([1 << CELL_CODES[near] for near in NEIGHBOURS[name]])
        NEAR[code] = [CELL_CODES[near] for near in (NEIGHBOURS[name] * 2)[:4]]
    return 0


fill_tables()


cdef inline uint8_t letter_code(Py_UCS4 letter) noexcept nogil:
    cdef uint32_t offset = <uint32_t>letter - CYRILLIC
    return LETTER_CODES[offset] if offset < 256 else <uint8_t>NO_LETTER


cdef inline uint64_t bit(uint32_t place) noexcept nogil:
    return <uint64_t>1 << place


cdef extern from *:
    """
    #if defined(__GNUC__) || defined(__clang__)
    #define dilmar_lowest_bit(bits) ((uint32_t)__builtin_ctzll(bits))
    #define dilmar_prefetch(address) __builtin_prefetch(address)
    #else
    #define dilmar_prefetch(address) ((void)0)
    static uint32_t dilmar_lowest_bit(uint64_t bits) {
        uint32_t place = 0;
        while (!(bits >> place & 1)) place++;
        return place;
    }
    #endif

    #if (defined(__GNUC__) || defined(__clang__)) && defined(__x86_64__)
    /* The instruction by name: the compiler uses it only with a flag, which other machines' compilers refuse. */
    #define dilmar_runs_here() __builtin_cpu_supports("popcnt")
    static inline uint32_t dilmar_count_bits(uint64_t bits) {
        __asm__("popcnt %0, %0" : "+r"(bits) : : "cc");
        return (uint32_t)bits;
    }
    #else
    #define dilmar_runs_here() 1
    static inline uint32_t dilmar_count_bits(uint64_t bits) {
        bits -= (bits >> 1) & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + ((bits >> 2) & 0x3333333333333333ULL);
        bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
        return (uint32_t)((bits * 0x0101010101010101ULL) >> 56);
    }
    #endif
    """
    uint32_t lowest_bit "dilmar_lowest_bit"(uint64_t bits) noexcept nogil
    uint32_t count_bits "dilmar_count_bits"(uint64_t bits) noexcept nogil
    void prefetch "dilmar_prefetch"(const void* address) noexcept nogil
    bint runs_here "dilmar_runs_here"()


if not runs_here():
    raise ImportError("this processor has no popcnt instruction")


cdef inline bint has(const uint8_t* members, uint32_t number) noexcept nogil:
    return members[number >> 3] >> (number & 7) & 1


cdef inline void add(uint8_t* members, uint32_t number) noexcept nogil:
    members[number >> 3] |= 1 << (number & 7)


cdef inline void discard(uint8_t* members, uint32_t number) noexcept nogil:
    members[number >> 3] &= ~(1 << (number & 7))


cdef void* zeroed(size_t count, size_t size) except NULL:
    cdef void* memory = calloc(count + 1, size)
    if memory == NULL:
        raise MemoryError
    return memory
