/* An open serial port, as bytes sent and bytes awaited. Throws Trouble if the port goes away. */
import { type Cause, Trouble } from './trouble';

/* DTR reaches RESET through a capacitor, which needs time to empty. */
const DTR_OFF_MS = 250;
/* The chip's start-up delay is 65 ms. */
const STARTING_MS = 100;
/* Some drivers hold on to a port for a moment after it is closed. */
const [OPENINGS, BETWEEN_OPENINGS_MS] = [9, 250];

export function pause(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms));
}

export class Link {
    private received: number[] = [];
    private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
    private readonly reading: Promise<void>;
    private ended = false;
    private onNews = (): void => undefined;

    private constructor(private readonly port: SerialPort) {
        this.reading = this.read();
    }

    static async open(port: SerialPort, baudRate: number, ifShut: Cause): Promise<Link> {
        for (let tries = 1; ; tries++) {
            try {
                await port.open({ baudRate });
                return new Link(port);
            } catch {
                /* Older browsers do not say whether a port is still there. */
                if ((port as Partial<SerialPort>).connected === false) {
                    throw new Trouble('unplugged');
                }
                if (tries === OPENINGS) {
                    throw new Trouble(ifShut);
                }
                await pause(BETWEEN_OPENINGS_MS);
            }
        }
    }

    /** Starts the bootloader. Not every adapter has these lines, so their failure is not one. */
    async resetBoard(): Promise<void> {
        for (const on of [false, true]) {
            const signals = { dataTerminalReady: on, requestToSend: on };
            await this.port.setSignals(signals).catch(() => undefined);
            await pause(on ? STARTING_MS : DTR_OFF_MS);
        }
    }

    /** Drops whatever has come so far, since it cannot be the answer to these bytes. */
    async send(bytes: number[]): Promise<void> {
        this.received = [];
        const writer = this.port.writable?.getWriter();
        const sent = await writer?.write(Uint8Array.from(bytes)).then(
            () => true,
            () => false,
        );
        writer?.releaseLock();
        if (!sent) {
            throw new Trouble('unplugged');
        }
    }

    /** Gives fewer than `count` bytes if no more come within `ms`. */
    async receive(count: number, ms: number): Promise<number[]> {
        await new Promise<void>((resolve) => {
            const timer = setTimeout(resolve, ms);
            this.onNews = () => {
                if (this.ended || this.received.length >= count) {
                    clearTimeout(timer);
                    resolve();
                }
            };
            this.onNews();
        });
        if (this.ended) {
            throw new Trouble('unplugged');
        }
        return this.received.splice(0, count);
    }

    async close(): Promise<void> {
        this.ended = true;
        await this.reader?.cancel().catch(() => undefined);
        await this.reading;
        await this.port.close().catch(() => undefined);
    }

    private async read(): Promise<void> {
        let stream: SerialPort['readable'] = null;
        while (!this.ended && this.port.readable && this.port.readable !== stream) {
            stream = this.port.readable;
            const reader = (this.reader = stream.getReader());
            try {
                for (let chunk; !(chunk = await reader.read()).done;) {
                    this.received.push(...chunk.value);
                    this.onNews();
                }
                this.ended = true;
            } catch {
                /* Bytes at the wrong speed end the stream with a framing error, and the port then
                 * has a new one. A port that is unplugged has none. */
            }
            reader.releaseLock();
        }
        this.ended = true;
        this.onNews();
    }
}
