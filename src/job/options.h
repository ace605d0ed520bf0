/* The one table of commands and options. Parsing, help, the manual and completion all read it. */
#ifndef PIXROUTE_JOB_OPTIONS_H
#define PIXROUTE_JOB_OPTIONS_H

#include "job/request.h"

typedef struct command_info {
    const char *name, *usage, *summary, *example;
    const char *endings; /* of the files that it writes, between spaces */
} command_info;

extern const command_info COMMANDS[COMMAND_COUNT];

constexpr int NAMES_FILE = 1; /* so the page may not give it */
constexpr int OF_PROCESS = 2; /* about this run rather than the result; not for the page either */
constexpr int REPEATS = 4;

typedef struct option_info option_info;

/* Reads `text` into `field`. On failure, the message says what the option takes. */
typedef pixroute_status (*option_parser)(const option_info *self, const char *text, void *field,
                                         request *asked, pixroute_error *error);

struct option_info {
    const char *name;  /* null for a heading, whose text is `help` */
    const char *value; /* null for a flag; a choice lists its words between bars */
    unsigned commands, flags;
    option_parser parse;
    size_t offset;
    double low, high;
    const char *help;
    char letter; /* of its short form, if it has one */
};

extern const option_info OPTIONS[];
extern const size_t OPTION_COUNT;

static inline bool applies_to(const option_info *entry, command which) {
    return entry->commands >> which & 1;
}

/* Null when there is none of that name. */
const option_info *find_option(const char *name);
bool find_command(const char *name, command *found);

pixroute_status apply_option(request *asked, const option_info *entry, const char *text,
                             pixroute_error *error);

#endif
