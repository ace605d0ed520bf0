#include "io/png_source.h"

#include <endian.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <string.h>

#include "base/memory.h"

/* Bytes. A chunk is its length, its type, its data and a CRC. */
constexpr int SIGNATURE = 8;
constexpr int FIELD = 4;
constexpr int CHUNK_HEAD = 2 * FIELD;
constexpr int CHUNK_FRAME = 3 * FIELD;
constexpr int BLOCK_HEAD = 5;
constexpr int LARGEST_BLOCK = 0xffff;

static const char ENDS_EARLY[] = "it ends early";

/* With the smallest window, zlib keeps almost no copy of what passes through it. */
static const uint8_t ZLIB_HEADER[] = {0x08, 0x1d};

struct png_source {
    bytes rest;  /* of the file, from the start of a chunk */
    bytes ready; /* for libpng */
    bool has_begun;
    struct inflate_state inflater;
    uint8_t made[CHUNK_FRAME + sizeof ZLIB_HEADER + BLOCK_HEAD + LARGEST_BLOCK + FIELD];
};

static bytes take(bytes *from, size_t most) {
    bytes taken = {from->data, most < from->size ? most : from->size};
    *from = (bytes){from->data + taken.size, from->size - taken.size};
    return taken;
}

static uint32_t field_at(const uint8_t *at) {
    uint32_t value = 0;
    memcpy(&value, at, FIELD);
    return be32toh(value);
}

static uint8_t *put_field(uint8_t *at, uint32_t value) {
    return mempcpy(at, &(uint32_t){htobe32(value)}, FIELD);
}

png_source *png_source_create(bytes file) {
    png_source *source = allocate(1, sizeof *source);
    if (source) {
        source->rest = file;
        source->ready = take(&source->rest, SIGNATURE);
        source->has_begun = false;
        isal_inflate_init(&source->inflater);
        source->inflater.crc_flag = ISAL_ZLIB;
    }
    return source;
}

static bool pixels_are_next(const png_source *source) {
    return source->rest.size >= CHUNK_FRAME &&
           memcmp(source->rest.data + FIELD, "IDAT", FIELD) == 0;
}

static bool is_inflated(const png_source *source) {
    return source->inflater.block_state == ISAL_BLOCK_FINISH;
}

static const char *feed_inflater(png_source *source) {
    if (!pixels_are_next(source) || field_at(source->rest.data) > source->rest.size - CHUNK_FRAME) {
        return ENDS_EARLY;
    }
    uint32_t length = field_at(source->rest.data);
    const uint8_t *chunk = take(&source->rest, (size_t)length + CHUNK_FRAME).data;
    source->inflater.next_in = (uint8_t *)chunk + CHUNK_HEAD;
    source->inflater.avail_in = length;
    return crc32_gzip_refl(0, chunk + FIELD, FIELD + (uint64_t)length) ==
                   field_at(chunk + CHUNK_HEAD + length)
               ? nullptr
               : "its pixels fail their checksum";
}

static const char *inflate_block(png_source *source, uint8_t *block) {
    struct inflate_state *inflater = &source->inflater;
    inflater->next_out = block;
    inflater->avail_out = LARGEST_BLOCK;
    const char *fault = source->has_begun ? nullptr : feed_inflater(source);
    while (!fault) {
        if (isal_inflate(inflater) != ISAL_DECOMP_OK) {
            return "its pixels cannot be unpacked";
        }
        if (is_inflated(source) || inflater->avail_out == 0) {
            break;
        }
        fault = inflater->avail_in == 0 ? feed_inflater(source) : nullptr;
    }
    return fault;
}

static const char *make_pixel_chunk(png_source *source) {
    uint8_t *head = mempcpy(source->made + FIELD, "IDAT", FIELD);
    head = mempcpy(head, ZLIB_HEADER, source->has_begun ? 0 : sizeof ZLIB_HEADER);
    const char *fault = inflate_block(source, head + BLOCK_HEAD);
    uint16_t size = (uint16_t)(LARGEST_BLOCK - source->inflater.avail_out);
    head[0] = is_inflated(source);
    memcpy(head + 1, (uint16_t[]){htole16(size), htole16((uint16_t)~size)}, BLOCK_HEAD - 1);
    uint8_t *end = head + BLOCK_HEAD + size;
    end = is_inflated(source) ? put_field(end, source->inflater.crc) : end;
    source->ready = (bytes){source->made, (size_t)(put_field(end, 0) - source->made)};
    put_field(source->made, (uint32_t)(source->ready.size - CHUNK_FRAME));
    source->has_begun = true;
    return fault;
}

static const char *next_chunk(png_source *source) {
    if (!is_inflated(source) && (source->has_begun || pixels_are_next(source))) {
        return make_pixel_chunk(source);
    }
    if (source->rest.size < CHUNK_FRAME) {
        return ENDS_EARLY;
    }
    source->ready = take(&source->rest, (size_t)field_at(source->rest.data) + CHUNK_FRAME);
    return nullptr;
}

const char *png_source_read(png_source *source, uint8_t *target, size_t count) {
    while (count > 0) {
        const char *fault = source->ready.size ? nullptr : next_chunk(source);
        if (fault) {
            return fault;
        }
        bytes part = take(&source->ready, count);
        target = mempcpy(target, part.data, part.size);
        count -= part.size;
    }
    return nullptr;
}
