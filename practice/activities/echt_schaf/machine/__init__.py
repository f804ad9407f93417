"""One child's hunt: the rules of Echt Schaf with a clock, sum photos and numbered actions."""
