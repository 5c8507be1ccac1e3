/* The LCD's rows in words that a screen reader can say, with objects as counts. */
import { withObjectsDrawnOut } from '../emulator/glass';
import { type Language, LANGUAGES } from '../languages';

/* A row's digit, if it has one, and its objects, which may be in groups. The blocks are objects on
 * their way out, and ∅ is put after the digit of an empty row. */
const OBJECTS = /(?:(\d) *)?([●∅][●▞▚ ]*|[▞▚]+)/g;

/* On the 20 x 4, rows start at the left edge and eight cells from the right. */
const EMPTY_ROW = /^(\d)(?= {4})(?! *●)|( \d)(?= {7}$)/g;

/** On a board, an empty row is a digit with nothing in the space that its objects had. */
function markEmptyRows(text: string, screen: string): string {
    if (/\d[①-⑦]/.test(text)) {
        return text.replace(/^(\d[①-⑦]|\d (?! *[①-⑦]))+/, (board) => board.replaceAll(' ', '∅'));
    }
    return /\d●/.test(screen) ? text.replace(EMPTY_ROW, '$1$2∅') : text;
}

function counted(words: Language['spoken'], label: string | undefined, drawn: string): string {
    const count = drawn.replace(/[^●]/g, '').length;
    const objects = count === 1 ? words.object : words.objects.replace('N', String(count));
    if (label) {
        return ` ${words.row.replace('N', label)} ${objects} `;
    }
    return count > 0 ? ` ${objects} ` : ' ';
}

export function spoken(rows: string[], { spoken: words }: Language = LANGUAGES[0]): string[] {
    return rows.map((text) =>
        withObjectsDrawnOut(markEmptyRows(text, rows.join()))
            .replace(OBJECTS, (_, label: string | undefined, drawn: string) =>
                counted(words, label, drawn),
            )
            .replace(/\b(o*)(x+)\b/, (all, _, marked: string) =>
                words.marked.replace('N', String(all.length)).replace('M', String(marked.length)),
            )
            .replace(/[▶▼↕]/g, (sign) => ` ${words[sign as '▶' | '▼' | '↕']} `)
            .replace(':)', ` ${words[':)']} `)
            .replace(':(', ` ${words[':(']} `)
            .replace(/[█▌▐▀░▲_ ]+/g, ' ')
            .trim(),
    );
}
