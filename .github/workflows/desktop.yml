name: Desktop app

on:
  workflow_dispatch:
  push:
    tags: ['v*']
  pull_request:
    paths:
      - .github/workflows/desktop.yml
      - console/**
      - shared/**
      - tests/e2e/desktop*
      - electron*
      - package-lock.json

permissions:
  contents: read

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            app: release/win-unpacked/Sobat Console.exe
            certificate: WINDOWS_CERTIFICATE
          - os: macos-latest
            app: release/mac-arm64/Sobat Console.app/Contents/MacOS/Sobat Console
            certificate: MAC_CERTIFICATE
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          cache: npm
      - run: npm ci
      - run: npm run build

      - name: Install the tool that signs through Azure Key Vault
        if: runner.os == 'Windows' && github.event_name != 'pull_request' && vars.AZURE_KEY_VAULT_URL != ''
        run: dotnet tool install --global AzureSignTool --version 6.0.0

      - name: Package, and sign where there is a certificate
        env:
          # Pull requests get no certificate.
          CSC_LINK: ${{ github.event_name != 'pull_request' && secrets[matrix.certificate] || '' }}
          CSC_KEY_PASSWORD: ${{ github.event_name != 'pull_request' && secrets[format('{0}_PASSWORD', matrix.certificate)] || '' }}
          APPLE_ID: ${{ github.event_name != 'pull_request' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.event_name != 'pull_request' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ vars.APPLE_TEAM_ID }}
          AZURE_KEY_VAULT_URL: ${{ runner.os == 'Windows' && github.event_name != 'pull_request' && vars.AZURE_KEY_VAULT_URL || '' }}
          AZURE_CLIENT_SECRET: ${{ runner.os == 'Windows' && github.event_name != 'pull_request' && secrets.AZURE_CLIENT_SECRET || '' }}
          AZURE_KEY_VAULT_CERTIFICATE: ${{ vars.AZURE_KEY_VAULT_CERTIFICATE }}
          AZURE_TENANT_ID: ${{ vars.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ vars.AZURE_CLIENT_ID }}
          WINDOWS_PUBLISHER: ${{ vars.WINDOWS_PUBLISHER }}
          UPDATE_FEED: ${{ vars.UPDATE_FEED }}
        run: |
          options=(--publish never)
          if [ -n "$AZURE_KEY_VAULT_URL" ]; then
            unset CSC_LINK CSC_KEY_PASSWORD
            options+=(
              --config.win.signtoolOptions.sign=./console/assets/sign-with-key-vault.js
              "--config.win.signtoolOptions.publisherName=$WINDOWS_PUBLISHER"
            )
          elif [ -n "$CSC_LINK" ]; then
            options+=(--config.forceCodeSigning=true)
          else
            # electron-builder takes an empty value for a path.
            unset CSC_LINK CSC_KEY_PASSWORD
          fi
          case "$UPDATE_FEED" in
            '') ;;
            https://*) options+=(--config.publish.provider=generic "--config.publish.url=$UPDATE_FEED") ;;
            *) echo '::error::UPDATE_FEED must start with https://' && exit 1 ;;
          esac
          npx electron-builder "${options[@]}"

      - name: Launch the packaged app
        env:
          SOBAT_APP: ${{ matrix.app }}
        run: npx playwright test desktop-smoke

      - uses: actions/upload-artifact@v4
        with:
          name: sobat-console-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/sobat-console-*
            release/latest*.yml
