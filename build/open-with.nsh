; Lists Gatewright under "Open with" for .json files, without taking them over.
!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Gatewright.Gate" "" "Gatewright gate"
  WriteRegStr SHCTX "Software\Classes\Gatewright.Gate\shell\open\command" "" '"$INSTDIR\Gatewright.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "Gatewright.Gate" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "Gatewright.Gate"
  DeleteRegKey SHCTX "Software\Classes\Gatewright.Gate"
!macroend
