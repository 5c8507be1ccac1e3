/* "Build your own": asks what the user has, and gives that kit's parts, wiring and remedies. */
import { askForImage, chosenImage } from '../choice';
import { answerTo, byId, make, question, setText } from '../dom';
import { SIZES } from '../emulator/glass';
import { type Image, imageFor } from '../images';
import { type Kit, KITS } from './kits';
import { pictureOf } from './picture';
import { instructionsFor, type Step } from './steps';

/** Shops call a 20 x 4 a 2004. */
function inShopWords({ size }: Image): string {
    const { columns, rows } = SIZES[size];
    return `${String(columns * 100 + rows)} (${size.replace('x', ' × ')})`;
}

export class GuidePanel {
    private readonly form = byId('have', HTMLFormElement);
    private readonly whichImage = byId('which-image', HTMLElement);
    /** By their words, so that a tick outlasts a look at another answer. */
    private readonly ticked = new Set<string>();
    /** Its size and language are those to offer, as far as the kit has them. */
    private wanted: Image | undefined;
    private answeredByHand = false;

    constructor(private readonly onImage: (image: Image) => void) {
        const answers = KITS.map(({ id, answer }) => ({ value: id, label: answer }));
        this.form.prepend(question('kit', 'Choose the nearest', answers, KITS[0].id));
        this.form.addEventListener('change', ({ target }) => {
            if (target instanceof Node && this.whichImage.contains(target)) {
                [this.wanted, this.answeredByHand] = [chosenImage(this.form, this.kit), true];
                this.show(this.wanted);
            } else if (this.wanted) {
                this.offer(this.wanted);
            }
        });
    }

    /** The size and language are those being played, until the user gives others here. */
    follow(played: Image): void {
        if (played !== this.wanted && !this.answeredByHand && !this.form.inert) {
            this.offer((this.wanted = played));
        }
    }

    private offer({ size, language }: Image): void {
        const image = imageFor(this.kit, size, language);
        askForImage(this.whichImage, this.kit, image);
        this.show(image);
    }

    private get kit(): Kit {
        return KITS.find(({ id }) => id === answerTo(this.form, 'kit')) ?? KITS[0];
    }

    private show(image: Image): void {
        const { parts, steps, extras, remedies, caution } = this.kit;
        setText(byId('caution', HTMLElement), caution);
        byId('parts', HTMLElement).replaceChildren(
            this.checklist(parts.map((part) => part.replace('SIZE', inShopWords(image)))),
        );
        byId('steps', HTMLElement).replaceChildren(...steps.map(this.showStep.bind(this)));
        byId('wiring', HTMLElement).hidden = steps.length === 0;
        byId('extra-steps', HTMLElement).replaceChildren(...extras.map(this.showStep.bind(this)));
        byId('extras', HTMLElement).hidden = extras.length === 0;
        byId('remedies', HTMLElement).replaceChildren(
            ...remedies.flatMap(({ symptom, cure }) => [
                make('dt', '', symptom),
                make('dd', '', cure),
            ]),
        );
        this.onImage(image);
    }

    private showStep(step: Step): HTMLElement {
        const picture = Object.assign(make('img', ''), {
            src: `data:image/svg+xml,${encodeURIComponent(pictureOf([step]))}`,
            alt: `${step.part}: a picture of the wires in the list that follows.`,
        });
        const [heading, advice] = [make('h4', '', step.part), make('p', '', step.advice)];
        return make(
            'section',
            'step',
            heading,
            advice,
            picture,
            this.checklist(instructionsFor(step)),
        );
    }

    private checklist(items: string[]): HTMLElement {
        const entries = items.map((words) => {
            const tick = Object.assign(make('input', ''), { type: 'checkbox' });
            tick.checked = this.ticked.has(words);
            tick.addEventListener('change', () =>
                this.ticked[tick.checked ? 'add' : 'delete'](words),
            );
            return make('li', '', make('label', '', tick, words));
        });
        return make('ul', 'checklist', ...entries);
    }
}
