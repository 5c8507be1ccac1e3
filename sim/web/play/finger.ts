/* One finger on the keypad. A tap can be over within a frame, and typing overlaps its keys, so each
 * move waits its turn and lasts long enough to be believed. Times are the chip's. */
import type { Keypad } from '../emulator/keypad';

/* The firmware gives a contact 22 ms to settle. */
const SHORTEST_MS = 40;

export class Finger {
    private readonly moves: { key: string; down: boolean; ms: number }[] = [];
    private held: string | undefined;
    private busyMs = 0;

    constructor(
        private readonly keypad: Pick<Keypad, 'set'>,
        private readonly beforePress: () => void,
    ) {}

    /** Every move has been made, and has lasted long enough to count. */
    get idle(): boolean {
        return this.moves.length === 0 && this.busyMs === 0;
    }

    /** Lets go of any other key first. The key stays down until `lift`, and for at least `ms`. */
    press(key: string, ms = SHORTEST_MS): void {
        this.lift();
        this.held = key;
        this.moves.push({ key, down: true, ms });
    }

    /** Lets go of that key if it is the one held, or with no key, of whichever is. */
    lift(key = this.held): void {
        if (key !== undefined && key === this.held) {
            this.held = undefined;
            this.moves.push({ key, down: false, ms: SHORTEST_MS });
        }
    }

    tap(key: string): void {
        this.press(key);
        this.lift();
    }

    /** Makes no move for that long. */
    rest(ms: number): void {
        this.busyMs = Math.max(this.busyMs, ms);
    }

    /** Lets `ms` pass through `run`, making the moves that fall due. */
    pass(ms: number, run: (ms: number) => void): void {
        for (let left = ms; left > 0;) {
            const move = this.busyMs === 0 ? this.moves.shift() : undefined;
            if (move) {
                if (move.down) {
                    this.beforePress();
                }
                this.keypad.set(move.key, move.down);
                this.busyMs = move.ms;
            }
            const step = this.busyMs === 0 ? left : Math.min(left, this.busyMs);
            run(step);
            this.busyMs = Math.max(0, this.busyMs - step);
            left -= step;
        }
    }
}
