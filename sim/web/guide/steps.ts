/* The wiring, one part at a time. The checklist and the picture are both made from these. */
import * as sketches from './sketches';

export interface Wire {
    /** The part's own pin or leg. */
    pin: string;
    /** Where it goes. A pin that goes nowhere is only drawn. */
    to?: string;
    through?: string;
    /** Its name in the pin map, if it goes to one of the chip's pins. */
    signal?: string;
    /** Another step has it in its checklist. */
    elsewhere?: true;
}

export interface Step {
    part: string;
    advice: string;
    sketch: sketches.Sketch;
    /** In the order of the part's pins. */
    wires: Wire[];
}

export function instructionsFor({ part, wires }: Step): string[] {
    return wires.flatMap(({ pin, to, through, elsewhere }) => {
        const resistor = through ? `, through the ${through} resistor` : '';
        return to && !elsewhere ? [`${part} ${pin} to ${to}${resistor}`] : [];
    });
}

export const RAILS: Step = {
    part: 'Breadboard',
    advice: 'The holes of each long rail are joined, and so is each strip of five. After this step, 5V and GND mean these two rails.',
    sketch: sketches.BREADBOARD,
    wires: [
        { pin: 'red rail (+)', to: '5V' },
        { pin: 'blue rail (−)', to: 'GND' },
    ],
};

export const BACKPACK: Step = {
    part: 'Backpack',
    advice: 'Use the male to female wires. Go by the names printed beside its pins, since their order varies.',
    sketch: sketches.BACKPACK,
    wires: [
        { pin: 'GND', to: 'GND' },
        { pin: 'VCC', to: '5V' },
        { pin: 'SDA', to: 'A4', signal: 'SDA' },
        { pin: 'SCL', to: 'A5', signal: 'SCL' },
    ],
};

export const LCD: Step = {
    part: 'LCD',
    advice: 'Push it into the breadboard, each pin in a strip of its own. Pin 1 is marked 1 or VSS. Pin 3 comes in the next step.',
    sketch: sketches.LCD,
    wires: [
        { pin: 'pin 1 (VSS)', to: 'GND' },
        { pin: 'pin 2 (VDD)', to: '5V' },
        { pin: 'pin 3 (V0)', to: 'Trimmer', elsewhere: true },
        { pin: 'pin 4 (RS)', to: 'D12', signal: 'LCD RS' },
        { pin: 'pin 5 (RW)', to: 'GND' },
        { pin: 'pin 6 (E)', to: 'D11', signal: 'LCD E' },
        { pin: 'pins 7 to 10' },
        ...[0, 1, 2, 3].map((n) => ({
            pin: `pin ${String(11 + n)} (D${String(4 + n)})`,
            to: `A${String(n)}`,
            signal: `LCD D${String(4 + n)}`,
        })),
        { pin: 'pin 15 (A)', to: '5V', through: '220 Ω' },
        { pin: 'pin 16 (K)', to: 'GND' },
    ],
};

export const TRIMMER: Step = {
    part: 'Trimmer',
    advice: 'It sets the contrast. The middle leg may stand alone on the far side. The other two can go either way round.',
    sketch: sketches.TRIMMER,
    wires: [
        { pin: 'left leg', to: 'GND' },
        { pin: 'middle leg', to: 'LCD pin 3' },
        { pin: 'right leg', to: '5V' },
    ],
};

export const KEYPAD: Step = {
    part: 'Keypad',
    advice: 'With the keys facing you, wire 1 is on the left. An Uno marks D2 as plain 2. A 4 × 3 keypad has no wire 8.',
    sketch: sketches.KEYPAD,
    wires: Array.from({ length: 8 }, (_, n) => ({
        pin: `wire ${String(n + 1)}`,
        to: `D${String(n + 2)}`,
        signal: `Keypad ${n < 4 ? 'row' : 'column'} ${String((n % 4) + 1)}`,
    })),
};

export const PIEZO: Step = {
    part: 'Piezo',
    advice: 'Legs in the same strip of five holes are joined. With no + on it, either leg will do. The game also plays without it.',
    sketch: sketches.PIEZO,
    wires: [
        { pin: '+ leg', to: 'D10', signal: 'Piezo', through: '1 kΩ' },
        { pin: 'other leg', to: 'GND' },
    ],
};

export const SWITCHED_BACKLIGHT: Step = {
    part: 'Transistor',
    advice: 'So far the backlight is always on. To let the game switch it, get a 2N3904 and a 2.2 kΩ resistor (red, red, red), and first take out the wire from LCD pin 16 to GND. A BC547 has its legs the other way round.',
    sketch: sketches.TRANSISTOR,
    wires: [
        { pin: 'left leg (E)', to: 'GND' },
        { pin: 'middle leg (B)', to: 'D13', signal: 'Backlight', through: '2.2 kΩ' },
        { pin: 'right leg (C)', to: 'LCD pin 16' },
    ],
};
