/* The parsers of the option table. */
#ifndef PIXROUTE_JOB_VALUES_H
#define PIXROUTE_JOB_VALUES_H

#include "job/options.h"

#define OPTION_PARSER(name)                                                                        \
    pixroute_status name(const option_info *self, const char *text, void *field, request *asked,   \
                         pixroute_error *error)

OPTION_PARSER(parse_flag);
OPTION_PARSER(parse_path);
OPTION_PARSER(parse_title);
OPTION_PARSER(parse_choice);
OPTION_PARSER(parse_whole);
OPTION_PARSER(parse_reals);
OPTION_PARSER(parse_threshold);
OPTION_PARSER(parse_quantity);
OPTION_PARSER(parse_margin);
OPTION_PARSER(parse_scale);
OPTION_PARSER(parse_paint);
OPTION_PARSER(parse_place);
OPTION_PARSER(parse_shape);

#endif
