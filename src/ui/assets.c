#include "ui/assets.h"

#include <string.h>

#include "base/memory.h"

static const unsigned char INDEX_HTML[] = {
#embed "page/index.html" suffix(, 0)
};
static const unsigned char PAGE_CSS[] = {
#embed "page/page.css" suffix(, 0)
};
static const unsigned char MAIN_JS[] = {
#embed "page/main.js" suffix(, 0)
};
static const unsigned char VIEW_JS[] = {
#embed "page/view.js" suffix(, 0)
};
static const unsigned char SERVER_JS[] = {
#embed "page/server.js" suffix(, 0)
};
static const unsigned char DRAWING_JS[] = {
#embed "page/drawing.js" suffix(, 0)
};
static const unsigned char MODEL_JS[] = {
#embed "page/model.js" suffix(, 0)
};

static const asset ASSETS[] = {
    {"", "text/html; charset=utf-8", INDEX_HTML}, {"page.css", "text/css", PAGE_CSS},
    {"main.js", "text/javascript", MAIN_JS},      {"view.js", "text/javascript", VIEW_JS},
    {"server.js", "text/javascript", SERVER_JS},  {"drawing.js", "text/javascript", DRAWING_JS},
    {"model.js", "text/javascript", MODEL_JS},
};

const asset *find_asset(const char *name) {
    for (size_t i = 0; i < COUNT_OF(ASSETS); i++) {
        if (strcmp(name, ASSETS[i].name) == 0) {
            return &ASSETS[i];
        }
    }
    return nullptr;
}
