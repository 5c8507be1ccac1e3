/* A notice interrupts any screen for a few seconds, and goes back to it. */
#pragma once

#include "messages.h"

void notice_open(enum message message);
void notice_close(void);
