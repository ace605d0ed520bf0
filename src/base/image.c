#include "base/image.h"

#include <string.h>

#include "base/memory.h"
#include "base/status.h"

pixroute_status check_image_size(int64_t width, int64_t height, pixroute_error *error) {
    if (width < 1 || height < 1) {
        return FAIL(error, PIXROUTE_BAD_FILE, "the picture has no pixels");
    }
    if (width > PIXROUTE_MAX_SIDE || height > PIXROUTE_MAX_SIDE ||
        width * height > PIXROUTE_MAX_PIXELS) {
        return FAIL(error, PIXROUTE_TOO_LARGE,
                    "the picture is %lldx%lld, past the limit of %d megapixels and %d pixels a "
                    "side; crop it or scale it down",
                    (long long)width, (long long)height, PIXROUTE_MAX_PIXELS / 1000000,
                    PIXROUTE_MAX_SIDE);
    }
    return PIXROUTE_OK;
}

bool image_create(image *made, int width, int height, int channels) {
    *made = (image){width, height, channels, nullptr};
    made->pixels = allocate(pixel_count(made), (size_t)channels);
    return made->pixels != nullptr;
}

bool mask_like(image *made, const image *model) {
    return image_create(made, model->width, model->height, 1);
}

bool image_copy(image *made, const image *source) {
    if (!image_create(made, source->width, source->height, source->channels)) {
        return false;
    }
    memcpy(made->pixels, source->pixels, image_bytes(source));
    return true;
}

pixroute_status pixroute_image_create(int64_t width, int64_t height, int channels, image *made,
                                      pixroute_error *error) {
    *made = (image){};
    if (channels != 1 && channels != 3 && channels != 4) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "an image has 1, 3 or 4 channels");
    }
    TRY(check_image_size(width, height, error));
    return memory_status(image_create(made, (int)width, (int)height, channels), error);
}

void pixroute_image_free(image *picture) {
    free(picture->pixels);
    *picture = (image){};
}
