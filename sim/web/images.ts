/* The firmware images that the build put into the page. */
import type { Size } from './emulator/glass';
import { type Kit, sizesOf } from './guide/kits';
import type { Language } from './languages';

/** The firmware's variables that the page reads. */
export const VARIABLES = [
    'display_file',
    'saved',
    'current',
    'draft',
    'seat',
    'offered',
    'offered_table',
] as const;
export type Variable = (typeof VARIABLES)[number];

export interface Image {
    /** As its folder under build/ is named. */
    name: string;
    size: Size;
    isShield: boolean;
    language: Language;
    /** The hex file's records, in base 64. */
    records: string;
    /** Where the ELF file says that each lies in SRAM. */
    variables: Record<Variable, { address: number; size: number }>;
    /** The screens' names, in the order of their numbers. */
    screens: string[];
    /** What a legend says of its key, by the message's number. */
    legends: Record<number, string>;
}

declare const BUILT_IMAGES: Image[];

export function imageName(kit: Kit, size: Size, language: Language): string {
    return `${kit.images[size] ?? ''}${language.suffix}`;
}

/** Falls back on the kit's first size, if it does not come in this one. */
export function imageFor(kit: Kit, size: string, language: Language): Image {
    const sizes = sizesOf(kit);
    const name = imageName(kit, sizes.find((its) => its === size) ?? sizes[0], language);
    const image = BUILT_IMAGES.find((built) => built.name === name);
    if (!image) {
        throw new Error(`the page has no image called ${name}`);
    }
    return image;
}

export function packedHexOf(image: Image): Uint8Array {
    return Uint8Array.from(atob(image.records), (byte) => byte.charCodeAt(0));
}
