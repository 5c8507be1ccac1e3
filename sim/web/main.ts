/* Starts the page's parts: play, see inside, and build and flash. */
import { FlashPanel } from './flash/panel';
import { GuidePanel } from './guide/panel';
import { InsidePanel } from './inside/panel';
import { Controls } from './play/controls';
import { Player } from './play/player';

const player = new Player();
const controls = new Controls(player);
const inside = new InsidePanel();
const flasher = new FlashPanel();
const guide = new GuidePanel(flasher.offer.bind(flasher));

player.start((lcd) => {
    controls.update();
    inside.update(player.handheld, lcd);
    guide.follow(player.handheld.image);
});
