#include <libexif/exif-data.h>
#include <string.h>

#include "io/codecs.h"

int exif_orientation(bytes tiff) {
    static const uint8_t signature[] = {'E', 'x', 'i', 'f', 0, 0};
    size_t size = sizeof signature + (tiff.size < 0xfff0 ? tiff.size : 0xfff0);
    uint8_t block[sizeof signature + 0xfff0];
    memcpy(block, signature, sizeof signature);
    memcpy(block + sizeof signature, tiff.data, size - sizeof signature);
    ExifData *data = exif_data_new_from_data(block, (unsigned)size);
    if (!data) {
        return 0;
    }
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(data))
                          : 0;
    exif_data_unref(data);
    return orientation;
}
