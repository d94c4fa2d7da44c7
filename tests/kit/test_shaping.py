"""Names in the world's scripts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.names import chosen_name
from games.kit.text import shaping
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font, Typesetter
from games.testing import Driver

NAMES = [
    *("李小龙", "陳美玲", "さくら 桜", "김민준", "محمد علي"),
    *(
        "علی\u200cرضا",
        "שָׁלוֹם",
        "प्रिया क्षत्रिय",
    ),
    *("শ্রীকান্ত", "สมศักดิ์", "கார்த்திக்", "శ్రీనివాస్", "ਹਰਪ੍ਰੀਤ", "કૃષ્ણ", "ಲಕ್ಷ್ಮಿ", "ശ്രീജ", "ଶ୍ରୀ"),
    *("ශ්\u200dරී", "សុខា"),
    *("ສົມຈິດ", "အောင်ဆန်း", "ኃይሌ", "Արամ", "ნინო", "Ольга", "Ἀθηνᾶ", "Nguyễn Ọ̀"),
]


@pytest.fixture(scope="module")
def typesetter():
    with Driver() as driver:
        yield Typesetter(driver.app.overlay.stage.cards())


def order(text):
    runs = shaping.runs(text, lambda character: character.isascii())
    return [run.text for run in runs]


def outlines(text):
    (run,) = shaping.runs(text, lambda character: False)
    return [shaped.outline for shaped in shaping.shape(run, run.font, 400)]


@pytest.mark.parametrize("face", [Face.BOLD, Face.PIXEL])
def test_each_name_is_kept_as_typed_and_has_every_glyph(typesetter, face):
    typesetter.cards.missing.clear()
    for name in NAMES:
        assert chosen_name(name) == name
        assert typesetter.write(name, 0, 0, Font(face)).width > 8
    assert not typesetter.cards.missing


def test_every_letter_has_a_glyph_of_its_own_with_ink_in_it():
    glyphs = [shaping.glyph(outline, 24, False) for outline in outlines("李小龙김さ")]
    assert len({glyph.coverage.tobytes() for glyph in glyphs}) == 5
    assert all(-24 <= glyph.top < -12 and glyph.coverage.max() > 200 for glyph in glyphs)


def test_arabic_letters_join_unless_a_joiner_parts_them():
    (alone,) = outlines("س")
    assert len({alone, *outlines("سسس")}) == 4
    assert outlines("س\u200cس").count(alone) == 2


def test_a_devanagari_vowel_goes_before_its_consonant_and_conjuncts_form():
    assert outlines("कि")[1:] == outlines("क")
    assert len(outlines("क्ष")) == 1


def test_a_right_to_left_name_is_reversed_but_not_the_sentence_around_it():
    assert order("אב גד!") == ["!", "גד", " ", "אב"]
    assert order("אב (12)") == ["(", "1", "2", ")", " ", "אב"]
    assert order("אב גד won") == ["גד", " ", "אב", " ", "w", "o", "n"]
    assert outlines("אב") == outlines("ב") + outlines("א")


def test_the_caret_follows_the_direction_of_the_text(typesetter):
    def carets(text):
        return [typesetter.caret(text, Font(), index) for index in range(len(text) + 1)]

    for text, backwards in (("Ana 李", False), ("שלום", True)):
        assert carets(text) == sorted(set(carets(text)), reverse=backwards)
        assert max(carets(text)) == typesetter.width(text, Font())


def test_chinese_wraps_although_it_has_no_spaces(typesetter):
    assert typesetter.wrap("我的文档" * 3, Font(size=20), 125) == ["我的文档我的", "文档我的文档"]


@given(st.text(st.characters(codec=None) | st.sampled_from("אב(1 عِ\u200d\u202e\u2066ि李")))
def test_any_text_can_be_set(typesetter, text):
    assert typesetter.write(text, 0, 0, Font(), room=200).width <= 200
