/* Lines of bits in which the next set bit is found in a few instructions. */
#ifndef PIXROUTE_PLAN_BITMAP_H
#define PIXROUTE_PLAN_BITMAP_H

#include <stddef.h>
#include <stdint.h>

constexpr uint64_t ALL_BITS = UINT64_MAX;

/* For scans whose direction is a constant at each call. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct bitmap {
    int length, lines;
    size_t stride;     /* words in a line */
    uint64_t *words;   /* with one readable word before and after */
    uint64_t *summary; /* a bit for each word that is not zero */
    uint32_t *ranks;   /* set bits before each word; only after bitmap_number */
    uint32_t count;    /* set bits in all; only after bitmap_number */
} bitmap;

/* The words start undefined. After filling them, call bitmap_summarise before any scan. */
bool bitmap_create(bitmap *bits, int length, int lines);
void bitmap_destroy(bitmap *bits);
void bitmap_summarise(bitmap *bits);
bool bitmap_number(bitmap *bits);

/* Bits that have no source are set. */
bool bitmap_transpose(const bitmap *source, bitmap *target);

/* Sets the bits from `first` up to but not including `end`. */
void bitmap_set_run(bitmap *bits, int line, int first, int end);

static inline size_t bitmap_words(const bitmap *bits) {
    return bits->stride * (size_t)bits->lines;
}

static inline uint64_t *bitmap_line(const bitmap *bits, int line) {
    return bits->words + (size_t)line * bits->stride;
}

static inline bool bit_at(const bitmap *bits, int at, int line) {
    return bitmap_line(bits, line)[at >> 6] >> (at & 63) & 1;
}

/* A word with each bit replaced by the one before it, or after it, in the line. */
static inline uint64_t bits_before(const uint64_t *word) {
    return word[0] << 1 | word[-1] >> 63;
}

static inline uint64_t bits_after(const uint64_t *word) {
    return word[0] >> 1 | word[1] << 63;
}

/* The number of a set bit, counting along the lines. */
static inline uint32_t bit_rank(const bitmap *bits, int at, int line) {
    size_t word = (size_t)line * bits->stride + (size_t)(at >> 6);
    uint64_t earlier = bits->words[word] & ~(ALL_BITS << (at & 63));
    return bits->ranks[word] + (uint32_t)__builtin_popcountll(earlier);
}

/* The first set bit at or after `at`. There must be one in the line. */
static inline int next_set(const bitmap *bits, int at, int line) {
    size_t first = (size_t)line * bits->stride, word = first + (size_t)(at >> 6);
    uint64_t rest = bits->words[word] >> (at & 63);
    if (rest) {
        return at + __builtin_ctzll(rest);
    }
    size_t group = ++word >> 6;
    uint64_t marks = bits->summary[group] & ALL_BITS << (word & 63);
    while (!marks) {
        marks = bits->summary[++group];
    }
    word = group * 64 + (size_t)__builtin_ctzll(marks);
    return (int)(word - first) * 64 + __builtin_ctzll(bits->words[word]);
}

/* The last set bit at or before `at`. There must be one in the line. */
static inline int previous_set(const bitmap *bits, int at, int line) {
    size_t first = (size_t)line * bits->stride, word = first + (size_t)(at >> 6);
    uint64_t rest = bits->words[word] << (63 - (at & 63));
    if (rest) {
        return at - __builtin_clzll(rest);
    }
    size_t group = --word >> 6;
    uint64_t marks = bits->summary[group] & ALL_BITS >> (63 - (word & 63));
    while (!marks) {
        marks = bits->summary[--group];
    }
    word = group * 64 + 63 - (size_t)__builtin_clzll(marks);
    return (int)(word - first) * 64 + 63 - __builtin_clzll(bits->words[word]);
}

/* The first clear bit from `at` to `last`; past `last` when there is none. */
static inline int next_clear(const bitmap *bits, int at, int line, int last) {
    const uint64_t *words = bitmap_line(bits, line);
    for (; at <= last; at = (at | 63) + 1) {
        uint64_t rest = ~words[at >> 6] >> (at & 63);
        if (rest) {
            return at + __builtin_ctzll(rest);
        }
    }
    return at;
}

/* The last clear bit from `at` back to `first`; before `first` when there is none. */
static inline int previous_clear(const bitmap *bits, int at, int line, int first) {
    const uint64_t *words = bitmap_line(bits, line);
    for (; at >= first; at = (at & ~63) - 1) {
        uint64_t rest = ~words[at >> 6] << (63 - (at & 63));
        if (rest) {
            return at - __builtin_clzll(rest);
        }
    }
    return at;
}

/* The scans above, forwards when `way` is 1 and backwards when it is -1. */
static inline int scan_to_set(const bitmap *bits, int at, int line, int way) {
    return way > 0 ? next_set(bits, at, line) : previous_set(bits, at, line);
}

static inline int scan_to_clear(const bitmap *bits, int at, int line, int way, int limit) {
    return way > 0 ? next_clear(bits, at, line, limit) : previous_clear(bits, at, line, limit);
}

#endif
