/* One page with nothing outside it: the figure, the legs, directions and the settings. */
#include "report/writers.h"

constexpr int MOST_INSTRUCTIONS = 300;

typedef struct page {
    const vector_module *vector;
    FILE *file;
} page;

static const char STYLE[] =
    "body{font:16px/1.5 system-ui,sans-serif;color:#181c24;max-width:60rem;margin:2rem "
    "auto;padding:0 1rem}"
    "h1{font-size:1.6rem}h2{font-size:1.15rem;margin-top:2rem}h3{font-size:1rem;margin-bottom:0}"
    "figure{margin:1.5rem 0}svg{width:100%;height:auto;border:1px solid #d8dce3}"
    "table{border-collapse:collapse}th,td{text-align:left;padding:.3rem 1.5rem .3rem "
    "0;border-bottom:1px solid #e6e9ee}"
    ".number{text-align:right;font-variant-numeric:tabular-nums}.no{padding:.7rem "
    "1rem;background:#fff3e4;"
    "border-left:4px solid #e66e00}pre{white-space:pre-wrap;background:#f4f5f8;padding:.7rem 1rem}"
    "@media print{body{margin:0}figure,tr,li{break-inside:avoid}}";

/* `open` and `close` are markup; only `text` is escaped. */
static void put(const page *out, const char *open, const char *text, const char *close) {
    fputs(open, out->file);
    out->vector->write_escaped(text, out->file);
    fputs(close, out->file);
}

static void put_fact(void *context, const char *name, const char *value) {
    put(context, "<tr><th scope=\"row\">", name, "</th>");
    put(context, "<td>", value, "</td></tr>\n");
}

void write_html_head(const vector_module *vector, const scene *figure, const outcome *result,
                     FILE *file) {
    page out = {vector, file};
    put(&out,
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
        "style-src 'unsafe-inline'\">\n<title>",
        figure->title, "</title>\n");
    fprintf(file, "<style>%s</style>\n</head>\n<body>\n", STYLE);
    put(&out, "<h1 dir=\"auto\">", figure->title, "</h1>\n");
    if (result->status != PIXROUTE_OK) {
        put(&out, "<p class=\"no\">", result->error.message, "</p>\n");
    }
    fputs("<table>\n", file);
    list_facts(result, put_fact, &out);
    fputs("</table>\n<figure>\n", file);
}

static void put_legs(const page *out, const outcome *result) {
    bool timed = result->walking_speed > 0;
    fprintf(out->file,
            "<h2>Legs</h2>\n<table>\n<tr><th>From</th><th>To</th><th "
            "class=\"number\">Length</th>%s</tr>\n",
            timed ? "<th class=\"number\">On foot</th>" : "");
    for (size_t i = 0; i < result->legs.count; i++) {
        const leg *part = &result->legs.items[i];
        put(out, "<tr><td>", name_of(result, part->from).text, "</td>");
        put(out, "<td>", name_of(result, part->to).text, "</td>");
        put(out, "<td class=\"number\">", length_phrase(result->units, part->length).text, "</td>");
        if (timed) {
            put(out, "<td class=\"number\">",
                time_phrase(part->length / result->walking_speed).text, "</td>");
        }
        fputs("</tr>\n", out->file);
    }
    fputs("</table>\n", out->file);
}

static bool put_directions(const page *out, const outcome *result) {
    instruction_list steps = {};
    double tolerance = greater(1, diagonal(&result->reading->floor) / 130);
    bool made = true;
    fputs("<h2>Directions</h2>\n<p>Up, down, left and right at the start of a leg are the "
          "picture's; turns are the walker's.</p>\n",
          out->file);
    for (size_t number = 0; made && number < result->legs.count; number++) {
        const leg *part = &result->legs.items[number];
        made = find_directions(&result->route, part, tolerance, &steps);
        put(out, "<h3>From ", name_of(result, part->from).text, "</h3>\n<ol>\n");
        for (size_t i = 0; i < steps.count && i < MOST_INSTRUCTIONS; i++) {
            put(out, "<li>", steps.items[i].action, " and go ");
            put(out, "", length_phrase(result->units, steps.items[i].length).text, ".</li>\n");
        }
        if (steps.count > MOST_INSTRUCTIONS) {
            fprintf(out->file, "<li>Follow the line through %zu more turns.</li>\n",
                    steps.count - MOST_INSTRUCTIONS);
        }
        put(out, "<li>Arrive at ", name_of(result, part->to).text, ".</li>\n</ol>\n");
    }
    free(steps.items);
    return made;
}

bool write_html_tail(const vector_module *vector, const outcome *result, FILE *file) {
    page out = {vector, file};
    fputs("</figure>\n", file);
    for (size_t i = 0; i < result->notes.count; i++) {
        put(&out, i ? "<p>" : "<h2>Notes</h2>\n<p>", result->notes.items[i], "</p>\n");
    }
    if (result->legs.count) {
        put_legs(&out, result);
    }
    bool made = result->legs.count == 0 || put_directions(&out, result);
    put(&out,
        "<h2>Settings</h2>\n<p>Made by pixroute " PIXROUTE_VERSION
        " with this command; all else is at its default.</p>\n<pre>",
        result->command_line, "</pre>\n</body>\n</html>\n");
    return made;
}
