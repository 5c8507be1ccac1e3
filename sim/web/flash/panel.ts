/* The button that flashes a board, and the hex file and avrdude line for those who cannot use it. */
import { askBeforeLeaving, byId, offerFile, setText } from '../dom';
import { flashOf, hexFileOf } from '../hex';
import { type Image, packedHexOf } from '../images';
import { flash, type Stage } from './stk500';
import { isAndroid, usualPort } from './system';
import { STATES, Trouble } from './trouble';

const DONE = 'Written and verified. The board is starting: if it does not play, see below.';
const STAGES = {
    connecting: { words: 'Looking for the bootloader…', from: 0 },
    writing: { words: 'Writing…', from: 0 },
    checking: { words: 'Reading it back…', from: 0.5 },
};

function fileNameOf(image: Image): string {
    return `nim-${image.name}.hex`;
}

function say(words: string, look = ''): void {
    const outcome = byId('outcome', HTMLElement);
    setText(outcome, words);
    outcome.className = look;
}

async function choosePort(): Promise<SerialPort> {
    return navigator.serial.requestPort().catch((error: unknown) => {
        const cancelled = error instanceof DOMException && error.name === 'NotFoundError';
        const noPort = isAndroid(navigator.userAgent) ? 'android' : 'noPort';
        throw new Trouble(cancelled ? noPort : 'forbidden');
    });
}

async function flashBoard(image: Image): Promise<void> {
    const progress = byId('progress', HTMLProgressElement);
    let state = STATES.untouched;
    const report = (stage: Stage, share: number): void => {
        if (stage === 'writing') {
            state = share < 1 ? STATES.spoilt : STATES.unchecked;
        }
        say(STAGES[stage].words);
        Object.assign(progress, { hidden: false, value: STAGES[stage].from + share / 2 });
    };
    say('Choose the board’s port.');
    try {
        const port = await choosePort();
        const { flash: memory, end } = flashOf(packedHexOf(image));
        await flash(port, memory.subarray(0, end), report);
        say(DONE, 'good');
    } catch (error) {
        const unforeseen = `Flashing failed (${String(error)}). Try the hex file below.`;
        const trouble = error instanceof Trouble ? error : undefined;
        const left = trouble?.kind === 'mismatch' ? STATES.spoilt : state;
        say(`${trouble?.message ?? unforeseen} ${left}`, 'bad');
    }
    progress.hidden = true;
}

export class FlashPanel {
    private image: Image | undefined;

    constructor() {
        const hasSerial = 'serial' in navigator;
        const android = isAndroid(navigator.userAgent);
        byId('by-serial', HTMLElement).hidden = !hasSerial;
        byId('no-serial', HTMLElement).hidden = hasSerial || android;
        byId('android', HTMLElement).hidden = !android;
        byId('by-hand', HTMLDetailsElement).open = !hasSerial;

        byId('download', HTMLButtonElement).addEventListener('click', () => {
            if (this.image) {
                offerFile(fileNameOf(this.image), hexFileOf(packedHexOf(this.image)));
            }
        });

        const [button, form] = [byId('write', HTMLButtonElement), byId('have', HTMLFormElement)];
        askBeforeLeaving(() => button.disabled);
        button.addEventListener('click', () => {
            if (this.image) {
                button.disabled = form.inert = true;
                void flashBoard(this.image).then(() => (button.disabled = form.inert = false));
            }
        });
    }

    offer(image: Image): void {
        const name = fileNameOf((this.image = image));
        const { port, advice } = usualPort(navigator.userAgent);
        setText(byId('download', HTMLElement), `Download ${name}`);
        setText(
            byId('avrdude', HTMLElement),
            `avrdude -p m328p -c arduino -P ${port} -b 115200 -D -U flash:w:${name}:i`,
        );
        setText(byId('port-advice', HTMLElement), advice);
        say('');
    }
}
