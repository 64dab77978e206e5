"""One game being played: its terms, its history, and the house rules that all games share."""
