/* The languages that the page has images in. With more than one, it offers the choice. */

export interface Language {
    /** As a browser names it. */
    code: string;
    /** In the language itself. */
    name: string;
    /** What ends the names of its images. */
    suffix: string;
    /** The file that has its words. */
    catalogue: string;
    /** What stands under each key while the screen has no word of its own for it. */
    captions: Record<string, string>;
    /** What stands under the LCD while the unit is off. */
    off: string;
    /** For a screen reader. N and M stand for numbers. */
    spoken: Record<
        '*' | '#' | ':)' | ':(' | 'row' | 'object' | 'objects' | 'marked' | '▶' | '▼' | '↕',
        string
    >;
}

export const LANGUAGES: [Language, ...Language[]] = [
    {
        code: 'en',
        name: 'English',
        suffix: '',
        catalogue: 'firmware/text/nim.pot',
        captions: {
            A: 'hint',
            B: 'undo',
            C: 'light',
            D: 'menu',
            '*': 'back',
            '#': 'ok',
            up: 'Up',
            down: 'Down',
            left: 'Left',
            right: 'Right',
            select: 'Select',
        },
        off: 'Switched off. Any key wakes it.',
        spoken: {
            '*': 'star',
            '#': 'hash',
            ':)': 'Happy face.',
            ':(': 'Sad face.',
            row: 'Row N:',
            object: '1 object.',
            objects: 'N objects.',
            marked: 'N objects, M marked.',
            '▶': 'Pointer at',
            '▼': 'More below.',
            '↕': 'Up and Down change it.',
        },
    },
    {
        code: 'es',
        name: 'Español',
        suffix: '-es',
        catalogue: 'firmware/text/languages/es.po',
        captions: {
            A: 'Pista',
            B: 'Deshacer',
            C: 'Luz',
            D: 'Menú',
            '*': 'Volver',
            '#': 'OK',
            up: 'Arriba',
            down: 'Abajo',
            left: 'Izquierda',
            right: 'Derecha',
            select: 'Select',
        },
        off: 'Apagado. Pulsa una tecla.',
        spoken: {
            '*': 'asterisco',
            '#': 'almohadilla',
            ':)': 'Cara alegre.',
            ':(': 'Cara triste.',
            row: 'Fila N:',
            object: '1 ficha.',
            objects: 'N fichas.',
            marked: 'N fichas, con marca: M.',
            '▶': 'Flecha en',
            '▼': 'Hay más abajo.',
            '↕': 'Arriba y Abajo lo cambian.',
        },
    },
    {
        code: 'de',
        name: 'Deutsch',
        suffix: '-de',
        catalogue: 'firmware/text/languages/de.po',
        captions: {
            A: 'Tipp',
            B: 'Zug weg',
            C: 'Licht',
            D: 'Menü',
            '*': 'Zurück',
            '#': 'OK',
            up: 'Oben',
            down: 'Unten',
            left: 'Links',
            right: 'Rechts',
            select: 'Select',
        },
        off: 'Ausgeschaltet. Drücke eine Taste.',
        spoken: {
            '*': 'Stern',
            '#': 'Raute',
            ':)': 'Frohes Gesicht.',
            ':(': 'Trauriges Gesicht.',
            row: 'Reihe N:',
            object: '1 Stein.',
            objects: 'N Steine.',
            marked: 'N Steine, M markiert.',
            '▶': 'Pfeil auf',
            '▼': 'Unten geht es weiter.',
            '↕': 'Oben und Unten ändern es.',
        },
    },
];

/** The first of these, such as en-GB, that the page has; or else the page's first. */
export function languageFor(wanted: readonly string[]): Language {
    const known = wanted.flatMap((tag) =>
        LANGUAGES.filter(({ code }) => code === tag.toLowerCase().split('-')[0]),
    );
    return known[0] ?? LANGUAGES[0];
}
