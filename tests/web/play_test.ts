/* Playing in Chromium, and seeing inside. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { browser, DESKTOP, PHONE, SMALL_WINDOW, type Tab, visit } from './browser';
import { BUILD, BUILT_SIZES } from './built';

const MENU = /1 NIM 2K/;

/** Gives a function that puts a finger on a key, or with no key, lifts it. */
async function finger({ page }: Tab): Promise<(key?: string) => Promise<void>> {
    const session = await page.context().newCDPSession(page);
    return async (key) => {
        const box = key ? await page.locator(`[data-key="${key}"]`).boundingBox() : null;
        await session.send('Input.dispatchTouchEvent', {
            type: box ? 'touchStart' : 'touchEnd',
            touchPoints: box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [],
        });
    };
}

function caption(tab: Tab, key: string): Promise<string> {
    return tab.text(`[data-key="${key}"] small`);
}

/** Notes each volume and pitch that the page sets. */
function listenIn(): void {
    const { prototype } = AudioParam;
    const noted: number[] = [];
    prototype.setValueAtTime = function (value) {
        noted.push(value);
        return this;
    };
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            Object.assign(window, { noted, audio: this });
        }
    };
}

await test('it opens ready to play, in real time, and asks for nothing', async () => {
    await visit({ ...DESKTOP, realTime: true }, async ({ page }) => {
        await page.getByRole('status').getByText(MENU).waitFor({ state: 'attached' });
        assert.equal(await page.locator('details[open]').count(), 0);
        for (const name of ['1', '0', 'A, hint', 'D, menu', '* star, back', '# hash, ok']) {
            assert.equal(await page.getByRole('button', { name, exact: true }).count(), 1, name);
        }
        assert.match((await page.textContent('#licences')) ?? '', /wokwi[^]+avr8js[^]+lit-html/);
    });
    assert(readFileSync(`${BUILD}/web/index.html`).length <= 1_000_000);
});

await visit({ ...PHONE, before: listenIn }, async (tab) => {
    await test('there is sound after the first touch, and not before', async () => {
        assert.equal(await tab.page.evaluate('window.audio'), undefined);
        await tab.page.tap('[data-key="1"]');
        await tab.page.waitForFunction(
            () => 'audio' in window && (window.audio as AudioContext).state === 'running',
            undefined,
            { polling: 20 },
        );
        await tab.pass(250);
        const noted = await tab.page.evaluate<number[]>('noted');
        const [volume = 0, hz = 0, afterwards] = noted;
        assert(volume > 0 && Math.abs(hz - 4000) < 40 && afterwards === 0, noted.join());
    });

    await test('the LCD has its dots, its blinking cursor and its backlight', async () => {
        const dots = async (): Promise<number> =>
            (await tab.page.getAttribute('lcd-dots svg > path', 'd'))?.split('M').length ?? 0;
        const light = (): Promise<string> =>
            tab.page.$eval('#glass', (glass) => getComputedStyle(glass).background);
        await tab.type('#');
        const counts = [];
        for (let look = 0; look < 4; look++) {
            counts.push(await dots());
            await tab.pass(200);
        }
        assert.equal(Math.max(...counts) - Math.min(...counts), 5 * 8);
        const lit = await light();
        await tab.page.tap('[data-key=D]');
        await tab.type('c');
        assert.notEqual(await light(), lit);
        await tab.type('c');
    });

    await test('a game by touch, on a phone, with one key for each tap', async () => {
        const touch = await finger(tab);
        const tap = async (keys: string): Promise<void> => {
            for (const key of keys) {
                await touch(key);
                await touch();
            }
            await tab.pass(250 + keys.length * 80);
        };
        await tap('1###11');
        await tab.sees(/Row 1: 6 objects[^]*Row 2: 7 objects/);
        await tap('16273747576776');
        await tab.sees(/YOU WIN, TWO/);

        await touch('D');
        await tab.pass(1500);
        assert.equal(await tab.text('#tag'), '');
        await tab.pass(1500);
        await touch();
        await tab.pass(500);
        assert.match(await tab.text('#tag'), /Switched off/);
        assert.equal(await tab.text('[role=status]'), '');
        await tap('5');
        await tab.sees(/YOU WIN, TWO/);
    });

    await test('a swipe that starts on a key presses nothing, and scrolls the page', async () => {
        await tab.type('##');
        await tab.sees(/Row 7: 7 objects/);
        const before = await tab.text('[role=status]');
        const session = await tab.page.context().newCDPSession(tab.page);
        for (const [key, right, down] of [
            ['4', 30, 0],
            ['7', 0, -30],
        ] as const) {
            const box =
                (await tab.page.locator(`[data-key="${key}"]`).boundingBox()) ?? assert.fail();
            for (const step of [0, 1, 2, 3]) {
                await session.send('Input.dispatchTouchEvent', {
                    type: step === 0 ? 'touchStart' : 'touchMove',
                    touchPoints: [{ x: box.x + 20 + step * right, y: box.y + 20 + step * down }],
                });
                await tab.pass(step === 3 ? 500 : 20);
            }
            await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
            await tab.pass(500);
            assert.equal(await tab.text('[role=status]'), before);
        }
        await tab.page.waitForFunction(() => scrollY > 0, undefined, { polling: 20 });
        assert.equal(await tab.page.locator('.key.down').count(), 0);
    });

    await test('it fits a phone 360 px wide, with every panel open, and on its side', async () => {
        await tab.open();
        await tab.page.evaluate(() => {
            scrollTo(0, 0);
        });
        const last = await tab.page.locator('[data-key=D]').boundingBox();
        assert(last && last.y + last.height < 640 && Math.min(last.width, last.height) >= 48);
        await tab.page.$$eval('details', (panels) => panels.map((panel) => (panel.open = true)));
        await tab.pass(100);
        assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);

        await tab.page.setViewportSize({ width: 640, height: 320 });
        const corner = await tab.page.locator('[data-key=D]').boundingBox();
        assert(corner && corner.y + corner.height < 320 && corner.x + corner.width < 640);
    });
});

