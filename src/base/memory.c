#include "base/memory.h"

#include <stdckdint.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

constexpr int HUGE_PAGE = 2 << 20;

void *allocate(size_t count, size_t size) {
    size_t bytes = 0;
    if (ckd_mul(&bytes, count, size) || bytes > PTRDIFF_MAX) {
        return nullptr;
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
    if (ckd_mul(&bytes, wanted, size)) {
        return false;
    }
    void *memory = nullptr;
    memcpy(&memory, items, sizeof memory);
    void *grown = realloc(memory, bytes);
    if (!grown) {
        return false;
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}
