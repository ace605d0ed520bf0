/* Allocation with checked sizes. Everything here is released with free(). */
#ifndef PIXROUTE_BASE_MEMORY_H
#define PIXROUTE_BASE_MEMORY_H

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For memory that will all be written. Null only on failure, even for a count of 0. */
void *allocate(size_t count, size_t size);

/* Zeroed on first touch, so that a large and sparsely used array costs little. */
void *allocate_zeroed(size_t count, size_t size);

/* `items` is the address of the array's pointer. A failure leaves the array as it was. */
bool grow_array(void *items, size_t *capacity, size_t needed, size_t size);

/* For any struct with `items`, `count` and `capacity`. */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define RESERVE(list, needed)                                                                      \
    ((needed) <= (list)->capacity ||                                                               \
     grow_array(&(list)->items, &(list)->capacity, (needed), sizeof *(list)->items))
#define APPEND(list, ...)                                                                          \
    (RESERVE(list, (list)->count + 1) && ((list)->items[(list)->count++] = (__VA_ARGS__), true))

#endif
