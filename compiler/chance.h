/* The twins of the shuffle and the lot in engine/chance.py, with SHAKE-256 as FIPS 202 has it. */

#define RATE 17 /* in 64-bit lanes */
#define MOST_WORDS 512
#define rotated(lane, bits) ((lane) << (bits) | (lane) >> (-(bits) & 63))

#if defined(__GNUC__) && !defined(__clang__)
  #define UNROLLED _Pragma("GCC unroll 25")
#else
  #define UNROLLED
#endif

static void permute(u64 *state) {
    /* For each lane of the next state, the lane that it comes from and how far that is rotated. */
    static const int from[25] = {0, 6, 12, 18, 24, 3,  9,  10, 16, 22, 1,  7, 13,
                                 19, 20, 4, 5, 11, 17, 23, 2,  8,  14, 15, 21};
    static const int bits[25] = {0, 44, 43, 21, 14, 28, 20, 3,  45, 61, 1,  6, 25,
                                 8, 18, 27, 36, 10, 15, 56, 62, 55, 39, 41, 2};
    static u64 constants[24];
    u64 lanes[25], next[25], parity[5], mix[5], row[5];
    int round, x, y, feedback = 1;
    if (!constants[23])
        for (round = 0; round < 24; round++)
            for (x = 0; x < 7; x++, feedback = (feedback << 1 ^ (feedback >> 7) * 0x71) & 0xff)
                constants[round] |= (u64)(feedback & 1) << ((1 << x) - 1);
    memcpy(lanes, state, sizeof lanes);
    for (round = 0; round < 24; round++) {
        UNROLLED for (x = 0; x < 5; x++)
            parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
        UNROLLED for (x = 0; x < 5; x++)
            mix[x] = parity[(x + 4) % 5] ^ rotated(parity[(x + 1) % 5], 1);
        UNROLLED for (y = 0; y < 25; y += 5) {
            UNROLLED for (x = 0; x < 5; x++)
                row[x] = rotated(lanes[from[x + y]] ^ mix[from[x + y] % 5], bits[x + y]);
            UNROLLED for (x = 0; x < 5; x++)
                next[x + y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]);
        }
        next[0] ^= constants[round];
        UNROLLED for (x = 0; x < 25; x++) lanes[x] = next[x];
    }
    memcpy(state, lanes, sizeof lanes);
}

static void read_stream(u64 *words, i64 count, const u8 *key, i64 purpose, i64 round, i64 use) {
    u64 lanes[25] = {0};
    i64 n;
    require(round >= 0 && use >= 0);
    for (n = 0; n < 32; n++) lanes[n / 8] |= (u64)key[n] << n % 8 * 8;
    /* The purpose takes one byte, which pushes the two numbers across the lanes' edges. */
    lanes[4] = as_byte(purpose) | (u64)round << 8;
    lanes[5] = (u64)round >> 56 | (u64)use << 8;
    lanes[6] = (u64)use >> 56 | 0x1f << 8;
    lanes[RATE - 1] = 1ULL << 63;
    for (n = 0; n < count; n += RATE) {
        permute(lanes);
        memcpy(words + n, lanes, (size_t)least(count - n, RATE) * sizeof *words);
    }
}

/* The words are evenly spread, so placing them by their highest bits leaves little to sort. */
static void sort_by_words(u8 *cards, i64 count, const u64 *words) {
    u64 ordered[MOST_WORDS];
    u8 given[MOST_WORDS];
    int starts[129] = {0}, old, at;
    memcpy(given, cards, (size_t)count);
    memset(ordered, 0, (size_t)count * sizeof *ordered);
    for (old = 0; old < count; old++) starts[(words[old] >> 57) + 1]++;
    for (at = 0; at < 128; at++) starts[at + 1] += starts[at];
    for (old = 0; old < count; old++) {
        for (at = starts[words[old] >> 57]++; at > 0 && ordered[at - 1] > words[old]; at--)
            ordered[at] = ordered[at - 1], cards[at] = cards[at - 1];
        ordered[at] = words[old], cards[at] = given[old];
    }
}

static void shuffle(u8 *cards, i64 count, const u8 *key, i64 purpose, i64 round, i64 use) {
    u64 words[MOST_WORDS];
    require(count <= MOST_WORDS);
    read_stream(words, count, key, purpose, round, use);
    sort_by_words(cards, count, words);
}

static i64 lot(const u8 *key, i64 purpose, i64 round, i64 among) {
    u64 word;
    require(among > 0);
    read_stream(&word, 1, key, purpose, round, 0);
    return (i64)(word % (u64)among);
}
