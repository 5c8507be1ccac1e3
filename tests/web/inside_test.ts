/* "See inside", on a phone and on a desktop. Only NIM 2K's own lines, 0 to 21, are pinned. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { browser, DESKTOP, PHONE, type Tab, visit } from './browser';

function inLine({ page }: Tab, n: number, kind: string): Promise<string[]> {
    return page.locator(`#bytes div:nth-child(${String(n + 2)}) ${kind}`).allTextContents();
}

/** Of the elements that match, those that are out of view, or under another. */
function unseen({ page }: Tab, selector: string): Promise<string[]> {
    return page.$$eval(selector, (elements) => {
        const isSeen = (element: Element): boolean => {
            const { left, right, top, height } = element.getBoundingClientRect();
            const found = [left + 2, right - 2].map((x) =>
                document.elementFromPoint(x, top + height / 2),
            );
            return found.every((topmost) => element.contains(topmost));
        };
        return elements.length === 0
            ? ['nothing matches']
            : elements.filter((one) => !isSeen(one)).map((one) => one.outerHTML);
    });
}

for (const [size, device] of [
    ['20x4', DESKTOP],
    ['16x2', PHONE],
] as const) {
    await visit(device, async (tab) => {
        const { page } = tab;
        const count = async (kind: string): Promise<string> =>
            String(await page.locator(`#bytes ${kind}`).count());
        const screen = (): Promise<string> => page.$eval('canvas', (canvas) => canvas.toDataURL());
        await page.check(`#played [value="${size}"]`);
        await page.click('#inside summary');

        await test(`${size}: a page of words has no board, and a new screen moves the lines after it`, async () => {
            await tab.pass(500);
            assert.equal(
                await tab.text('#share'),
                `This screen takes ${await count('span')} bytes.`,
            );
            await tab.type('1\n\n#');
            assert.match(
                await tab.text('#last-key'),
                new RegExp(`moved ${await count('.moved')}\\b`),
            );
            assert.deepEqual(await inLine(tab, 20, '.moved'), ['76']);
            assert.equal(await count('.moved.changed'), '0');
        });

        await test(`${size}: a move's bytes, the lines' lengths and the board's share`, async () => {
            const before = await screen();
            await tab.type('23');
            await tab.sees(/Row 2: 4 objects/);
            await tab.pass(1000);

            const total = await count('span');
            assert.equal(await tab.text('#file-size'), `${total} of 793 bytes`);
            assert.equal(
                await tab.text('#share'),
                `The board takes 283 of this screen’s ${total} bytes.`,
            );
            assert.match(
                await tab.text('#last-key'),
                new RegExp(`changed ${await count('.changed')} bytes`),
            );
            const lengths = (await page.locator('#bytes b').allTextContents()).map(Number);
            assert.deepEqual(lengths.slice(0, 6), [1, 18, 18, 20, 18, 20]);
            assert.equal(String(lengths.reduce((sum, length) => sum + length)), total);
            /* Line 4 is row 2 of the board. Line 0, the heading, is not for the LCD. */
            assert.deepEqual(await inLine(tab, 4, '.shown'), ['1E', 'B4', 'B4', 'B4', 'B4']);
            assert.deepEqual(await inLine(tab, 4, '.changed'), ['00', '00', '00']);
            assert.deepEqual(await inLine(tab, 2, '.changed'), []);
            assert.deepEqual(await inLine(tab, 0, '.shown'), []);
            assert.notEqual(await screen(), before);
        });

        await test(`${String(device.viewport.width)} px: the keys, the LCD and the move's bytes are in one view`, async () => {
            const bytes = device === PHONE ? '#bytes div:nth-child(-n + 16) span' : '#bytes span';
            assert.deepEqual(await unseen(tab, `#keypad .key, #glass, #picked, ${bytes}`), []);
            const heights = await page.$$eval('#bytes div', (lines) =>
                lines.map((line) => line.clientHeight),
            );
            assert.equal(
                new Set(heights.slice(0, device === PHONE ? 16 : undefined)).size,
                1,
                'a line is folded',
            );
        });

        await test(`${size}: a byte is named by a tap, an arrow key, or its cell of the screen`, async () => {
            await page.locator('#bytes .changed').first().click();
            assert.equal(
                await tab.text('#picked'),
                'Offset 87 holds 00, a space, at column 12 of line 4. It was B4, an inverse O.',
            );
            await page.keyboard.press('ArrowUp');
            await page.keyboard.press('ArrowUp');
            assert.match(
                await tab.text('#picked'),
                /^Offset 49 holds B4, an inverse O, at column 12 of line 2.$/,
            );
            await page.click('canvas', { position: { x: 3, y: 3 } });
            assert.match(await tab.text('#picked'), /^Offset 1 holds B7, an inverse “R”/);
        });

        await test(`${String(device.viewport.width)} px: no byte of the longest line is cut off`, async () => {
            const spare = await page.$eval('#bytes div:last-child p', (line) => {
                line.innerHTML = '<span>00</span>'.repeat(33);
                const edges = [...line.children].map((byte) => byte.getBoundingClientRect().right);
                return (
                    (document.querySelector('#inside')?.getBoundingClientRect().right ?? 0) -
                    Math.max(...edges)
                );
            });
            assert(spare > 0);
        });
    });
}

await browser.close();
