"""Watch 432 in five moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="To the next chip",
        task="You are Player 1. Move your token along its row or column, to the next chip.",
        start="deal=641335326312244122143464331165556641522552536461",
        marks="b2",
        answers=("b2-c2", "b2-b3", "b2-a2", "b2-b1"),
        praise="The chip that you left is gone. Your tray shows the colours that you have had.",
        correction="Move to any of the four chips beside your token.",
    ),
    Step(
        title="No colour twice",
        task="No colour may come twice until you have had all six. Cross the board to a new one.",
        start="setup=b1-r1.b2-g.b7-b.g2-r.a2-y.g7-p2.h7-o.g8-y&moves=b1-b2.g7-h7",
        answers=("b2-b7",),
        praise="A token goes as far as the first chip. Red was barred, since you began on it.",
        correction="Yellow is new too. This time, go up the column to the blue chip.",
    ),
    Step(
        title="Hide on his colours",
        task="Player 2 could land on you. Go to a colour that he has had, where he cannot.",
        start="setup=b1-r1.b2-g.g1-y2.g2-r.a2-y.b7-b.h2-o&moves=b1-b2.g1-g2",
        marks="g2",
        answers=("b2-a2",),
        praise="He is still in line with you, but he has had yellow.",
        correction="That runs away. To stay in his row, use the yellow chip: look at his tray.",
    ),
    Step(
        title="Fly",
        task="You had no move, and passed. Now you must fly to another chip of the same colour.",
        start="setup=a1-b1.g7-p2.g8-y.h8-r.d7-b.h3-b&moves=pass.g7-g8",
        answers=("a1-d7", "a1-h3"),
        praise="If there had been no other blue chip, you would have been out.",
        correction="Fly to a blue chip.",
    ),
    Step(
        title="Find the win",
        task="Land on the player you hunt, and he is out.",
        start="setup=a7-r1.b7-g.b8-y.b3-p.h8-o2.h7-b.h2-g&moves=a7-b7.h8-h7",
        answers=("b7-h7",),
        praise="Blue was new to you, and no chip lay between. You are the last one in.",
        correction="Look along your row: you have not had blue.",
    ),
)
