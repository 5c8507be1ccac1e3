/* What the monkeys on the host and on the image share: their tastes. referee.h judges. */
#pragma once

#include "base/base.h"

/* Favours the keys that get games finished. */
char monkey_key(struct dice *dice);

/* Mostly short, now and then long enough for messages to end or the unit to switch off. */
uint32_t monkey_pause_ms(struct dice *dice);
