#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "io/codecs.h"

constexpr int QUALITY = 92;
constexpr int MOST_SCANS =
    200; /* each is a pass over the whole picture; real files have about ten */
constexpr int MOST_STRAY_BYTES =
    64; /* cameras pad a little; more means that the decoder lost its place */

typedef struct jpeg_errors {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
} jpeg_errors;

static void on_error(j_common_ptr codec) {
    longjmp(((jpeg_errors *)codec->err)->escape, 1);
}

/* libjpeg only warns of damage, and paints the rest grey: a route there would be a guess. */
static void on_message(j_common_ptr codec, int level) {
    const struct jpeg_error_mgr *manager = codec->err;
    int code = manager->msg_code;
    bool harmless =
        code == JWRN_ADOBE_XFORM || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL ||
        (code == JWRN_EXTRANEOUS_DATA &&
         (manager->msg_parm.i[0] <= MOST_STRAY_BYTES || manager->msg_parm.i[1] != JPEG_EOI));
    if (level < 0 && !harmless) {
        on_error(codec);
    }
}

static void count_scans(j_common_ptr codec) {
    if (((j_decompress_ptr)codec)->input_scan_number > MOST_SCANS) {
        codec->err->msg_code = JERR_BAD_PROG_SCRIPT;
        on_error(codec);
    }
}

static struct jpeg_error_mgr *catch_errors(jpeg_errors *errors) {
    jpeg_std_error(&errors->manager);
    errors->manager.error_exit = on_error;
    errors->manager.emit_message = on_message;
    return &errors->manager;
}

/* Adobe's files, which are nearly all, store each ink inverted. */
static void inks_to_rgb(const uint8_t *inks, bool inverted, size_t count, uint8_t *pixels) {
    unsigned flip = inverted ? 0 : 255;
    for (size_t i = 0; i < 3 * count; i++) {
        const uint8_t *pixel = inks + i / 3 * 4;
        pixels[i] = (uint8_t)(((pixel[i % 3] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
    }
}

static pixroute_status read_pixels(j_decompress_ptr codec, decoding *job) {
    jpeg_mem_src(codec, job->file.data, job->file.size);
    jpeg_save_markers(codec, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(codec, TRUE);
    for (jpeg_saved_marker_ptr marker = codec->marker_list; marker; marker = marker->next) {
        if (!job->orientation && marker->data_length > 6 && memcmp(marker->data, "Exif", 5) == 0) {
            job->orientation = exif_orientation((bytes){marker->data + 6, marker->data_length - 6});
        }
    }
    bool inked = codec->out_color_space == JCS_CMYK;
    if (!inked && codec->out_color_space != JCS_GRAYSCALE) {
        codec->out_color_space = JCS_RGB;
    }
    TRY(pixroute_image_create(codec->image_width, codec->image_height,
                              codec->out_color_space == JCS_GRAYSCALE ? 1 : 3, &job->image,
                              job->error));
    jpeg_start_decompress(codec);
    JSAMPARRAY inks =
        codec->mem->alloc_sarray((j_common_ptr)codec, JPOOL_IMAGE, 4 * codec->image_width, 1);
    while (codec->output_scanline < codec->output_height) {
        JSAMPROW row = pixel_at(&job->image, 0, (int)codec->output_scanline);
        jpeg_read_scanlines(codec, inked ? inks : &row, 1);
        if (inked) {
            inks_to_rgb(inks[0], codec->saw_Adobe_marker, codec->image_width, row);
        }
    }
    jpeg_finish_decompress(codec);
    return PIXROUTE_OK;
}

static pixroute_status read_guarded(j_decompress_ptr codec, jpeg_errors *errors, decoding *job) {
    struct jpeg_progress_mgr progress = {.progress_monitor = count_scans};
    if (setjmp(errors->escape)) {
        char cause[JMSG_LENGTH_MAX];
        errors->manager.format_message((j_common_ptr)codec, cause);
        return errors->manager.msg_code == JERR_OUT_OF_MEMORY ? out_of_memory(job->error)
                                                              : damaged(job, "JPEG", cause);
    }
    jpeg_create_decompress(codec);
    codec->progress = &progress;
    pixroute_status status = read_pixels(codec, job);
    codec->progress = nullptr;
    return status;
}

pixroute_status decode_jpeg(decoding *job) {
    jpeg_errors errors;
    struct jpeg_decompress_struct codec = {.err = catch_errors(&errors)};
    pixroute_status status = read_guarded(&codec, &errors, job);
    jpeg_destroy_decompress(&codec);
    return status;
}

static bool write_guarded(j_compress_ptr codec, jpeg_errors *errors, const image *picture,
                          FILE *file) {
    if (setjmp(errors->escape)) {
        return false;
    }
    jpeg_create_compress(codec);
    jpeg_stdio_dest(codec, file);
    codec->image_width = (JDIMENSION)picture->width;
    codec->image_height = (JDIMENSION)picture->height;
    codec->input_components = picture->channels;
    codec->in_color_space = picture->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(codec);
    jpeg_set_quality(codec, QUALITY, TRUE);
    /* Colour at full size, or a thin line would bleed. */
    codec->comp_info[0].h_samp_factor = codec->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(codec, TRUE);
    while (codec->next_scanline < codec->image_height) {
        JSAMPROW row = pixel_at(picture, 0, (int)codec->next_scanline);
        jpeg_write_scanlines(codec, &row, 1);
    }
    jpeg_finish_compress(codec);
    return true;
}

pixroute_status pixroute_write_jpeg(const image *picture, FILE *file, pixroute_error *error) {
    TRY(check_writable(picture, error));
    jpeg_errors errors;
    struct jpeg_compress_struct codec = {.err = catch_errors(&errors)};
    bool written = write_guarded(&codec, &errors, picture, file);
    jpeg_destroy_compress(&codec);
    TRY(stream_status(file, error));
    return memory_status(written, error);
}
