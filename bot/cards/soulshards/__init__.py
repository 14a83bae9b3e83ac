"""Cards, controls and /rules text for Soulshards. They never import ALIEN's."""
