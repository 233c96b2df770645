# PyInstaller's recipe: two programs that share one folder of libraries. build.py runs it.
import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_delvewheel_libs_directory, copy_metadata

PROJECT = Path(SPECPATH).parent
ICON = str(PROJECT / "build" / "classmark.png")

# The tables of readers, methods, commands and pages import by name, which PyInstaller cannot follow.
OWN_MODULES = [
    ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("engine", "gui")
    for path in sorted((PROJECT / package).rglob("*.py"))
]
UNUSED_MODULES = [
    *("readline", "_gdbm", "_dbm"),  # these link to GPL libraries
    *("tkinter", "curses", "setuptools", "pkg_resources", "hf_xet", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("jieba.analyse", "jieba.lac_small", "jieba.posseg", "PIL.AvifImagePlugin", "PIL.ImageQt", "PIL.ImageTk"),
]
UNUSED_FILES = re.compile(
    r"""virtualkeyboard  # GPL
    | Qt6(Qml|Quick|Pdf|EglF|Network) | plugins/(egldeviceintegrations|generic)/ | libqgtk3
    | platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc) | imageformats/(?!(lib)?qsvg)
    | PySide6/(Qt/)?translations/(?!qtbase_zh)
    | jieba/(analyse|lac_small|posseg)/ | opencc/clib/(bin|include|lib|lib64)/ | sklearn/datasets/
    | libonnxruntime\.(so|\d) | opencv_videoio_ffmpeg | cv2/data/ | direct_url\.json
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Of Linux's own libraries, only those that a desktop may lack, or have in another version.
SYSTEM_LIBRARIES = [
    *("libssl.*", "libcrypto.*", "libsqlite3.*", "libffi.*", "libbz2.*", "libexpat.*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]

# Windows wheels bring their C++ runtime in a folder of their own. Of equal copies PyInstaller keeps one, in a folder
# that the other packages do not search.
OWN_RUNTIMES = [
    library for package in ("opencc", "sparse_dot_topn") for library in collect_delvewheel_libs_directory(package)[1]
]

found = Analysis(
    [str(PROJECT / "bundle" / "entry.py")],
    pathex=[str(PROJECT)],
    hiddenimports=[*OWN_MODULES, "rapidocr.main", "rapidocr.inference_engine.onnxruntime"],
    excludes=UNUSED_MODULES,
    binaries=OWN_RUNTIMES,
    datas=[
        *collect_data_files("resources"),
        *collect_data_files("jieba"),
        *collect_data_files("opencc"),
        *collect_data_files("rapidocr"),
        *copy_metadata("classmark"),
    ],
)
if sys.platform == "linux":
    found.exclude_system_libraries(SYSTEM_LIBRARIES)


def needed(files):
    """A link goes with the file that it points to."""
    return [
        (name, source, kind)
        for name, source, kind in files
        if not UNUSED_FILES.search(Path(source if kind == "SYMLINK" else name).as_posix())
    ]


modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=name == "classmark-cli",
        icon=None if sys.platform == "linux" else ICON,
        upx=False,
    )
    for name in ("classmark", "classmark-cli")
]
folder = COLLECT(*programs, needed(found.binaries), needed(found.datas), name="Classmark", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Classmark.app",
        icon=ICON,
        version=metadata.version("classmark"),
        info_plist={"CFBundleExecutable": "classmark", "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
