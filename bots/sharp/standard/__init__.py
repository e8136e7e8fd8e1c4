"""The evaluator for standard Euchre, in which a trained network plays every seat of the play-outs."""
