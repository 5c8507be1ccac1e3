/* Nothing loses a game: not a file, a second tab, or storage that fails. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { toHex } from '../../sim/web/hex';
import { browser, SMALL_WINDOW, Tab, visit } from './browser';
import { BUILD } from './built';

const OUR_GAME = /Row 2: 4 objects/;
const FORMAT_1 = readFileSync('tests/data/format-1.eeprom');
const FORMAT_2 = readFileSync('tests/data/format-2.eeprom');
const scratch = mkdtempSync(join(tmpdir(), 'nim-'));

/** OUR_GAME, in today's format. */
const ours = ((): Buffer => {
    const path = join(scratch, 'ours');
    writeFileSync(`${path}.nim`, 'press 1###23\nwait 1000\n');
    execFileSync(`${BUILD}/nimsim`, ['--eeprom', path, `${path}.nim`]);
    return readFileSync(path);
})();

async function play(tab: Tab): Promise<void> {
    await tab.type('1###23');
    await tab.sees(OUR_GAME);
}

async function told({ page }: Tab, words: RegExp): Promise<void> {
    await page.getByRole('alert').getByText(words).waitFor();
}

async function load(tab: Tab, name: string, buffer: Buffer, words: RegExp): Promise<void> {
    await tab.page.setInputFiles('#file', { name, buffer, mimeType: 'application/octet-stream' });
    await told(tab, words);
    await tab.pass(500);
}

await test('a game goes to nimsim in a file, and comes back', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        await play(tab);
        const { name, bytes } = await tab.download('#save');
        const path = join(scratch, name);
        writeFileSync(path, bytes);
        const input = 'expect 2@@@@\nexpect-not 2@@@@@\npress 75\n';
        writeFileSync(join(scratch, 'script'), input);
        execFileSync(`${BUILD}/nimsim`, ['--eeprom', path, join(scratch, 'script')]);
        await load(tab, name, readFileSync(path), /Loaded/);
        await tab.sees(/Row 7: 2 objects/);
        await load(tab, 'old', FORMAT_1, /Loaded old/);
        await tab.sees(/WILLIAM/);
        /* That save is from a unit whose ribbon is reversed. */
        await tab.type('d');
        await tab.sees(/1 NIM 2K/);
    });
});

await test('a file that holds no save is refused, whatever its size', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        await tab.pass(1000);
        const fresh = (await tab.download('#save')).bytes;
        await play(tab);
        for (const size of [0, 1023, 1025]) {
            const words = new RegExp(`not a saved game.*is ${size.toLocaleString('en')}`);
            await load(tab, 'a.txt', Buffer.alloc(size), words);
        }
        const files = {
            fresh,
            erased: Buffer.alloc(1024, 0xff),
            zeros: Buffer.alloc(1024),
            picture: readFileSync('docs/images/web.png').subarray(0, 1024),
            damaged: Buffer.from(FORMAT_2.map((byte, at) => (at % 16 === 9 ? ~byte : byte))),
        };
        for (const [name, bytes] of Object.entries(files)) {
            await load(tab, name, bytes, new RegExp(`${name} holds no saved game`));
        }
        await tab.sees(OUR_GAME);
        assert(await tab.page.isHidden('#swap'));
    });
});

await test('each press brings back the game that it promised, and never a blank', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        await load(tab, 'one', FORMAT_1, /Loaded one: ALICE against WILLIAM/);
        await load(tab, 'again', FORMAT_1, /Loaded again/);
        assert(await tab.page.isHidden('#swap'), 'a blank, or the same game, is on offer');
        await load(tab, 'two', FORMAT_2, /Loaded two: a game against the machine/);
        await load(
            tab,
            'ours',
            ours,
            /Loaded ours: ONE against TWO, with rows of 7, 4, 7, 7, 7, 7, 7/,
        );
        await tab.open();
        const ring = [
            [/against the machine/, /^(?![^]*(NIM 2K|WILLIAM|Row 7))[^]+/],
            [/ALICE against WILLIAM/, /WILLIAM/],
            [/ONE against TWO/, OUR_GAME],
        ] as const;
        for (const [promise, screen] of [...ring, ...ring]) {
            assert.match(await tab.text('#promise'), promise);
            await tab.page.click('#swap');
            assert.match(await tab.text('#notice'), promise);
            await tab.pass(500);
            await tab.sees(screen);
        }
    });
});

