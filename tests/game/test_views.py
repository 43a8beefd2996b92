import json


def test_a_hidden_foe_reaches_no_player_until_it_acts(party):
    party.foe("Assassin", hidden=True, max_hp=78)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D")
    assert party.display["dealing_to"] == {"name": None}
    party.deal(Assassin="QC")
    party.next()
    for view in (party.display, party.seat(1)):
        assert "Assassin" not in json.dumps(view)
        assert "QC" not in json.dumps(view)
    assert party.display["lamps"]["2"] == "next"
    party.next()
    assert party.display["active"] == "Assassin"


def test_players_see_a_foes_health_only_as_a_word(party):
    party.do("damage", to="Ogre", amount=12)
    party.do("damage", to="Ogre", amount=18)
    ogre = next(each for each in party.display["combatants"] if each["name"] == "Ogre")
    assert ogre["health"] == "bloodied"
    assert not {"hp", "max_hp", "members"} & set(ogre)
    assert party.who("Ogre")["hp"] == 29
