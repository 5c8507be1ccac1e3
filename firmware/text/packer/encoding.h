/* From the catalogue's text to ZX81 codes, placeholders and breaks. */
#pragma once

#include "text/packer/catalogue.h"

/* Starts a form that is only for a count of 1. */
#define SINGULAR_MARK "[1]"

/* Adds the text to the entry as its next form. */
void encode_form(struct catalogue *catalogue, struct entry *entry, const char *text,
                 po_message_t source);

/* It is a fault if a line can outgrow the firmware's buffer, and this is then false. */
bool encoding_check_lines(struct catalogue *catalogue, const char *name, const struct form *form);

/* The bytes that a shape such as █ takes at the start of the text, or 0 if none is there. */
size_t encoding_shape_at(const char *text);
