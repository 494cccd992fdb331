"""Score-keeping: the scoreboard, the taps that enter a hand, the settlement and the comeback conditions."""
