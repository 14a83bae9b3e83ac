"""Soulshards: d12 checks, blows and wounds, and what conditions do over turns and days. It never imports ALIEN."""
