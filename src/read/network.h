/* The small U-Net of scripts/reader/network.py, run by XNNPACK. */
#ifndef PIXROUTE_READ_NETWORK_H
#define PIXROUTE_READ_NETWORK_H

typedef enum surface {
    SURFACE_OUTSIDE,
    SURFACE_FLOOR,
    SURFACE_WALL,
    SURFACE_DOORWAY,
    SURFACE_OBSTACLE,
    SURFACE_ROAD,
    SURFACE_COUNT
} surface;

typedef enum subject {
    SUBJECT_PLAN,
    SUBJECT_MAZE,
    SUBJECT_GAME,
    SUBJECT_STREETS,
    SUBJECT_COUNT
} subject;

constexpr int NETWORK_INPUTS = 2;    /* darkness and colourfulness, 0 to 1 */
constexpr int NETWORK_MULTIPLE = 32; /* of the input's sides */
constexpr int SUMMARY_SIDE = 16;     /* input pixels to each summary */
constexpr int TRAINED_PIXELS_PER_METRE = 30;

/* Row by row, with the channels of a pixel together. */
typedef struct tensor {
    int width, height, channels;
    float *values;
} tensor;

bool tensor_create(tensor *made, int width, int height, int channels);

typedef struct network_output {
    /* For each 4x4 pixels: by surface, the scores of their four quarters. */
    tensor surfaces;
    /* A score for each subject, then log2 of the scale over the trained one. */
    tensor summary;
} network_output;

/* Frees the input. The caller frees the outputs' values, whatever the outcome. */
bool run_network(tensor input, int threads, network_output *output);

#endif
