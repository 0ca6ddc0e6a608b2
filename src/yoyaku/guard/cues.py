"""Set phrases: those that only look like negations, hedges, and the paper's words for itself."""

import re

_NOT = "(?:ない|なかっ|なく|ず|ぬ|ません)"
_NO_CLAIM = re.compile(
    rf"""(?:だけ|のみ|ばかり)(?:で[はも]?|じゃ)なく | (?:のみ|他|ほか)なら{_NOT}
    | に(?:は|しか)?(?:過ぎ|すぎ|違い|ちがい|相違|満た|とどまら|留まら){_NOT} | に限らず | を問わず
    | にも(?:かかわら|関わら|拘わ?ら)ず | (?:[言い]うまで|間|ま)もなく | 少なからず | 相変わらず
    | (?:なければ|なくては|ないと|ねば|なきゃ)(?:な[らり]|いけ){_NOT} | ざるを[得え]{_NOT} | やむを[得え]{_NOT}
    | 本(?:論文|研究|報告|発表|稿|章|節|実験) | この(?:論文|研究) | [筆著]者ら? | 我々 | われわれ | その結果 | そのため
    | 少なくとも""",
    re.VERBOSE,
)
_HEDGE = re.compile(
    rf"""可能性 | かも(?:しれ|知れ){_NOT} | (?:の|ん)では(?:ない|なかろう)(?:だろう)?か(?![らぎ])
    | では(?:ない|なかろう)かと | (?<=[るたい])と(?:してい|され[るて]|[言い]われ|のこと|いう(?=。))
    | (?<=と)(?:考え(?:られ|てい)|思わ?[れう]|[み見]られ|予想|推測|推察|推定され) | 示唆 | (?:だ|であ)ろう | でしょう
    | (?<=[るたい])(?:よう(?:だ|である|です)|らしい|はず|見込み|見通し|予定|疑い|恐れ|おそれ)
    | (?<=[がもと])期待(?:され|でき) | おそらく | 恐らく""",
    re.VERBOSE,
)


def find_cues(text: str) -> list[tuple[int, int, bool]]:
    """The start and end of each set phrase in a standardized text, and whether it is a hedge."""
    return [(*match.span(), cue is _HEDGE) for cue in (_NO_CLAIM, _HEDGE) for match in cue.finditer(text)]
