"""What the names of columns mean, in English and Chinese."""

import re
import unicodedata
from functools import lru_cache

from engine.records.marc_fields import MARC21, UNIMARC
from engine.records.source import Field, Role

# Names are in lower case, without spaces or punctuation. Within a role the likeliest come first.
_NAMES: list[tuple[Role, str | None, str]] = [
    (
        Role.ID,
        None,
        "recordid id 001 controlnumber recordnumber recordno bibid biblionumber mmsid systemnumber identifier docid "
        "controlno bibnumber bibno oclcnumber oclcno ppn bookid 书目系统号 書目系統號 "
        "documentid itemid key ut uniquewosid accessionnumber accessionno accno "
        "记录号 記錄號 紀錄號 控制号 控制號 记录控制号 "
        "记录标识号 系统号 系統號 系統識別號 书目号 书目记录号 書目號 记录id 编号 編號 登录号 登錄號",
    ),
    (Role.STANDARD_NUMBER, None, "barcode 条码 条码号 条形码 條碼 條碼號 isbn isbn13 isbn10 书号 書號 标准书号 doi"),
    (
        Role.TITLE,
        None,
        "title titleofbook titleofthebook nameofbook nameofthebook bookname titleproper "
        "maintitle articletitle documenttitle booktitle headline titel titre 245 题名 題名 正题名 正題名 书名 "
        "書名 标题 標題 篇名 题目 題目 图书名称 文献题名",
    ),
    (
        Role.TEXT,
        None,
        "subtitle abstract abstractnote summary description text fulltext content contents body annotation note "
        "synopsis blurb tableofcontents zusammenfassung 内容摘要 內容摘要 图书简介 "
        "notes keyword keywords authorkeywords keywordsplus subject subjects subjectheadings tags manualtags "
        "副题名 副題名 副书名 副标题 摘要 提要 文摘 简介 簡介 内容简介 內容簡介 内容提要 內容提要 内容 內容 正文 "
        "文本 描述 附注 附註 关键词 關鍵詞 关键字 關鍵字 主题 主題 主题词 主題詞",
    ),
    (
        Role.CLASS,
        "ddc",
        "ddc dewey deweynumber deweyno ddcnumber deweydecimal deweyclass deweydecimalclassification 082 杜威 "
        "杜威分类号 杜威分類號",
    ),
    (Role.CLASS, "clc", "clc clcnumber 690 中图分类号 中圖分類號 中图法分类号 中图法 中图号 中图分类"),
    (Role.CLASS, "lcc", "lcc lcclass lcclassification lccnumber libraryofcongressclassification 050"),
    (Role.CLASS, "decimal", "udc ykl 080"),
    (
        Role.CLASS,
        None,
        "class classnumber classno classmark classification classificationnumber notation cnclass label category "
        "分类号 分類號 类号 類號 分类 分類 类别 類別 类目 類目 标签 標籤",
    ),
    (
        Role.CALL_NUMBER,
        None,
        "callnumber callno itemcallnumber lccallnumber shelfmark signatur 索书号 索書號 索取号 排架号 排架號",
    ),
    (
        Role.OTHER,
        None,
        "no row author authors creator editor publisher year date price pages language url issn journal source "
        "address addresses affiliations citedreferences organ fund 序号 序號 作者 著者 责任者 出版社 出版者 出版年 "
        "年 日期 价格 定价 页码 语种 网址 单位 基金 文献来源 来源库 备注 備註",
    ),
]
_KNOWN = {
    name: (role, scheme, group * 100 + rank)
    for group, (role, scheme, names) in enumerate(_NAMES)
    for rank, name in enumerate(names.split())
}
_LONGEST = 60
# Names that systems vary, and the known name that each counts as.
_VARIANTS = [
    (r"(ddc|dewey)(decimal)?(\d\d|no|nr|code|notation|class\w*|分[类類][号號])", "ddc"),
    (r"\w*(call(number|no)|shelfmark|索[书書][号號])\w*", "callnumber"),
    # The class in words gives it away just as a call number does.
    (r"(ddc|dewey|lcc|clc)(class)?(wording|caption|description|heading|name)", "signatur"),
]
_SUBFIELD = re.compile(r"([0-9]{3}) ?[$|_]? ?([a-z])", re.IGNORECASE)
_TAGS = {**UNIMARC, **MARC21}


def squeezed(name: str) -> str:
    """The name without the differences of case, spacing and punctuation that people make in typing it."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def column_field(header: str) -> Field:
    return _column_field(header) if len(header) <= _LONGEST else Field(header)


@lru_cache(maxsize=1024)
def _column_field(header: str) -> Field:
    # 300 is left out: it is a note in UNIMARC, but the number of pages in MARC 21.
    if (found := _SUBFIELD.fullmatch(header)) and (tag := _TAGS.get(found[1])) and found[1] != "300":
        wanted = found[2].lower() in tag.subfields
        return Field(header, tag.role, tag.scheme, code=tag.code) if wanted else Field(header, Role.OTHER)
    # A header may be given twice, as in "Title-题名" or "Class (DDC)", or with a prefix, as in "dc.title".
    parts = re.split(
        r"[(（\[/$]|-(?=[^\x00-\x7f])|(?<=[^\x00-\x7f])-|^(?:dc|biblio|biblioitems|items)[.:]",
        header,
        flags=re.IGNORECASE,
    )
    names = [squeezed(name) for part in (header, *parts) for name in (part, part.replace("#", "no"))]
    names += [usual for pattern, usual in _VARIANTS for name in names if re.fullmatch(pattern, name)]
    for name in names:
        if known := _KNOWN.get(name):
            return Field(header, *known, code={"udc": "udc", "080": "udc", "ykl": "ykl"}.get(name, ""))
    return Field(header)
