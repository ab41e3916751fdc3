# Read by `make dist`, which first builds the browser client and stages the generated files.
version: 2
project_name: wingmates

snapshot:
  version_template: "{{ .Env.VERSION }}"

# With QUICK set, only the packages for this machine are built, from what the tests have left in the build cache.
builds:
  - &build
    id: linux-amd64
    goos: [linux]
    goarch: [amd64]
    skip: '{{ and (isEnvSet "QUICK") (ne .Runtime.Goarch "amd64") }}'
    tags: [bundled]
    flags: ['-trimpath={{ not (isEnvSet "QUICK") }}']
    ldflags: ["-s -w -X wingmates/net.Version={{ .Version }} -X wingmates/game/internal/services.site={{ .Env.SITE }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: linux-arm64
    goarch: [arm64]
    skip: '{{ and (isEnvSet "QUICK") (ne .Runtime.Goarch "arm64") }}'
  - <<: *build
    id: windows
    goos: [windows]
    goarch: [amd64, arm64]
    skip: '{{ isEnvSet "QUICK" }}'
    # A windowed program opens no console; game/internal/console finds the one it was started from.
    ldflags: ["-s -w -H windowsgui -X wingmates/net.Version={{ .Version }} -X wingmates/game/internal/services.site={{ .Env.SITE }}"]
  - <<: *build
    id: macos
    goos: [darwin]
    goarch: [amd64, arm64]
    skip: '{{ isEnvSet "QUICK" }}'
    binary: Wingmates.app/Contents/MacOS/wingmates

archives:
  - id: linux
    ids: [linux-amd64, linux-arm64]
    name_template: "wingmates_{{ .Version }}_linux_{{ .Arch }}"
    wrap_in_directory: true
    files: [LICENSE, &notices {src: .ci/release/staged/NOTICES.txt, strip_parent: true}, &schema {src: assets/mission.schema.json, strip_parent: true}]
  - id: windows
    ids: [windows]
    name_template: "wingmates_{{ .Version }}_windows_{{ .Arch }}"
    formats: [zip]
    files: [LICENSE, *notices, *schema]
  - id: macos
    ids: [macos]
    name_template: "wingmates_{{ .Version }}_macos_{{ .Arch }}"
    formats: [zip]
    files:
      - {src: .ci/release/staged/Info.plist, dst: Wingmates.app/Contents/Info.plist}
      - {src: .ci/release/staged/wingmates.icns, dst: Wingmates.app/Contents/Resources/wingmates.icns}
      - {src: .ci/release/staged/NOTICES.txt, dst: Wingmates.app/Contents/Resources/NOTICES.txt}
      - {src: LICENSE, dst: Wingmates.app/Contents/Resources/LICENSE}
      - {src: assets/mission.schema.json, dst: Wingmates.app/Contents/Resources/mission.schema.json}

nfpms:
  - ids: [linux-amd64, linux-arm64]
    formats: [deb]
    file_name_template: "wingmates_{{ .Version }}_{{ .Arch }}"
    maintainer: The Wingmates authors
    license: MIT
    section: games
    description: |-
      co-op shoot-'em-up that friends join by address or from a browser
      Fly alone, share a keyboard, or host a game for up to sixteen machines.
    dependencies: [libc6]
    # Only a window needs these, so a dedicated server can do without them.
    recommends: [libx11-6, libgl1, xclip]
    contents:
      - {src: .ci/release/wingmates.desktop, dst: /usr/share/applications/wingmates.desktop}
      - {src: assets/sprites/icon.png, dst: /usr/share/icons/hicolor/256x256/apps/wingmates.png}
      - {src: assets/mission.schema.json, dst: /usr/share/wingmates/mission.schema.json}
      - {src: LICENSE, dst: /usr/share/doc/wingmates/copyright}
      - {src: .ci/release/staged/NOTICES.txt, dst: /usr/share/doc/wingmates/NOTICES.txt}

checksum:
  name_template: SHA256SUMS

changelog:
  disable: true

release:
  disable: true
