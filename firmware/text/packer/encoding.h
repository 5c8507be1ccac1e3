/* From the catalogue's text to ZX81 codes, placeholders and breaks. */
#pragma once

#include "text/packer/catalogue.h"

/* Adds the text to the entry as its next form. */
void encode_form(struct catalogue *catalogue, struct entry *entry, const char *text);
