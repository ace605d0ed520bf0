/* Parts with large dependencies are modules, opened on first use, so that a plain job starts fast.
 */
#ifndef PIXROUTE_IO_MODULES_H
#define PIXROUTE_IO_MODULES_H

#include <pixroute/base.h>

#define MODULE_EXPORT [[gnu::visibility("default")]]

/* The one struct that a module exports, named pixroute_NAME_module. It stays open. */
pixroute_status open_module(const char *name, const void **exports, pixroute_error *error);

#endif
