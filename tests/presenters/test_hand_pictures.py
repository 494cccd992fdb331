import pytest

from bot.notation.tiles.hand import read_hand
from bot.phrases import Language
from bot.presenters.catalogue import catalogue
from bot.presenters.pictures import sprites
from bot.presenters.pictures.hand import Aside, hand_picture, table_asides, tiles_picture
from bot.presenters.pictures.sprites import BACK, Pose
from bot.scoring.hands.readings import readings
from bot.scoring.tiles import KINDS

ENGLISH = catalogue(Language.EN)


def test_every_tile_has_a_face_of_its_own():
    assert len({sprites.tile(tile).tobytes() for tile in range(BACK + 1)}) == 38


@pytest.mark.parametrize("tile", [0, 13, 22, 32, 35])
def test_the_frame_leaves_the_face_as_it_is(tile):
    assert sprites.tile(tile, Pose.FRAMED).crop((13, 9, 65, 79)) == sprites.tile(tile).crop((4, 4, 56, 74))


def test_the_alt_text_follows_the_reading():
    hand = read_hand("234m05p22234s+5s pon777z").hand
    (reading,) = readings(hand, by_ron=True)
    assert hand_picture(ENGLISH, hand, reading).alt == (
        "2m 3m 4m / red 5p 5p / 2s 2s 2s / 3s 4s 5s / Pon Chun Chun Chun / Win 5s"
    )
    assert tiles_picture(ENGLISH, [[0, 1], [27]]).alt == "1m 2m / East"


def test_a_crowded_picture_stays_small():
    asides = [Aside("Useful tiles", KINDS), *table_asides(ENGLISH, range(9, 14), range(18, 23))]
    assert len(hand_picture(ENGLISH, read_hand("147m258p369s1236z").hand, asides=asides).data) < 40_000
