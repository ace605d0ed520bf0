#include "job/values.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/status.h"
#include "io/text.h"

// NOLINTBEGIN(misc-unused-parameters): all parsers have the table's one signature.
#pragma GCC diagnostic ignored "-Wunused-parameter"

#define WANTED(...) FAIL(error, PIXROUTE_BAD_ARGUMENT, __VA_ARGS__)

/* No distance on a picture is anywhere near this, in pixels or metres. */
constexpr double LARGEST_VALUE = 1e9;

static void skip_spaces(const char **text) {
    *text += strspn(*text, " \t");
}

static bool take(const char **text, const char *word) {
    skip_spaces(text);
    bool found = strncasecmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static bool at_end(const char *text) {
    skip_spaces(&text);
    return *text == '\0';
}

static bool scan_value(const char **text, double *value) {
    return scan_number(text, value) && fabs(*value) <= LARGEST_VALUE;
}

static bool scan_quantity(const char **text, quantity *found) {
    static const struct {
        const char *name;
        double metres;
    } names[] = {{"px", 0}, {"mm", 0.001},           {"cm", 0.01},   {"km", 1000},
                 {"m", 1},  {"ft", METRES_PER_FOOT}, {"in", 0.0254}, {"yd", 3 * METRES_PER_FOOT}};
    *found = (quantity){};
    if (!scan_value(text, &found->value)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (take(text, names[i].name)) {
            found->is_real = names[i].metres > 0;
            found->is_imperial = strchr("fiy", names[i].name[0]) != nullptr;
            found->value *= found->is_real ? names[i].metres : 1;
            break;
        }
    }
    return true;
}

OPTION_PARSER(parse_flag) {
    *(bool *)field = true;
    return PIXROUTE_OK;
}

OPTION_PARSER(parse_path) {
    if (!*text) {
        return WANTED("give the name of a file");
    }
    if (self->flags & REPEATS) {
        return memory_status(APPEND((text_list *)field, text), error);
    }
    *(const char **)field = text;
    return PIXROUTE_OK;
}

static pixroute_status check_label(const char *text, size_t length, pixroute_error *error) {
    bool sound = length < LONGEST_LABEL && is_utf8(text) && !strstr(text, "\xef\xbf\xbe") &&
                 !strstr(text, "\xef\xbf\xbf");
    for (size_t i = 0; i < length; i++) {
        sound = sound && !iscntrl((unsigned char)text[i]);
    }
    return sound ? PIXROUTE_OK
                 : WANTED("text must be one line of UTF-8, under %d bytes long", LONGEST_LABEL);
}

OPTION_PARSER(parse_title) {
    *(const char **)field = *text ? text : nullptr;
    return check_label(text, strlen(text), error);
}

/* The other side of the Atlantic spells these two differently. */
static const char *as_we_spell(const char *word) {
    return strcasecmp(word, "color") == 0    ? "colour"
           : strcasecmp(word, "center") == 0 ? "centre"
                                             : word;
}

OPTION_PARSER(parse_choice) {
    text = as_we_spell(text);
    int index = 0;
    for (const char *word = self->value; *word; index++) {
        size_t length = strcspn(word, "|");
        if (is_word((bytes){(const uint8_t *)word, length}, text)) {
            *(int *)field = index;
            return PIXROUTE_OK;
        }
        word += length + (word[length] != '\0');
    }
    return WANTED("choose one of %s", self->value);
}

OPTION_PARSER(parse_whole) {
    double value = 0;
    if (!scan_value(&text, &value) || !at_end(text) || value != floor(value) || value < self->low ||
        value > self->high) {
        return WANTED("give a whole number from %g to %g", self->low, self->high);
    }
    *(int *)field = (int)value;
    return PIXROUTE_OK;
}

/* As many as the value's name has parts between commas. */
OPTION_PARSER(parse_reals) {
    double *values = field;
    bool sound = true;
    for (const char *part = self->value; sound && part; values++) {
        part = strchr(part + 1, ',');
        sound = scan_value(&text, values) && *values >= self->low && *values <= self->high &&
                (!part || take(&text, ","));
    }
    return sound && at_end(text)
               ? PIXROUTE_OK
               : WANTED("give %s, from %g to %g", self->value, self->low, self->high);
}

OPTION_PARSER(parse_threshold) {
    bool otsu = strcasecmp(text, "otsu") == 0;
    if (otsu || strcasecmp(text, "adaptive") == 0) {
        *(int *)field = otsu ? PIXROUTE_THRESHOLD_OTSU : PIXROUTE_THRESHOLD_ADAPTIVE;
        return PIXROUTE_OK;
    }
    return parse_whole(self, text, field, asked, error) == PIXROUTE_OK
               ? PIXROUTE_OK
               : WANTED("give otsu, adaptive or a level from 0 to 255");
}

OPTION_PARSER(parse_quantity) {
    quantity *found = field;
    bool sound = scan_quantity(&text, found);
    /* A speed or an acceleration may be written out in full. */
    if (take(&text, "/s") && !take(&text, "2") && !take(&text, "^2")) {
        take(&text, "²");
    }
    if (!sound || !at_end(text) || found->value < self->low) {
        return WANTED("give a distance %s, such as 12, 12px, 0.9m, 90cm or 3ft",
                      self->low > 0 ? "above 0" : "of 0 or more");
    }
    found->option = self->name;
    return PIXROUTE_OK;
}

OPTION_PARSER(parse_margin) {
    bool automatic = strcasecmp(text, "auto") == 0,
         centre = strcasecmp(as_we_spell(text), "centre") == 0;
    asked->margin_kind = automatic ? PIXROUTE_MARGIN_AUTO
                         : centre  ? PIXROUTE_MARGIN_CENTRE
                                   : PIXROUTE_MARGIN_FIXED;
    asked->margin = (quantity){};
    return automatic || centre || parse_quantity(self, text, field, asked, error) == PIXROUTE_OK
               ? PIXROUTE_OK
               : WANTED("give auto, centre or a distance of 0 or more, such as 12px or 0.3m");
}

static bool scan_pair(const char **text, point *place) {
    return scan_value(text, &place->x) && take(text, ",") && scan_value(text, &place->y);
}

OPTION_PARSER(parse_scale) {
    quantity *scale = field;
    point ends[2] = {{0, 0}, {1, 0}};
    bool sound = !strchr(text, '=') || (scan_pair(&text, &ends[0]) && take(&text, ",") &&
                                        scan_pair(&text, &ends[1]) && take(&text, "="));
    sound = sound && scan_quantity(&text, scale) && scale->is_real;
    take(&text, "/px");
    scale->value /= distance(ends[0], ends[1]);
    scale->option = self->name;
    return sound && at_end(text) && scale->value >= 1e-9 && scale->value <= 1e6
               ? PIXROUTE_OK
               : WANTED("give the size of a pixel, such as 0.02m, or a known length, such as "
                        "10,20,410,20=4.5m");
}

static bool scan_colour(const char *text, colour *found) {
    static const struct {
        const char *name;
        colour paint;
    } names[] = {{"red", {255, 0, 0}},      {"green", {0, 200, 0}},     {"blue", {0, 0, 255}},
                 {"yellow", {255, 230, 0}}, {"orange", {255, 140, 0}},  {"magenta", {255, 0, 255}},
                 {"cyan", {0, 255, 255}},   {"purple", {128, 0, 160}},  {"pink", {255, 90, 170}},
                 {"black", {0, 0, 0}},      {"white", {255, 255, 255}}, {"grey", {128, 128, 128}},
                 {"gray", {128, 128, 128}}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcasecmp(text, names[i].name) == 0) {
            *found = names[i].paint;
            return true;
        }
    }
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[1 + digits]) {
        return false;
    }
    unsigned long value = strtoul(text + 1, nullptr, 16);
    *found = digits == 6 ? (colour){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value}
                         : (colour){(uint8_t)((value >> 8) * 17), (uint8_t)((value >> 4 & 15) * 17),
                                    (uint8_t)((value & 15) * 17)};
    return true;
}

