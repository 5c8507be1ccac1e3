/* The keys on the page. They are real buttons, where Wokwi's keypad is a drawing whose keys have no
 * names and fire twice for a tap. */
import { byId, make, setText } from '../dom';
import { KEYS } from '../emulator/keypad';
import type { Language } from '../languages';
import { LETTERS } from './spelling';

export interface KeyListener {
    press(key: string): void;
    lift(key: string): void;
}

/* What is on each of the shield's buttons. */
const FACES = { up: '↑', left: '←', select: '●', right: '→', down: '↓' };
/* A touch may be the start of a swipe. It is a key once it ends, or has stayed still this long. */
const STILL_MS = 350;
const STILL_PIXELS = 16;

class Key {
    readonly caption = make('small', '');
    readonly button: HTMLButtonElement;
    private undecided: { x: number; y: number; timer: number } | undefined;
    private pressed = false;

    constructor(
        private readonly key: string,
        private readonly listener: KeyListener,
        face = key,
    ) {
        const button = (this.button = make('button', 'key', make('b', '', face), this.caption));
        button.dataset.key = key;
        button.addEventListener('pointerdown', this.begin.bind(this));
        button.addEventListener('pointermove', ({ clientX, clientY }) => {
            const from = this.undecided;
            if (from && Math.hypot(clientX - from.x, clientY - from.y) > STILL_PIXELS) {
                this.end();
            }
        });
        button.addEventListener('pointerup', () => {
            if (this.undecided) {
                this.press();
            }
        });
        /* This also follows when the browser takes a touch over, to scroll. */
        button.addEventListener('lostpointercapture', this.end.bind(this));
        /* A thumb that slides while it holds a key must not scroll, and so let go. */
        const holdOn = (event: TouchEvent): void => {
            if (this.pressed && event.cancelable) {
                event.preventDefault();
            }
        };
        button.addEventListener('touchmove', holdOn, { passive: false });
        /* A click that no pointer made comes from the keyboard or a screen reader. */
        button.addEventListener('click', ({ detail }) => {
            if (detail === 0) {
                this.press();
                this.end();
            }
        });
        /* A long touch is a long press, and no call for a menu. */
        button.addEventListener('contextmenu', (event) => {
            event.preventDefault();
        });
    }

    private begin({ button, pointerId, pointerType, clientX, clientY }: PointerEvent): void {
        if (button !== 0) {
            return;
        }
        this.end();
        this.button.setPointerCapture(pointerId);
        this.button.classList.add('down');
        if (pointerType === 'mouse') {
            this.press();
        } else {
            const timer = window.setTimeout(this.press.bind(this), STILL_MS);
            this.undecided = { x: clientX, y: clientY, timer };
        }
    }

    private press(): void {
        this.decide();
        this.pressed = true;
        this.listener.press(this.key);
    }

    private end(): void {
        this.decide();
        this.button.classList.remove('down');
        if (this.pressed) {
            this.pressed = false;
            this.listener.lift(this.key);
        }
    }

    private decide(): void {
        clearTimeout(this.undecided?.timer);
        this.undecided = undefined;
    }
}

export class Keys {
    private readonly keys: Map<string, Key>;
    private readonly buttons = new Map<string, Key>();

    constructor(listener: KeyListener) {
        this.keys = new Map(Array.from(KEYS, (key) => [key, new Key(key, listener)]));
        byId('keypad', HTMLElement).append(
            ...Array.from(this.keys.values(), ({ button }) => button),
        );
        for (const [name, face] of Object.entries(FACES)) {
            const key = new Key(name, listener, face);
            this.buttons.set(name, key);
            byId('buttons', HTMLElement).append(key.button);
        }
    }

    /** `jobOf` is asked about each key that is not a digit. The language has the rest. */
    caption(language: Language, jobOf: (key: string) => string | undefined): void {
        this.buttons.forEach(({ button, caption }, name) => {
            const words = language.captions[name] ?? name;
            if (button.getAttribute('aria-label') !== words) {
                button.setAttribute('aria-label', words);
                button.lang = language.code;
                setText(caption, words);
            }
        });
        this.keys.forEach(({ button, caption }, key) => {
            const letters = LETTERS[Number(key)];
            const words = letters ?? jobOf(key) ?? language.captions[key] ?? '';
            const name = key === '*' || key === '#' ? `${key} ${language.spoken[key]}` : key;
            const label = letters === undefined ? `${name}, ${words}` : key;
            if (button.getAttribute('aria-label') !== label) {
                button.setAttribute('aria-label', label);
                button.lang = language.code;
                setText(caption, words);
            }
        });
    }

    /** Shows that key as down, or with no key, none. */
    showDown(key?: string): void {
        for (const [its, { button }] of [...this.keys, ...this.buttons]) {
            button.classList.toggle('down', its === key);
        }
    }
}
