#ifndef PIXROUTE_BASE_STATUS_H
#define PIXROUTE_BASE_STATUS_H

#include <pixroute/base.h>

[[gnu::format(printf, 2, 3)]] void explain(pixroute_error *error, const char *format, ...);

/* Puts `context` and a colon before the message that is already there. */
void add_context(pixroute_error *error, const char *context);

/* A macro, so that static analysis sees which status comes back. */
#define FAIL(error, status, ...) (explain(error, __VA_ARGS__), (pixroute_status)(status))

#define TRY(call)                                                                                  \
    do {                                                                                           \
        pixroute_status tried = (call);                                                            \
        if (tried != PIXROUTE_OK) {                                                                \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

static inline pixroute_status memory_status(bool allocated, pixroute_error *error) {
    return allocated ? PIXROUTE_OK
                     : FAIL(error, PIXROUTE_OUT_OF_MEMORY,
                            "out of memory; close other programs or use a smaller picture");
}

static inline pixroute_status out_of_memory(pixroute_error *error) {
    return memory_status(false, error);
}

static inline bool answer_is_no(pixroute_status status) {
    return status >= PIXROUTE_NO_ROUTE && status <= PIXROUTE_GOAL_BLOCKED;
}

static inline bool is_failure(pixroute_status status) {
    return status > PIXROUTE_GOAL_BLOCKED;
}

#endif
