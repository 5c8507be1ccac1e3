/* "See inside": the display file, read from SRAM, as a screen and as bytes. */
import { byId, make, setText } from '../dom';
import { toHex } from '../hex';
import type { Handheld } from '../play/handheld';
import { type Changes, compare } from './changes';
import {
    COLUMNS,
    FULL_BYTES,
    type Line,
    LINES,
    linesOf,
    NEWLINE,
    sizeOf,
    SPACE,
} from './display_file';
import { drawTelevision, type Marks } from './television';
import { trace } from './trace';
import { sayByte, sayChanges, sayShare } from './words';

export class InsidePanel {
    private readonly panel = byId('inside', HTMLDetailsElement);
    private readonly bytes = byId('bytes', HTMLElement);
    private readonly television = byId('television', HTMLCanvasElement);
    private lines: Line[] = [];
    private changes: Changes = compare([], []);
    private shown = new Set<number>();
    private picked: number | undefined;
    private drawn = '';

    constructor() {
        this.panel.addEventListener('toggle', () => {
            /* On a phone the handheld has just changed its size, and so moved the panel. */
            this.panel.scrollIntoView({ block: this.panel.open ? 'start' : 'nearest' });
        });
        this.bytes.addEventListener('click', ({ target }) => {
            if (target instanceof HTMLElement && target.dataset.offset) {
                this.pick(Number(target.dataset.offset));
            }
        });
        this.bytes.addEventListener('keydown', this.onArrow.bind(this));
        this.television.addEventListener('click', ({ offsetX, offsetY }) => {
            const { clientWidth, clientHeight } = this.television;
            const line = Math.floor((offsetY / clientHeight) * LINES);
            this.pickCell(line, Math.floor((offsetX / clientWidth) * COLUMNS));
        });
    }

    update({ unit, firmware, fileBeforeKey }: Handheld, lcd: string[]): void {
        /* While the chip is awake it may be half way through a screen. */
        if (!this.panel.open || !unit.chip.asleep) {
            return;
        }
        const memory = firmware.bytesOf('display_file');
        const state = [memory, fileBeforeKey, ...lcd].join();
        const lines = state === this.drawn ? undefined : linesOf(memory);
        if (lines) {
            const before = fileBeforeKey && linesOf(fileBeforeKey);
            [this.drawn, this.lines, this.shown] = [state, lines, trace(lcd, lines)];
            this.changes = compare(before ?? lines, lines);
            setText(byId('share', HTMLElement), sayShare(lines));
            setText(
                byId('last-key', HTMLElement),
                before ? sayChanges(this.changes) : 'Press a key.',
            );
            this.draw();
        }
    }

    private onArrow(event: KeyboardEvent): void {
        const at = this.picked ?? 0;
        const line = this.lines.findIndex(({ offset, codes }) => at <= offset + codes.length);
        const column = Math.max(0, at - (this.lines[line]?.offset ?? 0));
        const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (along) {
            this.pick(Math.max(0, Math.min(at + along, sizeOf(this.lines) - 1)));
        } else if (down) {
            this.pickCell(line + down, column);
        } else {
            return;
        }
        event.preventDefault();
    }

    /** Past the end of a line there is no byte, so its NEWLINE is picked. */
    private pickCell(number: number, column: number): void {
        const line = this.lines[number];
        if (line) {
            this.pick(line.offset + Math.min(column, line.codes.length));
        }
    }

    private pick(offset: number): void {
        this.picked = offset;
        this.draw();
    }

    private draw(): void {
        const size = sizeOf(this.lines);
        const picked = (this.picked = (this.picked ?? size) < size ? this.picked : undefined);
        const marks: Marks = { ...this.changes, shown: this.shown, picked };
        const byte = (code: number, offset: number): HTMLElement => {
            const cell = make(
                'span',
                code === NEWLINE || code === SPACE ? 'faint' : '',
                toHex([code]),
            );
            for (const mark of ['shown', 'changed', 'moved'] as const) {
                cell.classList.toggle(mark, marks[mark].has(offset));
            }
            cell.classList.toggle('picked', offset === picked);
            cell.dataset.offset = String(offset);
            return cell;
        };
        const row = (label: string, codes: number[], offset: number): HTMLElement => {
            const cells = make('p', '', ...codes.map((code, at) => byte(code, offset + at)));
            return make(
                'div',
                '',
                make('i', '', label),
                make('b', '', String(codes.length)),
                cells,
            );
        };
        this.bytes.replaceChildren(
            row('', [NEWLINE], 0),
            ...this.lines.map(({ codes, offset }, n) =>
                row(String(n), [...codes, NEWLINE], offset),
            ),
        );
        drawTelevision(this.television, this.lines, marks);
        setText(byId('file-size', HTMLElement), `${String(size)} of ${String(FULL_BYTES)} bytes`);
        byId('file-share', HTMLProgressElement).value = size / FULL_BYTES;
        setText(
            byId('picked', HTMLElement),
            picked === undefined
                ? 'Tap or click a byte to name it.'
                : sayByte(this.lines, this.changes, picked),
        );
    }
}
