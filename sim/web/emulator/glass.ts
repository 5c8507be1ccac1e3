/* What an LCD of a given size shows: each cell as dots, and as one character of text. */
import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00.js';

import { type Lcd, LINE_LENGTH, SECOND_LINE } from './lcd';

export const SIZES = { '20x4': { columns: 20, rows: 4 }, '16x2': { columns: 16, rows: 2 } };
export type Size = keyof typeof SIZES;

export const CELL_HEIGHT = 8;
export const OBJECT = '●';
/** The last two objects of a row that is close to words share a cell. */
const TWO_OBJECTS = '∶';
export const CURSOR = '_';
/** A cell of one to seven dots, each of which is an object. */
export const DOMINOES = '①②③④⑤⑥⑦';
const ALL_DOTS = 0x1f;
const FIRST_ROM_CODE = 16;

/* The glyphs that have a character, by their eight rows in hex. */
const SHAPES: Record<string, string> = {
    '0000000000000000': ' ',
    '000e1f1f1f0e0000': OBJECT,
    '070707071c1c1c1c': '▞',
    '1c1c1c1c07070707': '▚',
    '1c1c1c1c1c1c1c1c': '▌',
    '0707070707070707': '▐',
    '1f1f1f1f00000000': '▀',
    '1f1f1f1f1f1f1f1f': '█',
    '1800000000000000': '①',
    '1b00000000000000': '②',
    '1b00180000000000': '③',
    '1b001b0000000000': '④',
    '1b001b0018000000': '⑤',
    '1b001b001b000000': '⑥',
    '1b001b001b001800': '⑦',
    /* Groups of objects, in larger dots. */
    '0000000006060600': '①',
    '0606060006060600': '②',
    '1b1b1b001b1b1b00': '④',
    '0e1f0e000e1f0e00': TWO_OBJECTS,
    /* The shield's pointer and signs. */
    '080c0e0f0e0c0800': '▶',
    '0000040e1f000000': '▲',
    '0000001f0e040000': '▼',
    '040e1f001f0e0400': '↕',
    /* Inverse characters. */
    '1f11151115151f00': 'A',
    '1f11151315111f00': 'B',
    '1f13151515131f00': 'D',
    '1f11151515111f00': '0',
    '1f1b131b1b111f00': '1',
    '1f111d1117111f00': '2',
    '1f111d191d111f00': '3',
    '1f1515111d1d1f00': '4',
    '1f1117111d111f00': '5',
    '1f11171115111f00': '6',
    '1f111d1b1b1b1f00': '7',
};

export interface Glass {
    /** A string for each row. A blank cell under the cursor is CURSOR. */
    text: string[];
    /** CELL_HEIGHT bytes for each cell, in reading order. The leftmost dot is bit 0. */
    dots: Uint8Array;
}

function mirrored(row: number): number {
    return [0, 1, 2, 3, 4].reduce((dots, bit) => (dots << 1) | ((row >> bit) & 1), 0);
}

function cellOf(lcd: Lcd, code: number): { character: string; dots: Uint8Array } {
    if (code >= FIRST_ROM_CODE) {
        const dots = fontA00.slice(code * CELL_HEIGHT, (code + 1) * CELL_HEIGHT);
        return { character: code >= 0x20 && code < 0x7e ? String.fromCharCode(code) : '░', dots };
    }
    const rows = lcd.glyphs.subarray((code % 8) * CELL_HEIGHT).subarray(0, CELL_HEIGHT);
    const name = Array.from(rows, (row) => (row & ALL_DOTS).toString(16).padStart(2, '0'));
    return { character: SHAPES[name.join('')] ?? '░', dots: rows.map(mirrored) };
}

/** `blinkDark` is the half of its cycle in which a blinking cursor covers its cell. */
export function readGlass(lcd: Lcd, size: Size, blinkDark: boolean): Glass {
    const { columns, rows } = SIZES[size];
    const glass: Glass = { text: [], dots: new Uint8Array(columns * rows * CELL_HEIGHT) };
    for (let row = 0; row < rows; row++) {
        let text = '';
        for (let column = 0; column < columns; column++) {
            /* The third and fourth rows carry on from the first and second. */
            const along = ((row >> 1) * columns + column + lcd.shift) % LINE_LENGTH;
            const address = (row % 2) * SECOND_LINE + along;
            const { character, dots } = cellOf(lcd, lcd.on ? (lcd.codes[address] ?? 0) : 0x20);
            const atCursor =
                lcd.on && (lcd.blink || lcd.underline) && !lcd.inGlyphs && lcd.address === address;
            if (atCursor && lcd.blink && blinkDark) {
                dots.fill(ALL_DOTS);
            } else if (atCursor && lcd.underline) {
                dots.fill(ALL_DOTS, CELL_HEIGHT - 1);
            }
            glass.dots.set(dots, (row * columns + column) * CELL_HEIGHT);
            text += atCursor && character === ' ' ? CURSOR : character;
        }
        glass.text.push(text);
    }
    return glass;
}

/** Draws out each cell of dots, or of two objects, as that many objects. */
export function withObjectsDrawnOut(text: string): string {
    return text
        .replaceAll(TWO_OBJECTS, OBJECT + OBJECT)
        .replace(/[①-⑦]/g, (domino) => OBJECT.repeat(DOMINOES.indexOf(domino) + 1));
}
