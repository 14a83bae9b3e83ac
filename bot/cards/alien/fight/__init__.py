"""Cards for ALIEN's attacks, damage, injuries, creatures and gear."""
