/* Finds which bytes of the display file the LCD is showing, knowing nothing of the firmware's
 * layouts. A layout moves and closes up text, so spaces are ignored, and each stretch of the
 * LCD is matched with a stretch of one line, the longest first. */
import { CURSOR, OBJECT, withObjectsDrawnOut } from '../emulator/glass';
import { characterOf, type Line } from './display_file';

/* Inverse O and inverse L, and the blocks that an LCD with no glyph to spare makes from its ROM. */
const SHOWN_AS: Record<number, string> = {
    0xb4: `${OBJECT}o`,
    0xb1: CURSOR,
    0x05: '[',
    0x85: ']',
    0x06: '/',
    0x86: '-',
};

/* Where stretches are of one length, that with the more natural ends wins. */
const [MID_WORD, WORD_EDGE, LINE_EDGE, PER_CHARACTER] = [0, 1, 2, 3];

interface Mark {
    /** What it can match. */
    looks: string;
    offset: number;
    /** How natural a break is before it, and after it. */
    before: number;
    after: number;
    matched: boolean;
}

function marksOf(looks: string[], firstOffset = 0): Mark[] {
    /* A word and a number may touch in the file, where two of a layout's panes meet. */
    const edgeBefore = (at: number): number =>
        /^([A-Z]{2}|\d{2})$/.test((looks[at - 1] ?? '') + (looks[at] ?? '')) ? MID_WORD : WORD_EDGE;
    const marks = looks
        .map((look, at) => ({
            looks: look,
            offset: firstOffset + at,
            before: edgeBefore(at),
            after: edgeBefore(at + 1),
            matched: false,
        }))
        .filter((mark) => mark.looks !== ' ');
    Object.assign(marks[0] ?? {}, { before: LINE_EDGE });
    Object.assign(marks[marks.length - 1] ?? {}, { after: LINE_EDGE });
    return marks;
}

interface Match {
    score: number;
    onLcd: Mark[];
    inFile: Mark[];
}

function alike(onLcd?: Mark, inFile?: Mark): boolean {
    return onLcd?.matched === false && !!inFile?.looks.includes(onLcd.looks) && !inFile.matched;
}

/** Text that carries on from a match, as the next pane's does, counts as starting a line. */
function edges(marks: Mark[], first: number, last: number): number {
    const before = marks[first - 1]?.matched ? LINE_EDGE : marks[first]?.before;
    const after = marks[last + 1]?.matched ? LINE_EDGE : marks[last]?.after;
    return (before ?? 0) + (after ?? 0);
}

/** The longest stretch of whole words of the LCD's that is alike from these two places on. */
function lengthAlike(row: Mark[], from: number, line: Mark[], at: number): number {
    let length = 0;
    for (let n = 0; row[from]?.before !== MID_WORD && alike(row[from + n], line[at + n]); n++) {
        length = row[from + n]?.after === MID_WORD ? length : n + 1;
    }
    return length;
}

function bestMatch(rows: Mark[][], lines: Mark[][]): Match | undefined {
    let best: Match | undefined;
    const consider = (row: Mark[], from: number, line: Mark[], at: number): void => {
        const length = lengthAlike(row, from, line, at);
        const score = length === 0 ? -1 : length * PER_CHARACTER + edges(line, at, at + length - 1);
        if (score >= (best?.score ?? 0)) {
            best = {
                score,
                onLcd: row.slice(from, from + length),
                inFile: line.slice(at, at + length),
            };
        }
    };
    for (const row of rows) {
        for (const line of lines) {
            for (const from of row.keys()) {
                for (const at of line.keys()) {
                    consider(row, from, line, at);
                }
            }
        }
    }
    return best;
}

/** The offsets in the file of the characters on the LCD, whose rows are `lcd`. */
export function trace(lcd: string[], file: Line[]): Set<number> {
    const rows = lcd.map((row) => marksOf(Array.from(withObjectsDrawnOut(row))));
    const lines = file.map(({ codes, offset }) =>
        marksOf(
            Array.from(codes, (code) => characterOf(code) + (SHOWN_AS[code] ?? '')),
            offset,
        ),
    );
    const shown = new Set<number>();
    for (let match; (match = bestMatch(rows, lines));) {
        [...match.onLcd, ...match.inFile].forEach((mark) => (mark.matched = true));
        match.inFile.forEach(({ offset }) => shown.add(offset));
    }
    return shown;
}
