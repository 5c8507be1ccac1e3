/* Opens the files that nimsim writes, and refuses where that would destroy something. Links are
 * followed, and a file is always written in place. */
#pragma once

#include <stdio.h>

#include "base/base.h"

/* From now on that file may not be written, under any name. `role` says what it is, and is kept. */
void output_protect(const char *path, const char *role);

/* False if the file is protected, is read-only, or is named as a script or an image is. */
bool output_allowed(const char *path, struct problem *problem);

/* The same, but what the file holds must also be of that kind, which shows by one of the signs in
 * its first line. They end with NULL. */
bool output_may_replace(const char *path, const char *const *signs, const char *kind,
                        struct problem *problem);

/* Empties the file, or makes it. NULL with a problem. */
FILE *output_create(const char *path, struct problem *problem);

/* A failure leaves an old file as it was, if the disc can tell in time, and no new one. */
bool output_save(const char *path, const void *bytes, size_t size, struct problem *problem);

/* True if all that was ever written to the stream has gone out. `name` is for the message. */
bool output_flush(FILE *file, const char *name, struct problem *problem);

/* The same, and closes it. The stream may be NULL. */
bool output_close(FILE *file, const char *name, struct problem *problem);

/* Removes the file that a path leads to, and not a link on the way. */
void output_remove(const char *path);
