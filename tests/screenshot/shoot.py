"""Plays the start of a game of chess between real clients, and saves what one of them shows.

Usage: shoot.py BUILD_FOLDER OUTPUT.png
"""

import re
import sys

from studio import Studio, Window

OPENING = ["e2 e4", "e7 e5", "g1 f3", "b8 c6", "f1 c4", "f8 c5", "c2 c3", "g8 f6"]


def main(build, output):
    with Studio(build) as studio:
        ada, bob, cy = Window(studio, "ada", 132, 48), Window(studio, "bob"), Window(studio, "cy")
        for window in (ada, bob, cy):
            window.enter(window.name, then="Rooms")
        ada.enter("create", then="Create room")
        ada.enter("chess clock 5+3", then="Chess")
        ada.enter("go", then="code of this room")
        code = re.search(r"join (\w+)", ada.text())[1]
        bob.enter(f"join {code}", then="round 1")
        cy.enter(f"watch {code}", then="round 1")
        bob.enter("say good luck!", then="<bob>")
        ada.enter("say you too", then="<ada>")
        for number, move in enumerate(OPENING):
            mover = (ada, bob)[number % 2]
            mover.wait_for("YOUR TURN")
            mover.enter(move, then="Waiting for")
        cy.enter("say the Italian, a classic", then="<cy>")
        ada.wait_for("<cy>")
        ada.enter("f3", then="f3, then")
        ada.picture().save(output, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
