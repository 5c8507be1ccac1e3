/* The ZX81's collapsed display file: a NEWLINE, then 24 lines that each end with one. */

export const SPACE = 0x00;
export const NEWLINE = 0x76;
export const INVERSE = 0x80;
/** An inverse O. */
export const OBJECT = 0xb4;
export const LINES = 24;
export const COLUMNS = 32;
export const FULL_BYTES = 1 + LINES * (COLUMNS + 1);

/* The ZX81 has no #, so the firmware has the first grey block stand for it. */
const CHARACTERS = ' ▘▝▀▖▌▞▛#▒▒"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const INVERSE_BLOCKS = '█▟▙▄▜▐▚▗';

/** A line's codes, without its NEWLINE, and the offset of the first in the file. */
export interface Line {
    offset: number;
    codes: Uint8Array;
}

/** The lines of the file at the start of `memory`, or nothing if no whole file is there. */
export function linesOf(memory: Uint8Array): Line[] | undefined {
    const lines: Line[] = [];
    for (let offset = 1; memory[0] === NEWLINE && lines.length < LINES;) {
        const end = memory.indexOf(NEWLINE, offset);
        if (end < 0 || end - offset > COLUMNS) {
            return undefined;
        }
        lines.push({ offset, codes: memory.slice(offset, end) });
        offset = end + 1;
    }
    return lines.length === LINES ? lines : undefined;
}

export function sizeOf(lines: Line[]): number {
    return lines.reduce((size, { codes }) => size + codes.length + 1, 1);
}

/** An inverse block is another block. An inverse letter is given as the plain one. */
export function characterOf(code: number): string {
    return INVERSE_BLOCKS[code - INVERSE] ?? CHARACTERS.charAt(code % CHARACTERS.length);
}

/** The bytes of the lines that draw the board, NEWLINEs and all, or 0 on a screen that has none. As
 * in NIM 2K, rows are indented on lines 2, 4 and so on, with nothing to see between them. */
export function boardBytes(lines: Line[]): number {
    const text = lines.map(({ codes }) =>
        Array.from(codes, (code) => (code === OBJECT ? '@' : characterOf(code))).join(''),
    );
    let last = 0;
    while (text[last + 1]?.trim() === '' && /^ +([^ A-Z]|$)/.test(text[last + 2] ?? '')) {
        last += 2;
    }
    const first = text[0] === '' ? 2 : 0;
    return last === 0 ? 0 : sizeOf(lines.slice(first, last + 1)) - 1;
}
