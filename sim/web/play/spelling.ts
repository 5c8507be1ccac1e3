/* Types a name for someone who has a keyboard, by tapping the keypad as on a telephone. The taps and
 * waits that nobody needs to see pass at once. Each function is false if no name is being asked for. */
import type { Handheld } from './handheld';

/** The letters on each digit's key. */
export const LETTERS = ['', '', 'ABC', 'DEF', 'GHI', 'JKL', 'MNO', 'PQRS', 'TUV', 'WXYZ'];

/* Longer than the firmware lets the same key step a letter on. */
const NEW_LETTER_MS = 1100;

/** It is the screen after the keys on their way that counts, since typing runs ahead of them. */
function asksForName(handheld: Handheld): boolean {
    handheld.hurry();
    return handheld.firmware.asksForName;
}

/** `letter` is one of A to Z. */
export function spell(handheld: Handheld, letter: string): boolean {
    if (!asksForName(handheld)) {
        return false;
    }
    const { finger, unit } = handheld;
    if (unit.chip.poweredDown) {
        finger.tap('1'); /* the key that wakes it does nothing else */
    }
    finger.lift();
    finger.rest(NEW_LETTER_MS);
    const digit = LETTERS.findIndex((letters) => letters.includes(letter));
    for (let steps = LETTERS[digit]?.indexOf(letter) ?? 0; steps > 0; steps--) {
        finger.tap(String(digit));
    }
    handheld.hurry();
    finger.tap(String(digit));
    return true;
}

/** With no letter left, * would leave the screen, so it is not pressed. */
export function erase(handheld: Handheld): boolean {
    if (!asksForName(handheld)) {
        return false;
    }
    if (!handheld.firmware.nameIsEmpty) {
        handheld.finger.tap('*');
    }
    return true;
}
