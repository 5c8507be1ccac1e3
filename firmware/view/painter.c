#include "view/painter.h"

#include "board.h"
#include "drivers/hd44780.h"
#include "drivers/timer.h"
#include "view/cells.h"
#include "view/glyphs.h"

enum {
    REPAIR_SOON_MS = 800,   /* after a bus error, or power-up: some LCDs are deaf for 500 ms */
    REPAIR_EVERY_MS = 7500, /* under 10 s, even by a watchdog 20% slow */
    REPAIR_NEAR_MS = 4000,
    BOUNCE_MS = 6,     /* most keys are firmly down after 5 */
    TRIES_AT_OFF = 75, /* a minute of those soon repairs */
    SECOND_LINE_ADDRESS = 0x40,
};

/* A repair counts through these, then the cells, and then the glyphs. It stands still while
 * TIMER_LCD_REPAIR runs, which is mostly at the first. */
enum { CONNECT, BEGIN_RESET, FINISH_RESET, GO_HOME, FIRST_CELL };

static uint8_t repair;
static uint8_t tries_left; /* at switching off */
static enum { OFF, JUST_ON, ON, GOING_OFF } state;

/* The controller has two lines. Rows 3 and 4, if there are any, carry on from rows 1 and 2. */
static uint8_t place_of(uint8_t cell) {
    uint8_t address = 0;
    if (lcd_rows > 2 && cell >= 2 * lcd_columns) {
        cell = (uint8_t)(cell - 2 * lcd_columns);
        address = lcd_columns;
    }
    if (cell >= lcd_columns) {
        cell = (uint8_t)(cell - lcd_columns);
        address = (uint8_t)(address + SECOND_LINE_ADDRESS);
    }
    return HD44780_CELL_PLACE(address + cell);
}

static void repair_in(uint16_t ms) {
    timer_start(TIMER_LCD_REPAIR, ms);
}

void painter_switch_on(void) {
    state = JUST_ON;
    repair = BEGIN_RESET; /* switching on connects */
    timer_stop(TIMER_LCD_REPAIR);
    hd44780_power_on();
}

bool painter_switch_off(void) {
    if (state == ON && repair == CONNECT) {
        state = GOING_OFF; /* one more repair: an LCD that is out of step would not obey */
        tries_left = TRIES_AT_OFF;
        repair_in(0);
    }
    return state == OFF;
}

/* A key that meets a repair is answered later. Just after one key is the least likely time for
 * another, so a repair that is near is made now. One that was asked for soon keeps its time. */
void painter_note_key(void) {
    const uint16_t left = timer_left(TIMER_LCD_REPAIR);
    if (left > REPAIR_SOON_MS && left < REPAIR_NEAR_MS) {
        timer_stop(TIMER_LCD_REPAIR);
    }
}

static void send_cell(uint8_t cell) {
    hd44780_write(place_of(cell), glyphs_code_for(cells_take(cell)));
}

static void end_repair(void) {
    repair = CONNECT;
    repair_in(state == ON ? REPAIR_EVERY_MS : REPAIR_SOON_MS);
    if (state != GOING_OFF) {
        state = ON;
        return;
    }
    hd44780_power_off();
    /* A fault on the bus matters only if that is where the LCD is. */
    if (board_lcd_connect() == BOARD_LCD_PARALLEL || !board_lcd_had_error() || --tries_left == 0) {
        state = OFF;
    }
}

static void show(void) {
    const uint8_t cursor = cells_cursor();
    hd44780_show(place_of(cursor == NO_CELL ? 0 : cursor), cursor != NO_CELL);
    if (board_lcd_had_error()) { /* what was sent may have been lost */
        repair_in(REPAIR_SOON_MS);
    }
}

static void advance_repair(void) {
    const uint8_t stage = repair++;
    const uint8_t cell = (uint8_t)(stage - FIRST_CELL);
    if (stage == CONNECT) {
        (void)board_lcd_connect();
    } else if (stage == BEGIN_RESET) {
        hd44780_begin_reset();
    } else if (stage == FINISH_RESET) {
        hd44780_finish_reset();
    } else if (stage == GO_HOME) {
        hd44780_home();
    } else if (cell < LCD_CELLS) {
        send_cell(cell);
        if (cell == LCD_CELLS - 1) {
            glyphs_spoil();
        }
    } else if (glyphs_send_next()) {
        repair = stage;
    } else {
        end_repair();
    }
}

/* A key that was touched during a write may have bounced open by now, so the repair waits for it to
 * close again. If the touch cut short the search for the LCD, that search is repeated. */
static void pause_for_key(void) {
    repair_in(BOUNCE_MS);
    if (repair == BEGIN_RESET) {
        repair = CONNECT;
    }
}

bool painter_step(uint8_t writes) {
    if (state == OFF) {
        return false;
    }
    do {
        /* An LCD that is just on is dark, and the repair will reach every cell anyway. */
        const uint8_t changed = state == ON ? cells_next_unsent() : NO_CELL;
        if (changed != NO_CELL) {
            if (repair == FINISH_RESET) {
                /* A healthy LCD needs no wait. For one that does, the repair begins again. */
                hd44780_finish_reset();
                repair = CONNECT;
            } else if (!hd44780_ready()) {
                return false;
            }
            send_cell(changed);
        } else if (!hd44780_ready()) {
            return false;
        } else if (state == ON && repair == CONNECT && glyphs_send_next()) {
            continue;
        } else if (timer_running(TIMER_LCD_REPAIR)) {
            if (state == ON && repair == CONNECT) {
                show();
            }
            return false;
        } else {
            advance_repair();
            if (repair != CONNECT && board_keypad_was_touched()) {
                pause_for_key();
                break;
            }
        }
    } while (--writes != 0);
    return true;
}
