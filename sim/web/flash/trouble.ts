/* Each way in which flashing can fail, as sentences that say what to do. */

const CAUSES = {
    noPort:
        'No board was chosen. If yours was not in the list, try a cable that carries data, not ' +
        'only power. A clone may need its CH340 driver, and a browser from a snap or Flatpak ' +
        'may be kept from USB.',
    android: 'Android lists no USB serial port. Open this page on a computer, in Chrome or Edge.',
    forbidden:
        'The browser does not let this page use serial ports. Allow them in the site’s settings, ' +
        'or use the hex file below.',
    shut:
        'The port could not be opened. Close the Arduino IDE’s serial monitor, or whatever else ' +
        'is using it. On Windows, version 3.8 of WCH’s CH340 driver does this: install 3.5. On ' +
        'Linux you must be in the dialout group, and a sandboxed browser, from a snap or ' +
        'Flatpak, must be allowed to use USB.',
    shutAgain:
        'The port would not open again for the second speed. Unplug the board, plug it back in ' +
        'and try again.',
    silent:
        'The board did not answer at either speed. Take all wires off D0, D1 and RESET, and ' +
        'check that the port you chose is an Uno or Nano. Then read the marking on its chip: an ' +
        'ATmega168 answers only at 19200 baud, and is too small for this game. A board with ' +
        'MiniCore’s bootloader needs the hex file below, and avrdude’s -c urclock.',
    wrongChip: 'This board’s chip is not an ATmega328P or 328PB. Use a classic Uno or Nano.',
    tooBig: 'The image would overwrite a Nano’s bootloader. Build the page again.',
    unplugged: 'The board was unplugged. Plug it back in and try again.',
    stopped: 'The board stopped answering. Try again with another cable.',
    mismatch:
        'What was read back is not what was written. Try again with another cable or USB ' +
        'socket; if it keeps failing, use another board.',
};
export type Cause = keyof typeof CAUSES;

/** What a failure leaves on the board. */
export const STATES = {
    untouched: 'Nothing was written, so the board is as it was.',
    spoilt: 'The board is not harmed, but may not play until it has been flashed whole.',
    unchecked: 'The whole image was written but not checked, so the board should already play.',
};

export class Trouble extends Error {
    constructor(
        readonly kind: Cause,
        detail = '',
    ) {
        super(`${CAUSES[kind]} ${detail}`.trim());
    }
}
