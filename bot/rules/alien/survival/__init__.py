"""ALIEN between the fights: hardships, air, and the motion tracker."""
