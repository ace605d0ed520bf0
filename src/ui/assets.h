/* The page's files, built into the program. */
#ifndef PIXROUTE_UI_ASSETS_H
#define PIXROUTE_UI_ASSETS_H

typedef struct asset {
    const char *name, *type;
    const void *content; /* ends with a zero byte */
} asset;

/* The page itself has the empty name. Null when there is no such file. */
const asset *find_asset(const char *name);

#endif
