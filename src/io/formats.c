#include "io/formats.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "io/modules.h"
#include "io/more_codecs.h"
#include "io/text.h"

typedef struct signature {
    size_t offset;
    const char *start, *name;
    decoder decode;
    const char *module, *mend;
} signature;

#define CONVERT "convert it with: convert FILE picture.png (ImageMagick)"
#define CONVERT_PHOTO "convert it with: heif-convert FILE picture.jpg (libheif-examples)"
#define EXPORT "export it as PDF, SVG or PNG"
#define UNPACK "unpack it, or export the picture as PDF or PNG"
#define AS_UTF8 "save it as UTF-8"

static const signature SIGNATURES[] = {
    {0, "\x89PNG", "PNG", decode_png, nullptr, nullptr},
    {0, "\xff\xd8\xff", "JPEG", decode_jpeg, nullptr, nullptr},
    {0, "%PDF-", "PDF", decode_pdf, nullptr, nullptr},
    {8, "WEBP", "WebP", nullptr, "webp", nullptr},
    {0, "II*", "TIFF", nullptr, "tiff", nullptr},
    {0, "II+", "TIFF", nullptr, "tiff", nullptr},
    {0, "MM", "TIFF", nullptr, "tiff", nullptr},
    {0, "BM", "BMP", nullptr, "bmp", nullptr},
    {4, "ftypavi", "an AVIF picture", nullptr, nullptr, CONVERT_PHOTO},
    {4, "ftyphe", "a HEIC photo", nullptr, nullptr, CONVERT_PHOTO},
    {4, "ftypmif", "a HEIC photo", nullptr, nullptr, CONVERT_PHOTO},
    {4, "ftyp", "a video", nullptr, nullptr, "save one frame as PNG"},
    {0, "GIF8", "a GIF", nullptr, nullptr, CONVERT},
    {0, "8BPS", "a Photoshop file", nullptr, nullptr, CONVERT},
    {0, "\xff\x0a", "a JPEG XL picture", nullptr, nullptr, CONVERT},
    {4, "JXL ", "a JPEG XL picture", nullptr, nullptr, CONVERT},
    {4, "jP  ", "a JPEG 2000 picture", nullptr, nullptr, CONVERT},
    {0, "AC10", "a DWG drawing", nullptr, nullptr, EXPORT},
    {0, "  0\r\nSECTION", "a DXF drawing", nullptr, nullptr, EXPORT},
    {0, "  0\nSECTION", "a DXF drawing", nullptr, nullptr, EXPORT},
    {0, "%!PS", "PostScript", nullptr, nullptr, EXPORT},
    {0, "PK\x03\x04", "a ZIP archive or an office document", nullptr, nullptr, UNPACK},
    {0, "\x1f\x8b", "a gzip archive", nullptr, nullptr, UNPACK},
    {0, "\xff\xfe", "UTF-16 text", nullptr, nullptr, AS_UTF8},
    {0, "\xfe\xff", "UTF-16 text", nullptr, nullptr, AS_UTF8},
};

static signature signature_of(bytes file) {
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++) {
        size_t offset = SIGNATURES[i].offset;
        if (file.size > offset &&
            starts_with((bytes){file.data + offset, file.size - offset}, SIGNATURES[i].start)) {
            return SIGNATURES[i];
        }
    }
    if (file.size > 2 && file.data[0] == 'P' && file.data[1] >= '1' && file.data[1] <= '6' &&
        (isspace(file.data[2]) || file.data[2] == '#')) {
        return (signature){.name = "PGM or PPM", .decode = decode_netpbm};
    }
    bytes text = trimmed(lines_of(file).rest);
    size_t opening = text.size < 8192 ? text.size : 8192;
    if (starts_with(text, "<")) {
        bool page = memmem(text.data, opening, "<html", 5) || !memmem(text.data, opening, "svg", 3);
        return page ? (signature){.name = "a web page or XML", .mend = "save the picture itself"}
                    : (signature){.name = "SVG", .module = "svg"};
    }
    if (is_moving_ai(file)) {
        return (signature){.name = MOVING_AI_MAP, .decode = decode_moving_ai};
    }
    return (signature){};
}

bool has_signature(bytes file) {
    return signature_of(file).name != nullptr;
}

pixroute_status decode_any(decoding *job, const char **format) {
    signature found = signature_of(job->file);
    *format = found.name;
    if (found.module) {
        const void *module = nullptr;
        TRY(open_module(found.module, &module, job->error));
        found.decode = ((const decoder_module *)module)->decode;
    }
    if (found.decode) {
        return found.decode(job);
    }
    if (found.name) {
        return FAIL(job->error, PIXROUTE_BAD_FILE, "this is %s, which pixroute does not read; %s",
                    found.name, found.mend);
    }
    return FAIL(
        job->error, PIXROUTE_BAD_FILE,
        "this is not a picture that pixroute reads; give a PNG, JPEG, PGM, PPM, WebP, TIFF, "
        "BMP, PDF or SVG, a ROS map's YAML or a Moving AI map");
}
