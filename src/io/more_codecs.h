/* The decoders that live in modules. */
#ifndef PIXROUTE_IO_MORE_CODECS_H
#define PIXROUTE_IO_MORE_CODECS_H

#include "io/codecs.h"

typedef struct decoder_module {
    decoder decode;
} decoder_module;

/* For libraries that multiply colours by alpha. */
static inline uint8_t without_alpha(unsigned value, unsigned alpha) {
    return (uint8_t)(alpha == 0 || value >= alpha ? 255 : (value * 255 + alpha / 2) / alpha);
}

#endif
