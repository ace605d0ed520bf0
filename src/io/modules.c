#include "io/modules.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/status.h"

/* Relative to the program or library that holds this code, so that an install can be moved. */
static const char *const FOLDERS[] = {"/", "/pixroute/", "/" MODULES_FROM_PROGRAM "/"};

static bool find_own_folder(char folder[PATH_MAX]) {
    Dl_info info;
    struct link_map *object = nullptr;
    if (!dladdr1(FOLDERS, &info, (void **)&object, RTLD_DL_LINKMAP) ||
        !realpath(object->l_name[0] ? object->l_name : "/proc/self/exe", folder)) {
        return false;
    }
    *strrchr(folder, '/') = '\0';
    return true;
}

pixroute_status open_module(const char *name, const void **exports, pixroute_error *error) {
    char folder[PATH_MAX], path[2 * PATH_MAX], symbol[64];
    snprintf(symbol, sizeof symbol, "pixroute_%s_module", name);
    const char *cause = "it is not installed";
    for (size_t i = 0; i < COUNT_OF(FOLDERS) && find_own_folder(folder); i++) {
        snprintf(path, sizeof path, "%s%spixroute-%s.so", folder, FOLDERS[i], name);
        if (access(path, F_OK) == 0) {
            void *module = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
            if (module && (*exports = dlsym(module, symbol))) {
                return PIXROUTE_OK;
            }
            cause = dlerror();
            break;
        }
    }
    return FAIL(error, PIXROUTE_INTERNAL_ERROR,
                "this needs the module pixroute-%s.so (%s); install pixroute again", name, cause);
}
