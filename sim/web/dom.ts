/* Small helpers for the parts that touch the page. */

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) {
        throw new Error(`the page lacks #${id}`);
    }
    return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className: string,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
}

/** Leaves words that are already there alone, so that a screen reader does not say them again. */
export function setText(element: Element, words: string): void {
    if (element.textContent !== words) {
        element.textContent = words;
    }
}

export interface Answer {
    value: string;
    label: string;
}

/** A question with a radio button for each answer. It is hidden if there is nothing to choose. */
export function question(
    name: string,
    legend: string,
    answers: Answer[],
    chosen: string,
): HTMLFieldSetElement {
    const labels = answers.map(({ value, label }) => {
        const button = { type: 'radio', name, value, checked: value === chosen };
        return make('label', '', Object.assign(make('input', ''), button), label);
    });
    const fieldset = make('fieldset', name, make('legend', '', legend), ...labels);
    return Object.assign(fieldset, { hidden: answers.length < 2 });
}

export function answerTo(form: HTMLFormElement, name: string): string {
    return form.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value ?? '';
}

export function offerFile(name: string, contents: BlobPart): void {
    const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Has the browser ask before the page is closed, whenever that would lose something. */
export function askBeforeLeaving(when: () => boolean): void {
    addEventListener('beforeunload', (event) => {
        if (when()) {
            event.preventDefault();
        }
    });
}
