/* The few shapes that the wiring pictures are drawn with, as SVG text. */

/** A picture is this wide, so that a phone shows it at full size. */
export const WIDTH = 320;
export const INK = '#20264a';
export const MARK = '#c22210';

function tag(name: string, attributes: Record<string, string | number>, words?: string): string {
    const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${String(value)}"`);
    return `<${name}${pairs.join('')}${words === undefined ? '/>' : `>${words}</${name}>`}`;
}

export function box(x: number, y: number, width: number, height: number, fill: string): string {
    return tag('rect', { x, y, width, height, rx: 3, fill, stroke: INK });
}

export function dot(cx: number, cy: number, r: number, fill: string): string {
    return tag('circle', { cx, cy, r, fill });
}

/** Through the points, which are x and y in turn. */
export function line(stroke: string, ...points: number[]): string {
    return tag('polyline', { points: points.join(' '), stroke, 'stroke-width': 3, fill: 'none' });
}

export function text(x: number, y: number, words: string, fill = INK, anchor = 'middle'): string {
    return tag('text', { x, y, fill, 'text-anchor': anchor }, words);
}

export function lowered(by: number, shapes: string[]): string {
    return tag('g', { transform: `translate(0 ${String(by)})` }, `\n${shapes.join('\n')}\n`);
}

export function times(count: number, draw: (n: number) => string): string[] {
    return Array.from({ length: count }, (_, n) => draw(n));
}

export function document(height: number, shapes: string[]): string {
    const attributes = {
        xmlns: 'http://www.w3.org/2000/svg',
        viewBox: [0, 0, WIDTH, height].join(' '),
        width: WIDTH,
        height,
        'font-family': 'sans-serif',
        'font-size': 13,
    };
    const paper = tag('rect', { width: WIDTH, height, fill: '#fff' });
    return `${tag('svg', attributes, `\n${[paper, ...shapes].join('\n')}\n`)}\n`;
}
