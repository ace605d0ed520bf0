#include <string.h>
#include <tiffio.h>

#include "io/modules.h"
#include "io/more_codecs.h"

typedef struct source {
    bytes file;
    toff_t position;
} source;

static tmsize_t read_bytes(thandle_t handle, void *target, tmsize_t count) {
    source *from = handle;
    size_t left = from->position < from->file.size ? from->file.size - from->position : 0;
    size_t size = (size_t)count < left ? (size_t)count : left;
    if (size > 0) {
        memcpy(target, from->file.data + from->position, size);
    }
    from->position += size;
    return (tmsize_t)size;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    source *from = handle;
    from->position = offset + (whence == SEEK_CUR   ? from->position
                               : whence == SEEK_END ? from->file.size
                                                    : 0);
    return from->position;
}

static toff_t size_of(thandle_t handle) {
    return ((source *)handle)->file.size;
}

static int close_nothing(thandle_t /*handle*/) {
    return 0;
}

static pixroute_status read_page(TIFF *tiff, decoding *job) {
    job->pages = (int)TIFFNumberOfDirectories(tiff);
    if (job->page > job->pages) {
        return PIXROUTE_OK;
    }
    TIFFRGBAImage reader;
    char cause[1024] = "the page cannot be found";
    if (!TIFFSetDirectory(tiff, (tdir_t)(job->page - 1)) ||
        !TIFFRGBAImageBegin(&reader, tiff, 1, cause)) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "this TIFF cannot be read (%.200s); save it as PNG", cause);
    }
    /* libtiff flips but never turns, so the rows are taken as stored and turned afterwards. */
    job->orientation = reader.req_orientation = reader.orientation;
    pixroute_status status =
        pixroute_image_create(reader.width, reader.height, 4, &job->image, job->error);
    uint32_t *packed = (uint32_t *)(void *)job->image.pixels;
    if (status == PIXROUTE_OK && !TIFFRGBAImageGet(&reader, packed, reader.width, reader.height)) {
        status = damaged(job, "TIFF", "its pixels cannot be decoded");
    }
    TIFFRGBAImageEnd(&reader);
    for (size_t i = 0; status == PIXROUTE_OK && i < pixel_count(&job->image); i++) {
        uint32_t pixel = packed[i], alpha = TIFFGetA(pixel);
        uint8_t *target = job->image.pixels + 4 * i;
        for (int channel = 0; channel < 3; channel++) {
            uint8_t value = (uint8_t)(pixel >> 8 * channel);
            target[channel] = alpha == 255 ? value : without_alpha(value, alpha);
        }
        target[3] = (uint8_t)alpha;
    }
    return status;
}

static pixroute_status decode_tiff(decoding *job) {
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    source from = {job->file, 0};
    TIFF *tiff = TIFFClientOpen("picture", "rm", &from, read_bytes, read_bytes, seek, close_nothing,
                                size_of, nullptr, nullptr);
    if (!tiff) {
        return damaged(job, "TIFF", "its directory cannot be read");
    }
    pixroute_status status = read_page(tiff, job);
    TIFFClose(tiff);
    return status;
}

MODULE_EXPORT const decoder_module pixroute_tiff_module = {decode_tiff};
