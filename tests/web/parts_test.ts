/* The page's parts that need no browser. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Piezo } from '../../sim/web/emulator/piezo';
import { flash, MOST_IMAGE_BYTES } from '../../sim/web/flash/stk500';
import { usualPort } from '../../sim/web/flash/system';
import { flashOf, fromHex } from '../../sim/web/hex';
import { compare } from '../../sim/web/inside/changes';
import {
    boardBytes,
    characterOf,
    type Line,
    linesOf,
    NEWLINE,
    sizeOf,
} from '../../sim/web/inside/display_file';
import { trace } from '../../sim/web/inside/trace';
import { sayByte, sayChanges } from '../../sim/web/inside/words';
import { characterTyped } from '../../sim/web/play/keyboard';
import { spoken } from '../../sim/web/play/speech';

const ZX_OBJECT = 0xb4;

/** A display file whose first lines are these, with @ for an object. */
function fileOf(...text: string[]): Uint8Array {
    const characters = Array.from({ length: 64 }, (_, code) => characterOf(code));
    const codes = (line = ''): number[] =>
        Array.from(line, (one) => (one === '@' ? ZX_OBJECT : characters.indexOf(one)));
    const lines = Array.from({ length: 24 }, (_, line) => [...codes(text[line]), NEWLINE]);
    return Uint8Array.from([NEWLINE, ...lines.flat()]);
}

function linesFor(...text: string[]): Line[] {
    return linesOf(fileOf(...text)) ?? assert.fail('that is no display file');
}

/** The lines again, with a dot for each character that the LCD is not showing. */
function traced(lcd: string[], ...text: string[]): string[] {
    const lines = linesFor(...text);
    const shown = trace(lcd, lines);
    return text.map((line, n) =>
        line.replace(/\S/g, (one, at: number) =>
            shown.has((lines[n]?.offset ?? 0) + at) ? one : '.',
        ),
    );
}

await test('an empty display file is 25 bytes, and a full one 793', () => {
    assert.equal(sizeOf(linesOf(fileOf()) ?? []), 25);
    assert.equal(sizeOf(linesOf(fileOf(...Array<string>(24).fill('A'.repeat(32)))) ?? []), 793);
});

await test('what is no display file is not read as one', () => {
    assert.equal(linesOf(new Uint8Array(368)), undefined);
    assert.equal(linesOf(fileOf().subarray(1)), undefined);
    assert.equal(linesOf(fileOf('A'.repeat(33))), undefined);
});

await test('a line that grows changes its own bytes, and only moves those after it', () => {
    const lines = linesFor('AXCD', 'EF');
    const changes = compare(linesFor('ABC', 'EFG'), lines);
    assert.deepEqual([...changes.changed.keys()], [2, 4]);
    assert.deepEqual(
        [...changes.moved],
        [
            [5, 4],
            [6, 5],
            [7, 6],
        ],
    );
    assert.equal(sayChanges(changes), 'The last key changed 2 bytes, moved 3 and freed 1.');
    assert.deepEqual(
        [0, 2, 4, 5, 6].map((offset) => sayByte(lines, changes, offset)),
        [
            'Offset 0 holds 76, NEWLINE, which starts the file.',
            'Offset 2 holds 3D, “X”, at column 1 of line 0. It was 27, “B”.',
            'Offset 4 holds 29, “D”, at column 3 of line 0. It is new.',
            'Offset 5 holds 76, NEWLINE, at the end of line 0. It has only moved, from offset 4.',
            'Offset 6 holds 2A, “E”, at column 0 of line 1. It has only moved, from offset 5.',
        ],
    );
});

await test('a board is its rows and the lines between, and a page of words has none', () => {
    assert.equal(boardBytes(linesFor('ROW', '  ', ' 1 @', '  ', ' 2', '', 'YOUR TURN')), 18);
    assert.equal(boardBytes(linesFor('', '', ' @@@ 3')), 7);
    assert.equal(boardBytes(linesFor('SIZE?', '', '21')), 0);
    assert.equal(boardBytes(linesFor('SURE?', '', '  YES')), 0);
    assert.equal(boardBytes(linesFor()), 0);
});

await test('a key is known by its letter, or by its place if that is not a Latin one', () => {
    const layouts = [
        ['в', 'KeyD', 'D'], // Russian
        ['№', 'Digit3', '#'],
        ['δ', 'KeyD', 'D'], // Greek
        ['لا', 'KeyB', 'B'], // Arabic
        ['ो', 'KeyA', 'A'], // Hindi
        ['a', 'KeyQ', 'A'], // French
        [',', 'KeyM', ','],
        ['d', 'KeyH', 'D'], // Dvorak
    ];
    for (const [key = '', code = '', wanted] of layouts) {
        assert.equal(characterTyped({ key, code }), wanted);
    }
});

