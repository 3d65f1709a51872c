appId: org.sobat.console
productName: Sobat Console
copyright: Copyright © The Sobat contributors
artifactName: sobat-console-${version}-${os}-${arch}.${ext}

directories:
  output: release
  buildResources: console/assets

extraMetadata:
  name: sobat-console
  productName: Sobat Console
  description: Sobat Console
  main: dist/console/main/main.cjs

files:
  - dist/console/**
  - '!**/*.map'
# Without this hook, the server's `dependencies` would be packed too. Leave `npmRebuild` unset:
# turning it off skips the hook.
beforeBuild: ./console/assets/skip-dependencies.js
asar: true

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Changing fuses breaks the signature, without which Apple silicon starts no program.
  resetAdHocDarwinSignature: true

# No updates unless the build is given a feed: see docs/operator/desktop.md.
publish: null

win:
  icon: console/assets/icon.png
  target:
    - target: nsis
      arch: [x64]
  # Unsigned unless the build is told where the key is: see docs/operator/desktop.md.
  signtoolOptions:
    signingHashAlgorithms: [sha256]

nsis:
  # For the current user, so that neither installing nor updating needs an administrator.
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: true

mac:
  icon: console/assets/icon-mac.png
  category: public.app-category.business
  extendInfo:
    NSCameraUsageDescription: To photograph a member or their document at the counter.
  target:
    - target: dmg
      arch: [x64, arm64]
    # Updates on macOS are fetched as zip files.
    - target: zip
      arch: [x64, arm64]
  # Signs when CSC_LINK and CSC_KEY_PASSWORD are set, and notarises when the APPLE_ ones are.
  hardenedRuntime: true
  notarize: true
  entitlements: console/assets/entitlements.plist
  entitlementsInherit: console/assets/entitlements.plist
