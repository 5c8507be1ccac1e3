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
}

export const LANGUAGES: [Language, ...Language[]] = [
    {
        code: 'en',
        name: 'English',
        suffix: '',
        catalogue: 'firmware/text/nim.pot',
        captions: { A: 'hint', B: 'undo', C: 'light', D: 'menu', '*': 'back', '#': 'ok' },
    },
];

/** The first of these, such as en-GB, that the page has; or else the page's first. */
export function languageFor(wanted: readonly string[]): Language {
    const known = wanted.flatMap((tag) =>
        LANGUAGES.filter(({ code }) => code === tag.split('-')[0]),
    );
    return known[0] ?? LANGUAGES[0];
}
