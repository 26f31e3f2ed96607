"""An upgrade of aiogram or pydantic must not bring back the models that the bot never uses."""

import aiogram.types


def test_aiograms_models_are_built_only_when_they_are_used():
    unused = aiogram.types.PassportElementErrorSelfie
    assert not unused.__pydantic_complete__
    assert unused(type="passport", file_hash="a", message="b").message == "b"
    assert unused.__pydantic_complete__
