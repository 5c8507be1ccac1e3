/* An Uno with its keypad or shield, piezo and LCD, from one power-on to the next. The pins are written out
 * again here, not taken from the firmware, so that each checks the other. */
import { PinState } from 'avr8js';

import { Chip } from './chip';
import type { Keypad } from './keypad';
import { Lcd } from './lcd';
import { Piezo } from './piezo';
import { Ladder, wireShield } from './shield';

const [PIEZO, LCD_E, LCD_RS, BACKLIGHT] = [2, 3, 4, 5]; /* of port B */
const SHIELD_PIEZO = 3;
/* Longer than the LCD is dark for at power-on. */
const STARTING_MS = 200;
const [SDA, SCL] = [4, 5]; /* of port C, whose low half is the LCD's data */

export type LcdWiring = (chip: Chip, lcd: Lcd) => void;

export const parallel: LcdWiring = ({ portB, portC }, lcd) => {
    let data = 0;
    const update = (): void => {
        const high = (bit: number): boolean => portB.pinState(bit) === PinState.High;
        lcd.setLines({ e: high(LCD_E), rs: high(LCD_RS), rw: false, data });
        lcd.lit = high(BACKLIGHT);
    };
    portB.addListener(update);
    portC.addListener((levels) => {
        data = levels & 0x0f;
        update();
    });
};

export class Unit {
    readonly chip: Chip;
    readonly lcd = new Lcd();
    readonly piezo = new Piezo();

    constructor(
        flash: Uint8Array,
        eeprom: Uint8Array,
        private readonly keypad: Keypad | Ladder,
        wiring = parallel,
    ) {
        const [wire, piezo] =
            keypad instanceof Ladder ? [wireShield, SHIELD_PIEZO] : [wiring, PIEZO];
        const chip = (this.chip = new Chip(flash, eeprom));
        keypad.plugInto(chip);
        chip.portC.setPin(SDA, true);
        chip.portC.setPin(SCL, true);
        wire(chip, this.lcd);
        chip.portB.addListener((levels, before) => {
            if (((levels & ~before) >> piezo) & 1 && chip.portB.pinState(piezo) === PinState.High) {
                this.piezo.rise(chip.now);
            }
        });
    }

    /** The shield never stops its clocks, since it must look at its buttons after each nap. */
    get isOff(): boolean {
        const { chip, lcd, keypad } = this;
        return keypad instanceof Ladder
            ? !lcd.on && !lcd.lit && chip.now > STARTING_MS
            : chip.poweredDown;
    }
}
