/* Every game's board: takes moves from people and the machine. A move is made in the match, and so
 * begins to be saved, before the table shows it. */
#pragma once

/* Starts the board once moves have been taken back, and notes that the game has had help. */
void play_resume_helped(void);
