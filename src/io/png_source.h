/* A PNG file as libpng is given it: chunk for chunk, but with the pixel data already inflated by
 * ISA-L and wrapped as stored blocks. zlib's inflate would be most of a whole job's time. */
#ifndef PIXROUTE_IO_PNG_SOURCE_H
#define PIXROUTE_IO_PNG_SOURCE_H

#include "io/file.h"

typedef struct png_source png_source;

/* Borrows the file. Null when memory runs out; the caller frees it. */
png_source *png_source_create(bytes file);

/* Returns null, or static text that says what is wrong with the file. The source checks the pixel
 * data's own checksums, and the CRC of the IDAT chunks that it makes is not valid. */
const char *png_source_read(png_source *source, uint8_t *target, size_t count);

#endif