for (const size of BUILT_SIZES) {
    await visit(SMALL_WINDOW, async (tab) => {
        const { keyboard } = tab.page;
        const erase = async (count: number): Promise<void> => {
            for (let left = count; left > 0; left--) {
                await keyboard.press('Backspace');
            }
            await tab.pass(250);
        };
        await tab.page
            .getByRole('group', { name: 'LCD size' })
            .getByLabel(size.replace('x', ' × '))
            .check();

        await test(`on the ${size}, letters type a name, and Backspace only deletes`, async () => {
            /* No time passes, so the first letters come before the question does. */
            await tab.type('1#pat');
            await tab.sees(/PLAYER 1\?[^]*\bPAT\b/);
            assert.equal(await caption(tab, '*'), 'del');
            await erase(5);
            await tab.type('Hall');
            await tab.sees(/PLAYER 1\?[^]*\bHALL\b/);
            await tab.type('\ndadx');
            await erase(1);
            await tab.sees(/PLAYER 2\?[^]*\bDAD\b/);
            await erase(4);
            await tab.type('szyyabcd');
            await tab.sees(/PLAYER 2\?[^]*\bSZYYABC\b/);
        });

        await test(`that game goes on by keyboard to its end on the ${size}, through a reload`, async () => {
            /* No time passes between the move and the reload. */
            await keyboard.type('\n2375');
            await tab.open();
            await tab.sees(/Row 7: 2 objects/);
            assert.equal(await tab.page.locator('#lcd-text p').count(), size === '16x2' ? 2 : 4);
            await tab.type('3');
            await keyboard.press('Backspace');
            await tab.type('17243747576771');
            await tab.sees(/YOU WIN/);
        });

        await test(`on the ${size}, a key's caption is what it means now`, async () => {
            assert.equal(await caption(tab, '#'), 'yes');
            await tab.type('#');
            assert.equal(await caption(tab, '*'), 'no');
            assert.equal(await tab.page.getByRole('button', { name: '* star, no' }).count(), 1);
            await tab.type('d5');
            assert.equal(await caption(tab, '*'), 'back');
        });
    });
}

await test('a Russian keyboard goes by the place of its keys', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        const session = await tab.page.context().newCDPSession(tab.page);
        const press = async (key: string, code: string): Promise<void> => {
            await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
            await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
        };
        await tab.type('1#');
        await press('в', 'KeyD');
        await press('é', 'Digit2');
        await tab.sees(/\bDE\b/);
        await tab.type('##');
        await tab.sees(/Row 1: 7 objects/);
        await press('в', 'KeyD');
        await tab.sees(MENU);
    });
});

await test('the mouse, overlapping keys, holds, shortcuts, and the power', async () => {
    await visit(DESKTOP, async (tab) => {
        const { keyboard, mouse } = tab.page;
        await tab.page.click('[data-key="1"]');
        await tab.type('\n\n\n');
        await tab.sees(/Row 1: 7 objects/);

        /* Three corners of a rectangle, the first still down and repeating. */
        for (const key of ['4', '4', '1', '2', '5']) {
            await keyboard.down(key);
        }
        for (const key of '4125') {
            await keyboard.up(key);
        }
        await keyboard.press('Control+b');
        await tab.sees(/Row 2: 2 objects[^]*Row 4: 6 objects/);

        /* A button let go elsewhere is let go. */
        await tab.page.hover('[data-key=D]');
        await mouse.down();
        await mouse.move(1000, 700);
        await mouse.up();
        await tab.pass(3000);
        await tab.sees(MENU);

        await tab.page.focus('[data-key="#"]');
        await keyboard.press('Space');
        await tab.sees(/Row 2: 2 objects/);
        await tab.type('ld');
        await tab.pass(4000);
        assert.match(await tab.text('#tag'), /Switched off/);
        await tab.type('pp');
        await tab.sees(/Row 2: 2 objects/);

        /* Stray letters only ask, and the self-test has two ways out. */
        await tab.type('tpxt');
        assert.match(await tab.text('#tag'), /T again/);
        assert.match(await tab.text('[role=status]'), /Row 2: 2 objects/);
        assert(await tab.page.isHidden('#testing'));
        await tab.type('t');
        await tab.sees(/PRESS KEY/);
        await keyboard.press('Escape');
        await tab.sees(/Row 2: 2 objects/);
        await tab.type('tt');
        await tab.page.getByRole('button', { name: 'Stop it' }).click();
        await tab.sees(/Row 2: 2 objects/);
        assert(await tab.page.isHidden('#testing'));

        await tab.page.focus('#inside summary');
        await keyboard.press('Tab');
        await keyboard.press('Enter');
        assert.equal(await tab.page.locator('#build[open]').count(), 1);
    });
});

await browser.close();
