"""seigo-bot: riichi mahjong scoring under 整合計算, for Discord."""
