/* Puts a language's forms in the place of the catalogue's.
 *
 * An entry that is missing or fuzzy keeps its English. Any other must fold, have the placeholders
 * of its English, and fit the room that rooms.h gives it. It may hold several forms, with |
 * between.
 */
#pragma once

#include "text/packer/catalogue.h"

struct tally {
    unsigned entries, missing, fuzzy;
};

struct tally translate_catalogue(struct catalogue *catalogue, const char *path);
