"""What a win is worth, in 整合計算 and in conventional scoring."""
