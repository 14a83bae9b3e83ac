"""The saved data of ALIEN's fights: gear, talents, injuries, tables and attacks under way."""
