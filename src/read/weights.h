/* The plan reader's weights, built into the library. */
#ifndef PIXROUTE_READ_WEIGHTS_H
#define PIXROUTE_READ_WEIGHTS_H

extern const float *const network_weights, *const network_weights_end;

#endif
