"""Which words are the same, which are opposites, and which say too little to need a source."""

from functools import lru_cache

from yoyaku.text.normalize import fold
from yoyaku.text.words import dictionary


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These carry a negation for the noun before them: 向上しない, 向上はない and 向上は見られない all deny 向上.
LIGHT_VERBS = _words("""為る 有る 居る 成る 出来る 行う 得る 見る 見える 認める 言う 言える 来る 行く 行ける 仕舞う 置く
    持つ 存在 実施 生ずる 生じる 下さる 致す 御座る 頂く 貰う 呉れる 遣る""")
FUNCTION_WORDS = _words("""事 物 為 時 所 訳 内 因る 依る 拠る 付く 就く 於く 対する 関する 様 等 際 方 上 中 的 性 化
    こと もの ため とき ところ わけ うち とも 共 毎
    達 本 当 同 同氏 同社 同市 同校 各 約 第 御 氏 さん 程度 以上 以下 未満 以内 其々 其れ其れ""")
GENERIC = _words("""研究 論文 手法 方法 方式 技術 結果 実験 評価 検討 調査 分析 提案 確認 報告 目的 問題 課題 場合 今回
    今後 具体 実際 全体 全て 非常 可能 必要 重要 有効 有用 効果 新た 新しい 様々 一方 同様 主 点 面 形 例 内容 対象
    使用 用いる 示す 述べる 分かる 明らか 判明 達成 達する 実現 基づく 比べる 比較 調べる 考える 含む 加える 通ずる
    通す 通じる 伴う 受ける 図る 目指す 試みる 留まる 止まる 及ぶ 繋がる 開発 構築 検証 観察 実証 発表 状況 値 数 量
    一部 他 複数 上記 前述 現在 特定 一般 基本 主要 大幅 側 間 後 前 下 者
    データ システム モデル アプローチ タスク ケース レベル プロセス テーマ ベース""")
# Numbers without a numeral.
AMOUNTS = _words("半分 半数 半減 半額 半年 半日 過半 過半数 倍 倍増 ゼロ")
# What a paper may call its own method, after この or 本.
OWN_WORK = _words("手法 技術 研究 システム モデル")
# A paraphrase may say 「できない」 with one of these.
DENYING = _words("困難 難しい 難い 辛い 欠く 欠ける 乏しい 失敗 否定 不足 避ける 防ぐ 除く 拒否 否認 見送る 省く")

_SYNONYMS = """用いる 使う 使用 利用 活用 採用 | 手法 方法 方式 遣り方 アプローチ | 問題 課題 | 場合 ケース
    | 進行 進む | 比較 比べる | 調査 調べる | 示す 表す | 実験 テスト 試験
    | 必要 不可欠 必須 | 従来 既存 先行 | 確認 確かめる | 分かる 判明 | 構築 作成 作る 作製 | 提案 提示 考案
    | 達成 達する | 述べる 話す 語る 説明"""
_NEGATED = {"不要": "必要", "無効": "有効", "未知": "既知", "無料": "有料", "無罪": "有罪", "無害": "有害"}
_NEGATED |= {"無限": "有限", "不可": "可能", "不能": "可能", "不明": "明らか", "不変": "変化", "不当": "正当"}
# Scales whose name starts alike are compared too: 悪化 reverses 向上.
_SCALES = {
    "level": (
        "向上 上昇 増加 増大 増える 増やす 増す 上がる 上げる 高まる 高める 拡大 伸びる 増 高い 高 多い 大きい 大きな"
        " 上回る 促進 増強 亢進 引き上げる 引き上げ 上げ 値上げ 急増",
        "低下 下降 下落 減少 減る 減らす 下がる 下げる 縮小 低減 削減 軽減 減 低い 低 少ない 小さい 小さな 下回る"
        " 抑制 抑える 阻害 引き下げる 引き下げ 下げ 値下げ 急減",
    ),
    "level of merit": ("改善 良い 優れる 良好 勝る 有利 優位", "悪化 悪い 劣る 劣化 不利 劣位"),
    "speed": ("速い 早い 高速 加速 早まる 迅速", "遅い 低速 減速 遅れる 遅延"),
    "length": ("長い 延長 長期", "短い 短縮 短期"),
    "strength": ("強い 強まる 強める 強化", "弱い 弱まる 弱める"),
    "width": ("広い 広がる 広げる", "狭い 狭まる 狭める"),
    "ease": ("容易 簡単 易しい 易い", "困難 難しい 難い 辛い"),
    "extreme": ("最大 最高 最多 最長 上限", "最小 最低 最少 最短 下限"),
    "rank": ("上位", "下位"),
    "sign": ("正 陽性 黒字", "負 陰性 赤字"),
    "outcome": ("成功 勝つ 勝利", "失敗 負ける 敗れる 敗北"),
    "assent": ("賛成 肯定 支持 可決 採択", "反対 否定 棄却 否決"),
    "likeness": ("同じ 同一 等しい", "異なる 違う"),
}
_KEYS = {word: group.split()[0] for group in _SYNONYMS.split("|") for word in group.split()}
_KEYS |= {
    word: sign + scale
    for scale, ends in _SCALES.items()
    for sign, words in zip("+-", ends, strict=True)
    for word in words.split()
}


@lru_cache(maxsize=1 << 15)
def normal_form(lemma: str, part: str) -> str:
    """One spelling for 行う and 行なう, or サーバ and サーバー."""
    entries = [entry for entry in dictionary().lookup(lemma) if entry.part_of_speech()[0] == part]
    forms = [str(entry.normalized_form()) for entry in entries]
    known = [form for form in forms if form in LIGHT_VERBS or form in FUNCTION_WORDS or form in _KEYS]
    return fold((known or forms or [lemma])[0])


def key_of(form: str) -> tuple[str, bool]:
    """What a normal form is compared by, and whether it denies that: 不要 is 必要, denied."""
    if form in _NEGATED:
        return _NEGATED[form], True
    if len(form) > 2 and form[0] in "不非未無" and form not in _KEYS:
        return _KEYS.get(form[1:], form[1:]), True
    return _KEYS.get(form, form), False


def is_direction(key: str) -> bool:
    return key[0] in "+-" and key[1:] in _SCALES


def are_opposed(key: str, other: str) -> bool:
    return _share_scale(key, other) and key[0] != other[0]


def are_alike(key: str, other: str) -> bool:
    return _share_scale(key, other) and key[0] == other[0]


def _share_scale(key: str, other: str) -> bool:
    return is_direction(key) and is_direction(other) and key[1:].split()[0] == other[1:].split()[0]


@lru_cache(maxsize=1 << 15)
def synonym_groups(form: str) -> frozenset[int]:
    return frozenset(group for entry in dictionary().lookup(form) for group in entry.synonym_group_ids())
