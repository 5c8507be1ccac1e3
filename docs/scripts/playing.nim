screenshot menu.png
press 23
screenshot who-starts.png
press #
screenshot first-move.png
press 12
await 2500 FROM ROW
await 2500 YOUR ROW?
screenshot machine.png
press 2
screenshot chosen.png
press 6
screenshot too-many.png

press D 623#
await 6000 OLD GAME
screenshot old-game.png
press 35 11 21 11
await 3500 AGAIN?
screenshot machine-ending.png
press A
screenshot review.png

press D 1
screenshot title.png
press # 2 555 444 222 33
wait 1100
screenshot name.png
press # 22 666 22 # 23 75
await 1200 ALICE ROW?
screenshot board.png
press 17 37 47 57 67 24 71
await 1200 AGAIN?
screenshot ending.png

press * 6
screenshot games.png
press 13# 1
await 2500 TOOK 3
await 2500 HOW MANY?
screenshot twenty-one.png
press D 613*
await 2500 HOW MANY?
press A
screenshot hint-remainder.png

press D 3 1 3 3# 4# 5# 3 # A
screenshot hint.png
press 0
screenshot hint-groups.png
press A
screenshot hint-move.png

press D 3 1 7 2000# 350# 7# 17# 1024# 9#
press 1999
screenshot size.png
press # 3 # 212
screenshot numbers.png
press A
screenshot hint-wide.png

press D 45
screenshot lesson.png
press ##
screenshot lesson-board.png
press D 5
screenshot settings.png
