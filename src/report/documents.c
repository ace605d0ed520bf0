/* SVG, PDF and HTML: the scene as vectors, over its backdrop as an embedded picture. */
#include "base/status.h"
#include "report/writers.h"

static pixroute_status encode_backdrop(const scene *figure, int jobs, buffer *encoded,
                                       pixroute_error *error) {
    FILE *memory = open_memstream(&encoded->items, &encoded->count);
    TRY(memory_status(memory != nullptr, error));
    pixroute_status status = figure->photographic
                                 ? pixroute_write_jpeg(&figure->backdrop, memory, error)
                                 : pixroute_write_png(&figure->backdrop, jobs, memory, error);
    return memory_status(fclose(memory) == 0 && status == PIXROUTE_OK && encoded->items, error);
}

pixroute_status write_document(document_kind kind, const scene *figure, const outcome *result,
                               int jobs, FILE *file, pixroute_error *error) {
    const vector_module *vector = nullptr;
    TRY(open_vector_module(&vector, error));
    buffer encoded = {};
    /* cairo compresses a drawing itself. */
    pixroute_status status = kind == DOCUMENT_PDF && !figure->photographic
                                 ? PIXROUTE_OK
                                 : encode_backdrop(figure, jobs, &encoded, error);
    embedded backdrop = {figure->photographic ? "image/jpeg" : "image/png", bytes_of(&encoded)};
    if (status == PIXROUTE_OK && kind == DOCUMENT_PDF) {
        status = memory_status(vector->write_pdf(figure, backdrop, file), error);
    } else if (status == PIXROUTE_OK && kind == DOCUMENT_SVG) {
        fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", file);
        vector->write_svg(figure, backdrop, file);
    } else if (status == PIXROUTE_OK) {
        write_html_head(vector, figure, result, file);
        vector->write_svg(figure, backdrop, file);
        status = memory_status(write_html_tail(vector, result, file), error);
    }
    free(encoded.items);
    return status;
}
