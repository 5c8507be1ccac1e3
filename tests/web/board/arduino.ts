/* An Uno or Nano with a real bootloader in its flash: the page's unit, with a UART and SPM. */
import { AVRUSART, type CPU, usart0Config } from 'avr8js';

import { blankEeprom, CLOCK_HZ } from '../../../sim/web/emulator/chip';
import { Keypad } from '../../../sim/web/emulator/keypad';
import { Ladder } from '../../../sim/web/emulator/shield';
import { Unit } from '../../../sim/web/emulator/unit';
import { flashOf, fromHex } from '../../../sim/web/hex';
import { type WiringName, WIRINGS } from './backpack';

const [MCUSR, EXTRF] = [0x54, 0x02];
const [SPMCSR, FILL, ERASE, WRITE] = [0x57, 0x01, 0x03, 0x05];
const [RECEIVED, MAY_SEND] = [0x80, 0x20];
const PAGE_BYTES = 128;
const UART_HOLDS = 3;
const START_UP_MS = 65;

export interface Build {
    /** The text of its hex file. */
    bootloader: string;
    wiring: WiringName;
    /** The signature's last byte. */
    signature?: number;
    /** The address of a byte of flash that always reads 0xFF. */
    deadByte?: number;
}

export class Arduino {
    readonly flash: Uint8Array;
    readonly eeprom = blankEeprom();
    unit!: Unit;
    /** What the board has sent, for the caller to take. */
    readonly sent: number[] = [];
    pagesWritten = 0;
    private readonly bootStart: number;
    private uart!: AVRUSART;
    private onTheWire: { byte: number; cycle: number }[] = [];
    private startsInMs = 0;

    constructor(private readonly build: Build) {
        this.flash = flashOf(fromHex(build.bootloader)).flash;
        this.bootStart = this.flash.findIndex((byte) => byte !== 0xff);
        this.flash.fill(0, 0, this.bootStart); /* an old sketch, which needs erasing */
        if (build.signature !== undefined) {
            this.changeSignature(build.signature);
        }
        this.reset();
    }

    reset(): void {
        this.unit = new Unit(
            this.flash,
            this.eeprom,
            this.build.wiring === 'shield' ? new Ladder() : new Keypad(),
            WIRINGS[this.build.wiring],
        );
        const { cpu } = this.unit.chip;
        cpu.pc = this.bootStart / 2;
        cpu.data[MCUSR] = EXTRF;
        [this.onTheWire, this.startsInMs] = [[], START_UP_MS];
        this.addUart(cpu);
        this.addSelfProgramming(cpu);
    }

    run(ms: number): void {
        this.unit.chip.run(Math.max(0, ms - this.startsInMs));
        this.startsInMs = Math.max(0, this.startsInMs - ms);
    }

    /** Bytes at the wrong speed make a bootloader give up, so here the board stops until a reset. */
    receive(bytes: Uint8Array, baudRate: number): void {
        if (this.uart.rxEnable && Math.abs(this.uart.baudRate / baudRate - 1) > 0.04) {
            this.startsInMs = Infinity;
        }
        let cycle = this.unit.chip.cpu.cycles;
        for (const byte of this.uart.rxEnable ? bytes : []) {
            cycle += (10 * CLOCK_HZ) / baudRate;
            this.onTheWire.push({ byte, cycle });
        }
    }

    /** A bootloader sends constants for its signature: LDI R24, 0x95, a call, and LDI R24, 0x0F. */
    private changeSignature(last: number): void {
        const code = new Uint16Array(this.flash.buffer);
        const at = code.lastIndexOf(0xe985);
        code[code.indexOf(0xe08f, at)] = 0xe080 | ((last & 0xf0) << 4) | (last & 0x0f);
    }

    private addUart(cpu: CPU): void {
        const uart = (this.uart = new AVRUSART(cpu, usart0Config, CLOCK_HZ));
        const waiting: number[] = [];
        const status = (): number => cpu.data[usart0Config.UCSRA] ?? 0;
        uart.onByteTransmit = (byte) => this.sent.push(byte);
        cpu.readHooks[usart0Config.UCSRA] = () => {
            while ((this.onTheWire[0]?.cycle ?? Infinity) <= cpu.cycles) {
                waiting.push(this.onTheWire.shift()?.byte ?? 0);
                waiting.splice(UART_HOLDS);
            }
            if (!(status() & RECEIVED) && waiting.length > 0) {
                uart.writeByte(waiting.shift() ?? 0, true);
            } else if (this.onTheWire.length > 0 || !(status() & MAY_SEND)) {
                cpu.cycles += 400; /* spares the host most of the polling while a byte travels */
            }
            return status();
        };
    }

    /** avr8js ignores SPM, so the write to SPMCSR that must come just before does its work. */
    private addSelfProgramming(cpu: CPU): void {
        const buffer = new Uint8Array(PAGE_BYTES).fill(0xff);
        cpu.writeHooks[SPMCSR] = (command) => {
            const z = cpu.dataView.getUint16(30, true);
            const start = z - (z % PAGE_BYTES);
            const page = this.flash.subarray(start, start + PAGE_BYTES);
            if (command === FILL) {
                buffer.set(cpu.data.subarray(0, 2), z % PAGE_BYTES);
            } else if (command === ERASE) {
                page.fill(0xff);
            } else if (command === WRITE) {
                page.forEach((byte, at) => {
                    page[at] = start + at === this.build.deadByte ? 0xff : byte & (buffer[at] ?? 0);
                });
                buffer.fill(0xff);
                this.pagesWritten++;
            }
            return true;
        };
    }
}
