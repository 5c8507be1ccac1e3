/* The answers to "What do you have?". Each is all that the page says of one way to build it, and
 * names its images. The first is the one that is offered at the start. */
import type { Size } from '../emulator/glass';
import * as steps from './steps';

export interface Remedy {
    symptom: string;
    cure: string;
}

export interface Kit {
    id: string;
    answer: string;
    /** By the LCD's size, the image's name in English. */
    images: Partial<Record<Size, string>>;
    /** It has five buttons in place of a keypad. */
    isShield?: true;
    /** What to know before flashing. */
    caution: string;
    /** In a shop's words. SIZE stands for the LCD's, such as "2004 (20 × 4)". */
    parts: string[];
    steps: steps.Step[];
    /** What may be added once it works. */
    extras: steps.Step[];
    remedies: Remedy[];
}

const UNO_IMAGES = { '20x4': 'uno', '16x2': 'uno-16x2' };

const USB_CABLE = 'A USB cable that fits it and carries data, not only power';
const BOARD_PARTS = [
    'An Arduino Uno R3 or classic Nano, or a clone, with an ATmega328P. An Uno R4 or Nano Every will not do',
    USB_CABLE,
];
const KEYPAD_PARTS = [
    'A 4 × 4 membrane matrix keypad. A 4 × 3 will do',
    'A passive piezo buzzer, not an active one',
    'A 1 kΩ resistor (brown, black, red)',
    'A solderless breadboard',
];

const LAST_REMEDIES: Remedy[] = [
    {
        symptom: 'Words are cut off, or fill only a corner',
        cure: 'That is the image for the other size of LCD. Choose your size above, and flash again.',
    },
    {
        symptom: 'The keys are wrong',
        cure: 'Hold any key while you plug in. The self-test asks for each key in turn, and learns your wiring. A 4 × 3 keypad always needs this: wait when it asks for A, B, C or D.',
    },
    {
        symptom: 'A row or column of keys is dead',
        cure: 'One wire is loose. The self-test names its pin.',
    },
];

const NOT_UNDER_A_SHIELD =
    'Never run this image under an LCD keypad shield. It drives D10 high, which is a short on many of them.';

export const SHIELD_KIT: Kit = {
    id: 'shield',
    answer: 'An LCD keypad shield, with five buttons, or nothing yet: it needs no wires',
    images: { '16x2': 'shield' },
    isShield: true,
    caution:
        'This image is only for the shield: take any other wiring off. Flash first, since the sketch that is there now may not suit a shield. Then pull the cable, plug the shield on, and press each button as it asks.',
    parts: [
        'An Arduino Uno R3, or a clone, with an ATmega328P. An Uno R4 will not do',
        USB_CABLE,
        'An LCD 1602 keypad shield',
    ],
    steps: [],
    extras: [],
    remedies: [
        {
            symptom: 'The LCD is lit but blank, or shows black boxes',
            cure: 'Turn the blue trimmer with a small screwdriver. It can take many turns.',
        },
        {
            symptom: 'The keys are wrong',
            cure: 'Hold any button while you plug in, and it learns them again.',
        },
        {
            symptom: 'There is no sound',
            cure: 'The shield has none. Add a passive piezo and a 1 kΩ resistor in series, from D11 to GND.',
        },
    ],
};

const BACKPACK: Kit = {
    id: 'backpack',
    answer: 'An LCD with a small board on its back and 4 pins',
    images: UNO_IMAGES,
    caution: NOT_UNDER_A_SHIELD,
    parts: [
        ...BOARD_PARTS,
        'A SIZE character LCD with an I2C backpack (PCF8574) soldered on',
        ...KEYPAD_PARTS,
        'Jumper (Dupont) wires: 10 male to male, and 4 male to female',
    ],
    steps: [steps.BACKPACK, steps.KEYPAD, steps.PIEZO],
    extras: [],
    remedies: [
        {
            symptom: 'The LCD is lit but blank',
            cure: 'Turn the trimmer on the backpack slowly from end to end, with a small screwdriver.',
        },
        {
            symptom: 'It shows only black boxes, or flickers',
            cure: 'Check that SDA is on A4 and SCL on A5. Then choose the other kind of backpack above, and flash again.',
        },
        {
            symptom: 'It is dark',
            cure: 'Check VCC and GND, and that the backpack’s jumper is on. Press C, which switches the light.',
        },
        ...LAST_REMEDIES,
    ],
};

const MJKDZ: Kit = {
    ...BACKPACK,
    id: 'mjkdz',
    answer: 'The same, but the small board is marked mjkdz or GY-LCD',
    images: { '20x4': 'uno-mjkdz', '16x2': 'uno-mjkdz-16x2' },
};

const PARALLEL: Kit = {
    id: 'parallel',
    answer: 'An LCD with a row of 16 pins, as in most starter kits',
    images: UNO_IMAGES,
    caution: NOT_UNDER_A_SHIELD,
    parts: [
        ...BOARD_PARTS,
        'A SIZE character LCD (HD44780, 5V), with its pin header soldered on',
        'A 10 kΩ trimmer or potentiometer (marked 103 or B10K)',
        'A 220 Ω resistor (red, red, brown)',
        ...KEYPAD_PARTS,
        'Jumper (Dupont) wires: 25 male to male',
    ],
    steps: [steps.RAILS, steps.LCD, steps.TRIMMER, steps.KEYPAD, steps.PIEZO],
    extras: [steps.SWITCHED_BACKLIGHT],
    remedies: [
        {
            symptom: 'The LCD is lit but blank',
            cure: 'Turn the trimmer slowly from end to end. Check that its middle leg goes to LCD pin 3.',
        },
        {
            symptom: 'It shows only black boxes',
            cure: 'Turn the trimmer back. If they stay, check LCD pins 4, 5 and 6.',
        },
        { symptom: 'It shows nonsense', cure: 'Check A0 to A3 against LCD pins 11 to 14.' },
        { symptom: 'It is dark', cure: 'Check the two rails, and LCD pins 15 and 16.' },
        ...LAST_REMEDIES,
    ],
};

export const KITS: [Kit, ...Kit[]] = [SHIELD_KIT, BACKPACK, MJKDZ, PARALLEL];

/** The one that the page's emulator is wired as, when it is not the shield. */
export const PLAYED_KIT = PARALLEL;

export function sizesOf(kit: Kit): [Size, ...Size[]] {
    return Object.keys(kit.images) as [Size, ...Size[]];
}
