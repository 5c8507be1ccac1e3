/* What a running image is doing, read from its RAM where its symbols say. None of it depends on the
 * screen's words, so it holds in every language. Nothing is ever written. */
import type { Chip } from '../emulator/chip';
import type { Image, Variable } from '../images';

/* In the order of the firmware's `enum key`. */
const KEY_ORDER = '0123456789ABCD*#';
/* A `struct choice` is a key and a message, of one byte each. A screen has at most eight. */
const [CHOICE_BYTES, MOST_CHOICES] = [2, 8];
export const NAME_LENGTH = 7;

export class Firmware {
    constructor(
        private readonly image: Image,
        private readonly chip: Chip,
    ) {}

    get asksForName(): boolean {
        return this.screen === 'NAMES';
    }

    get isTestingItself(): boolean {
        return this.screen === 'SELF_TEST';
    }

    /** The draft begins with the two names, padded with spaces. */
    get nameIsEmpty(): boolean {
        return this.bytesOf('draft')[this.valueOf('seat') * NAME_LENGTH] === ' '.charCodeAt(0);
    }

    /** The variable itself, and no copy. */
    bytesOf(variable: Variable): Uint8Array {
        const { address, size } = this.image.variables[variable];
        return this.chip.cpu.data.subarray(address, address + size);
    }

    /** The screen's own word for that key, if it has one. */
    legendOf(key: string): string | undefined {
        const table = this.chip.cpu.progBytes.subarray(this.valueOf('offered_table'));
        for (let place = 0; place < MOST_CHOICES; place++) {
            const [itsKey, message = 0] = table.subarray(place * CHOICE_BYTES);
            if ((this.valueOf('offered') >> place) & 1 && itsKey === KEY_ORDER.indexOf(key)) {
                return this.image.legends[message];
            }
        }
        return undefined;
    }

    private get screen(): string | undefined {
        return this.image.screens[this.valueOf('current')];
    }

    private valueOf(variable: Variable): number {
        return this.bytesOf(variable).reduceRight((value, byte) => value * 256 + byte, 0);
    }
}
