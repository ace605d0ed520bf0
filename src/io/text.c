#include "io/text.h"

#include <ctype.h>
#include <jansson.h>
#include <locale.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static bytes after(bytes text, size_t count) {
    return (bytes){text.data + count, text.size - count};
}

bool starts_with(bytes text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

line_reader lines_of(bytes text) {
    return (line_reader){starts_with(text, "\xef\xbb\xbf") ? after(text, 3) : text, 0};
}

bool next_line(line_reader *reader, bytes *line) {
    bytes rest = reader->rest;
    size_t size = 0;
    while (size < rest.size && rest.data[size] != '\n' && rest.data[size] != '\r') {
        size++;
    }
    *line = (bytes){rest.data, size};
    rest = after(rest, size);
    reader->rest = after(rest, starts_with(rest, "\r\n") ? 2 : rest.size > 0);
    reader->number += size + rest.size > 0;
    return size + rest.size > 0;
}

bytes trimmed(bytes text) {
    while (text.size > 0 && isspace(text.data[0])) {
        text = after(text, 1);
    }
    while (text.size > 0 && isspace(text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

bytes next_word(bytes *text) {
    *text = trimmed(*text);
    bytes word = {text->data, 0};
    while (word.size < text->size && !isspace(word.data[word.size])) {
        word.size++;
    }
    *text = after(*text, word.size);
    return word;
}

bool is_word(bytes text, const char *word) {
    return text.size == strlen(word) && strncasecmp((const char *)text.data, word, text.size) == 0;
}

bool scan_number(const char **text, double *value) {
    const char *start = *text + strspn(*text, " \t");
    /* glibc hands out its built-in C locale without allocating. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    char *end = nullptr;
    *value = strtod_l(start, &end, plain);
    freelocale(plain);
    if (end == start || end > start + strspn(start, "+-.0123456789eE") || !isfinite(*value)) {
        return false;
    }
    *text = end;
    return true;
}

bool parse_number(bytes text, double *value) {
    char copy[64] = {};
    const char *at = copy;
    text = trimmed(text);
    if (text.size >= sizeof copy) {
        return false;
    }
    memcpy(copy, text.data, text.size);
    return scan_number(&at, value) && at == copy + text.size;
}

bool is_utf8(const char *text) {
    json_t *checked = json_string(text);
    json_decref(checked);
    return checked != nullptr;
}
