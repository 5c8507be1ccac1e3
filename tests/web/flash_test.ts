/* Flashing from Chromium, through the real bootloaders on a simulated board. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import type { Size } from '../../sim/web/emulator/glass';
import { flashOf, fromHex, toHex } from '../../sim/web/hex';
import type { Setup } from './board/serial';
import { browser, SMALL_WINDOW, type Tab, visit } from './browser';
import { BUILD, BUILT_SIZES, hexText } from './built';

const ARDUINO = '/usr/share/arduino/hardware/arduino/avr/bootloaders';
const OPTIBOOT = readFileSync(`${BUILD}/node/optiboot.hex`, 'ascii');
const OLD_NANO = readFileSync(`${ARDUINO}/atmega/ATmegaBOOT_168_atmega328.hex`, 'ascii');
const SUCCESS = /^Written and verified/;
const UNTOUCHED = /Nothing was written, so the board is as it was/;
const STAND_IN = { path: `${BUILD}/node/serial.js` };

/* The bytes that a board sends: before the first page, and to write or to read each page. */
const [GREETED, TO_WRITE, TO_READ] = [9, 4, 132];
const PAGES = Math.ceil(flashOf(fromHex(hexText('20x4'))).end / 128);

/** Presses the button, and gives what the page says in the end. */
async function flash(tab: Tab, setup: Setup): Promise<string> {
    await tab.page.evaluate((board) => {
        window.plugIn(board);
    }, setup);
    await tab.page.click('#write');
    for (let ms = 0; await tab.page.isDisabled('#write'); ms += 500) {
        assert(ms < 10_000, 'it never ended');
        await tab.page.clock.runFor(500);
    }
    assert(!(await tab.page.evaluate(() => window.port.isOpen)), 'the port was left open');
    return tab.text('#outcome');
}

async function checkBoard({ page }: Tab, size: Size, { wiring, bootloader }: Setup): Promise<void> {
    const found = fromHex(await page.evaluate(() => window.port.flashAsHex()));
    const { flash: image, end } = flashOf(fromHex(hexText(size, wiring === 'mjkdz')));
    assert(toHex(found).startsWith(toHex(image.subarray(0, end))), 'the image differs');
    assert.deepEqual(
        await page.evaluate(() => window.port.speeds),
        bootloader === OPTIBOOT ? [115200] : [115200, 57600],
    );
    assert.match(await page.evaluate((lcd) => window.port.firstScreen(lcd), size), /NIM 2K/);
}

