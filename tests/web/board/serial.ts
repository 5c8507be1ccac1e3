/* A stand-in for Web Serial, put into the page before its own script. Its one port leads to a
 * simulated Arduino, which keeps time by the page's clock. */
import { readGlass, type Size } from '../../../sim/web/emulator/glass';
import { toHex } from '../../../sim/web/hex';
import { Arduino, type Build } from './arduino';

const TICK_MS = 20;
const PROMPT_ANSWER_MS = 50;
const SILENCE_MS = 0.25; /* longer than a byte */
const STK_OK = 0x10;

export interface Setup extends Build {
    fault?: 'cancelled' | 'forbidden' | 'busy' | 'silent' | 'unplugged' | 'hung' | 'vanishes';
    /** How many bytes the board sends before it is unplugged or hangs. */
    faultAfter?: number;
    /** How long the port takes to be free again once it is closed. */
    heldMs?: number;
}

export class Port {
    readonly board: Arduino;
    writable: WritableStream<Uint8Array> | null = null;
    connected = true;
    /** The speed of each opening. */
    readonly speeds: number[] = [];
    private stream: ReadableStream<Uint8Array> | null = null;
    private toHost: ReadableStreamDefaultController<Uint8Array> | undefined;
    private ticker: number | undefined;
    private dtr = false;
    private bytesSent = 0;
    private freeAt = 0;

    constructor(readonly setup: Setup) {
        this.board = new Arduino(setup);
    }

    get isOpen(): boolean {
        return this.ticker !== undefined;
    }

    /** As in the browser, a stream that has failed is replaced for as long as the port is there. */
    get readable(): ReadableStream<Uint8Array> | null {
        this.stream ??= this.writable
            ? new ReadableStream({
                  start: (controller) => (this.toHost = controller),
                  cancel: () => (this.toHost = undefined),
              })
            : null;
        return this.stream;
    }

    open({ baudRate }: SerialOptions): Promise<void> {
        if (
            this.isOpen ||
            this.setup.fault === 'busy' ||
            Date.now() < this.freeAt ||
            !this.connected
        ) {
            return Promise.reject(new DOMException('Failed to open serial port.', 'NetworkError'));
        }
        this.speeds.push(baudRate);
        this.writable = new WritableStream({
            write: (bytes) => {
                this.write(bytes, baudRate);
            },
        });
        this.ticker = window.setInterval(this.run.bind(this, TICK_MS), TICK_MS);
        /* The old sketch is still talking, at some other speed. */
        setTimeout(this.fail.bind(this, 'FramingError'), 10);
        setTimeout(() => this.toHost?.enqueue(Uint8Array.of(0x14, 0x10, 0xe0)), 30);
        this.dtr = true;
        return Promise.resolve();
    }

    setSignals({ dataTerminalReady = this.dtr }: SerialOutputSignals): Promise<void> {
        if (dataTerminalReady && !this.dtr) {
            this.board.reset();
        }
        this.dtr = dataTerminalReady;
        return Promise.resolve();
    }

    close(): Promise<void> {
        if (this.stream?.locked || this.writable?.locked) {
            return Promise.reject(new TypeError('Cannot cancel a locked stream'));
        }
        clearInterval(this.ticker);
        this.freeAt = Date.now() + (this.setup.heldMs ?? 0);
        this.connected &&= this.setup.fault !== 'vanishes';
        [this.ticker, this.toHost, this.stream, this.writable] = [undefined, undefined, null, null];
        return Promise.resolve();
    }

    flashAsHex(): string {
        return toHex(this.board.flash);
    }

    /** Lets the bootloader give up waiting, and the image start. */
    firstScreen(size: Size): string {
        for (let ms = 0; ms < 5000 && !this.board.unit.lcd.on; ms += TICK_MS) {
            this.board.run(TICK_MS);
        }
        return readGlass(this.board.unit.lcd, size, false).text.join('\n');
    }

    /** A prompt answer is given at once, which saves waiting out hundreds of ticks. */
    private write(bytes: Uint8Array, baudRate: number): void {
        const { sent } = this.board;
        this.board.receive(bytes, baudRate);
        for (let ms = 0, before = -1; ms < PROMPT_ANSWER_MS; ms += SILENCE_MS) {
            if (!this.alive || (sent.length === before && sent.at(-1) === STK_OK)) {
                break;
            }
            before = sent.length;
            this.board.run(SILENCE_MS);
        }
        this.run(0);
    }

    private get alive(): boolean {
        return (
            this.setup.fault !== 'silent' && this.bytesSent < (this.setup.faultAfter ?? Infinity)
        );
    }

    private run(ms: number): void {
        if (!this.alive) {
            return;
        }
        if (this.dtr) {
            this.board.run(ms);
        }
        const bytes = Uint8Array.from(this.board.sent.splice(0));
        this.bytesSent += bytes.length;
        if (this.bytesSent < (this.setup.faultAfter ?? Infinity)) {
            this.toHost?.enqueue(bytes);
        } else if (this.setup.fault === 'unplugged') {
            [this.writable, this.connected] = [null, false];
            this.fail('NetworkError');
        }
    }

    private fail(name: string): void {
        this.toHost?.error(new DOMException('', name));
        [this.stream, this.toHost] = [null, undefined];
    }
}

declare global {
    interface Window {
        plugIn(setup: Setup): void;
        port: Port;
    }
}

window.plugIn = (setup) => {
    window.port = new Port(setup);
};

Object.defineProperty(navigator, 'serial', {
    value: {
        requestPort(): Promise<Port> {
            const { fault } = window.port.setup;
            const name = fault === 'cancelled' ? 'NotFoundError' : 'SecurityError';
            return fault === 'cancelled' || fault === 'forbidden'
                ? Promise.reject(new DOMException('', name))
                : Promise.resolve(window.port);
        },
    },
});
