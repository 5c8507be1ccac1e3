/* The unit as a player has it: an image, an EEPROM that outlives the power, and a finger. */
import { Keypad } from '../emulator/keypad';
import { BUTTONS, Ladder } from '../emulator/shield';
import { Unit } from '../emulator/unit';
import { flashOf } from '../hex';
import { type Image, packedHexOf } from '../images';
import { Finger } from './finger';
import { Firmware } from './firmware';

/* Longer than the firmware takes to have any change safe. */
const SAVING_MS = 600;
/* A key that is down at power-on asks for the self-test. */
const STARTING_MS = 150;
const [SLIVER_MS, MOST_AHEAD_MS, STEP_MS] = [0.125, 10, 20];
/* `saved` begins with the wire that is on each of the keypad's pins. The shield's levels follow. */
const WIRING_BYTES = 8;
const FIRST_LEVEL = 9;

export class Handheld {
    private readonly keypad = new Keypad();
    private readonly ladder = new Ladder();
    readonly finger = new Finger(
        { set: this.setContact.bind(this) },
        this.noteDisplayFile.bind(this),
    );
    unit!: Unit;
    firmware!: Firmware;
    /** The display file as the latest key found it, if there has been a key since power-on. */
    fileBeforeKey: Uint8Array | undefined;
    private aheadMs = 0;

    constructor(
        public image: Image,
        public eeprom: Uint8Array,
    ) {
        this.powerOn();
    }

    run(ms: number): void {
        const { chip } = this.unit;
        const owedMs = ms - this.aheadMs;
        this.aheadMs = Math.max(0, -owedMs);
        this.finger.pass(owedMs, chip.run.bind(chip));
        this.finishScreen();
    }

    /** Runs on at once until every key on its way has counted. */
    hurry(): void {
        while (!this.finger.idle) {
            this.run(STEP_MS);
        }
    }

    /** Lets go, and runs on at once until every key pressed has counted and is saved. */
    settle(): void {
        this.finger.lift();
        this.hurry();
        this.run(SAVING_MS);
    }

    /** Starts afresh on the present `image` and `eeprom`. */
    powerOn(): void {
        this.finger.rest(STARTING_MS);
        this.unit = new Unit(
            flashOf(packedHexOf(this.image)).flash,
            this.eeprom,
            this.image.isShield ? this.ladder : this.keypad,
        );
        this.firmware = new Firmware(this.image, this.unit.chip);
        this.fileBeforeKey = undefined;
        /* A save may come from a unit whose ribbon is in another order, or whose shield has other levels,
         * so ours follow the save. */
        this.keypad.ribbon = this.firmware.bytesOf('saved').subarray(0, WIRING_BYTES);
        this.ladder.levels = this.firmware
            .bytesOf('saved')
            .subarray(FIRST_LEVEL)
            .subarray(0, BUTTONS.length);
    }

    powerOnIntoSelfTest(): void {
        const key = this.image.isShield ? 'select' : '1';
        this.setContact(key, true);
        this.powerOn();
        this.run(STARTING_MS);
        this.setContact(key, false);
    }

    /** A copy of what the firmware loads from the EEPROM. Call just after power-on. */
    savedOnceStarted(): Uint8Array {
        this.hurry();
        return this.firmware.bytesOf('saved').slice();
    }

    private setContact(key: string, down: boolean): void {
        (BUTTONS.includes(key) ? this.ladder : this.keypad).set(key, down);
    }

    /** Goes a little ahead if need be, to stop with the chip asleep and so no screen half printed. */
    private finishScreen(): void {
        const { chip } = this.unit;
        for (; !chip.asleep && this.aheadMs < MOST_AHEAD_MS; this.aheadMs += SLIVER_MS) {
            chip.run(SLIVER_MS);
        }
    }

    private noteDisplayFile(): void {
        this.finishScreen();
        this.fileBeforeKey = this.firmware.bytesOf('display_file').slice();
    }
}
