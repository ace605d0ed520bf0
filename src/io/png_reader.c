#include <png.h>
#include <stdlib.h>

#include "io/codecs.h"
#include "io/png_source.h"

static void on_error(png_structp png, png_const_charp cause) {
    damaged(png_get_error_ptr(png), "PNG", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp /*png*/, png_const_charp /*cause*/) {
}

static void supply(png_structp png, png_bytep target, size_t count) {
    const char *fault = png_source_read(png_get_io_ptr(png), target, count);
    if (fault) {
        png_error(png, fault);
    }
}

static bool has_grey_palette(png_structp png, png_infop info) {
    png_colorp palette = nullptr;
    int count = 0;
    bool grey = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE &&
                png_get_PLTE(png, info, &palette, &count);
    for (int i = 0; grey && i < count; i++) {
        grey = palette[i].red == palette[i].green && palette[i].red == palette[i].blue;
    }
    return grey;
}

static pixroute_status read_pixels(png_structp png, png_infop info, decoding *job) {
    /* Our own limit gives the better message. Text chunks can inflate without bound. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER,
                                (png_const_bytep) "zTXt\0iTXt\0iCCP\0gAMA\0sRGB\0cHRM", 6);
    png_read_info(png, info);
    /* From here on, the source has checked what matters. */
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_NO_CHANGE);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_uint_32 width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    TRY(check_image_size(width, height, job->error));
    png_set_expand(png);
    png_set_scale_16(png);
    if (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA ||
        png_get_valid(png, info, PNG_INFO_tRNS)) {
        png_set_gray_to_rgb(png);
    } else if (has_grey_palette(png, info)) {
        png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, -1, -1);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    TRY(pixroute_image_create(width, height, png_get_channels(png, info), &job->image, job->error));
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < job->image.height; y++) {
            png_read_row(png, pixel_at(&job->image, 0, y), nullptr);
        }
    }
    png_read_end(png, info);
    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(png, info, &size, &exif)) {
        job->orientation = exif_orientation((bytes){exif, size});
    }
    return PIXROUTE_OK;
}

static pixroute_status read_guarded(png_structp png, png_infop info, decoding *job) {
    if (setjmp(png_jmpbuf(png))) {
        /* The source reads ahead, so it can fail before the size has been checked. */
        png_uint_32 width = png_get_image_width(png, info);
        TRY(width ? check_image_size(width, png_get_image_height(png, info), job->error)
                  : PIXROUTE_OK);
        return PIXROUTE_BAD_FILE;
    }
    return read_pixels(png, info, job);
}

pixroute_status decode_png(decoding *job) {
    png_source *source = png_source_create(job->file);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, job, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : nullptr;
    png_set_read_fn(png, source, supply);
    pixroute_status status =
        source && info ? read_guarded(png, info, job) : out_of_memory(job->error);
    png_destroy_read_struct(&png, &info, nullptr);
    free(source);
    return status;
}
