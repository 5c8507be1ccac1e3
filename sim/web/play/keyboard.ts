/* The computer's keyboard: the keypad's keys, the letters of a name, and nimsim's H, L, P and T. */
import { KEYS } from '../emulator/keypad';

export interface KeyboardListener {
    press(key: string): void;
    /** With no key, whichever is down. */
    lift(key?: string): void;
    isShield(): boolean;
    /** These two are false if no name is being asked for. */
    spell(letter: string): boolean;
    erase(): boolean;
    powerCycle(selfTest: boolean): void;
    escape(): void;
}

/* A Russian layout has № on the key marked #. */
const TYPED: Record<string, string> = { Enter: '#', Backspace: '*', '№': '#' };
const SHIELD_BUTTONS: Record<string, string> = {
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    Enter: 'select',
};
/* These hold the next key down for so many milliseconds. */
const HOLDS: Record<string, number> = { H: 1400, L: 3800 };
/* These interrupt the game, so each must be typed twice running. */
const TWICE: Record<string, string> = {
    P: 'Press P again to cut the power.',
    T: 'Press T again for the self-test.',
};

/** The character typed, in capitals. Where a layout has no Latin letters, the key's place gives it. */
export function characterTyped({ key, code }: { key: string; code: string }): string {
    const isLatin = /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key);
    const byPlace = isLatin ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
    return TYPED[key] ?? byPlace ?? key.toUpperCase();
}

export class Keyboard {
    /** By the keyboard key's place, since Shift may be let go first and turn # into 3. */
    private readonly down = new Map<string, string>();
    /** The H, L, P or T that waits for the next key. */
    private waiting = '';
    /** Enter and the arrows are keys, unless the keyboard has just been used to reach a control. */
    private enterIsKey = true;

    constructor(private readonly listener: KeyboardListener) {
        addEventListener('keydown', this.onKeyDown.bind(this));
        addEventListener('keyup', ({ code }) => {
            const key = this.down.get(code);
            if (key !== undefined) {
                this.down.delete(code);
                listener.lift(key);
            }
        });
        addEventListener('focusin', ({ target }) => {
            this.enterIsKey = !(target instanceof Element && target.matches(':focus-visible'));
        });
        addEventListener('focusout', () => (this.enterIsKey = true));
        addEventListener('blur', () => {
            listener.lift();
        });
    }

    /** What the next key will do, if that is anything unusual. */
    get prompt(): string | undefined {
        return this.waiting in HOLDS ? 'The next key will be held down.' : TWICE[this.waiting];
    }

    /** Call for each key pressed, by whatever means. Gives how long it must be held, if H or L said. */
    takeHold(): number | undefined {
        const ms = HOLDS[this.waiting];
        this.waiting = '';
        return ms;
    }

    private onKeyDown(event: KeyboardEvent): void {
        const character = characterTyped(event);
        /* Many keyboards need AltGr or Option for #. */
        const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && event.key !== '#');
        if (
            shortcut ||
            event.defaultPrevented ||
            (event.key in SHIELD_BUTTONS && !this.enterIsKey)
        ) {
            return;
        }
        if (this.typeName(event, character) || this.obey(event, character)) {
            event.preventDefault();
            this.enterIsKey = true;
        }
    }

    private typeName({ key, repeat }: KeyboardEvent, character: string): boolean {
        /* A name has no accents, so É is E. */
        const letter = /^([A-Z])\p{M}*$/u.exec(character.normalize('NFD'))?.[1];
        const typed =
            key === 'Backspace'
                ? !(repeat && this.down.size > 0) && this.listener.erase()
                : letter !== undefined && !repeat && this.listener.spell(letter);
        this.waiting = typed ? '' : this.waiting;
        return typed;
    }

    private keyFor(key: string, character: string): string | undefined {
        if (this.listener.isShield()) {
            return SHIELD_BUTTONS[key];
        }
        return character.length === 1 && KEYS.includes(character) ? character : undefined;
    }

    private obey({ key, code, repeat }: KeyboardEvent, character: string): boolean {
        const pressed = this.keyFor(key, character);
        const isKey = pressed !== undefined;
        const waits = character in HOLDS || character in TWICE;
        if (repeat) {
            return isKey || waits;
        }
        if (isKey) {
            this.down.set(code, pressed);
            this.listener.press(pressed);
        } else if (waits && this.waiting !== character) {
            this.waiting = character;
        } else if (key !== 'Shift') {
            this.waiting = '';
            if (character in TWICE) {
                this.listener.powerCycle(character === 'T');
            } else if (key === 'Escape') {
                this.listener.escape();
            }
        }
        return isKey || waits;
    }
}
