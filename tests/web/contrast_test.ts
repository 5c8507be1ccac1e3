/* The contrast of what is really drawn, measured on screenshots as WCAG 2 defines it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { browser, type Tab, visit } from './browser';

const LEAST = 4.5;
const THINGS =
    '#glass, #television, #keypad .key b, #keypad .key:nth-child(4n) small, #played .size label, #save, #bytes';

/** Runs in the page. For each thing, the ratio of its commonest colour to its darkest or lightest. */
async function measure([selector, png]: readonly [string, string]): Promise<[string, number][]> {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen?.drawImage(picture, 0, 0);
    const linear = (byte = 0): number =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
    return [...document.querySelectorAll(selector)].map((thing) => {
        /* Borders, shadows and a radio button's own dot are left out. */
        const { x, y, width, height } = thing.getBoundingClientRect();
        const [left, inset] = [thing.matches('label') ? 34 : 6, height > 30 ? 8 : 0];
        const area = [x + left, y + inset, width - left - 6, height - 2 * inset] as const;
        const pixels = pen?.getImageData(...area).data ?? new Uint8ClampedArray();
        const counts = new Map<number, number>();
        for (let at = 0; at < pixels.length; at += 4) {
            const light =
                0.2126 * linear(pixels[at]) +
                0.7152 * linear(pixels[at + 1]) +
                0.0722 * linear(pixels[at + 2]);
            counts.set(light + 0.05, (counts.get(light + 0.05) ?? 0) + 1);
        }
        const [paper = 1, ...inks] = [...counts]
            .sort((a, b) => b[1] - a[1])
            .map(([light]) => light);
        const ratio = Math.max(1, ...inks.map((ink) => Math.max(ink / paper, paper / ink)));
        return [thing.id || thing.textContent, ratio];
    });
}

async function check({ page }: Tab, name: string): Promise<void> {
    const png = (await page.screenshot()).toString('base64');
    const ratios = await page.evaluate(measure, [THINGS, png] as const);
    const least = ratios.filter(([thing]) => /glass|television/.test(thing));
    console.log(
        `# ${name}: ${least.join(' ')}, least ${String(Math.min(...ratios.map(([, ratio]) => ratio)))}`,
    );
    assert(ratios.length > 20);
    assert.deepEqual(
        ratios.filter(([, ratio]) => ratio < LEAST),
        [],
    );
}

await visit({ viewport: { width: 1280, height: 900 } }, async (tab) => {
    const { page } = tab;
    const session = await page.context().newCDPSession(page);
    await page.click('#inside summary');
    await tab.type('1###');
    await page.evaluate(() => {
        scrollTo(0, 0);
    });

    await test('in a dark contrast theme', async () => {
        await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
        await check(tab, 'contrast theme');
    });

    await test('when the browser darkens pages itself', async () => {
        await page.emulateMedia({ forcedColors: 'none', colorScheme: 'dark' });
        await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
        await check(tab, 'darkened');
    });

    await test('and with the backlight off', async () => {
        await tab.type('c');
        await check(tab, 'unlit');
    });
});

await browser.close();
