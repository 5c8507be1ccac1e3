/* The games that loading has replaced, as a ring: each press brings back the first, and puts the one
 * that it replaces last. It has no blank, and no game twice. */
import type { Keeper } from './keeper';
import type { Save } from './save';

const MOST_EARLIER = 20;

export class Earlier {
    constructor(
        private readonly keeper: Keeper,
        private readonly saveIn: (eeprom: Uint8Array) => Save | undefined,
    ) {}

    /** What `swap` will bring back. Release 1.1.0 kept blanks too, which are passed over. */
    get next(): (Save & { eeprom: Uint8Array }) | undefined {
        for (const eeprom of this.keeper.earlier) {
            const save = this.saveIn(eeprom);
            if (save) {
                return { ...save, eeprom };
            }
        }
        return undefined;
    }

    /** Call when a file is about to replace `present`. */
    setAside(present: Uint8Array, incoming: Uint8Array): void {
        this.keep([present, ...this.keeper.earlier], incoming);
    }

    swap(present: Uint8Array): Uint8Array {
        const incoming = this.next?.eeprom ?? present;
        this.keep([...this.keeper.earlier, present], incoming);
        return incoming.slice();
    }

    private keep(eeproms: Uint8Array[], incoming: Uint8Array): void {
        const seen = new Set([undefined, this.saveIn(incoming)?.identity]);
        const wanted = eeproms.filter((eeprom) => {
            const identity = this.saveIn(eeprom)?.identity;
            return !seen.has(identity) && seen.add(identity);
        });
        this.keeper.setEarlier(wanted.slice(0, MOST_EARLIER));
    }
}
