/* The ways of wiring an LCD. The page plays the parallel one; the tests add a PCF8574 on I2C. */
import { CLOCK_HZ } from '../../../sim/web/emulator/chip';
import { wireShield } from '../../../sim/web/emulator/shield';
import { type LcdWiring, parallel } from '../../../sim/web/emulator/unit';

/** The expander's pin for each line. `data` is the lowest of four. */
interface Layout {
    rs: number;
    rw: number;
    e: number;
    light: number;
    data: number;
}

function backpack(address: number, layout: Layout, litByHigh: boolean): LcdWiring {
    return ({ cpu, twi }, lcd) => {
        let outputs = 0xff;
        const high = (pin: number): boolean => ((outputs >> pin) & 1) === 1;
        const drive = (byte: number): void => {
            outputs = byte;
            const data = (byte >> layout.data) & 0x0f;
            lcd.setLines({ e: high(layout.e), rs: high(layout.rs), rw: high(layout.rw), data });
            lcd.lit = high(layout.light) === litByHigh;
        };
        const after = (clocks: number, done: () => void): void => {
            cpu.addClockEvent(done, (clocks * CLOCK_HZ) / twi.sclFrequency);
        };
        drive(outputs);
        twi.eventHandler = {
            start() {
                after(1, twi.completeStart.bind(twi));
            },
            stop() {
                after(1, twi.completeStop.bind(twi));
            },
            connectToSlave(called) {
                after(9, twi.completeConnect.bind(twi, called === address));
            },
            writeByte(byte) {
                after(9, () => {
                    drive(byte);
                    twi.completeWrite(true);
                });
            },
            /* A high output is weak, and the base of the backlight's transistor pulls it down. */
            readByte() {
                const levels = outputs & ~(Number(litByHigh) << layout.light);
                after(9, twi.completeRead.bind(twi, levels));
            },
        };
    };
}

export const WIRINGS = {
    parallel,
    shield: wireShield,
    i2c: backpack(0x27, { rs: 0, rw: 1, e: 2, light: 3, data: 4 }, true),
    mjkdz: backpack(0x20, { data: 0, e: 4, rw: 5, rs: 6, light: 7 }, false),
};
export type WiringName = keyof typeof WIRINGS;
