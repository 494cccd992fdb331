

async def test_answers_too_long_for_a_phones_button_are_repeated_on_the_card(member):
    reply = await member.ask("/convert han:5 win:tsumo")
    assert all(label in reply.text for label in reply.labels if len(label) > 38)
