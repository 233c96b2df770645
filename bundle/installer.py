"""Pack the Windows bundle into an installer with NSIS, and try that installer."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import trial

PROJECT = Path(__file__).resolve().parent.parent
_UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Classmark"
_MODEL_KEY = r"Software\Classes\Classmark.Model\shell\open\command"


def find_nsis() -> str:
    """NSIS's own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return (
        shutil.which("makensis")
        or shutil.which("makensis", path=usual)
        or sys.exit("The installer needs NSIS 3. Install it with: winget install NSIS.NSIS")
    )


def removals(folder: Path) -> list[str]:
    """The NSIS commands that remove exactly what `folder` holds, each subfolder after its contents."""
    commands = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(folder).parts).replace("$", "$$")
        commands.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return commands


def pack(folder: Path, version: str) -> Path:
    (PROJECT / "build" / "removals.nsh").write_text("\n".join(removals(folder)), "utf-8")
    output = f"dist/Classmark-{version}-Setup.exe"
    options = ["-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", f"-DVERSION={version}", f"-DOUTPUT={output}"]
    subprocess.run([find_nsis(), *options, "bundle/installer.nsi"], cwd=PROJECT, check=True)
    return PROJECT / output


def try_out(installer: Path) -> None:
    """Install silently into a scratch folder, put that copy to work, upgrade it and remove it."""
    if _registered(_UNINSTALL_KEY, "InstallLocation"):
        print("Classmark is installed here and would be replaced, so the installer was not tried.")
        return
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Classmark.lnk")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "图书馆 programs")
        kept = home / "My corpus" / "Art" / "only copy.txt"
        # NSIS takes the folder last and without quotes, which a list of arguments cannot give.
        subprocess.run(f'"{installer}" /S /D={home}', check=True)
        try:
            trial.expect(shortcut.exists(), "make its entry in the Start menu")
            trial.expect(_registered(_MODEL_KEY, "") == f'"{home / "classmark.exe"}" "%1"', "take on .cmodel files")
            kept.parent.mkdir(parents=True)
            kept.write_text("mine")
            (home / "LICENSE").write_text("of an earlier version")
            subprocess.run([installer, "/S"], check=True)
            trial.expect("MIT" in (home / "LICENSE").read_text("utf-8"), "upgrade in place")
            trial.run(home)
        finally:
            subprocess.run(f'"{home / "uninstall.exe"}" /S _?={home}', check=True)  # `_?` makes it wait, and stay
        left = {path.name for path in home.iterdir()}
        trial.expect(left <= {"My corpus", "uninstall.exe"} and kept.exists(), "remove itself and nothing else")
        trial.expect(not (shortcut.exists() or _registered(_MODEL_KEY, "")), "remove its entries")


def _registered(key: str, name: str) -> str | None:
    if sys.platform != "win32":
        return None
    import winreg

    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None
