# Builds a release into .dist, and publishes nothing:
#   goreleaser release --clean              at a tag
#   goreleaser release --clean --snapshot   at any commit
version: 2
project_name: fourinarow
dist: .dist

before:
  hooks:
    - go run ./cmd/release -o cmd/release/NOTICES.txt

builds:
  - main: ./cmd/fourinarow
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=auto] # which records the commit, whatever GOFLAGS says
    ldflags: -s -w -X main.releaseVersion=v{{.Version}}
    mod_timestamp: "{{.CommitTimestamp}}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - src: cmd/release/NOTICES.txt
        strip_parent: true

nfpms:
  - formats: [deb]
    file_name_template: "{{.ConventionalFileName}}"
    section: games
    maintainer: '{{envOrDefault "DEB_MAINTAINER" "Four in a Row <root@localhost>"}}'
    description: |-
      Four in a Row for the browser
      A game server in one program, with opponents, a coach, puzzles and matches by link.
    contents:
      - src: cmd/release/debian/fourinarow.service
        dst: /usr/lib/systemd/system/fourinarow.service
      - src: cmd/release/debian/default
        dst: /etc/default/fourinarow
        type: config
      - src: cmd/release/NOTICES.txt
        dst: /usr/share/doc/fourinarow/NOTICES.txt
      - src: docs/*.md
        dst: /usr/share/doc/fourinarow/
    scripts:
      postinstall: cmd/release/debian/postinst
      preremove: cmd/release/debian/prerm
      postremove: cmd/release/debian/postrm

checksum:
  name_template: checksums.txt

changelog:
  disable: true
release:
  disable: true
