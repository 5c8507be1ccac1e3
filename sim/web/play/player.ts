/* Runs the handheld in step with the wall clock, and joins it to the page's keys, LCD, speaker and
 * storage. It stands still while the page is hidden, or while another tab has the game. */
import { playedImage } from '../choice';
import { askBeforeLeaving, byId, setText } from '../dom';
import { languageFor } from '../languages';
import { Handheld } from './handheld';
import { Keeper } from './keeper';
import { Keyboard } from './keyboard';
import { Keys } from './keys';
import { LcdView } from './lcd_view';
import { tell, warn } from './notices';
import { Speaker } from './speaker';
import { erase, spell } from './spelling';

/* Time beyond this, between two frames, is dropped. */
const LONGEST_CATCH_UP_MS = 250;

export class Player {
    readonly keeper = new Keeper(this.catchUp.bind(this));
    readonly handheld: Handheld;
    private readonly lcdView = new LcdView();
    private readonly speaker = new Speaker();
    private readonly keys = new Keys({ press: this.press.bind(this), lift: this.lift.bind(this) });
    private readonly keyboard = new Keyboard({
        press: (key) => {
            this.keys.showDown(key);
            this.press(key);
        },
        lift: (key) => {
            this.keys.showDown();
            this.lift(key);
        },
        isShield: () => this.handheld.image.isShield,
        spell: (letter) => this.typeName(() => spell(this.handheld, letter)),
        erase: () => this.typeName(() => erase(this.handheld)),
        powerCycle: (selfTest) => {
            this.restart(() => undefined, selfTest);
        },
        escape: this.leaveSelfTest.bind(this),
    });
    private paused = false;
    private ranUntil = performance.now();

    constructor() {
        const { size, language } = this.keeper.choice;
        const image = playedImage(size, languageFor([language, ...navigator.languages]));
        this.handheld = new Handheld(image, this.keeper.take());
        byId('stop-test', HTMLButtonElement).addEventListener(
            'click',
            this.leaveSelfTest.bind(this),
        );
        const putDown = (): void => {
            if (!this.paused) {
                this.settle();
            }
        };
        addEventListener('pagehide', putDown);
        document.addEventListener('visibilitychange', () => {
            if (document.hidden) {
                putDown();
            }
        });
        askBeforeLeaving(() => this.keeper.unsaved);
    }

    /** `onFrame` is given the LCD's rows after each frame. */
    start(onFrame: (lcd: string[]) => void): void {
        const frame = (): void => {
            requestAnimationFrame(frame);
            this.catchUp();
            this.show();
            onFrame(this.lcdView.text);
        };
        frame();
    }

    /** Makes the EEPROM this tab's and up to date, with every key so far saved in it. */
    settle(): void {
        this.resume();
        this.handheld.settle();
        this.keeper.keep(this.handheld.eeprom);
        this.handheld.unit.piezo.listen(Infinity);
        this.speaker.hush();
    }

    /** Switches off with nothing lost, lets `change` swap the image or EEPROM, and switches on. */
    restart(change: (handheld: Handheld) => void, selfTest = false): void {
        this.settle();
        change(this.handheld);
        this.keeper.keep(this.handheld.eeprom);
        if (selfTest) {
            this.handheld.powerOnIntoSelfTest();
        } else {
            this.handheld.powerOn();
        }
    }

    private show(): void {
        const { unit, image, firmware } = this.handheld;
        document.body.classList.toggle('shield', image.isShield);
        this.lcdView.show(unit, image);
        this.keys.caption(image.language, (key) => firmware.legendOf(key));
        const off = unit.isOff ? image.language.off : '';
        setText(byId('tag', HTMLElement), this.paused ? '' : (this.keyboard.prompt ?? off));
        warn('testing', firmware.isTestingItself && !image.isShield && !this.paused);
    }

    /* Catching up first dates a key to the millisecond, which is where the firmware gets chance. */
    private press(key: string): void {
        const leastMs = this.keyboard.takeHold();
        this.catchUp();
        if (this.paused) {
            this.resume();
            return;
        }
        tell();
        this.handheld.finger.press(key, leastMs);
    }

    private lift(key?: string): void {
        this.catchUp();
        this.handheld.finger.lift(key);
    }

    private typeName(type: () => boolean): boolean {
        this.catchUp();
        return !this.paused && !this.handheld.image.isShield && type();
    }

    private leaveSelfTest(): void {
        if (this.handheld.firmware.isTestingItself) {
            this.restart(() => undefined);
        }
    }

    private catchUp(): void {
        const now = performance.now();
        const ms = Math.min(now - this.ranUntil, LONGEST_CATCH_UP_MS);
        this.ranUntil = now;
        if (!this.paused && !this.keeper.hasGame) {
            this.setPaused(true);
        }
        if (!this.paused) {
            this.handheld.run(ms);
            const { chip, piezo } = this.handheld.unit;
            this.speaker.play(piezo.listen(chip.now), chip.now);
            this.keeper.keep(this.handheld.eeprom);
        }
    }

    private resume(): void {
        if (this.paused) {
            this.setPaused(false);
            this.handheld.eeprom = this.keeper.take();
            this.handheld.powerOn();
        }
    }

    /** Any notice was about the game as this tab had it, and so goes. */
    private setPaused(paused: boolean): void {
        this.paused = paused;
        this.speaker.hush();
        tell();
        warn('paused', paused);
        byId('handheld', HTMLElement).classList.toggle('paused', paused);
    }
}
