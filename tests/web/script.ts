/* nimsim's script language, on the page's emulator. nimsim --help defines it. */
import assert from 'node:assert/strict';

import { DOMINOES, type Glass, OBJECT } from '../../sim/web/emulator/glass';
import { NO_WIRE } from '../../sim/web/emulator/keypad';
import { samePitch } from '../../sim/web/emulator/piezo';
import type { Rig } from './rig';

/* Only nimsim models these. */
const FAULTS = `reset reset-mid-byte lcd-deaf lcd-stray-pulse lcd-scramble lcd-power-loss sda-low
    i2c-device row-rise cut-wire watchdog worn-cell battery gauge-leak gauge-glitch ladder
    button-level ladder-level ladder-slew`.split(/\s+/);

/* Only nimsim reads these from the chip's memory. */
const NIMSIM_ONLY = [...FAULTS, 'expect-board', 'expect-turn'];

export interface Step {
    line: number;
    command: string;
    /** All that follows the command; then the same, as its first word and the rest. */
    all: string;
    first: string;
    rest: string;
}

interface Run {
    rig: Rig;
    remembered?: Glass;
}

function number(word: string): number {
    assert.match(word, /^(\d+|0x[\da-f]+)$/i);
    return Number(word);
}

/** With a row, counted from 1, the text must be the whole of it. */
function shows(rig: Rig, text: string, row?: number): boolean {
    const quoted = /^"(.+)"$/.exec(text)?.[1];
    const tidy = (words: string): string =>
        (quoted ? words : words.replace(/ +/g, ' ').trim()).toUpperCase();
    const wanted = tidy(quoted ?? text)
        .replaceAll('@', OBJECT)
        .replace(/\{([>^V|])\}/g, (_, sign: string) => '▶▲▼↕'.charAt('>^V|'.indexOf(sign)))
        .replace(/\{([1-7])\}/g, (_, dots: string) => DOMINOES.charAt(Number(dots) - 1));
    const rows = rig.glass.text.map(tidy);
    return row ? rows[row - 1] === wanted : rows.some((seen) => seen.includes(wanted));
}

/** Waits until `found`, for `ms` at most. Looks whenever the LCD has been written to. */
function watch(rig: Rig, ms: number, found: () => boolean): boolean {
    for (let passed = 0, seen = -1; ; passed++) {
        if (seen !== rig.unit.lcd.writes && found()) {
            return true;
        }
        if (passed === ms) {
            return false;
        }
        seen = rig.unit.lcd.writes;
        rig.wait(1);
    }
}

function cells({ unit: { lcd } }: Rig): string {
    return [lcd.on, lcd.shift, lcd.codes, lcd.glyphs].join();
}

/** `-` is a pin with no wire on it. */
function setRibbon(rig: Rig, order: string): void {
    assert.match(order, /^[1-8-]{8}$/);
    rig.keypad.ribbon = Array.from(order, (wire) => (wire === '-' ? NO_WIRE : Number(wire) - 1));
}

const COMMANDS: Record<string, (run: Run, step: Step) => void> = {
    press({ rig }, { all }) {
        rig.heard = [];
        rig.press(all);
    },
    hold({ rig }, { first, rest }) {
        rig.press(first, { down: number(rest), up: 50 });
    },
    down({ rig }, { all }) {
        rig.move(all, true);
    },
    up({ rig }, { all }) {
        rig.move(all, false);
    },
    pace({ rig }, { first, rest }) {
        rig.pace = { down: number(first), up: number(rest) };
    },
    wait({ rig }, { all }) {
        rig.wait(number(all));
    },
    expect({ rig }, { all }) {
        assert(shows(rig, all), 'it is not shown');
    },
    'expect-not'({ rig }, { all }) {
        assert(!shows(rig, all), 'it is shown');
    },
    'expect-row'({ rig }, { first, rest }) {
        assert(shows(rig, rest, number(first)), 'the row differs');
    },
    await({ rig }, { first, rest }) {
        const came = watch(rig, number(first), () => shows(rig, rest));
        assert(came, 'it did not come');
        rig.waitWhileChanging(() => cells(rig));
    },
    'expect-still'({ rig }, { all }) {
        const before = cells(rig);
        assert(!watch(rig, number(all), () => cells(rig) !== before), 'the LCD changed');
    },
    remember(run) {
        run.remembered = run.rig.glass;
    },
    'expect-same'({ rig, remembered }) {
        assert.deepEqual(rig.glass.dots, remembered?.dots, 'the screen differs');
    },
    'expect-backlight'({ rig }, { all }) {
        assert.equal(rig.unit.lcd.lit ? 'on' : 'off', all.toLowerCase());
    },
    'expect-off'({ rig }) {
        const { isOff, lcd } = rig.unit;
        assert(isOff && !lcd.on && !lcd.lit, 'the unit is on');
    },
    'expect-tone'({ rig }, { all }) {
        const found = rig.heard.some((hz) => samePitch(hz, number(all)));
        assert(found, `heard ${rig.heard.map(Math.round).join()}`);
    },
    'expect-silence'({ rig }) {
        assert(rig.heard.length === 0 && rig.sounding === 0, 'something sounded');
    },
    'power-cycle'({ rig }) {
        rig.powerOn();
    },
    bounce({ rig }, { all }) {
        rig.bounceMs = number(all);
    },
    keypad({ rig }, { all }) {
        setRibbon(rig, all.toLowerCase() === '4x3' ? '1234567-' : '12345678');
    },
    ribbon({ rig }, { all }) {
        setRibbon(rig, all.replaceAll(' ', ''));
    },
    film({ rig }, { first }) {
        rig.wait(number(first));
    },
    /* These only report, and nimsim has done that. */
    show: () => undefined,
    'show-dfile': () => undefined,
    screenshot: () => undefined,
};

/** Throws on a command that is neither obeyed here nor known to be for nimsim alone. */
export function parse(script: string): Step[] {
    return script.split(/\r\n?|\n/).flatMap((text, index) => {
        const [, name, all = '', first = '', rest = ''] =
            /^([^#\s]\S*)\s*((\S*)\s*(.*))$/.exec(text.trim()) ?? [];
        if (name === undefined) {
            return [];
        }
        const command = name.toLowerCase();
        assert(
            command in COMMANDS || NIMSIM_ONLY.includes(command),
            `line ${String(index + 1)}: add '${command}' to tests/web/script.ts`,
        );
        return { line: index + 1, command, all, first, rest };
    });
}

export function nimsimOnlyIn(steps: Step[]): string | undefined {
    return steps.find(({ command }) => NIMSIM_ONLY.includes(command))?.command;
}

export function obey(rig: Rig, steps: Step[]): void {
    const run = { rig };
    for (const step of steps) {
        try {
            (COMMANDS[step.command] ?? assert.fail('only nimsim has this'))(run, step);
        } catch (error) {
            const where = `line ${String(step.line)}: ${step.command} ${step.all}`;
            const lcd = rig.glass.text.map((row) => `|${row}|`);
            assert.fail([where, String(error), ...lcd].join('\n'));
        }
    }
}
