/* What make has built. The tests run from the top of the checkout. */
import { existsSync, readFileSync } from 'node:fs';

import type { Size } from '../../sim/web/emulator/glass';
import { flashOf, fromHex } from '../../sim/web/hex';

export const BUILD = process.env.BUILD ?? 'build';

export const BUILT_SIZES: Size[] = existsSync('firmware/view/lcd/16x2.c')
    ? ['20x4', '16x2']
    : ['20x4'];

export function imageName(size: Size, mjkdz = false): string {
    return `uno${mjkdz ? '-mjkdz' : ''}${size === '16x2' ? '-16x2' : ''}`;
}

export function hexText(size: Size, mjkdz = false): string {
    return readFileSync(`${BUILD}/${imageName(size, mjkdz)}/nim.hex`, 'ascii');
}

export function flashFor(size: Size, mjkdz = false): Uint8Array {
    return flashOf(fromHex(hexText(size, mjkdz))).flash;
}

export function shieldFlash(): Uint8Array {
    return flashOf(fromHex(readFileSync(`${BUILD}/shield/nim.hex`, 'ascii'))).flash;
}
