#ifndef PIXROUTE_UI_UI_H
#define PIXROUTE_UI_UI_H

#include "job/site.h"
#include "ui/http.h"

/* Serves the page until Ctrl-C. */
pixroute_status run_ui(const request *asked, pixroute_error *error);

/* The picture that the page works on. */
typedef struct workspace {
    const request *started; /* the options on the command line belong to its picture */
    bool uploaded;
    site place;
    char name[512]; /* only for showing, and for the command line that the page offers */
    int page;
} workspace;

/* `action` is the path after the token. */
void answer_page(workspace *work, const char *action, const http_request *incoming,
                 http_reply *reply);

#endif
