import pytest


@pytest.fixture
def fight(party):
    """Mao is acting, with Brenna and then the Ogre to come."""
    party.do("edit", who="Mao", ac=15)
    party.do("edit", who="Ogre", ac=11, con_save=3)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D")
    party.next()
    return party
