/* The questions that choose among a kit's images. Playing and building both ask them. */
import { answerTo, question } from './dom';
import { type Kit, sizesOf } from './guide/kits';
import { type Image, imageFor } from './images';
import { languageFor, LANGUAGES } from './languages';

/** Asks them in `within`, answered as for `image`. */
export function askForImage(within: HTMLElement, kit: Kit, image: Image): void {
    const sizes = sizesOf(kit).map((value) => ({ value, label: value.replace('x', ' × ') }));
    const languages = LANGUAGES.map(({ code, name }) => ({ value: code, label: name }));
    within.replaceChildren(
        question('size', 'LCD size', sizes, image.size),
        question('language', 'Language', languages, image.language.code),
    );
}

export function chosenImage(form: HTMLFormElement, kit: Kit): Image {
    return imageFor(kit, answerTo(form, 'size'), languageFor([answerTo(form, 'language')]));
}
