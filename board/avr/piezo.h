/* The piezo: timer 1 toggles its pin. Silent, the pin is low. */
#pragma once

#include <stdbool.h>

bool piezo_sounding(void);
