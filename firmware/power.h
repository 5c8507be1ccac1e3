/* When the unit and its backlight are on: five idle minutes, flat cells and waking. It reports what
 * has happened, and leaves the screens to the app. */
#pragma once

#include <stdbool.h>

/* Also for waking. Cells that were flat are measured again at once. */
void power_switch_on(void);
void power_switch_off(void);
bool power_is_off(void);

/* True from finding the cells flat until the caller, having said so, switches off. */
bool power_is_flat(void);

/* Call for every key while the unit is on. */
void power_note_key(void);

/* The key for this does no more than bring back a backlight that has timed out. */
void power_toggle_light(void);

/* Call these three at every step. After the first is true, switch off. The second is true if what
 * battery.h reports has changed. */
bool power_idle_too_long(void);
bool power_gauge_moved(void);
void power_set_backlight(void);

/* Call when nothing is being saved. If the unit is off and the keypad at rest, sleeps until a key
 * moves and returns true. */
bool power_sleep_if_off(bool keypad_is_settling);
