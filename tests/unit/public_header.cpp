// The public headers must compile, and link, as C++ too.
#include <pixroute/pixroute.h>

extern "C" const char *status_text_from_cpp(int status) {
    return pixroute_status_text(static_cast<pixroute_status>(status));
}
