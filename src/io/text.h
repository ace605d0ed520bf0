/* Lines and numbers in text files. */
#ifndef PIXROUTE_IO_TEXT_H
#define PIXROUTE_IO_TEXT_H

#include "io/file.h"

typedef struct line_reader {
    bytes rest;
    size_t number; /* of the line last read, from 1 */
} line_reader;

/* Skips a byte order mark. */
line_reader lines_of(bytes text);

/* Lines end in LF, CR or both. False at the end of the text. */
bool next_line(line_reader *reader, bytes *line);

bytes trimmed(bytes text);

/* Takes the next run of non-blank bytes off the front of `text`. */
bytes next_word(bytes *text);

bool starts_with(bytes text, const char *prefix);

/* In any letter case. */
bool is_word(bytes text, const char *word);

/* Reads a finite decimal number, with a point whatever the locale, and moves `*text` past it. */
bool scan_number(const char **text, double *value);

/* The same for all of `text`. */
bool parse_number(bytes text, double *value);

bool is_utf8(const char *text);

#endif
