#include <librsvg/rsvg.h>
#include <string.h>

#include "io/modules.h"
#include "io/more_codecs.h"

/* Its own size at 96 dots to the inch, so that its coordinates are the picture's; else its
 * view box's proportions at a size that keeps thin lines. */
static RsvgRectangle size_of(RsvgHandle *drawing) {
    RsvgRectangle size = {0, 0, VECTOR_SIDE, VECTOR_SIDE}, view;
    gboolean has_view = FALSE;
    double width = 0, height = 0;
    rsvg_handle_set_dpi(drawing, 96);
    rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, nullptr, nullptr, nullptr, &has_view,
                                         &view);
    if (rsvg_handle_get_intrinsic_size_in_pixels(drawing, &width, &height)) {
        return (RsvgRectangle){0, 0, width, height};
    }
    if (has_view && view.width > 0 && view.height > 0) {
        size.width *= lesser(1, view.width / view.height);
        size.height *= lesser(1, view.height / view.width);
    }
    return size;
}

static pixroute_status draw(RsvgHandle *drawing, decoding *job, GError **failure) {
    RsvgRectangle size = size_of(drawing);
    image *picture = &job->image;
    TRY(pixroute_image_create((int64_t)ceil(lesser(size.width, 1e12) - 0.01),
                              (int64_t)ceil(lesser(size.height, 1e12) - 0.01), 4, picture,
                              job->error));
    memset(picture->pixels, 0, image_bytes(picture));
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(picture->pixels, CAIRO_FORMAT_ARGB32, picture->width,
                                            picture->height, (int)row_bytes(picture));
    cairo_t *pen = cairo_create(surface);
    bool drawn = rsvg_handle_render_document(drawing, pen, &size, failure);
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    for (uint8_t *at = picture->pixels; at < picture->pixels + image_bytes(picture); at += 4) {
        uint32_t pixel = 0;
        memcpy(&pixel, at, sizeof pixel);
        at[3] = (uint8_t)(pixel >> 24);
        for (int channel = 0; channel < 3; channel++) {
            at[channel] = without_alpha(pixel >> (16 - 8 * channel) & 255, at[3]);
        }
    }
    return drawn ? PIXROUTE_OK : PIXROUTE_BAD_FILE;
}

static pixroute_status decode_svg(decoding *job) {
    GError *failure = nullptr;
    /* With no base address, librsvg loads nothing but data: URLs. */
    RsvgHandle *drawing = rsvg_handle_new_from_data(job->file.data, job->file.size, &failure);
    pixroute_status status = drawing ? draw(drawing, job, &failure) : PIXROUTE_BAD_FILE;
    if (failure) {
        status = damaged(job, "SVG", failure->message);
        g_error_free(failure);
    }
    if (drawing) {
        g_object_unref(drawing);
    }
    return status;
}

MODULE_EXPORT const decoder_module pixroute_svg_module = {decode_svg};
