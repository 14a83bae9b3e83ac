"""ALIEN RPG, in both editions. It never imports Soulshards."""
