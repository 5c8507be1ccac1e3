/* What an EEPROM holds. Only the firmware knows every format, so the firmware is asked: it is started
 * on a copy, and its `saved` is compared with that of a new chip. The offsets are those of
 * firmware/store/saved.h, which never move. */
import { blankEeprom } from '../emulator/chip';
import { toHex } from '../hex';
import type { Image } from '../images';
import { NAME_LENGTH } from './firmware';
import { Handheld } from './handheld';

const [NAMES, ROWS, ROW_COUNT, GAME, OPPONENT] = [28, 44, 58, 62, 63];
/* From here on are the moves, which "erase all" leaves lying though they no longer count. */
const MOVES = 94;

export interface Save {
    /** Is the same for the same game, in whatever format or place it was stored. */
    identity: string;
    /** Such as "ANN against BOB, with rows of 3, 4, 5". */
    words: string;
}

const loaded = new Map<string, Uint8Array>();

function load(image: Image, eeprom: Uint8Array): Uint8Array {
    const hex = toHex(eeprom);
    const saved = loaded.get(hex) ?? new Handheld(image, eeprom.slice()).savedOnceStarted();
    loaded.set(hex, saved);
    return saved;
}

function describe(saved: Uint8Array): string {
    if (saved[GAME] === 0) {
        return 'scores and settings, with no game under way';
    }
    const name = (seat: number): string =>
        String.fromCharCode(...saved.subarray(NAMES + seat * NAME_LENGTH).slice(0, NAME_LENGTH));
    const players =
        saved[OPPONENT] === 0
            ? `${name(0).trim()} against ${name(1).trim()}`
            : 'a game against the machine';
    const rows = Array.from({ length: saved[ROW_COUNT] ?? 0 }, (_, row) =>
        new DataView(saved.buffer).getUint16(ROWS + 2 * row, true),
    );
    return rows.some((size) => size > 0)
        ? `${players}, with ${rows.length === 1 ? 'a row' : 'rows'} of ${rows.join(', ')}`
        : `${players}, played to its end`;
}

/** Nothing, if the handheld would start on it just as a new one does. */
export function saveIn(image: Image, eeprom: Uint8Array): Save | undefined {
    const [saved, fresh] = [load(image, eeprom), load(image, blankEeprom())];
    return saved.subarray(0, MOVES).every((byte, at) => byte === fresh[at])
        ? undefined
        : { identity: toHex(saved), words: describe(saved) };
}
