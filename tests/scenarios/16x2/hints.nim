press 3 1 3 3# 5# 7# 0 ## A
await 9000 CAN WIN
expect 011 101 111
await 9000 ODD: 1
press 0
await 9000 3{4}{2}{1}
press A
await 9000 1 FROM ROW 3
await 9000 3,1
await 9000 # PLAY
press #
await 1200 TWO ROW?
expect 1{3}2{5}3{6}
press A
await 9000 NO WIN
await 9000 ALL EVEN

press D 3 1 3 2000# 350# 7# 0 ## A
await 9000 1:11111010000
expect 2:00101011110
press #
await 9000 3:00000000111
press A
await 9000 1655 FROM ROW 1

press D 3 2 3 1# 5# 1# 0 ## A
await 9000 NEW RULE
press #
await 9000 SINGLES
press A
await 9000 4 FROM ROW 2

press D 610## 1 A
await 9000 DIVIDE BY 4
await 9000 REMAINDER 0
press A#
await 1200 17
