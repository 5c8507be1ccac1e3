/* Tries each message in every pane of this LCD that may have to show it. */
#pragma once

#include "text/packer/catalogue.h"

/* Marks the forms that the image must carry. It is a fault if a pane can hold none of a message's
 * forms when its placeholders are at their longest. */
void fit_catalogue(struct catalogue *catalogue);
