/* The choice of image, and the buttons that save the EEPROM to a file and load it from one. */
import { askWhatToPlay, chosenToPlay, playedSizeOf } from '../choice';
import { byId, offerFile, setText } from '../dom';
import { EEPROM_BYTES } from '../emulator/chip';
import { Earlier } from './earlier';
import { tell } from './notices';
import type { Player } from './player';
import { type Save, saveIn } from './save';

/* As `make play` names it. */
const FILE_NAME = 'uno.eeprom';

export class Controls {
    private readonly earlier: Earlier;
    private shown: Uint8Array[] | undefined;

    constructor(private readonly player: Player) {
        const { keeper } = player;
        this.earlier = new Earlier(keeper, this.saveIn.bind(this));

        const form = byId('played', HTMLFormElement);
        askWhatToPlay(form, player.handheld.image);
        form.addEventListener('change', () => {
            const image = chosenToPlay(form);
            player.restart((handheld) => (handheld.image = image));
            keeper.choice = { size: playedSizeOf(image), language: image.language.code };
        });

        byId('save', HTMLButtonElement).addEventListener('click', () => {
            player.settle();
            offerFile(FILE_NAME, new Uint8Array(player.handheld.eeprom));
            keeper.unsaved = false;
        });

        byId('swap', HTMLButtonElement).addEventListener('click', () => {
            player.restart((handheld) => (handheld.eeprom = this.earlier.swap(handheld.eeprom)));
            tell(`Brought back: ${this.saveIn(player.handheld.eeprom)?.words ?? ''}.`);
        });

        const chooser = byId('file', HTMLInputElement);
        byId('load', HTMLButtonElement).addEventListener('click', () => {
            chooser.click();
        });
        chooser.addEventListener('change', () => {
            for (const file of chooser.files ?? []) {
                void this.load(file).then((outcome) => {
                    chooser.value = ''; /* so that the same file can be chosen again */
                    tell(outcome);
                });
            }
        });
    }

    /** Says what the button will bring back, whichever tab last changed that. */
    update(): void {
        if (this.shown !== this.player.keeper.earlier) {
            this.shown = this.player.keeper.earlier;
            const { next } = this.earlier;
            byId('earlier', HTMLElement).hidden = !next;
            setText(byId('promise', HTMLElement), next ? `That is ${next.words}.` : '');
        }
    }

    private saveIn(eeprom: Uint8Array): Save | undefined {
        return saveIn(this.player.handheld.image, eeprom);
    }

    private async load(file: File): Promise<string> {
        const refusal = (why: string): string => `${file.name} ${why}. Your game is as it was.`;
        if (file.size !== EEPROM_BYTES) {
            const size = file.size.toLocaleString('en');
            return refusal(`is not a saved game: that is exactly 1,024 bytes, and this is ${size}`);
        }
        const contents = await file.arrayBuffer().catch(() => undefined);
        if (!contents) {
            return refusal('could not be read');
        }
        const eeprom = new Uint8Array(contents);
        const save = this.saveIn(eeprom);
        if (!save) {
            return refusal('holds no saved game, scores or settings');
        }
        this.player.restart((handheld) => {
            this.earlier.setAside(handheld.eeprom, eeprom);
            handheld.eeprom = eeprom;
        });
        return `Loaded ${file.name}: ${save.words}.`;
    }
}