await test("avrdude's line has an Uno's port on the user's own system", () => {
    assert.deepEqual(
        ['X11; Linux x86_64', 'Windows NT 10.0', 'Macintosh; Intel Mac OS X'].map(
            (agent) => usualPort(agent).port,
        ),
        ['/dev/ttyACM0', 'COM3', '/dev/cu.usbmodem*'],
    );
});

await test('a word that stands twice is traced to the line that the LCD has', () => {
    assert.deepEqual(
        traced(['1●●  ONE ROW?'], 'ROW', ' 1  @ @', 'TURN,ONE', 'WHICH ROW?', 'ONE ROW?'),
        ['...', ' 1  @ @', '........', '..... ....', 'ONE ROW?'],
    );
});

await test('wrapped text is traced, and no further than it is shown', () => {
    assert.deepEqual(traced(['TAKE THE', 'LAST'], 'TAKE THE LAST TO WIN', 'AT LAST, NO'), [
        'TAKE THE LAST .. ...',
        '.. ..... ..',
    ]);
});

await test('a cell of two objects is traced to both', () => {
    const file = [' 4  @ @ @ @ @ @ @', 'ANN ROW?'];
    assert.deepEqual(traced(['4●●●●●∶ ANN ROW?'], ...file), file);
});

await test('cells of dots are traced to their objects', () => {
    const board = [' 1  @ @ @', ' 2', ' 3  @'];
    assert.deepEqual(traced(['1③2 3①'], ...board, '2 FROM 3'), [...board, '. .... .']);
});

await test('objects are spoken as counts', () => {
    for (const [shown, said] of Object.entries({
        '1●●●●●●●    5●      ': 'Row 1: 7 objects. Row 5: 1 object.',
        '1           5●●     ': 'Row 1: 0 objects. Row 5: 2 objects.',
        '2●●         6       ': 'Row 2: 2 objects. Row 6: 0 objects.',
        '3●●●●●●● :( 7       ': 'Row 3: 7 objects. Sad face. Row 7: 0 objects.',
        '3        :) 7●      ': 'Row 3: 0 objects. Happy face. Row 7: 1 object.',
        '4●●●●●∶ CHARLIE ROW?': 'Row 4: 7 objects. CHARLIE ROW?',
        '1:2000  LAST WINS   ': '1:2000 LAST WINS',
        '4●●▞▚    ONE': 'Row 4: 2 objects. ONE',
        '1⑦2 3①   LAST': 'Row 1: 7 objects. Row 2: 0 objects. Row 3: 1 object. LAST',
        '1 ②① 2④ ①': 'Row 1: 3 objects. Row 2: 5 objects.',
        '●●●●● ●●●●● ●●  GO_': '12 objects. GO',
        '⑤⑤①11': '11 objects. 11',
        '1 NIM 2K   2        ': '1 NIM 2K 2',
        '▌▀█ NIM ▞▚█▐': 'NIM',
    })) {
        assert.deepEqual(spoken([shown]), [said]);
    }
});

await test('an empty row beside a long question is spoken', () => {
    assert.equal(spoken(['1●●<', '4    ROW 1 HOW MANY?'])[1], 'Row 4: 0 objects. ROW 1 HOW MANY?');
});

await test('the piezo hears two notes, and no third between them', () => {
    const piezo = new Piezo();
    for (const rise of [1, 2, 3, 4, 4.75, 5.25, 5.75, 6.25]) {
        piezo.rise(rise);
    }
    assert.deepEqual(piezo.listen(20), [
        { at: 1, hz: 1000 },
        { at: 4.75, hz: 2000 },
        { at: 6.25, hz: 0 },
    ]);
});

await test('a hex record is placed, unless its checksum is wrong', () => {
    const { flash: memory, end } = flashOf(fromHex(':02010000ABCD85\r\n:00000001FF\r\n'));
    assert.deepEqual([end, ...memory.subarray(0xff, 0x103)], [0x102, 0xff, 0xab, 0xcd, 0xff]);
    assert.throws(() => flashOf(fromHex(':02010000ABCE85')), /checksum/);
});

await test("an image that would reach the old Nano's bootloader is not sent", async () => {
    const port = { open: () => Promise.reject(new Error()) } as unknown as SerialPort;
    const send = (bytes: number): Promise<void> => flash(port, new Uint8Array(bytes), () => 0);
    assert.equal(MOST_IMAGE_BYTES, 0x7800);
    await assert.rejects(send(MOST_IMAGE_BYTES + 1), /overwrite a Nano’s bootloader/);
    await assert.rejects(send(MOST_IMAGE_BYTES), /could not be opened/);
});
