import pytest

from platewatch.formats import Formats, Region, layouts_of, plate_key, shipped_regions


@pytest.mark.parametrize(
    ("region", "text"),
    [
        ("uk", "AB12CDE"), ("eu", "MAB1234"), ("fr", "AB123CD"), ("us", "7ABC123"),
        ("ca", "ABCD123"), ("br", "ABC1D23"), ("mercosur", "AB123CD"), ("in", "MH12AB1234"),
        ("lk", "WPCAB1234"), ("tw", "ABC1234"), ("vn", "59N112345"), ("au", "1AB2CD"),
    ],
)  # fmt: skip
def test_shipped_regions_know_their_plates(region, text):
    assert Formats([region]).odds(text) > 0 and Formats().odds(text) > 0
    assert Formats([region]).odds("A1A1A1A1A") == 0


def test_eu_is_its_27_countries():
    assert len(set(shipped_regions()["eu"].includes) & set(shipped_regions())) == 27


def test_naming_the_region_sharpens_the_prior():
    assert Formats(["uk"]).odds("AB12CDE") > 3 * Formats().odds("AB12CDE")


def test_an_avoided_letter_is_unlikely_and_not_impossible():
    us, br = Formats(["us"]), Formats(["br"])
    assert 0 < 3 * us.odds("ABI1234") < us.odds("ABC1234")
    assert br.odds("ABI1234") == br.odds("ABC1234")


def test_a_large_region_weighs_more_only_where_none_is_named():
    own = {
        "big": Region(patterns=["A#A#A#A#A"], vehicles_m=100),
        "small": Region(patterns=["B#B#B#B#B"], vehicles_m=1),
    }
    for codes, ratio in ((), 10), (own, 1):
        formats = Formats(codes, own)
        assert formats.odds("A1A1A1A1A") == pytest.approx(ratio * formats.odds("B1B1B1B1B"))


def test_own_patterns():
    formats = Formats(["site"], {"site": Region(patterns=["v[a-c]-##?"])})
    assert [formats.odds(t) > 0 for t in ("VB1", "VC12", "VD12", "VB123")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "pattern", ["", "@", "@" * 11, "@@(#)", "[]##", "[Z-A]##", "?##", "##" + "-?" * 30]
)
def test_bad_patterns(pattern):
    with pytest.raises(ValueError, match=r"pattern|range"):
        layouts_of(pattern)


def test_plate_key():
    assert plate_key("OI01AB") == "0101AB"
