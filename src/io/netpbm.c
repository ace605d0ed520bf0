/* PBM, PGM and PPM, plain or raw. */
#include <ctype.h>
#include <string.h>

#include "io/codecs.h"

typedef struct scanner {
    const uint8_t *at, *end;
} scanner;

static void skip_blanks(scanner *text) {
    for (bool comment = false; text->at < text->end; text->at++) {
        comment = *text->at == '#' || (comment && *text->at != '\n' && *text->at != '\r');
        if (!comment && !isspace(*text->at)) {
            return;
        }
    }
}

/* Reads at most `digits` digits; -1 when there is none. */
static int64_t next_value(scanner *text, int digits) {
    skip_blanks(text);
    int64_t value = -1;
    for (; digits > 0 && text->at < text->end && isdigit(*text->at); digits--) {
        value = (value < 0 ? 0 : value * 10) + (*text->at++ - '0');
    }
    return value;
}

static uint8_t to_byte(int64_t value, int64_t largest) {
    return (uint8_t)((value * 255 + largest / 2) / largest);
}

static bool read_plain(scanner text, int64_t largest, bool bits, image *picture) {
    for (size_t i = 0; i < image_bytes(picture); i++) {
        int64_t value = next_value(&text, bits ? 1 : 12);
        if (value < 0 || value > largest) {
            return false;
        }
        picture->pixels[i] = to_byte(bits ? 1 - value : value, largest);
    }
    return true;
}

static bool read_raw(const uint8_t *data, int64_t largest, bool bits, image *picture) {
    size_t width = (size_t)picture->width, count = image_bytes(picture);
    if (largest == 255) {
        memcpy(picture->pixels, data, count);
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        int64_t value =
            bits ? !(data[i / width * ((width + 7) / 8) + i % width / 8] & 0x80 >> i % width % 8)
            : largest > 255 ? data[2 * i] << 8 | data[2 * i + 1]
                            : data[i];
        if (value > largest) {
            return false;
        }
        picture->pixels[i] = to_byte(value, largest);
    }
    return true;
}

pixroute_status decode_netpbm(decoding *job) {
    scanner text = {job->file.data + 2, job->file.data + job->file.size};
    int kind = job->file.data[1] - '1', channels = kind % 3 == 2 ? 3 : 1;
    bool bits = kind % 3 == 0, raw = kind >= 3;
    int64_t width = next_value(&text, 12), height = next_value(&text, 12);
    int64_t largest = bits ? 1 : next_value(&text, 12);
    if (width < 0 || height < 0 || largest < 1 || largest > 65535 || text.at == text.end) {
        return damaged(job, "PGM or PPM", "its header is incomplete");
    }
    TRY(check_image_size(width, height, job->error));
    int64_t needed = raw && bits ? (width + 7) / 8 * height
                                 : width * height * channels * (raw && largest > 255 ? 2 : 1);
    /* One blank ends the header, or two where it was written in Windows' text mode. */
    bool windows = text.end - text.at == needed + 2 && memcmp(text.at, "\r\n", 2) == 0;
    text.at += raw + (raw && windows);
    if (text.end - text.at < needed) {
        return damaged(job, "PGM or PPM", "it ends early");
    }
    TRY(pixroute_image_create(width, height, channels, &job->image, job->error));
    bool sound = raw ? read_raw(text.at, largest, bits, &job->image)
                     : read_plain(text, largest, bits, &job->image);
    return sound ? PIXROUTE_OK : damaged(job, "PGM or PPM", "a value is missing or too large");
}

void write_pgm(const image *grey, FILE *file) {
    fprintf(file, "P5\n%d %d\n255\n", grey->width, grey->height);
    fwrite(grey->pixels, 1, pixel_count(grey), file);
}
