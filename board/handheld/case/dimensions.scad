// Every dimension of the case, in millimetres.
//
// Seen from the front, the origin is the board's bottom left corner, and z rises from its front
// face. `make hardware-check` holds the figures of the board against handheld.kicad_pcb.

// ---- Measure these first: no maker's drawing confirms them ----

lcd_size = [77, 47];
lcd_hole_pitch = [70, 40];
lcd_hole = 4;             // their diameter: a sister model's is 2.5
lcd_pin_1 = [10, 2.5];    // from the top left corner
lcd_lift = 6.1;           // the socket and header, pushed together
lcd_pcb = 1.6;
lcd_thickness = 10;       // from the back of its board to the front of the bezel
lcd_behind = 2.5;         // the tabs and chips on its back
lcd_bezel = [71, 33];
lcd_view = [60, 22];      // the glass that must show
lcd_view_shift = [0, 0];  // of the glass from the middle of the LCD, right and up
holder_size = [58, 48.3];
holder_height = 17;       // with cells in
holder_tape = 0.5;
joint_height = 2.4;       // a trimmed lead and its solder
part_heights = [["BT", 4], ["BZ", 7], ["C", 9], ["J", 9], ["Q", 10], ["R", 3.5], ["RV", 6],
                ["U", 10]];
nut_width = 5.5;          // across the flats
nut_height = 2.4;

// ---- Suit these to the printer ----

fit = 0.2;                // between parts that meet
cap_fit = 0.3;            // all round a cap
cap_play = 0.5;           // how far a cap can lift off its switch
pilot_hole = 2.6;         // in which an M3 screw forms its own thread
nut_fit = 0.1;            // the nut should need pressing in

// ---- The board ----

board_size = [86, 100];
board_thickness = 1.6;
key_names = ["123A", "456B", "789C", "*0#D"];
first_key = [16, 44.5];
key_pitch = [18, 12.5];
board_screws = [[4.5, 44.5], [81.5, 44.5]];
lower_screws = [[4.5, 4.5], [81.5, 4.5]];
lcd_centre = [43, 75.5];
piezo_centre = [9.5, 67.3];

// Omron's B3F-1050.
switch_height = 7.3;
switch_body = [6.3, 6.3, 3.6];
plunger = 2.4;

// ---- M3 screws ----

screw = 3;
screw_hole = 3.4;
head_hole = 6.4;
short_screw = 12;         // in the door, the board and the LCD
long_screw = 30;          // in the case
screw_bite = 7;           // of a long screw in the front

// ---- The design ----

wall = 2.4;
face = 2;                 // the front's thickness
corner_radius = 7;
edge_radius = 4;
land = 0.8;               // the square edge that keeps a bevel from being a blade
lip_height = 2.5;
board_gap = 0.6;
bezel_gap = 0.3;
window_margin = 1;
front_post = 6.6;
back_post = 8.4;
engraving = 0.6;
font = "DejaVu Sans:style=Bold";

cap_size = [13.4, 9.4];
cap_radius = 2.4;
cap_flange = 1.1;
flange_height = 1.5;
cap_proud = 2;

bay_centre = [43, 28.5];
bay_wall = 2;
holder_gap = 0.5;
floor_thickness = 1.2;
door_screw_pitch = 73;
door_ear = 10;
seat_slope = 0.8;         // run over rise: steep enough that its mitres print too
nut_depth = 8.5;          // from the outside of the back

// ---- What follows from all that ----

$fa = 10;
$fs = 0.6;
hair = 0.01;              // keeps two faces from coinciding

keys = [for (row = [0 : 3], column = [0 : 3])
    [key_names[row][column], first_key + [column * key_pitch.x, -row * key_pitch.y]]];
keys_centre = (keys[0][1] + keys[15][1]) / 2;

upper_screws = [for (at = lower_screws) [at.x, board_size.y + board_gap + back_post / 2]];
case_screws = concat(lower_screws, upper_screws);
door_screws = [for (side = [-1, 1]) bay_centre + [side * door_screw_pitch / 2, 0]];

inside_size = board_size + [2 * board_gap, 3 * board_gap + back_post];
case_size = inside_size + 2 * [wall, wall];
case_centre = inside_size / 2 - [board_gap, board_gap];
bay_size = holder_size + 2 * [holder_gap, holder_gap];
floor_size = bay_size + [bay_wall, bay_wall];

front_z = lcd_lift + lcd_thickness + bezel_gap + face;
guide_z = switch_height + flange_height + cap_play;
floor_z = -board_thickness - joint_height - fit - floor_thickness;
back_z = floor_z - holder_tape - holder_height - holder_gap - wall;
long_screw_z = screw_bite - long_screw;
door_screw_z = back_z + 0.3;

assert(lcd_hole > screw, "an M3 screw will not pass through the holes of this LCD");
assert(long_screw_z > back_z, "the heads would stand proud: choose a shorter long_screw");
assert(front_z - guide_z > 4, "the front is too low to guide the caps: raise lcd_lift");
