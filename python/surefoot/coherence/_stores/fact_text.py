"""A store's facts as one text, and back. A fact may itself hold the semicolon that joins them."""

JOINT = "; "


class _Joined(str):
    parts: list[str]


def joined(parts: list[str]) -> str:
    text = JOINT.join(parts)
    if text.count(";") < len(parts):
        return text
    knowing = _Joined(text)
    knowing.parts = parts
    return knowing


def unjoined(text: str) -> list[str]:
    return text.parts if isinstance(text, _Joined) else text.split(";")
