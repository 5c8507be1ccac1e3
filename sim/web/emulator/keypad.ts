/* A matrix of sixteen keys with no diodes, on D2 to D9. It outlives a power cut, keys down and all. */
import { type AVRIOPort, PinState } from 'avr8js';

import type { Chip } from './chip';

export const KEYS = '123A456B789C*0#D';
export const NO_WIRE = 8;

export class Keypad {
    /** For each of D2 to D9, its wire: 0 to 3 are the rows, and 4 to 7 the columns. */
    ribbon: ArrayLike<number> = [0, 1, 2, 3, 4, 5, 6, 7];
    private readonly down = new Set<number>();
    private pins: { port: AVRIOPort; bit: number }[] = [];

    plugInto({ portB, portD }: Chip): void {
        this.pins = [
            ...[2, 3, 4, 5, 6, 7].map((bit) => ({ port: portD, bit })),
            ...[0, 1].map((bit) => ({ port: portB, bit })),
        ];
        for (const port of [portB, portD]) {
            port.addListener(() => {
                if (this.down.size > 0) {
                    this.setLevels();
                }
            });
        }
        this.setLevels();
    }

    set(key: string, down: boolean): void {
        if (down) {
            this.down.add(KEYS.indexOf(key));
        } else {
            this.down.delete(KEYS.indexOf(key));
        }
        this.setLevels();
    }

    /** A low spreads through closed keys. The rest read high: avr8js has no pull-ups of its own. */
    private setLevels(): void {
        const wireOn = (pin: number): number => 1 << (this.ribbon[pin] ?? NO_WIRE);
        let driven = 0;
        this.pins.forEach(({ port, bit }, pin) => {
            driven |= port.pinState(bit) === PinState.Low ? wireOn(pin) : 0;
        });
        let reached = 0;
        for (let before = -1; reached !== before;) {
            before = reached;
            for (const key of this.down) {
                const wires = (1 << (key >> 2)) | (0x10 << (key % 4));
                reached |= (driven | reached) & wires ? wires : 0;
            }
        }
        this.pins.forEach(({ port, bit }, pin) => {
            port.setPin(bit, (reached & wireOn(pin)) === 0);
        });
    }
}
