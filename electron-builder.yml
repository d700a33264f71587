appId: app.gatewright
productName: Gatewright
icon: resources/icon.png
directories:
  output: dist
files:
  - out
  - resources
  - LICENSE
  - NOTICES.md
  # The sources and the SQLite amalgamation that its binaries were built from.
  - '!node_modules/better-sqlite3/{deps,src}'
extraResources:
  - from: build/bin
    to: bin
  - from: resources/scenarios
    to: scenarios
# The native modules ship N-API binaries, which load in Electron as they are.
npmRebuild: false
asarUnpack:
  - '**/*.node'
electronFuses:
  # The command line runs on Electron's Node.
  runAsNode: true
  # Playwright drives the packaged app through the inspector.
  enableNodeCliInspectArguments: true
  enableNodeOptionsEnvironmentVariable: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
publish: null

linux:
  target: [AppImage, tar.gz]
  executableName: gatewright
  category: Graphics
  fileAssociations:
    - ext: gate.json
      name: Gatewright gate
      mimeType: application/x-gatewright-gate
# Windows and macOS go by the last extension alone, so there the app only offers itself for .json under "Open with".
win:
  target: [nsis, zip]
nsis:
  include: build/open-with.nsh
mac:
  target: [dmg, zip]
  category: public.app-category.graphics-design
  fileAssociations:
    - ext: json
      name: Gatewright gate
      role: Editor
      rank: Alternate
