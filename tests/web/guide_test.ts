/* Building one from the page: what it says for each answer to "What do you have?". */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { KITS, sizesOf } from '../../sim/web/guide/kits';
import { browser, PHONE, visit } from './browser';
import { BUILD, hexText } from './built';
import { DRAWINGS } from './drawings';

function withoutWebSerial(): void {
    Reflect.deleteProperty(Navigator.prototype, 'serial');
}

/* docs_test.sh holds those pictures against the firmware's pin map, and so the page's wires too. */
await test("the docs' wiring pictures are the page's", () => {
    assert.equal(DRAWINGS.length, 2);
    for (const { name, svg } of DRAWINGS) {
        assert(readFileSync(`docs/images/${name}`, 'utf8') === svg, 'run make web-pictures');
    }
});

await visit({ ...PHONE, before: withoutWebSerial }, async (tab) => {
    const { page } = tab;
    const wires = (within: string): Promise<string[]> =>
        page.locator(`${within} li`).allTextContents();
    await page.click('#build > summary');

    await test('it starts from the LCD being played, until it is told otherwise', async () => {
        await page.check('#have [value=backpack]');
        await page.check('#played [value="16x2"]');
        await tab.pass(100);
        assert.match(await tab.text('#parts'), /1602 \(16 × 2\)/);
        assert((await tab.download('#download')).bytes.toString() === hexText('16x2'));
        await page.check('#have [value="20x4"]');
        await page.check('#played [value="20x4"]');
        await page.check('#played [value="16x2"]');
        await tab.pass(100);
        assert.match(await tab.text('#parts'), /2004 \(20 × 4\)/);
    });

    for (const kit of KITS) {
        await test(`${kit.id}: with no Web Serial, it has its very hex, its avrdude line and its remedies`, async () => {
            await page.check(`#have [value=${kit.id}]`);
            assert(await page.isHidden('#write'));
            assert.match(
                await page.innerText('#build'),
                /simulated boards[^]*data, not only power[^]*no Web Serial[^]*blank[^]*keys are wrong/,
            );
            for (const size of sizesOf(kit)) {
                await page.locator(`#have [value="${size}"]`).dispatchEvent('click');
                const { name, bytes } = await tab.download('#download');
                const uno = `${kit.id === 'mjkdz' ? 'uno-mjkdz' : 'uno'}${size === '16x2' ? '-16x2' : ''}`;
                const image = kit.id === 'shield' ? kit.id : uno;
                assert.equal(name, `nim-${image}.hex`);
                assert(bytes.equals(readFileSync(`${BUILD}/${image}/nim.hex`)), name);
                assert.match(
                    await tab.text('#avrdude'),
                    new RegExp(`-P /dev/ttyACM0 .*w:${name}:i$`),
                );
            }
        });
    }

    await test('a parallel LCD has every wire, with the transistor as an extra', async () => {
        await page.check('#have [value=parallel]');
        const list = await wires('#steps');
        const lcdPins = list.flatMap((wire) => /LCD pin (\d+)/.exec(wire)?.[1] ?? []).map(Number);
        assert.deepEqual(
            lcdPins.sort((a, b) => a - b),
            [1, 2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16],
        );
        assert(list.includes('LCD pin 15 (A) to 5V, through the 220 Ω resistor'));
        assert.doesNotMatch(list.join() + (await tab.text('#parts')), /transistor|D13/i);
        assert.match(
            (await wires('#extras')).join(),
            /\(E\) to GND.*\(B\) to D13.*\(C\) to LCD pin 16/,
        );
        assert.match(await tab.text('#parts'), /trimmer[^]*220 Ω[^]*1 kΩ[^]*breadboard[^]*Jumper/);
    });

    await test('a tick outlasts a look at another answer', async () => {
        await page.getByLabel('LCD pin 4 (RS) to D12').check();
        await page.check('#have [value=backpack]');
        assert((await wires('#steps')).includes('Backpack SDA to A4'));
        await page.check('#have [value=parallel]');
        assert.equal(await page.locator('#steps :checked').count(), 1);
    });

    await test('on a phone the pictures are at full size, with the pins marked and no word cut off', async () => {
        await page.click('#extras summary');
        const pictures = await page.$$eval('.step img', (images: HTMLImageElement[]) =>
            images.map(({ src, width }) => ({
                svg: decodeURIComponent(src.replace(/^.*?,/, '')),
                width,
            })),
        );
        assert(pictures.every(({ width }) => width === 320));
        const marks = />pin 1<[^]*>middle<[^]*>wire 1<[^]*>emitter \(E\)</;
        assert.match(pictures.map(({ svg }) => svg).join(), marks);
        const cutOff = await page.evaluate((drawings) => {
            const holder = document.body.appendChild(document.createElement('div'));
            holder.innerHTML = drawings.map(({ svg }) => svg).join('');
            return [...holder.querySelectorAll('text')]
                .filter(
                    (words) =>
                        words.getBBox().x < 0 || words.getBBox().x + words.getBBox().width > 320,
                )
                .map((words) => words.textContent);
        }, DRAWINGS);
        assert.deepEqual(cutOff, []);
    });
});

await browser.close();
