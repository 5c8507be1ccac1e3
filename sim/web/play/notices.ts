/* What the page tells the player. A warning stands for as long as it is true, and a notice until the
 * next key. Each has a place of its own, so that none can hide another. */
import { byId, setText } from '../dom';

export type Warning = 'unkept' | 'paused' | 'testing';

export function warn(warning: Warning, holds: boolean): void {
    const element = byId(warning, HTMLElement);
    if (element.hidden === holds) {
        element.hidden = !holds;
        element.scrollIntoView({ block: 'nearest' });
    }
}

/** With no words, takes the notice away. */
export function tell(words = ''): void {
    const notice = byId('notice', HTMLElement);
    setText(notice, words);
    if (words !== '') {
        notice.scrollIntoView({ block: 'nearest' });
    }
}
