#include "base/memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20
};

void *allocate(size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) {
        return NULL;
    }
    if (bytes < HUGE_PAGE / 2) {
        return malloc(bytes ? bytes : 1);
    }
    /* Faulting in 4 KB pages costs more than most passes over a picture. */
    bytes = (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    void *memory = aligned_alloc(HUGE_PAGE, bytes);
    if (memory) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
    return memory;
}

void *allocate_zeroed(size_t count, size_t size) {
    return calloc(count ? count : 1, size);
}

bool grow_array(void *items, size_t *capacity, size_t needed, size_t size) {
    size_t wanted = *capacity < 8 ? 16 : 2 * *capacity;
    wanted = wanted > needed ? wanted : needed;
    size_t bytes = 0;
    if (__builtin_mul_overflow(wanted, size, &bytes)) {
        return false;
    }
    void *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = realloc(memory, bytes);
    if (!memory) {
        return false;
    }
    memcpy(items, &memory, sizeof memory);
    *capacity = wanted;
    return true;
}
