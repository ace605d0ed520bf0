#include <endian.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "io/modules.h"
#include "io/more_codecs.h"

static int32_t field_at(bytes file, size_t offset) {
    uint32_t value = 0;
    if (offset + sizeof value <= file.size) {
        memcpy(&value, file.data + offset, sizeof value);
    }
    return (int32_t)le32toh(value);
}

/* The loader allocates whatever the header says, and accepts a file that ends early. */
static pixroute_status check_header(decoding *job) {
    constexpr int FILE_SIZE = 2;
    constexpr int PIXELS_START = 10;
    constexpr int HEADER_SIZE = 14;
    constexpr int WIDTH = 18;
    constexpr int HEIGHT = 22;
    constexpr int DEPTH = 28;
    constexpr int PACKING = 30;
    bytes file = job->file;
    int64_t width = field_at(file, WIDTH), height = llabs(field_at(file, HEIGHT));
    int64_t depth = field_at(file, DEPTH) & 0xffff, packing = field_at(file, PACKING);
    if (field_at(file, HEADER_SIZE) == 12) { /* OS/2's header has 16-bit fields */
        height = width >> 16 & 0xffff;
        width &= 0xffff;
        depth = field_at(file, HEIGHT) >> 16 & 0xffff;
        packing = 0;
    }
    TRY(check_image_size(width, height, job->error));
    int64_t needed = packing == 1 || packing == 2
                         ? field_at(file, FILE_SIZE)
                         : field_at(file, PIXELS_START) + (width * depth + 31) / 32 * 4 * height;
    return (int64_t)file.size >= needed ? PIXROUTE_OK : damaged(job, "BMP", "it ends early");
}

static pixroute_status copy_pixels(const GdkPixbuf *loaded, decoding *job) {
    TRY(pixroute_image_create(gdk_pixbuf_get_width(loaded), gdk_pixbuf_get_height(loaded),
                              gdk_pixbuf_get_n_channels(loaded), &job->image, job->error));
    for (int y = 0; y < job->image.height; y++) {
        memcpy(pixel_at(&job->image, 0, y),
               gdk_pixbuf_read_pixels(loaded) +
                   (size_t)y * (size_t)gdk_pixbuf_get_rowstride(loaded),
               row_bytes(&job->image));
    }
    return PIXROUTE_OK;
}

static pixroute_status decode_bmp(decoding *job) {
    TRY(check_header(job));
    GError *failure = nullptr;
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type("bmp", &failure);
    bool loaded = loader &&
                  gdk_pixbuf_loader_write(loader, job->file.data, job->file.size, &failure) &&
                  gdk_pixbuf_loader_close(loader, &failure) && gdk_pixbuf_loader_get_pixbuf(loader);
    pixroute_status status =
        loaded ? copy_pixels(gdk_pixbuf_loader_get_pixbuf(loader), job)
               : damaged(job, "BMP", failure ? failure->message : "it has no pixels");
    g_clear_error(&failure);
    if (loader) {
        g_object_unref(loader);
    }
    return status;
}

MODULE_EXPORT const decoder_module pixroute_bmp_module = {decode_bmp};
