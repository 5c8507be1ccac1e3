/* The LCD keypad shield: five buttons that each pull A0 down to a level of their own, and an LCD. */
import { adcConfig, AVRADC, PinState } from 'avr8js';

import type { Chip } from './chip';
import type { Lcd } from './lcd';

/** In the order in which their levels are saved. */
export const BUTTONS = ['up', 'down', 'left', 'right', 'select'];

/* In 256ths of the supply, as on DFRobot's shield. */
const USUAL_LEVELS = [36, 82, 126, 0, 185];
const [OPEN, SUPPLY_VOLTS] = [255, 5];
const [LCD_RS, LCD_E, DARKEN] = [0, 1, 2]; /* of port B. The data is the high half of port D */

/** It outlives a power cut, buttons down and all. */
export class Ladder {
    /** All 0 stands for the usual ones, as it does in a save that has learnt none. */
    levels: Uint8Array = new Uint8Array(BUTTONS.length);
    private readonly down = new Set<number>();
    private adc: AVRADC | undefined;

    plugInto({ cpu }: Chip): void {
        this.adc = new AVRADC(cpu, adcConfig);
        this.setLevel();
    }

    set(button: string, down: boolean): void {
        this.down[down ? 'add' : 'delete'](BUTTONS.indexOf(button));
        this.setLevel();
    }

    private setLevel(): void {
        const levels = this.levels.some((level) => level !== 0) ? this.levels : USUAL_LEVELS;
        const lowest = Math.min(OPEN, ...Array.from(this.down, (button) => levels[button] ?? OPEN));
        if (this.adc) {
            this.adc.channelValues[0] = ((lowest + 0.5) / 256) * SUPPLY_VOLTS;
        }
    }
}

export function wireShield({ portB, portD }: Chip, lcd: Lcd): void {
    let data = 0;
    const update = (): void => {
        const high = (bit: number): boolean => portB.pinState(bit) === PinState.High;
        lcd.setLines({ e: high(LCD_E), rs: high(LCD_RS), rw: false, data });
        lcd.lit = portB.pinState(DARKEN) !== PinState.Low;
    };
    portB.addListener(update);
    portD.addListener((levels) => {
        data = levels >> 4;
        update();
    });
}
