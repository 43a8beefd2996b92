"""What a seat is shown of a question's form, and which fields it may answer with. Both are lists of what is allowed."""

from acehigh_game.engine.prompts import Form


def without_secrets(form: Form) -> Form | None:
    """Returns the parts of the GM's form that the roller's player may see, or None if it has no roll for them."""
    d20 = form.get("d20")
    if d20 and form.get("mirrored"):
        # The bonus and the reasons are the foe's. If nobody knows that bonus, the GM has to give it.
        if d20["bonus"] is None:
            return None
        return {"d20": {**d20, "bonus": None, "reasons": [], "reminders": []}, "mirrored": True}
    if d20:
        return {"d20": d20}
    if dice := form.get("dice"):
        return {"dice": dice, "riders": form.get("riders", [])}
    return {"amount": True} if form.get("amount") else None


def fields_of(seats_form: Form) -> set[str]:
    """Returns the fields of `answer` that fill in a seat's form.

    Damage dice never go with a d20: a refusal of them would tell a hit from a miss, and leave the roll to make again.
    """
    if "d20" in seats_form:
        own_numbers = () if seats_form.get("mirrored") else ("bonus", "edge")
        return {"d20", "second_d20", "inspiration", *own_numbers}
    return {"rolled", "riders"} if "dice" in seats_form else {"amount"}
