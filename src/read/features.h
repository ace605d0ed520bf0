/* What the network sees: every picture as dark ink on white paper. */
#ifndef PIXROUTE_READ_FEATURES_H
#define PIXROUTE_READ_FEATURES_H

#include "base/image.h"
#include "read/network.h"

typedef struct features {
    image darkness;
    image colourfulness; /* has no pixels where colour says nothing */
} features;

/* The caller frees the features, whatever the outcome. */
bool find_features(const image *picture, rectangle region, int width, int height, features *found);
void features_free(features *found);

/* A part of them, padded to the size that the network needs. */
bool features_as_input(const features *found, rectangle tile, tensor *input);

#endif
