from engine.atomic import written_whole

__all__ = ["written_whole"]
