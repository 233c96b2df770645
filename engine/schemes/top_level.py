"""What each scheme's main classes are about. The schemes' own captions belong to their publishers."""

from functools import cache

_TOP_LEVEL = {
    "ddc": {
        "000": ("Computing and general reference", "计算机与一般参考"),
        "100": ("Thought and the mind", "思想与心智"),
        "200": ("Faiths", "各种信仰"),
        "300": ("Society, law and the economy", "社会、法律与经济"),
        "400": ("Languages", "各种语言"),
        "500": ("Mathematics and nature", "数学与自然"),
        "600": ("Medicine, engineering and industry", "医学、工程与产业"),
        "700": ("Art, music and sport", "美术、音乐与运动"),
        "800": ("Literary writing", "文学作品与研究"),
        "900": ("The past, places and lives", "往事、地方与人物"),
    },
    "clc": {
        "A": ("Marxist thought", "马克思主义思想"),
        "B": ("Thought and faith", "思想与信仰"),
        "C": ("Society in general", "社会概观"),
        "D": ("Government and law", "政府与法制"),
        "E": ("Armed forces", "军队与国防"),
        "F": ("The economy", "经济活动"),
        "G": ("Culture, schooling and sport", "文化、教学与运动"),
        "H": ("Languages", "各种语言"),
        "I": ("Literary writing", "文学作品与研究"),
        "J": ("Art and music", "美术与音乐"),
        "K": ("The past, places and lives", "往事、地方与人物"),
        "N": ("Science in general", "科学概观"),
        "O": ("Mathematics, physics and chemistry", "数学、物理与化学"),
        "P": ("The sky and the earth", "天空与大地"),
        "Q": ("Living things", "生命与物种"),
        "R": ("Health and healing", "健康与医疗"),
        "S": ("Farming and forestry", "农牧与林业"),
        "T": ("Engineering and industry", "工程与产业"),
        "U": ("Roads, railways and shipping", "公路、铁路与水运"),
        "V": ("Flight and space travel", "飞行与太空"),
        "X": ("The environment and safety", "环境与安全"),
        "Z": ("General reference", "一般参考"),
    },
    "lcc": {
        "A": ("General reference", "一般参考"),
        "B": ("Thought and faith", "思想与信仰"),
        "C": ("Archives, archaeology and lives", "档案、考古与人物"),
        "D": ("The past outside the Americas", "美洲以外的历史"),
        "E": ("The American past", "美国历史"),
        "F": ("The past of American regions", "美洲各地历史"),
        "G": ("Places, peoples and leisure", "地方、民族与休闲"),
        "H": ("Society and the economy", "社会与经济"),
        "J": ("Government", "政府与政治"),
        "K": ("Laws and courts", "法规与法院"),
        "L": ("Schooling", "学校与教学"),
        "M": ("Scores and books on music", "乐谱与音乐论著"),
        "N": ("Visual art", "视觉艺术"),
        "P": ("Languages and literary writing", "语言与文学作品"),
        "Q": ("Mathematics and nature", "数学与自然"),
        "R": ("Health and healing", "健康与医疗"),
        "S": ("Farming and forestry", "农牧与林业"),
        "T": ("Engineering and industry", "工程与产业"),
        "U": ("Armed forces", "军队与国防"),
        "V": ("Navies and seafaring", "海军与航海"),
        "Z": ("Books and libraries", "图书与图书馆"),
    },
}


@cache
def top_level(scheme: str, language: str) -> dict[str, str]:
    """In Chinese for "zh", "zh_CN" and "zh_TW", otherwise in English."""
    captions = {label: both[language.startswith("zh")] for label, both in _TOP_LEVEL.get(scheme, {}).items()}
    if captions and language == "zh_TW":
        from opencc import OpenCC

        convert = OpenCC("s2twp").convert
        return {label: convert(caption) for label, caption in captions.items()}
    return captions
