; The Windows installer. It is for one user, and needs no administrator.
; installer.py runs it from the project's folder, with VERSION, OUTPUT and the list of the bundle's files.

Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Classmark"
!define MODEL_KEY "Software\Classes\Classmark.Model"
!define SUFFIX_KEY "Software\Classes\.cmodel"

Name Classmark
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Classmark"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Classmark ${VERSION}"

!define MUI_ICON "build\classmark.ico"
!define MUI_UNICON "build\classmark.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\classmark.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CORPORA_STAY)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString STILL_OPEN ${LANG_ENGLISH} "Classmark is open. Close it, and try again."
LangString STILL_OPEN ${LANG_SIMPCHINESE} "Classmark 正在运行。请将其关闭后重试。"
LangString STILL_OPEN ${LANG_TRADCHINESE} "Classmark 正在執行。請將其關閉後再試一次。"
LangString CORPORA_STAY ${LANG_ENGLISH} "Classmark will be removed. Your corpora, models and settings stay."
LangString CORPORA_STAY ${LANG_SIMPCHINESE} "将卸载 Classmark。您的语料库、模型和设置都会保留。"
LangString CORPORA_STAY ${LANG_TRADCHINESE} "將解除安裝 Classmark。您的語料庫、模型和設定都會保留。"

; A running program cannot be opened for writing, and replacing half of its files would break it.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro WaitUntilClosed classmark.exe
  !insertmacro WaitUntilClosed classmark-cli.exe
  ; The earlier version knows its own files. One left behind could be loaded in place of a new one.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "dist\Classmark\*"
  CreateShortcut "$SMPROGRAMS\Classmark.lnk" "$INSTDIR\classmark.exe"

  WriteRegStr HKCU "${SUFFIX_KEY}" "" "Classmark.Model"
  WriteRegStr HKCU "${MODEL_KEY}" "" "Classmark model"
  WriteRegStr HKCU "${MODEL_KEY}\DefaultIcon" "" "$INSTDIR\classmark.exe,0"
  WriteRegStr HKCU "${MODEL_KEY}\shell\open\command" "" '"$INSTDIR\classmark.exe" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Classmark
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\classmark.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed classmark.exe
  !insertmacro WaitUntilClosed classmark-cli.exe
  ; Each file by name, never a whole folder: somebody may keep a corpus here.
  !include "build\removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Classmark.lnk"

  ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
  ${If} $0 == "Classmark.Model"
    DeleteRegKey HKCU "${SUFFIX_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${MODEL_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
