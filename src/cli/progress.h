/* One line on standard error that says what long work is doing. Only a terminal gets it. */
#ifndef PIXROUTE_CLI_PROGRESS_H
#define PIXROUTE_CLI_PROGRESS_H

#include <stddef.h>

/* `activity` is static text. Nothing shows until the work has taken long enough to wonder. */
void progress_say(const char *activity);

/* Shows at once, since there is a count to watch. */
void progress_count(size_t done, size_t total);

/* Wipes the line. Call it before anything else is printed. */
void progress_end();

#endif
