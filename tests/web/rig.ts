/* The page's emulator, handled as nimsim handles its own. Times are simulated milliseconds. */
import assert from 'node:assert/strict';

import { blankEeprom } from '../../sim/web/emulator/chip';
import { type Glass, readGlass, type Size } from '../../sim/web/emulator/glass';
import { Keypad, KEYS } from '../../sim/web/emulator/keypad';
import { BUTTONS, Ladder } from '../../sim/web/emulator/shield';
import { Unit } from '../../sim/web/emulator/unit';
import { type WiringName, WIRINGS } from './board/backpack';
import { flashFor, shieldFlash } from './built';

const FIRST_SCREEN_MS = 1500;
const DRAWN_AFTER_MS = 10;

export class Rig {
    readonly keypad = new Keypad();
    private readonly ladder = new Ladder();
    readonly eeprom = blankEeprom();
    unit!: Unit;
    pace = { down: 57, up: 50 };
    bounceMs = 0;
    /** The pitches that have ended since this was last emptied. */
    heard: number[] = [];
    sounding = 0;
    private readonly flash: Uint8Array;
    private bouncing = { keys: '', down: false, msLeft: 0 };

    constructor(
        private readonly size: Size,
        private readonly wiring: WiringName,
    ) {
        this.flash = wiring === 'shield' ? shieldFlash() : flashFor(size, wiring === 'mjkdz');
        this.powerOn();
    }

    get glass(): Glass {
        return readGlass(this.unit.lcd, this.size, true);
    }

    /** Returns once the first screen is up. */
    powerOn(): void {
        this.unit = new Unit(
            this.flash,
            this.eeprom,
            this.wiring === 'shield' ? this.ladder : this.keypad,
            WIRINGS[this.wiring],
        );
        [this.heard, this.sounding] = [[], 0];
        while (!this.unit.lcd.on) {
            assert(this.unit.chip.now < FIRST_SCREEN_MS, 'no first screen');
            this.wait(1);
        }
        this.waitWhileChanging(() => this.unit.lcd.writes);
    }

    wait(ms: number): void {
        let left = ms;
        for (; left > 0 && this.bouncing.msLeft > 0; left--) {
            this.run(1);
            const { keys, down } = this.bouncing;
            this.setContacts(keys, down === (--this.bouncing.msLeft % 3 === 0));
        }
        this.run(left);
        for (const { hz } of this.unit.piezo.listen(this.unit.chip.now)) {
            this.heard.push(...(this.sounding === 0 ? [] : [this.sounding]));
            this.sounding = hz;
        }
    }

    waitWhileChanging(look: () => unknown): void {
        for (let still = 0; still < DRAWN_AFTER_MS;) {
            const before = look();
            this.wait(1);
            still = look() === before ? still + 1 : 0;
        }
    }

    move(keys: string, down: boolean): void {
        this.setContacts(this.bouncing.keys, this.bouncing.down);
        this.bouncing = { keys, down, msLeft: this.bounceMs };
        this.setContacts(keys, down);
    }

    press(keys: string, { down, up } = this.pace): void {
        for (const key of this.labelsIn(keys)) {
            this.move(key, true);
            this.wait(down);
            this.move(key, false);
            this.wait(up);
        }
    }

    /** The chip alone, with no bounce and no listening. */
    run(ms: number): void {
        this.unit.chip.run(ms);
    }

    /** A button's label is the first letter of its name. */
    private labelsIn(keys: string): string {
        return keys
            .split(' ')
            .map((word) => (BUTTONS.includes(word.toLowerCase()) ? word[0] : word))
            .join('');
    }

    private setContacts(keys: string, closed: boolean): void {
        for (const key of this.labelsIn(keys).toUpperCase()) {
            if (this.wiring === 'shield') {
                const button = BUTTONS.find((name) => name.startsWith(key.toLowerCase()));
                this.ladder.set(button ?? assert.fail(`there is no button ${key}`), closed);
                continue;
            }
            assert(KEYS.includes(key), `there is no key ${key}`);
            this.keypad.set(key, closed);
        }
    }
}
