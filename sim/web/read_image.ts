/* For the build: reads an image, and what the page must know of it, from what make has left.
 * Nothing here depends on a screen's words or layout, so a translation changes only the legends. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { type GetTextTranslation, po } from 'gettext-parser';

import type { Size } from './emulator/glass';
import { MOST_IMAGE_BYTES } from './flash/stk500';
import type { Kit } from './guide/kits';
import { flashOf, fromHex } from './hex';
import { type Image, imageName, VARIABLES } from './images';
import type { Language } from './languages';

const SRAM_IN_ELF = 0x800000;

export function stop(message: string): never {
    console.error(message);
    process.exit(1);
}

function variablesOf(elf: string): Image['variables'] {
    const symbols = execFileSync('avr-nm', ['-S', elf], { encoding: 'ascii' });
    const entries = VARIABLES.map((name) => {
        const found = [
            ...symbols.matchAll(new RegExp(`^(\\w+) (\\w+) [bd] ${name}(\\.|$)`, 'gim')),
        ];
        if (found.length !== 1) {
            stop(`The page reads ${name}, and ${elf} has ${String(found.length)} of that name.`);
        }
        const [, address = '', size = ''] = found[0] ?? [];
        return [name, { address: parseInt(address, 16) - SRAM_IN_ELF, size: parseInt(size, 16) }];
    });
    return Object.fromEntries(entries) as Image['variables'];
}

function screens(): string[] {
    const list = readFileSync('firmware/screens/list.h', 'ascii');
    return list.match(/(?<=^ +SCREEN\()\w+/gm) ?? [];
}

/** A legend's words, if they are few enough for a key: one in English, or two short ones of a
 * translation's, which keeps its own spelling. */
function captionOf({
    msgid,
    msgstr: [translation],
    comments,
}: GetTextTranslation): string | undefined {
    if (!translation || comments?.flag?.includes('fuzzy')) {
        return /^\{key\} ([A-Z]+)$/.exec(msgid)?.[1]?.toLowerCase();
    }
    return /(?:^|\|)\{key\} (\p{L}[\p{L} ]{1,7})(?:$|\|)/u.exec(translation)?.[1];
}

function legendsOf(header: string, catalogue: string): Image['legends'] {
    const { translations } = po.parse(readFileSync(catalogue));
    const numbered = readFileSync(header, 'ascii').matchAll(/LEGEND_(\w+) = (\d+)/g);
    const legends: Image['legends'] = {};
    for (const [, name = '', number] of numbered) {
        for (const entry of Object.values(translations[name] ?? {})) {
            const word = captionOf(entry);
            if (word) {
                legends[Number(number)] = word;
            }
        }
    }
    return legends;
}

export function readImage(build: string, kit: Kit, size: Size, language: Language): Image {
    const name = imageName(kit, size, language);
    const isShield = kit.isShield ?? false;
    const packed = fromHex(readFileSync(`${build}/${name}/nim.hex`, 'ascii'));
    if (flashOf(packed).end > MOST_IMAGE_BYTES) {
        stop(`${build}/${name}/nim.hex would overwrite a Nano's bootloader.`);
    }
    return {
        name,
        size,
        isShield,
        language,
        records: Buffer.from(packed).toString('base64'),
        variables: variablesOf(`${build}/${name}/nim.elf`),
        screens: screens(),
        legends: isShield ? {} : legendsOf(`${build}/text-${size}/messages.h`, language.catalogue),
    };
}
