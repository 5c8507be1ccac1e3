/* Draws the display file as the ZX81 would: 32 x 24 cells of 8 x 8 dots. The letters' shapes are
 * the LCD's, since the ZX81's are in its ROM. */
import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00.js';

import type { Changes } from './changes';
import { characterOf, COLUMNS, INVERSE, type Line, LINES } from './display_file';

const CELL = 8;
const SCALE = 4;
const [FIRST_GREY, GREY_BELOW, GREY_ABOVE] = [8, 9, 10];
const POUND_IN_FONT = 0xed;

/** Each is by offset in the file. A byte that has only moved stays where it was on the screen. */
export interface Marks extends Changes {
    shown: Set<number>;
    picked: number | undefined;
}

function isInk(code: number, x: number, y: number): boolean {
    const [right, below] = [x >= CELL / 2, y >= CELL / 2];
    if (code < FIRST_GREY) {
        /* A bit for each quarter: top left, top right, bottom left. */
        return ((code >> (Number(right) + 2 * Number(below))) & 1) === 1;
    }
    if (code <= GREY_ABOVE) {
        return (x + y) % 2 === 0 && code !== (below ? GREY_ABOVE : GREY_BELOW);
    }
    const character = characterOf(code);
    const shape = character === '£' ? POUND_IN_FONT : character.charCodeAt(0);
    return (((fontA00[shape * CELL + y] ?? 0) << 1) & (1 << x)) !== 0;
}

export function drawTelevision(canvas: HTMLCanvasElement, lines: Line[], marks: Marks): void {
    [canvas.width, canvas.height] = [COLUMNS * CELL * SCALE, LINES * CELL * SCALE];
    const pen = canvas.getContext('2d');
    if (!pen) {
        return;
    }
    const style = getComputedStyle(canvas);
    const fill = (colour: string, x: number, y: number, width: number, height: number): void => {
        pen.fillStyle = style.getPropertyValue(colour);
        pen.fillRect(x, y, width, height);
    };
    lines.forEach(({ codes, offset }, line) => {
        codes.forEach((code, column) => {
            pen.setTransform(SCALE, 0, 0, SCALE, column * CELL * SCALE, line * CELL * SCALE);
            const usual = marks.shown.has(offset + column) ? '--shown' : '--stored';
            const paper = offset + column === marks.picked ? '--yellow' : usual;
            fill(code >= INVERSE ? 'color' : paper, 0, 0, CELL, CELL);
            /* A letter is seven dots high, and is centred. */
            const top = code % INVERSE > GREY_ABOVE ? 0.5 : 0;
            for (let dot = 0; dot < CELL * CELL; dot++) {
                const [x, y] = [dot % CELL, Math.floor(dot / CELL)];
                if (isInk(code % INVERSE, x, y)) {
                    fill(code >= INVERSE ? paper : 'color', x, top + y, 1, 1);
                }
            }
            if (marks.changed.has(offset + column)) {
                fill('--changed', 0, CELL - 0.75, CELL, 0.75);
            }
        });
    });
}
