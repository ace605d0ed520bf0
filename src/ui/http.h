/* The module that holds libmicrohttpd. It knows HTTP, and nothing of routes. */
#ifndef PIXROUTE_UI_HTTP_H
#define PIXROUTE_UI_HTTP_H

#include "io/file.h"

/* What is absent is null. */
typedef struct http_request {
    const char *method, *path, *host, *origin;
    const char *name, *page; /* from the query */
    bytes body;
} http_request;

typedef struct http_reply {
    unsigned status;
    const char *type;
    buffer body; /* the server frees it */
} http_reply;

/* The two calls come from one thread, one at a time. */
typedef struct http_service {
    /* Before any of the body is read. 0 lets the request in; otherwise the status to refuse it
     * with. */
    unsigned (*admit)(void *context, const http_request *request);
    void (*answer)(void *context, const http_request *request, http_reply *reply);
    void *context;
    size_t largest_body;
    const char *too_large; /* the reply to a larger one */
} http_service;

typedef struct http_module {
    /* On 127.0.0.1. A port of 0 is replaced by a free one. Null on failure, with errno set. */
    void *(*start)(const http_service *service, int *port);
    void (*stop)(void *server);
} http_module;

#endif
