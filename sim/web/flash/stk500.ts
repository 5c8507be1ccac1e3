/* Writes an image through an Arduino's bootloader, which speaks version 1 of Atmel's STK500
 * protocol. It returns only if every byte has been read back; all else throws Trouble. The EEPROM,
 * and so any saved game, is not touched. */
import { toHex } from '../hex';
import { Link, pause } from './link';
import { Trouble } from './trouble';

/** What a Nano leaves. A new one answers just as an Uno does, but still resets to 0x7800. */
export const MOST_IMAGE_BYTES = 30720;

const BAUD_RATES = [115200, 57600]; /* Optiboot, then the old Nano's bootloader */
const SIGNATURES = ['1E 95 0F', '1E 95 16']; /* ATmega328P and 328PB */
const PAGE_BYTES = 128;

const GET_SYNC = 0x30;
const ENTER_PROGMODE = 0x50;
const LEAVE_PROGMODE = 0x51;
const LOAD_ADDRESS = 0x55;
const PROG_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGN = 0x75;
const [CRC_EOP, INSYNC, OK] = [0x20, 0x14, 0x10];
const ONE_FLASH_PAGE = [0, PAGE_BYTES, 'F'.charCodeAt(0)];

/* A bootloader may blink for 400 ms before it listens, and its UART holds only one greeting. */
const GREETING_MS = 500;
const GREETINGS = 3;
const LATE_ANSWER_MS = 50;
const ANSWER_MS = 1000;

/** Writing begins as the first page is sent, and has a share of 1 once the last is answered. */
export type Stage = 'connecting' | 'writing' | 'checking';
export type Report = (stage: Stage, share: number) => void;

async function tryCommand(
    link: Link,
    command: number[],
    length: number,
    ms: number,
): Promise<number[] | undefined> {
    await link.send([...command, CRC_EOP]);
    const answer = await link.receive(length + 2, ms);
    return answer[0] === INSYNC && answer[length + 1] === OK ? answer.slice(1, -1) : undefined;
}

async function ask(link: Link, command: number[], length = 0): Promise<number[]> {
    const answer = await tryCommand(link, command, length, ANSWER_MS);
    if (!answer) {
        throw new Trouble('stopped');
    }
    return answer;
}

async function greet(link: Link): Promise<boolean> {
    await link.resetBoard();
    for (let tries = 0; tries < GREETINGS; tries++) {
        const answered = await tryCommand(link, [GET_SYNC], 0, GREETING_MS);
        await pause(LATE_ANSWER_MS);
        if (answered) {
            return true;
        }
    }
    return false;
}

async function writeAndCheck(link: Link, image: Uint8Array, report: Report): Promise<void> {
    const signature = toHex(await ask(link, [READ_SIGN], 3), ' ');
    if (!SIGNATURES.includes(signature)) {
        throw new Trouble('wrongChip', `Its signature is ${signature}.`);
    }
    await ask(link, [ENTER_PROGMODE]);
    for (const stage of ['writing', 'checking'] as const) {
        for (let address = 0; address < image.length; address += PAGE_BYTES) {
            const page = Array.from({ length: PAGE_BYTES }, (_, at) => image[address + at] ?? 0xff);
            const word = address / 2;
            await ask(link, [LOAD_ADDRESS, word & 0xff, word >> 8]);
            report(stage, address / image.length);
            if (stage === 'writing') {
                await ask(link, [PROG_PAGE, ...ONE_FLASH_PAGE, ...page]);
                continue;
            }
            const found = await ask(link, [READ_PAGE, ...ONE_FLASH_PAGE], PAGE_BYTES);
            if (toHex(found) !== toHex(page)) {
                throw new Trouble('mismatch');
            }
        }
        report(stage, 1);
    }
    /* All is checked, so it no longer matters if the board does not answer. */
    await ask(link, [LEAVE_PROGMODE]).catch(() => undefined);
}

export async function flash(port: SerialPort, image: Uint8Array, report: Report): Promise<void> {
    if (image.length > MOST_IMAGE_BYTES) {
        throw new Trouble('tooBig');
    }
    report('connecting', 0);
    for (const baudRate of BAUD_RATES) {
        const link = await Link.open(
            port,
            baudRate,
            baudRate === BAUD_RATES[0] ? 'shut' : 'shutAgain',
        );
        try {
            if (await greet(link)) {
                await writeAndCheck(link, image, report);
                return;
            }
        } finally {
            await link.close();
        }
    }
    throw new Trouble('silent');
}
