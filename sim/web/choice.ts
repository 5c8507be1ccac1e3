/* The questions that choose among a kit's images. Playing and building both ask them. */
import { type Answer, answerTo, question } from './dom';
import { type Kit, PLAYED_KIT, SHIELD_KIT, sizesOf } from './guide/kits';
import { type Image, imageFor } from './images';
import { type Language, languageFor, LANGUAGES } from './languages';

function sizesIn(kit: Kit): Answer[] {
    return sizesOf(kit).map((value) => ({ value, label: value.replace('x', ' × ') }));
}

function ask(within: HTMLElement, sizes: Answer[], size: string, language: Language): void {
    const languages = LANGUAGES.map(({ code, name }) => ({ value: code, label: name }));
    within.replaceChildren(
        question('size', 'LCD size', sizes, size),
        question('language', 'Language', languages, language.code),
    );
}

/** Asks them in `within`, answered as for `image`. */
export function askForImage(within: HTMLElement, kit: Kit, image: Image): void {
    ask(within, sizesIn(kit), image.size, image.language);
}

export function chosenImage(form: HTMLFormElement, kit: Kit): Image {
    return imageFor(kit, answerTo(form, 'size'), languageFor([answerTo(form, 'language')]));
}

/* For playing, the shield is one more size. */

export function playedSizeOf({ isShield, size }: Image): string {
    return isShield ? SHIELD_KIT.id : size;
}

export function playedImage(size: string, language: Language): Image {
    return imageFor(size === SHIELD_KIT.id ? SHIELD_KIT : PLAYED_KIT, size, language);
}

export function askWhatToPlay(within: HTMLElement, image: Image): void {
    const sizes = [...sizesIn(PLAYED_KIT), { value: SHIELD_KIT.id, label: 'Shield' }];
    ask(within, sizes, playedSizeOf(image), image.language);
}

export function chosenToPlay(form: HTMLFormElement): Image {
    return playedImage(answerTo(form, 'size'), languageFor([answerTo(form, 'language')]));
}
