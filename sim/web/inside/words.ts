/* The display file's figures, and any one of its bytes, in sentences. */
import { toHex } from '../hex';
import type { Changes } from './changes';
import {
    boardBytes,
    characterOf,
    INVERSE,
    type Line,
    NEWLINE,
    OBJECT,
    sizeOf,
    SPACE,
} from './display_file';

function bytes(count: number): string {
    return `${String(count)} byte${count === 1 ? '' : 's'}`;
}

export function sayShare(lines: Line[]): string {
    const [board, whole] = [boardBytes(lines), bytes(sizeOf(lines))];
    return board === 0
        ? `This screen takes ${whole}.`
        : `The board takes ${String(board)} of this screen’s ${whole}.`;
}

export function sayChanges({ changed, moved, dropped }: Changes): string {
    const others = [
        ...(moved.size > 0 ? [`moved ${String(moved.size)}`] : []),
        ...(dropped > 0 ? [`freed ${String(dropped)}`] : []),
    ];
    const deeds = [`changed ${bytes(changed.size)}`, ...others].join(', ');
    return `The last key ${deeds.replace(/, (?!.*,)/, ' and ')}.`;
}

function nameOf(code: number): string {
    const character = characterOf(code);
    const isInverseLetter = code >= INVERSE && character === characterOf(code - INVERSE);
    const names: Record<number, string> = {
        [NEWLINE]: 'NEWLINE',
        [SPACE]: 'a space',
        [OBJECT]: 'an inverse O',
    };
    return `${toHex([code])}, ${names[code] ?? `${isInverseLetter ? 'an inverse ' : ''}“${character}”`}`;
}

export function sayByte(lines: Line[], { changed, moved }: Changes, offset: number): string {
    const number = lines.findIndex((line) => offset <= line.offset + line.codes.length);
    const line = lines[number];
    if (offset === 0 || !line) {
        return `Offset 0 holds ${nameOf(NEWLINE)}, which starts the file.`;
    }
    const column = offset - line.offset;
    const code = line.codes[column] ?? NEWLINE;
    const place = code === NEWLINE ? 'the end of' : `column ${String(column)} of`;
    const [was, from] = [changed.get(offset), moved.get(offset)];
    const sentences = [
        `Offset ${String(offset)} holds ${nameOf(code)}, at ${place} line ${String(number)}.`,
    ];
    if (changed.has(offset)) {
        sentences.push(was === undefined ? 'It is new.' : `It was ${nameOf(was)}.`);
    } else if (from !== undefined) {
        sentences.push(`It has only moved, from offset ${String(from)}.`);
    }
    return sentences.join(' ');
}
