/* Draws steps as one tall picture: for each, the part, and then a line for each of its wires. */
import type { Step, Wire } from './steps';
import { box, document, INK, line, lowered, MARK, text, WIDTH } from './svg';

const ROW = 32;
const HEADING = 26;
/* A wire runs from its tag on the left to the part on the right. */
const [TAG_END, PART_START] = [86, 212];
const MIDDLE = (TAG_END + PART_START) / 2;
const COLOURS: Record<string, string> = { '5V': MARK, GND: INK };
const SIGNAL_COLOUR = '#2459d6';

function drawWire({ pin, to, through, signal }: Wire, y: number): string {
    const name = text(PART_START + 6, y + 5, pin, INK, 'start');
    if (!to) {
        return name + text(MIDDLE, y + 5, 'no wire');
    }
    const colour = COLOURS[to] ?? SIGNAL_COLOUR;
    return [
        name,
        line(colour, TAG_END, y, PART_START, y),
        box(2, y - 11, TAG_END - 2, 22, colour),
        text(TAG_END / 2 + 1, y + 5, to, '#fff'),
        signal ? text(MIDDLE, y - (through ? 12 : 6), signal) : '',
        through ? box(MIDDLE - 28, y - 9, 56, 18, '#f3ddb6') + text(MIDDLE, y + 5, through) : '',
    ].join('');
}

function heightOf({ sketch, wires }: Step): number {
    return sketch.height + HEADING + wires.length * ROW + 12;
}

function drawStep({ part, sketch, wires }: Step): string[] {
    const top = sketch.height + HEADING;
    const left = sketch.height + 18;
    return [
        ...sketch.shapes,
        box(
            PART_START,
            sketch.height + 2,
            WIDTH - PART_START - 2,
            HEADING + wires.length * ROW,
            '#eef2fb',
        ),
        text(TAG_END / 2, left, 'Goes to'),
        text((PART_START + WIDTH) / 2, left, part.toUpperCase()),
        ...wires.map((wire, n) => drawWire(wire, top + (n + 0.5) * ROW)),
    ];
}

export function pictureOf(steps: Step[]): string {
    let height = 0;
    const groups = steps.map((step) => {
        const group = lowered(height, drawStep(step));
        height += heightOf(step);
        return group;
    });
    return document(height, groups);
}