await test('the blanks that release 1.1.0 set aside are passed over', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        await tab.page.evaluate((hex) => {
            localStorage.setItem('nim.earlier', `${'FF'.repeat(1024)} ${'62'.repeat(1024)} ${hex}`);
        }, toHex(ours));
        await tab.open();
        await tab.page.click('#swap');
        await tab.sees(OUR_GAME);
        assert(await tab.page.isHidden('#swap'));
    });
});

await test('a second tab takes the game, and the first takes it back', async () => {
    await visit(SMALL_WINDOW, async (first) => {
        await play(first);
        await first.pass(500);
        const second = new Tab(await first.page.context().newPage());
        await second.open();
        await told(first, /moved to another tab/);
        await told(second, /was open in another tab/);
        await load(first, 'a.txt', Buffer.alloc(1), /not a saved game/);
        assert(await first.page.isVisible('#paused'), 'a notice hid the warning');
        await second.sees(OUR_GAME);
        await second.type('75');
        await second.pass(1000);
        /* Storage takes a moment of real time to reach another tab. */
        const stored = await second.page.evaluate(() => localStorage.getItem('nim.eeprom'));
        await first.page.waitForFunction(
            (hex) => localStorage.getItem('nim.eeprom') === hex,
            stored,
            { polling: 20 },
        );

        await first.page.keyboard.type('1');
        await told(second, /moved to another tab/);
        await first.type('31');
        await first.sees(/Row 3: 6 objects.*Row 7: 2 objects/);
        await second.page.close();
        await first.open();
        await first.sees(/Row 3: 6 objects.*Row 7: 2 objects/);
    });
});

const FAILING_STORAGE = {
    blocked: (): void => {
        Object.defineProperty(window, 'localStorage', {
            get: () => {
                throw new DOMException('', 'SecurityError');
            },
        });
    },
    full: (): void => {
        Storage.prototype.setItem = () => {
            throw new DOMException('', 'QuotaExceededError');
        };
    },
};

for (const [kind, before] of Object.entries(FAILING_STORAGE)) {
    await test(`with storage ${kind} it plays, says so, and asks before closing`, async () => {
        await visit({ ...SMALL_WINDOW, before }, async (tab) => {
            const mayLeave = (): Promise<boolean> =>
                tab.page.evaluate(() =>
                    dispatchEvent(new Event('beforeunload', { cancelable: true })),
                );
            await told(tab, /will not keep your game/);
            await play(tab);
            await told(tab, /will not keep your game/);
            await load(tab, 'a.txt', Buffer.alloc(1), /not a saved game/);
            assert(await tab.page.isVisible('#unkept'), 'a notice hid the warning');
            await tab.type('pp');
            await tab.sees(OUR_GAME);
            assert.equal(await mayLeave(), false);
            assert.equal((await tab.download('#save')).bytes.length, 1024);
            assert.equal(await mayLeave(), true);
        });
    });
}

await test('the warning of full storage goes once there is room, and the game is then kept', async () => {
    await visit(SMALL_WINDOW, async (tab) => {
        await tab.page.evaluate(() => {
            for (let size = 1 << 23; size > 0; size >>= 1) {
                try {
                    localStorage.setItem(`filler${String(size)}`, 'x'.repeat(size));
                } catch {
                    /* A smaller piece may still fit. */
                }
            }
            localStorage.removeItem('nim.eeprom');
            localStorage.setItem('filler', 'x'.repeat(1024));
        });
        await tab.type('1###');
        await told(tab, /will not keep your game/);
        await tab.page.evaluate(() => {
            localStorage.clear();
        });
        await tab.type('23');
        assert(await tab.page.isHidden('#unkept'));
        await tab.open();
        await tab.sees(OUR_GAME);
    });
});

await test('what cannot be read in storage is set aside', async () => {
    const before = (): void => {
        if (location.protocol === 'file:') {
            localStorage.setItem('nim.eeprom', 'torn');
        }
    };
    await visit({ ...SMALL_WINDOW, before }, async (tab) => {
        await told(tab, /could not be read/);
        await play(tab);
        assert.equal(await tab.page.evaluate(() => localStorage.getItem('nim.damaged')), 'torn');
    });
});

await browser.close();
rmSync(scratch, { recursive: true });