await visit({ ...SMALL_WINDOW, before: STAND_IN }, async (tab) => {
    const { page } = tab;
    const pagesWritten = (): Promise<number> => page.evaluate(() => window.port.board.pagesWritten);
    await page.click('#build > summary');

    await test('at first it flashes the shield, which then asks for its buttons', async () => {
        assert.match(await flash(tab, { bootloader: OPTIBOOT, wiring: 'shield' }), SUCCESS);
        assert.match(await page.evaluate(() => window.port.firstScreen('16x2')), /PRESS UP/);
    });
    await page.check('#have [value=backpack]');

    for (const [name, bootloader] of Object.entries({ Optiboot: OPTIBOOT, 'old Nano': OLD_NANO })) {
        const board: Setup = { bootloader, wiring: 'i2c' };

        await test(`${name}: a wrong chip is named, and left alone`, async () => {
            assert.match(
                await flash(tab, { ...board, signature: 0x14 }),
                /not an ATmega328P.*95 14/,
            );
            assert.equal(await pagesWritten(), 0);
        });

        await test(`${name}: a cable pulled while writing`, async () => {
            const said = await flash(tab, { ...board, fault: 'unplugged', faultAfter: 40 });
            assert.match(said, /unplugged. Plug it back in.*may not play until/);
            assert((await pagesWritten()) > 0);
        });

        await test(`${name}: a board that hangs`, async () => {
            const said = await flash(tab, { ...board, fault: 'hung', faultAfter: 20 });
            assert.match(said, /stopped answering. Try again/);
        });

        await test(`${name}: a byte that does not take`, async () => {
            assert.match(
                await flash(tab, { ...board, deadByte: 300 }),
                /not what was written. Try.*may not play until/,
            );
        });
    }

    const REFUSALS = {
        silent: /did not answer at either speed. Take all wires off.*ATmega168.*urclock/,
        busy: /could not be opened. Close.*version 3.8 of WCH.*sandboxed/,
        cancelled: /No board was chosen/,
        forbidden: /does not let this page/,
    };
    for (const [fault, sentence] of Object.entries(REFUSALS)) {
        await test(`a port that is ${fault}`, async () => {
            const setup = { bootloader: OPTIBOOT, wiring: 'i2c', fault } as Setup;
            const said = await flash(tab, setup);
            assert.match(said, sentence);
            assert.match(said, UNTOUCHED);
        });
    }

    await test('a port that never opens a second time, or is unplugged between the speeds', async () => {
        const board: Setup = { bootloader: OLD_NANO, wiring: 'i2c' };
        assert.match(await flash(tab, { ...board, heldMs: 60_000 }), /would not open again/);
        assert.match(await flash(tab, { ...board, fault: 'vanishes' }), /unplugged.*as it was/);
    });

    const unplugAfter = (faultAfter: number): Promise<string> =>
        flash(tab, { bootloader: OPTIBOOT, wiring: 'i2c', fault: 'unplugged', faultAfter });

    await test('unplugged just before the first write, the board is as it was', async () => {
        assert.match(await unplugAfter(GREETED + 1), UNTOUCHED);
        assert.equal(await pagesWritten(), 0);
    });

    await test('unplugged just after the last write, the board plays', async () => {
        assert.match(await unplugAfter(GREETED + PAGES * TO_WRITE + 1), /should already play/);
        await checkBoard(tab, '20x4', { bootloader: OPTIBOOT, wiring: 'i2c' });
    });

    await test('Optiboot: written with progress shown, though unplugged once all is checked', async () => {
        const shares = await page.evaluateHandle(() => {
            const [bar, seen] = [document.querySelector('#progress'), Array<number>()];
            const note = (): number => seen.push(Number(bar?.getAttribute('value')));
            new MutationObserver(note).observe(bar ?? document, { attributeFilter: ['value'] });
            return seen;
        });
        const board: Setup = { bootloader: OPTIBOOT, wiring: 'i2c' };
        assert.match(await unplugAfter(GREETED + PAGES * (TO_WRITE + TO_READ) + 1), SUCCESS);
        await checkBoard(tab, '20x4', board);
        const seen = await shares.jsonValue();
        assert(seen.length > 100 && seen.every((share, at) => share >= (seen[at - 1] ?? 0)));
        assert((seen.at(-1) ?? 0) > 0.99);
    });

    await test('old Nano: a 328PB, on a port that is slow to reopen, gets the last image', async () => {
        const size = BUILT_SIZES.at(-1) ?? '20x4';
        const board: Setup = {
            bootloader: OLD_NANO,
            wiring: 'mjkdz',
            signature: 0x16,
            heldMs: 1500,
        };
        await page.check('#have [value=mjkdz]');
        await page.check(`#have [value="${size}"]`);
        assert.match(await flash(tab, board), SUCCESS);
        await checkBoard(tab, size, board);
    });
});

await test('on Android, an empty list of ports is not blamed on the cable', async () => {
    const userAgent = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile';
    await visit({ ...SMALL_WINDOW, userAgent, before: STAND_IN }, async (tab) => {
        await tab.page.click('#build > summary');
        assert.match(await tab.page.innerText('#build'), /open the page on a computer/);
        const said = await flash(tab, { bootloader: OPTIBOOT, wiring: 'i2c', fault: 'cancelled' });
        assert.match(said, /on a computer/);
        assert.doesNotMatch(said, /cable/);
    });
});

await browser.close();
