/* What has happened to the display file. A byte is known by its line and column, so when a line
 * grows or shrinks, the bytes after it have only moved. */
import type { Line } from './display_file';

export interface Changes {
    /** By its offset, what each changed byte's cell held before: nothing, if it is new. */
    changed: Map<number, number | undefined>;
    /** By its offset, where each byte was that has only moved. */
    moved: Map<number, number>;
    /** How many bytes have gone from the ends of lines. */
    dropped: number;
}

export function compare(before: Line[], after: Line[]): Changes {
    const changes: Changes = { changed: new Map(), moved: new Map(), dropped: 0 };
    const noteMove = (from: number, to: number): void => {
        if (from !== to) {
            changes.moved.set(to, from);
        }
    };
    after.forEach((now, number) => {
        const then = before[number] ?? now;
        now.codes.forEach((code, column) => {
            if (code === then.codes[column]) {
                noteMove(then.offset + column, now.offset + column);
            } else {
                changes.changed.set(now.offset + column, then.codes[column]);
            }
        });
        noteMove(then.offset + then.codes.length, now.offset + now.codes.length);
        changes.dropped += Math.max(0, then.codes.length - now.codes.length);
    });
    return changes;
}
