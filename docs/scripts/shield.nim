screenshot shield-learning.png
press udlrs s
press down
screenshot shield-menu.png
press s ds sss right up
screenshot shield-board.png
hold select 900
screenshot shield-extras.png
