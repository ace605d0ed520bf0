/* Which format a file's first bytes announce. */
#ifndef PIXROUTE_IO_FORMATS_H
#define PIXROUTE_IO_FORMATS_H

#include "io/codecs.h"

#define MOVING_AI_MAP "Moving AI map"

/* Decodes any format that is pixels or a drawing, and names it with static text. */
pixroute_status decode_any(decoding *job, const char **format);

/* Whether the file starts as one of those, or as one that we know and cannot read. */
bool has_signature(bytes file);

#endif
