#include <webp/decode.h>
#include <webp/demux.h>

#include "io/modules.h"
#include "io/more_codecs.h"

static int orientation_of(bytes file) {
    WebPDemuxer *parts = WebPDemux(&(WebPData){file.data, file.size});
    WebPChunkIterator chunk;
    int orientation = 0;
    if (parts && WebPDemuxGetChunk(parts, "EXIF", 1, &chunk)) {
        size_t skipped = chunk.chunk.size > 6 && chunk.chunk.bytes[0] == 'E' ? 6 : 0;
        orientation =
            exif_orientation((bytes){chunk.chunk.bytes + skipped, chunk.chunk.size - skipped});
        WebPDemuxReleaseChunkIterator(&chunk);
    }
    WebPDemuxDelete(parts);
    return orientation;
}

static pixroute_status decode_webp(decoding *job) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(job->file.data, job->file.size, &features) != VP8_STATUS_OK) {
        return damaged(job, "WebP", "its header is incomplete");
    }
    if (features.has_animation) {
        return FAIL(job->error, PIXROUTE_BAD_FILE,
                    "this WebP is an animation; save one frame as PNG");
    }
    image *picture = &job->image;
    TRY(pixroute_image_create(features.width, features.height, features.has_alpha ? 4 : 3, picture,
                              job->error));
    job->orientation = orientation_of(job->file);
    return (features.has_alpha ? WebPDecodeRGBAInto
                               : WebPDecodeRGBInto)(job->file.data, job->file.size, picture->pixels,
                                                    image_bytes(picture), (int)row_bytes(picture))
               ? PIXROUTE_OK
               : damaged(job, "WebP", "its pixels cannot be decoded");
}

MODULE_EXPORT const decoder_module pixroute_webp_module = {decode_webp};
