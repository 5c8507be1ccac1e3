/* Each part as it looks in the hand, with whatever tells its pins apart marked. */
import { KEYS } from '../emulator/keypad';
import { box, dot, INK, line, MARK, text, times } from './svg';

export interface Sketch {
    height: number;
    shapes: string[];
}

const [BOARD, GLASS, BLUE, METAL, PLASTIC] = [
    '#3d8b55',
    '#cbf25c',
    '#2459d6',
    '#7b8194',
    '#f4f1e8',
];
const JOINED = '#ffe08a';

/** Strips of five holes, side by side, of which one is picked out. */
function strips(x: number, y: number, count: number, joined: number): string[] {
    return [
        box(x + 16 * joined - 6, y - 7, 12, 62, JOINED),
        ...times(count * 5, (n) =>
            dot(x + 16 * (n % count), y + 12 * Math.floor(n / count), 2, INK),
        ),
    ];
}

function threeLegs(top: number, names: string[]): string[] {
    return names.flatMap((name, n) => [
        line(METAL, 144 + 16 * n, top, 144 + 16 * n, top + 14, 76 + 84 * n, top + 34),
        text(76 + 84 * n, top + 52, name, MARK),
    ]);
}

export const BREADBOARD: Sketch = {
    height: 125,
    shapes: [
        box(10, 4, 190, 116, PLASTIC),
        line(MARK, 20, 12, 190, 12),
        ...times(22, (n) => dot(25 + 16 * (n % 11), n < 11 ? 21 : 33, 2, INK)),
        line(BLUE, 20, 42, 190, 42),
        ...strips(25, 60, 11, 10),
        text(208, 22, 'red rail (+)', MARK, 'start'),
        text(208, 42, 'blue rail (−)', BLUE, 'start'),
        text(208, 88, 'a strip of five', INK, 'start'),
    ],
};

export const BACKPACK: Sketch = {
    height: 125,
    shapes: [
        box(70, 4, 230, 96, BOARD),
        box(82, 10, 140, 62, INK),
        box(140, 26, 28, 28, BLUE),
        dot(154, 40, 8, PLASTIC),
        ...['GND', 'VCC', 'SDA', 'SCL'].flatMap((name, n) => [
            line(METAL, 52, 19 + 15 * n, 88, 19 + 15 * n),
            text(48, 24 + 15 * n, name, MARK, 'end'),
        ]),
        line(JOINED, 154, 54, 154, 104),
        text(185, 118, 'its contrast trimmer, from behind'),
    ],
};

export const LCD: Sketch = {
    height: 125,
    shapes: [
        box(30, 28, 260, 92, BOARD),
        box(46, 52, 228, 56, GLASS),
        text(160, 85, 'glass facing you, pins at the top'),
        ...times(16, (n) => dot(54 + 10 * n, 38, n === 0 ? 5 : 3.5, n === 0 ? MARK : JOINED)),
        line(MARK, 54, 19, 54, 34),
        text(54, 14, 'pin 1', MARK),
        line(INK, 204, 19, 204, 33),
        text(204, 14, 'pin 16'),
    ],
};

export const TRIMMER: Sketch = {
    height: 115,
    shapes: [
        box(133, 4, 54, 50, BLUE),
        dot(160, 29, 17, PLASTIC),
        line(INK, 150, 39, 170, 19),
        ...threeLegs(54, ['left', 'middle', 'right']),
    ],
};

export const TRANSISTOR: Sketch = {
    height: 115,
    shapes: [
        box(128, 8, 64, 46, INK),
        text(160, 36, '2N3904', '#fff'),
        text(200, 28, 'flat side', INK, 'start'),
        text(200, 44, 'facing you', INK, 'start'),
        ...threeLegs(54, ['emitter (E)', 'base (B)', 'collector (C)']),
    ],
};

export const KEYPAD: Sketch = {
    height: 150,
    shapes: [
        box(102, 4, 116, 100, INK),
        ...Array.from(KEYS).flatMap((key, n) => {
            const [x, y] = [108 + 27 * (n % 4), 9 + 23 * Math.floor(n / 4)];
            return [box(x, y, 23, 20, PLASTIC), text(x + 11.5, y + 15, key)];
        }),
        ...times(8, (n) => line(n === 0 ? MARK : METAL, 132 + 8 * n, 104, 132 + 8 * n, 134)),
        box(126, 132, 68, 12, INK),
        text(124, 124, 'wire 1', MARK, 'end'),
        text(196, 124, 'wire 8', INK, 'start'),
    ],
};

export const PIEZO: Sketch = {
    height: 130,
    shapes: [
        box(70, 50, 180, 74, PLASTIC),
        ...strips(88, 63, 10, 5),
        line(BLUE, 56, 111, 104, 111),
        text(52, 116, 'D10', INK, 'end'),
        line(METAL, 104, 87, 168, 87),
        box(118, 81, 36, 12, '#e5c38e'),
        line(METAL, 168, 63, 168, 36),
        line(METAL, 200, 63, 200, 36),
        dot(184, 25, 22, INK),
        dot(184, 25, 4, PLASTIC),
        text(156, 28, '+ leg', MARK, 'end'),
        line(INK, 200, 111, 264, 111),
        text(268, 116, 'GND', INK, 'start'),
        ...[
            [104, 111],
            [104, 87],
            [168, 87],
            [168, 63],
            [200, 63],
            [200, 111],
        ].map(([x = 0, y = 0]) => dot(x, y, 4, MARK)),
    ],
};
