/* The LCD keypad shield on the page: playing it, and the warning about other images. */
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { browser, PHONE, visit } from './browser';

await visit(PHONE, async (tab) => {
    const { page } = tab;
    const typeKeys = async (keys: string): Promise<void> => {
        for (const key of keys.split(' ')) {
            await page.keyboard.press(key === 'Enter' ? key : `Arrow${key}`);
        }
        await tab.pass(500);
    };

    await test('it has five buttons, which are learnt, and takes up the game', async () => {
        await tab.type('1###23');
        await page.check('#played [value=shield]');
        await tab.sees(/PRESS UP/);
        assert.equal(await page.locator('.key:visible').count(), 5);
        assert(await page.isHidden('#testing'));
        for (const button of ['Up', 'Down', 'Left', 'Right', 'Select', 'Select']) {
            await page.getByRole('button', { name: button, exact: true }).tap();
        }
        await tab.sees(/Row 2: 4 objects[^]*TWO: 7 objects, 1 marked/);
    });

    await test('the arrows and Enter play it, and digits do nothing', async () => {
        await tab.type('11');
        await typeKeys('Right Up');
        await tab.sees(/4 objects, 2 marked/);
        await typeKeys('Enter');
        await tab.sees(/Row 1: 7 objects. Row 2: 2 objects[^]*ONE/);
    });

    await test('a held Select offers more, and can switch it off', async () => {
        await page.keyboard.down('Enter');
        await tab.sees(/Pointer at HINT/);
        await page.keyboard.up('Enter');
        await typeKeys('Down Down Down Enter');
        await tab.pass(500);
        assert.match(await tab.text('#tag'), /Switched off/);
        await typeKeys('Left');
        await tab.sees(/Row 2: 2 objects/);
    });

    await test('a reload keeps the shield, and the keypad takes the game back', async () => {
        await tab.open();
        await tab.sees(/Row 2: 2 objects[^]*marked/);
        await page.check('#played [value="20x4"]');
        await tab.sees(/Row 2: 2 objects[^]*ONE ROW\?/);
        assert.equal(await page.locator('.key:visible').count(), 16);
    });

    await test('it is the first answer, has no wiring, and every other warns of it', async () => {
        await page.click('#build > summary');
        assert.match(await tab.text('#download'), /nim-shield\.hex/);
        assert(await page.isHidden('#wiring'));
        for (const kit of ['backpack', 'mjkdz', 'parallel']) {
            await page.check(`#have [value=${kit}]`);
            assert.match(await page.innerText('#caution'), /Never run this .* under .* shield/);
        }
    });
});

await browser.close();
