# NIM 2K's board against the computer, in four keys.
press 643
expect LAST OBJECT LOSES
expect 7 7 7 7 7 7 7
press *
expect 7 FROM ROW 1
await 2500 YOUR ROW?
expect 1.......
expect :(
press 27 47 67
await 3500 MACHINE WINS
