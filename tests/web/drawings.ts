/* The docs' wiring pictures, which are the page's own steps one above another. */
import { KITS } from '../../sim/web/guide/kits';
import { pictureOf } from '../../sim/web/guide/picture';

const FILES: Record<string, string> = {
    backpack: 'wiring-i2c.svg',
    parallel: 'wiring-parallel.svg',
};

export const DRAWINGS = KITS.flatMap(({ id, steps, extras }) => {
    const name = FILES[id];
    return name ? [{ name, svg: pictureOf([...steps, ...extras]) }] : [];
});
