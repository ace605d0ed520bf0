#include "read/weights.h"

#include <stdint.h>
#include <xnnpack.h>

constexpr size_t STORED_BYTES = sizeof(uint8_t[]){
#embed "weights.bin"
};

/* XNNPACK may read a little past an array. */
alignas(64) static const uint8_t STORED[STORED_BYTES + XNN_EXTRA_BYTES] = {
#embed "weights.bin"
};

const float *const network_weights = (const float *)STORED;
const float *const network_weights_end = (const float *)(STORED + STORED_BYTES);
