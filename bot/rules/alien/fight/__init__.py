"""Health, attacks, injuries, hazards, creatures, gear and talents."""
