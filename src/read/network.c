#include "read/network.h"

#include <math.h>
#include <xnnpack.h>

#include "base/memory.h"
#include "read/weights.h"

/* A pass through the layers, whose weights are stored in the order they are used. */
typedef struct pass {
    const float *weights;
    pthreadpool_t threads;
} pass;

typedef struct layer {
    int outputs, size, stride;
    bool linear;
} layer;

bool tensor_create(tensor *made, int width, int height, int channels) {
    size_t count = (size_t)width * (size_t)height * (size_t)channels + XNN_EXTRA_BYTES;
    /* Not allocate(): small blocks are used again from layer to layer, with no new page faults. */
    *made = (tensor){width, height, channels, malloc(count * sizeof(float))};
    return made->values != nullptr;
}

static bool define_value(xnn_subgraph_t graph, const size_t shape[4], const float *data,
                         uint32_t external, uint32_t *id) {
    uint32_t flags = external == 0   ? XNN_VALUE_FLAG_EXTERNAL_INPUT
                     : external == 1 ? XNN_VALUE_FLAG_EXTERNAL_OUTPUT
                                     : 0;
    return xnn_define_tensor_value(graph, xnn_datatype_fp32, shape[1] ? 4 : 1, shape, data,
                                   external, flags, id) == xnn_status_success;
}

static bool define_layer(xnn_subgraph_t graph, pass *run, layer shape, const tensor *input,
                         const tensor *output) {
    size_t inputs = (size_t)input->channels, outputs = (size_t)shape.outputs;
    uint32_t size = (uint32_t)shape.size, stride = (uint32_t)shape.stride, pad = (size - 1) / 2,
             ids[4];
    const float *filter = run->weights, *bias = filter + outputs * size * size * inputs;
    run->weights = bias + outputs;
    const size_t shapes[4][4] = {{1, (size_t)input->height, (size_t)input->width, inputs},
                                 {1, (size_t)output->height, (size_t)output->width, outputs},
                                 {outputs, size, size, inputs},
                                 {outputs}};
    return run->weights <= network_weights_end &&
           define_value(graph, shapes[0], nullptr, 0, &ids[0]) &&
           define_value(graph, shapes[1], nullptr, 1, &ids[1]) &&
           define_value(graph, shapes[2], filter, XNN_INVALID_VALUE_ID, &ids[2]) &&
           define_value(graph, shapes[3], bias, XNN_INVALID_VALUE_ID, &ids[3]) &&
           xnn_define_convolution_2d(graph, pad, pad, pad, pad, size, size, stride, stride, 1, 1, 1,
                                     inputs, outputs, shape.linear ? -INFINITY : 0, INFINITY,
                                     ids[0], ids[2], ids[3], ids[1], 0) == xnn_status_success;
}

/* Each layer is a graph of its own, so its scratch memory is free again for the next. A tensor
 * with no values marks a failure, and passes it on. */
static tensor convolve(pass *run, tensor input, layer shape) {
    tensor output = {};
    xnn_subgraph_t graph = nullptr;
    xnn_runtime_t runtime = nullptr;
    bool done =
        input.values &&
        tensor_create(&output, input.width / shape.stride, input.height / shape.stride,
                      shape.outputs) &&
        xnn_create_subgraph(2, 0, &graph) == xnn_status_success &&
        define_layer(graph, run, shape, &input, &output) &&
        xnn_create_runtime_v2(graph, run->threads, 0, &runtime) == xnn_status_success &&
        xnn_setup_runtime(runtime, 2,
                          (struct xnn_external_value[]){{0, input.values}, {1, output.values}}) ==
            xnn_status_success &&
        xnn_invoke_runtime(runtime) == xnn_status_success;
    if (runtime) {
        xnn_delete_runtime(runtime);
    }
    if (graph) {
        xnn_delete_subgraph(graph);
    }
    if (!done) {
        free(output.values);
        output.values = nullptr;
    }
    return output;
}

/* The same, and frees the input. */
static tensor advance(pass *run, tensor input, layer shape) {
    tensor output = convolve(run, input, shape);
    free(input.values);
    return output;
}

static tensor refine(pass *run, tensor input) {
    return advance(run, input, (layer){input.channels, 3, 1, false});
}

static tensor descend(pass *run, tensor input, int outputs) {
    return refine(run, convolve(run, input, (layer){outputs, 3, 2, false}));
}

/* Adds each value of `coarse` to the four of `fine` under it, refines the sum, and frees both. */
static tensor ascend(pass *run, tensor coarse, tensor fine) {
    size_t channels = (size_t)fine.channels, width = (size_t)fine.width;
    for (size_t i = 0; coarse.values && fine.values && i < width * (size_t)fine.height; i++) {
        const float *restrict from =
            coarse.values + (i / width / 2 * (width / 2) + i % width / 2) * channels;
        float *restrict to = fine.values + i * channels;
        for (size_t channel = 0; channel < channels; channel++) {
            to[channel] += from[channel];
        }
    }
    if (!coarse.values) {
        free(fine.values);
        return coarse;
    }
    free(coarse.values);
    return refine(run, fine);
}

bool run_network(tensor input, int threads, network_output *output) {
    *output = (network_output){};
    if (xnn_initialize(nullptr) != xnn_status_success) {
        free(input.values);
        return false;
    }
    pass run = {network_weights, threads > 1 ? pthreadpool_create((size_t)threads) : nullptr};
    tensor at2 = advance(&run, input, (layer){16, 4, 2, false});
    tensor at4 = refine(&run, advance(&run, at2, (layer){32, 3, 2, false}));
    tensor at8 = descend(&run, at4, 48);
    tensor at16 = descend(&run, at8, 64);
    at16 = ascend(&run, refine(&run, descend(&run, at16, 64)), at16);
    output->summary = convolve(&run, at16, (layer){SUBJECT_COUNT + 1, 1, 1, true});
    at8 = ascend(&run, advance(&run, at16, (layer){48, 1, 1, false}), at8);
    at4 = ascend(&run, advance(&run, at8, (layer){32, 1, 1, false}), at4);
    output->surfaces = advance(&run, at4, (layer){4 * SURFACE_COUNT, 1, 1, true});
    if (run.threads) {
        pthreadpool_destroy(run.threads);
    }
    return output->summary.values && output->surfaces.values && run.weights == network_weights_end;
}
