/* Usage: pictures FOLDER
 * Photographs the page for the docs, and draws their wiring. */
import { writeFileSync } from 'node:fs';

import { browser, DESKTOP, visit } from './browser';
import { DRAWINGS } from './drawings';

const folder = process.argv[2] ?? '.';

for (const { name, svg } of DRAWINGS) {
    writeFileSync(`${folder}/${name}`, svg);
}

await visit(DESKTOP, async (tab) => {
    await tab.page.click('#inside summary');
    for (const keys of ['1###', '31', '42']) {
        await tab.type(keys);
        await tab.pass(2000);
    }
    await tab.page.locator('#bytes .changed').first().click();
    await tab.page.screenshot({ path: `${folder}/web.png` });
});

await browser.close();
