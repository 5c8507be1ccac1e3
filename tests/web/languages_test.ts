/* The choice of language, in Chromium. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { languageFor } from '../../sim/web/languages';
import { browser, PHONE, SMALL_WINDOW, type Tab, visit } from './browser';
import { BUILD } from './built';

function captions(tab: Tab, keys: string): Promise<string[]> {
    return Promise.all(Array.from(keys, (key) => tab.text(`[data-key="${key}"] small`)));
}

await test('the first language that the page has is the one', () => {
    assert.equal(languageFor(['', 'fr-CH', 'de-CH', 'es']).code, 'de');
    assert.equal(languageFor(['es-419']).code, 'es');
    assert.equal(languageFor(['fr', 'ja']).code, 'en');
});

await visit({ ...SMALL_WINDOW, locale: 'es-MX' }, async (tab) => {
    const { page } = tab;

    await test("it starts in the browser's language, with the screen's words on the keys", async () => {
        await tab.sees(/4 APRENDER/);
        assert.deepEqual(await captions(tab, 'ABCD'), ['Pista', 'Deshacer', 'Luz', 'Menú']);
        await tab.type('23');
        await tab.sees(/QUIERES EMPEZAR/);
        assert.deepEqual(await captions(tab, '*#'), ['No', 'Sí']);
        assert.equal(await page.locator('[lang=es][aria-label="# almohadilla, Sí"]').count(), 1);
    });

    await test('another language carries on with the same game, and is remembered', async () => {
        await tab.type('D1###23');
        await tab.sees(/Fila 2: 4 fichas/);
        await page.locator('#played').getByLabel('Deutsch').check();
        await tab.sees(/Reihe 2: 4 Steine[^]*REIHE\?/);
        await tab.open();
        await tab.sees(/Reihe 2: 4 Steine/);
        assert.deepEqual(await captions(tab, 'AD*'), ['Tipp', 'Menü', 'Zurück']);
    });

    await test('the image to flash is in the language played, or in one chosen there', async () => {
        await page.click('#build summary');
        await page.check('#have [value=backpack]');
        await page.locator('#by-hand').evaluate((part: HTMLDetailsElement) => (part.open = true));
        for (const [image, answers] of [
            ['uno-de', []],
            ['uno-16x2-es', ['16 × 2', 'Español']],
        ] as const) {
            for (const answer of answers) {
                await page.locator('#which-image').getByLabel(answer).check();
            }
            const { name, bytes } = await tab.download('#download');
            assert.equal(name, `nim-${image}.hex`);
            assert.deepEqual(bytes, readFileSync(`${BUILD}/${image}/nim.hex`));
        }
    });
});

async function expectCaptionsToFit({ page }: Tab): Promise<void> {
    const spills = await page.$$eval('.key', (keys) =>
        keys
            .filter(
                (key) => key.scrollWidth > key.clientWidth || key.scrollHeight > key.clientHeight,
            )
            .map((key) => key.textContent),
    );
    assert.deepEqual(spills, []);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
}

for (const [locale, firstQuestion] of [
    ['es', /PULSA ARRIBA/],
    ['de', /DRUECKE OBEN/],
] as const) {
    await test(`the keys' and the shield's captions fit a phone, in ${locale}`, async () => {
        await visit({ ...PHONE, locale }, async (tab) => {
            await tab.sees(/1 NIM 2K/);
            await expectCaptionsToFit(tab);
            await tab.page.locator('#played').getByLabel('Shield').check();
            await tab.sees(firstQuestion);
            await expectCaptionsToFit(tab);
        });
    });
}

await browser.close();
