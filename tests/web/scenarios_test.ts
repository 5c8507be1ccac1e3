/* The scenarios that nimsim runs on simavr, run on avr8js: two emulators that share no code. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import type { Size } from '../../sim/web/emulator/glass';
import type { WiringName } from './board/backpack';
import { Rig } from './rig';
import { nimsimOnlyIn, obey, parse } from './script';

/* The units that each folder runs on. Every scenario runs on the page's own, parallel, LCD. */
const FOLDERS: Record<string, { size: Size; wirings: WiringName[] }> = {
    any: { size: '20x4', wirings: ['parallel'] },
    both: { size: '20x4', wirings: ['parallel'] },
    uno: { size: '20x4', wirings: ['parallel', 'i2c', 'mjkdz'] },
    i2c: { size: '20x4', wirings: ['i2c', 'mjkdz'] },
    '16x2': { size: '16x2', wirings: ['parallel'] },
    shield: { size: '16x2', wirings: ['shield'] },
    handheld: { size: '20x4', wirings: [] },
};

for (const folder of readdirSync('tests/scenarios')) {
    const { size, wirings } = FOLDERS[folder] ?? assert.fail(`add ${folder} to FOLDERS`);
    const names = readdirSync(`tests/scenarios/${folder}`).filter((name) => name.endsWith('.nim'));
    for (const path of names.map((name) => `tests/scenarios/${folder}/${name}`)) {
        if (wirings.length === 0) {
            console.log(`# skipped ${path}: it needs another board`);
            continue;
        }
        const steps = parse(readFileSync(path, 'utf8'));
        const lacking = nimsimOnlyIn(steps);
        if (lacking) {
            console.log(`# skipped ${path}: only nimsim has ${lacking}`);
            continue;
        }
        for (const wiring of wirings) {
            await test(`${path} ${wiring}`, () => {
                obey(new Rig(size, wiring), steps);
            });
        }
    }
}

await test('an unknown command is an error', () => {
    assert.throws(() => parse('press 1\nexpect-wonders'), /line 2: add 'expect-wonders'/);
});

await test('each kind of expectation can fail', () => {
    for (const script of [
        'expect ZEBRA',
        'expect-not NIM',
        'expect-row 1 NIM',
        'await 20 ZEBRA',
        'down 1\nexpect-still 100',
        'remember\npress 1\nexpect-same',
        'expect-backlight off',
        'expect-off',
        'press 1\nexpect-tone 123',
        'press 1\nexpect-silence',
    ]) {
        assert.throws(() => {
            obey(new Rig('20x4', 'parallel'), parse(script));
        }, /line \d: (expect|await)/);
    }
});
