/* The files for Wokwi agree with the pin map, and with the parts as Wokwi's elements have them. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { BUILD } from './built';

interface Diagram {
    parts: { type: string; id: string }[];
    connections: [string, string][];
}

const DIAGRAM = readFileSync('board/uno/diagram.json', 'utf8');

/* Where each signal of the pin map must lead. */
const LEADS_TO = {
    ...Object.fromEntries(['1', '2', '3', '4'].map((n) => [`ROW_${n}`, `keypad:R${n}`])),
    ...Object.fromEntries(['1', '2', '3', '4'].map((n) => [`COLUMN_${n}`, `keypad:C${n}`])),
    PIEZO: 'resistor:2',
    ...Object.fromEntries(
        ['RS', 'E', 'D4', 'D5', 'D6', 'D7'].map((pin) => [`LCD_${pin}`, `lcd:${pin}`]),
    ),
    BACKLIGHT: 'dimmer:2',
};
const OTHER_WIRES = [
    'resistor:1 piezo:2',
    'uno:GND piezo:1',
    'uno:5V lcd:VDD',
    'uno:GND lcd:VSS',
    'uno:GND lcd:RW',
    'dimmer:1 lcd:A',
    'uno:GND lcd:K',
];

function arduinoPin(signal: string): string {
    const pinMap = readFileSync('board/avr/pins.h', 'utf8');
    const [, port, bit = ''] =
        new RegExp(`^#define PIN_${signal} +([BCD]), (\\d)$`, 'm').exec(pinMap) ??
        assert.fail(`the pin map has no ${signal}`);
    return port === 'C' ? `A${bit}` : String(Number(bit) + (port === 'B' ? 8 : 0));
}

function checkWires(diagram: string): void {
    const wire = (ends: string[]): string =>
        ends
            .sort()
            .join(' ')
            .replace(/GND\.\d/, 'GND');
    const wanted = Object.entries(LEADS_TO).map(([name, end]) => `uno:${arduinoPin(name)} ${end}`);
    assert.deepEqual(
        (JSON.parse(diagram) as Diagram).connections.map(([from, to]) => wire([from, to])).sort(),
        [...wanted, ...OTHER_WIRES].map((ends) => wire(ends.split(' '))).sort(),
    );
}

await test('the wires are those of the pin map', () => {
    checkWires(DIAGRAM);
});

await test('a wrong pin is caught', () => {
    assert.throws(() => {
        checkWires(DIAGRAM.replace('uno:10', 'uno:11'));
    }, /uno:11/);
});

await test("each part is one of Wokwi's, and has the pins that are wired", () => {
    const { parts, connections } = JSON.parse(DIAGRAM) as Diagram;
    for (const end of connections.flatMap(([from, to]) => [from, to])) {
        const [id, pin = ''] = end.split(':');
        const { type } = parts.find((part) => part.id === id) ?? assert.fail(`no part for ${end}`);
        /* The larger LCD inherits its pins. */
        const element = type.replace('wokwi-', '').replace('lcd2004', 'lcd1602');
        const source = `${BUILD}/node/node_modules/@wokwi/elements/dist/esm/${element}-element.js`;
        assert(readFileSync(source, 'utf8').includes(`name: '${pin}'`), `there is no ${end}`);
    }
});

await test('wokwi.toml names the files that make builds', () => {
    const settings = readFileSync('board/uno/wokwi.toml', 'utf8');
    for (const setting of ['firmware', 'elf']) {
        const path = new RegExp(`^${setting} = '(.+)'$`, 'm').exec(settings)?.[1] ?? 'unset';
        assert(existsSync(join('board/uno', path).replace(/^build/, BUILD)), path);
    }
});
