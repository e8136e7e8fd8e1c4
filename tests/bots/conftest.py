from tests.engine.conftest import eights

__all__ = ["eights"]
