#include "ui/http.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <string.h>

#include "base/memory.h"
#include "io/modules.h"

constexpr int MOST_CONNECTIONS = 64;
constexpr int IDLE_SECONDS = 120;

static enum MHD_Result send_reply(struct MHD_Connection *connection, http_reply reply) {
    static const char *const headers[][2] = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
         "img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Referrer-Policy", "same-origin"}, /* the address holds the token */
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-store"},
    };
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply.body.count, reply.body.items, MHD_RESPMEM_MUST_FREE);
    if (!response) {
        free(reply.body.items);
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", reply.type);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    enum MHD_Result queued = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status,
                              const char *reason) {
    char *text = strdup(reason);
    return send_reply(
        connection,
        (http_reply){status, "text/plain; charset=utf-8", {text, text ? strlen(text) : 0, 0}});
}

static enum MHD_Result begin(const http_service *service, struct MHD_Connection *connection,
                             const http_request *request, void **state) {
    unsigned refusal = service->admit(service->context, request);
    const char *length = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    if (refusal) {
        return refuse(connection, refusal, "Open the address that pixroute printed.\n");
    }
    if (length && strtoull(length, nullptr, 10) > service->largest_body) {
        return refuse(connection, 413, service->too_large);
    }
    *state = calloc(1, sizeof(buffer));
    return *state ? MHD_YES : MHD_NO;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char * /*version*/,
                                  const char *data, size_t *size, void **state) {
    const http_service *service = context;
    buffer *body = *state;
    http_request request = {method,
                            path,
                            MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host"),
                            MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Origin"),
                            MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "name"),
                            MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "page"),
                            {}};
    if (!body) {
        return begin(service, connection, &request, state);
    }
    if (*size > 0) {
        /* A body sent in chunks gave no length, and can only be cut off. */
        char *grown = body->count + *size <= service->largest_body
                          ? realloc(body->items, body->count + *size)
                          : nullptr;
        if (!grown) {
            return MHD_NO;
        }
        memcpy(grown + body->count, data, *size);
        *body = (buffer){grown, body->count + *size, 0};
        *size = 0;
        return MHD_YES;
    }
    http_reply reply = {};
    request.body = bytes_of(body);
    service->answer(service->context, &request, &reply);
    return send_reply(connection, reply);
}

static void on_finished(void * /*context*/, struct MHD_Connection * /*connection*/, void **state,
                        enum MHD_RequestTerminationCode /*reason*/) {
    buffer *body = *state;
    free(body ? body->items : nullptr);
    free(body);
    *state = nullptr;
}

static void *start(const http_service *service, int *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD, (uint16_t)*port, nullptr, nullptr, on_request,
        (void *)service, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_NOTIFY_COMPLETED, on_finished,
        nullptr, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_THREAD_STACK_SIZE,
        (size_t)8 << 20, MHD_OPTION_END);
    if (daemon) {
        *port = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    }
    return daemon;
}

static void stop(void *server) {
    MHD_stop_daemon(server);
}

MODULE_EXPORT const http_module pixroute_http_module = {start, stop};
