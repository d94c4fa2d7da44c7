from scripts.state_reference import PAGE, page


def test_the_page_of_states_and_actions_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run `make refresh`"
