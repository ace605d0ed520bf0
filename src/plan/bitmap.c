#include "plan/bitmap.h"

#include "base/geometry.h"
#include "base/memory.h"

bool bitmap_create(bitmap *bits, int length, int lines) {
    *bits = (bitmap){.length = length, .lines = lines, .stride = ((size_t)length + 63) / 64};
    size_t words = bitmap_words(bits);
    uint64_t *memory = allocate(words + 2 + words / 64 + 1, sizeof *memory);
    if (!memory) {
        return false;
    }
    memory[0] = memory[words + 1] = ALL_BITS;
    bits->words = memory + 1;
    bits->summary = memory + words + 2;
    return true;
}

void bitmap_destroy(bitmap *bits) {
    free(bits->words ? bits->words - 1 : nullptr);
    free(bits->ranks);
    *bits = (bitmap){};
}

void bitmap_summarise(bitmap *bits) {
    size_t words = bitmap_words(bits);
    for (size_t first = 0; first <= words; first += 64) {
        uint64_t marks = 0;
        for (size_t word = words < first + 64 ? words : first + 64; word > first; word--) {
            marks = 2 * marks + (bits->words[word - 1] != 0);
        }
        bits->summary[first / 64] = marks;
    }
}

bool bitmap_number(bitmap *bits) {
    size_t words = bitmap_words(bits);
    uint32_t *ranks = allocate(words, sizeof *ranks), count = 0;
    if (!ranks) {
        return false;
    }
    for (size_t word = 0; word < words; word++) {
        ranks[word] = count;
        count += (uint32_t)__builtin_popcountll(bits->words[word]);
    }
    bits->ranks = ranks;
    bits->count = count;
    return true;
}

/* Swaps the off-diagonal quarters of the block, then of each quarter, down to single bits. */
static void transpose_block(uint64_t block[64]) {
    uint64_t low = 0xffffffff;
#pragma GCC unroll 6
    for (int size = 32; size > 0; size /= 2) {
        for (int first = 0; first < 64; first += 2 * size) {
            for (int i = first; i < first + size; i++) {
                uint64_t differing = (block[i] >> size ^ block[i + size]) & low;
                block[i] ^= differing << size;
                block[i + size] ^= differing;
            }
        }
        low ^= low << (size / 2);
    }
}

bool bitmap_transpose(const bitmap *source, bitmap *target) {
    if (!bitmap_create(target, source->lines, source->length)) {
        return false;
    }
    for (int left = 0; left < source->length; left += 64) {
        for (int top = 0; top < source->lines; top += 64) {
            uint64_t block[64];
            for (int i = 0; i < 64; i++) {
                block[i] =
                    top + i < source->lines ? bitmap_line(source, top + i)[left / 64] : ALL_BITS;
            }
            transpose_block(block);
            for (int i = 0, count = min_int(64, source->length - left); i < count; i++) {
                bitmap_line(target, left + i)[top / 64] = block[i];
            }
        }
    }
    bitmap_summarise(target);
    return true;
}

void bitmap_set_run(bitmap *bits, int line, int first, int end) {
    uint64_t *words = bitmap_line(bits, line);
    for (; first < end; first = (first | 63) + 1) {
        int count = min_int(end - first, 64 - (first & 63));
        words[first >> 6] |= ALL_BITS >> (64 - count) << (first & 63);
    }
}
