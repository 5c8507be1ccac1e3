# Whatever takes its turn under them, the glass says who won and asks for another game.
press 3 2 1 3# 0 ## 12
await 3000 YOU WIN, ONE
expect AGAIN?
await 2000 ONE WON. AGAIN?
await 9000 TWO GETS LAST
expect-row 1 ONE WON. AGAIN?

# A long name leaves room only for the winner's face.
press * 3 2 1 3# 0 # 2345678# 13
await 3000 ONE IS A FOOL
await 2000 ADGJMPT:) AGAIN?

press * 3 1 1 3# 3 # 13
await 5000 MACHINE LOSES
await 6000 YOU WON. AGAIN?
press 0
await 3000 MACHINE WINS
await 2000 I WON. AGAIN?
