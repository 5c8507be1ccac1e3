/* Keeps the EEPROM in the browser's storage. One tab at a time has the game, and only that tab
 * writes. Nothing here throws if storage is blocked or full: the player is told instead. */
import { blankEeprom, EEPROM_BYTES } from '../emulator/chip';
import { fromHex, toHex } from '../hex';
import { tell, warn } from './notices';

type Item = 'eeprom' | 'earlier' | 'damaged' | 'size' | 'language' | 'owner' | 'gave-way';

const WHOLE_EEPROM = new RegExp(`^[0-9A-F]{${String(2 * EEPROM_BYTES)}}$`);

const DAMAGED =
    'The game that this browser kept could not be read, so this is a fresh start. If you saved ' +
    'it to a file, load that.';
const TAKEN_OVER = 'NIM was open in another tab. That one is paused, and the game goes on here.';

function read(item: Item): string | null {
    try {
        return localStorage.getItem(`nim.${item}`);
    } catch {
        return null;
    }
}

function write(item: Item, value: string): boolean {
    try {
        localStorage.setItem(`nim.${item}`, value);
        return true;
    } catch {
        return false;
    }
}

export class Keeper {
    /** The EEPROM holds a change that is neither in storage nor in a file. */
    unsaved = false;
    /** The EEPROMs that loading has replaced. A change makes it a new array. */
    earlier: Uint8Array[] = [];
    /** What storage has refused. It is offered again with each later write. */
    private readonly refused = new Map<Item, string>();
    private claim = '';
    private kept = blankEeprom();

    constructor(onTaken: () => void) {
        addEventListener('storage', ({ key, newValue }) => {
            if (key === 'nim.owner' && !this.hasGame) {
                write('gave-way', newValue ?? '');
                onTaken();
            } else if (key === 'nim.gave-way' && newValue === this.claim) {
                tell(TAKEN_OVER);
            } else if (key === 'nim.earlier' && !this.hasGame) {
                this.readEarlier();
            }
        });
    }

    /** A tab that cannot store its game has the only copy, and so never gives way. */
    get hasGame(): boolean {
        return this.refused.size > 0 || (read('owner') ?? this.claim) === this.claim;
    }

    /** What the player last chose to play on. Either may be empty. */
    get choice(): { size: string; language: string } {
        return { size: read('size') ?? '', language: read('language') ?? '' };
    }

    set choice({ size, language }) {
        write('size', size);
        write('language', language);
    }

    /** Takes the game from whichever tab has it. */
    take(): Uint8Array {
        this.claim = String(Math.random());
        this.store('owner', this.claim);
        this.readEarlier();
        const stored = read('eeprom');
        if (stored !== null && WHOLE_EEPROM.test(stored)) {
            this.kept = fromHex(stored);
        } else if (stored !== null) {
            write('damaged', stored);
            tell(DAMAGED);
        }
        return this.kept.slice();
    }

    keep(eeprom: Uint8Array): void {
        if (eeprom.some((byte, address) => byte !== this.kept[address]) && this.hasGame) {
            this.kept = eeprom.slice();
            this.store('eeprom', toHex(eeprom));
            this.unsaved = this.refused.has('eeprom');
        }
    }

    setEarlier(earlier: Uint8Array[]): void {
        this.earlier = earlier;
        this.store('earlier', earlier.map((eeprom) => toHex(eeprom)).join(' '));
    }

    private readEarlier(): void {
        const stored = (read('earlier') ?? '').split(' ');
        this.earlier = stored.filter((hex) => WHOLE_EEPROM.test(hex)).map(fromHex);
    }

    private store(item: Item, value: string): void {
        this.refused.set(item, value);
        for (const [its, itsValue] of this.refused) {
            if (write(its, itsValue)) {
                this.refused.delete(its);
            }
        }
        warn('unkept', this.refused.size > 0);
    }
}
