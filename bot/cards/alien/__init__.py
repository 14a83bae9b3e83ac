"""Cards and controls for ALIEN. They never import Soulshards'."""
