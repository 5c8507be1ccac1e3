/* The LCD on the page: its dots for the eye, and its words for a screen reader. */
import { LCD1602Element } from '@wokwi/elements/dist/esm/lcd1602-element.js';
import { css } from 'lit';

import { byId, make, setText } from '../dom';
import { readGlass, type Size, SIZES } from '../emulator/glass';
import type { Unit } from '../emulator/unit';
import type { Image } from '../images';
import { spoken } from './speech';

/* The controller's, at its usual 250 kHz. */
const BLINK_MS = 409.6;
/* Words are given once they have stood this long, so that half-drawn screens are not read out. */
const STILL_MS = 50;

/** Wokwi's LCD, as wide as it is given room for, and on the page's own backlight. */
class Dots extends LCD1602Element {
    static override get styles(): ReturnType<typeof css> {
        return css`
            svg {
                display: block;
                width: 100%;
                height: auto;
                overflow: visible;
            }
            svg > rect:not([fill^='url']) {
                display: none;
            }
        `;
    }

    /** Each cell is given a character of its own, whose shape is in `font`. */
    resize(size: Size): void {
        ({ columns: this.numCols, rows: this.numRows } = SIZES[size]);
        this.characters = new Uint8Array(this.numCols * this.numRows).map((_, cell) => cell);
    }
}
customElements.define('lcd-dots', Dots);

export class LcdView {
    /** The rows of the LCD as they stand. */
    text: string[] = [];
    private readonly glass = byId('glass', HTMLElement);
    private readonly status = byId('lcd-text', HTMLElement);
    private readonly dots = new Dots();
    private unit: Unit | undefined;
    private drawn = '';
    private said = this.text;
    private changedAt = 0;

    constructor() {
        Object.assign(this.dots, { screenOnly: true, pins: 'none', color: '#14260a' });
        this.glass.append(this.dots);
    }

    show(unit: Unit, { size, language }: Image): void {
        const { lcd, chip } = unit;
        if (unit !== this.unit) {
            [this.unit, this.drawn, this.changedAt] = [unit, '', 0];
            this.dots.resize(size);
            this.status.lang = language.code;
        }
        const blinkDark = lcd.blink && Math.floor(chip.now / BLINK_MS) % 2 === 0;
        const state = [lcd.writes, blinkDark].join();
        if (state !== this.drawn) {
            this.drawn = state;
            const { text, dots } = readGlass(lcd, size, blinkDark);
            this.dots.font = new Uint8Array(dots);
            this.changedAt = text.join() === this.text.join() ? this.changedAt : chip.now;
            this.text = text;
        }
        this.glass.classList.toggle('lit', lcd.lit);
        if (this.said !== this.text && chip.now - this.changedAt >= STILL_MS) {
            this.said = this.text;
            this.say(spoken(this.text, language));
        }
    }

    /** Touches only the rows that differ, so that only they are read out again. */
    private say(rows: string[]): void {
        if (this.status.children.length !== rows.length) {
            this.status.replaceChildren(...rows.map(() => make('p', '')));
        }
        Array.from(this.status.children).forEach((line, row) => {
            setText(line, `${rows[row] ?? ''}\n`);
        });
    }
}
