"""What /rules says of ALIEN, in our own words."""
