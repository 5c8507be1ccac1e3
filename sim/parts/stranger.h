/* A device on the I2C bus that is not the LCD's backpack. Each acknowledges every byte, as the part
 * does, so that only what it reads back tells it from a PCF8574. */
#pragma once

#include "base/base.h"

enum stranger_kind {
    STRANGER_MCP23017, /* port expanders with a register file, at 0x20 to 0x27 */
    STRANGER_MCP23008,
    STRANGER_BH1750,  /* a light sensor, at 0x23 */
    STRANGER_SSD1306, /* an OLED, at 0x3C */
    STRANGER_AHT20,   /* a humidity sensor, at 0x38 */
    STRANGER_ZEROS,   /* reads 0x00 */
    STRANGER_ONES,    /* reads 0xFF */
    STRANGER_KINDS,
};

/* By kind, and ended by NULL. */
extern const char *const stranger_names[STRANGER_KINDS + 1];

struct stranger {
    bool present;
    enum stranger_kind kind;
    unsigned position;  /* of the next byte in this transfer */
    uint8_t first_byte; /* of this transfer */
    uint8_t pointer, registers[22];
    bool active; /* the sensor has measured, or the OLED is lit */

    /* For those who watch, through power cuts: the bytes after an address, and how many of them
     * changed a register or were obeyed as a command. */
    unsigned bytes_written, bytes_obeyed;
};

void stranger_power_on(struct stranger *stranger);

/* Its address has come, for reading or for writing. */
void stranger_select(struct stranger *stranger);
void stranger_write(struct stranger *stranger, uint8_t byte);
uint8_t stranger_read(struct stranger *stranger);
