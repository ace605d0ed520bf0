/* libpng writes the chunks, but the rows are deflated by ISA-L, in bands on several threads:
 * about twenty times as fast as zlib, for files up to twice the size. */
#include <endian.h>
#include <isa-l/igzip_lib.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "io/codecs.h"

constexpr int BAND_BYTES = 192 << 10; /* fits in a core's own cache */
constexpr int FILTER_UP = 2;
/* When ISA-L's fast loop starts a stream, it hashes the stream's address, and the same pixels then
 * give different files. A lead too short for that loop is deflated first. */
constexpr size_t LEAD_BYTES = 8;

typedef struct band {
    uint8_t *deflated; /* null when memory ran out */
    size_t size, raw_size;
    uint32_t checksum;
} band;

typedef struct workspace {
    struct isal_zstream stream;
    uint8_t tables[ISAL_DEF_LVL1_SMALL];
    uint8_t data[]; /* the filtered rows, then room for them deflated */
} workspace;

typedef struct deflating {
    const image *picture;
    int band_rows;
    size_t band_bytes, band_count;
    band *bands;
    workspace *spaces[MAX_JOBS];
} deflating;

static size_t filter_rows(const image *picture, int first, int end, uint8_t *restrict filtered) {
    size_t length = row_bytes(picture), size = 0;
    for (int y = first; y < end; y++, size += length) {
        const uint8_t *row = pixel_at(picture, 0, y);
        filtered[size++] = y > 0 ? FILTER_UP : 0;
        if (y == 0) {
            memcpy(filtered + size, row, length);
            continue;
        }
        const uint8_t *above = row - length;
        for (size_t i = 0; i < length; i++) {
            filtered[size + i] = (uint8_t)(row[i] - above[i]);
        }
    }
    return size;
}

static bool deflate_next(struct isal_zstream *stream, size_t size, uint16_t flush) {
    stream->avail_in = (uint32_t)size;
    stream->flush = flush;
    return isal_deflate(stream) == COMP_OK && stream->avail_in == 0 && stream->avail_out > 0;
}

static void deflate_band(void *context, size_t index, int worker) {
    deflating *work = context;
    size_t room = work->band_bytes + work->band_bytes / 8 + 1024;
    if (!work->spaces[worker] &&
        !(work->spaces[worker] = allocate(1, sizeof(workspace) + work->band_bytes + room))) {
        return;
    }
    workspace *space = work->spaces[worker];
    band *part = &work->bands[index];
    int first = (int)index * work->band_rows;
    part->raw_size = filter_rows(
        work->picture, first, min_int(first + work->band_rows, work->picture->height), space->data);
    part->checksum = isal_adler32(1, space->data, part->raw_size);
    struct isal_zstream *stream = &space->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = space->tables;
    stream->level_buf_size = sizeof space->tables;
    stream->next_in = space->data;
    stream->next_out = space->data + work->band_bytes;
    stream->avail_out = (uint32_t)room;
    size_t lead = part->raw_size > LEAD_BYTES ? LEAD_BYTES : 0;
    if (lead > 0 && !deflate_next(stream, lead, SYNC_FLUSH)) {
        return;
    }
    /* A full flush ends on a byte, so the bands join into one stream. */
    stream->end_of_stream = index + 1 == work->band_count;
    if (deflate_next(stream, part->raw_size - lead,
                     stream->end_of_stream ? NO_FLUSH : FULL_FLUSH) &&
        (part->deflated = allocate(stream->total_out, 1))) {
        part->size = stream->total_out;
        memcpy(part->deflated, space->data + work->band_bytes, part->size);
    }
}

static void put(png_structp png, png_bytep data, size_t size) {
    fwrite(data, 1, size, png_get_io_ptr(png));
}

static void on_error(png_structp png, png_const_charp /*cause*/) {
    png_longjmp(png, 1);
}

static void write_chunks(png_structp png, png_infop info, const deflating *work) {
    static const uint8_t zlib_header[] = {0x78, 0x01};
    const image *picture = work->picture;
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 picture->channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", zlib_header, sizeof zlib_header);
    uLong checksum = 1;
    for (const band *part = work->bands; part < work->bands + work->band_count; part++) {
        png_write_chunk(png, (png_const_bytep) "IDAT", part->deflated, part->size);
        checksum = adler32_combine(checksum, part->checksum, (z_off_t)part->raw_size);
    }
    uint32_t trailer = htobe32((uint32_t)checksum);
    png_write_chunk(png, (png_const_bytep) "IDAT", (png_const_bytep)&trailer, sizeof trailer);
    png_write_chunk(png, (png_const_bytep) "IEND", nullptr, 0);
}

static bool write_guarded(png_structp png, png_infop info, const deflating *work) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_chunks(png, info, work);
    return true;
}

pixroute_status pixroute_write_png(const image *picture, int jobs, FILE *file,
                                   pixroute_error *error) {
    TRY(check_writable(picture, error));
    deflating work = {picture,  (int)(BAND_BYTES / row_bytes(picture)) + 1, 0, 0, nullptr,
                      {nullptr}};
    work.band_bytes = (size_t)work.band_rows * (row_bytes(picture) + 1);
    work.band_count = (size_t)((picture->height - 1) / work.band_rows) + 1;
    work.bands = allocate_zeroed(work.band_count, sizeof *work.bands);
    TRY(memory_status(work.bands != nullptr, error));
    parallel_for(jobs, work.band_count, deflate_band, &work);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, nullptr);
    png_infop info = png ? png_create_info_struct(png) : nullptr;
    bool made = info != nullptr;
    for (size_t i = 0; i < work.band_count; i++) {
        made = made && work.bands[i].deflated;
    }
    png_set_write_fn(png, file, put, nullptr);
    made = made && write_guarded(png, info, &work);
    png_destroy_write_struct(&png, &info);
    for (size_t i = 0; i < work.band_count; i++) {
        free(work.bands[i].deflated);
    }
    for (size_t i = 0; i < MAX_JOBS; i++) {
        free(work.spaces[i]);
    }
    free(work.bands);
    return made ? stream_status(file, error) : out_of_memory(error);
}