OPTION_PARSER(parse_paint) {
    return scan_colour(text, field) ? PIXROUTE_OK
                                    : WANTED("give a colour, such as blue or '#0050e6'");
}

static bool scan_coordinate(const char **text, double *value, place_kind *kind) {
    quantity found;
    bool sound = scan_quantity(text, &found);
    *value = found.value;
    *kind = found.is_real ? PLACE_WORLD : take(text, "%") ? PLACE_PERCENT : PLACE_PIXELS;
    return sound;
}

OPTION_PARSER(parse_place) {
    place_spec place = {.text = text, .kind = PLACE_MARK};
    const char *equals = strrchr(text, '=');
    if (equals) {
        TRY(check_label(text, (size_t)(equals - text), error));
        memcpy(place.label, text, (size_t)(equals - text));
        text = equals + 1;
    }
    place_kind second = PLACE_MARK;
    if (!scan_colour(text, &place.paint) &&
        !(scan_coordinate(&text, &place.value.x, &place.kind) && take(&text, ",") &&
          scan_coordinate(&text, &place.value.y, &second) && second == place.kind &&
          at_end(text))) {
        return WANTED(
            "give a point, such as 120,80 or 25%%,60%% or 1.5m,-2m, or a colour, such as red");
    }
    if (!(self->flags & REPEATS)) {
        *(place_spec *)field = place;
        return PIXROUTE_OK;
    }
    place_list *list = field;
    if (list->count == PIXROUTE_MAX_STOPS) {
        return FAIL(error, PIXROUTE_TOO_LARGE, "that is past the limit of %d", PIXROUTE_MAX_STOPS);
    }
    return memory_status(APPEND(list, place), error);
}

/* The table's `low` is the value to paint. */
OPTION_PARSER(parse_shape) {
    TRY(memory_status(APPEND(&asked->corrections, (correction){(uint8_t)self->low, {}}), error));
    pixroute_path *corners = &asked->corrections.items[asked->corrections.count - 1].corners;
    point corner;
    bool sound = true;
    while (sound && (corners->count == 0 || !at_end(text))) {
        take(&text, corners->count ? "," : "");
        sound = scan_pair(&text, &corner);
        TRY(memory_status(!sound || pixroute_path_add(corners, corner), error));
    }
    return sound && corners->count >= 2
               ? PIXROUTE_OK
               : WANTED("give a rectangle as x0,y0,x1,y1, or more points for a polygon");
}

// NOLINTEND(misc-unused-parameters)
