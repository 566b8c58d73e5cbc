version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # Who may import whom: cmd -> handlers -> {views, db} -> engine. Tests may reach further.
    depguard:
      rules:
        engine:
          files: ["${config-path}/engine/**", "!$test"]
          list-mode: lax
          allow: [fourinarow/engine, net/url]
          deny:
            - { pkg: fourinarow/, desc: the engine knows nothing above it }
            - { pkg: os, desc: the engine does no I/O }
            - { pkg: net, desc: the engine does no I/O }
            - { pkg: log, desc: the engine does no I/O }
        db:
          files: ["${config-path}/db/**", "!$test"]
          list-mode: lax
          allow: [fourinarow/db, fourinarow/engine, fourinarow/migrations]
          deny: [{ pkg: fourinarow/, desc: db knows only the engine }]
        views:
          files: ["${config-path}/views/**", "!$test"]
          list-mode: lax
          allow: [fourinarow/views, fourinarow/engine, fourinarow/static]
          deny: [{ pkg: fourinarow/, desc: views know only the engine and the static files }]
        sql:
          files: ["!${config-path}/db/**", "!$test"]
          deny:
            - { pkg: database/sql, desc: only db knows SQL }
            - { pkg: modernc.org/sqlite, desc: only db knows SQL }
        web:
          files: ["!${config-path}/handlers/**", "!${config-path}/cmd/loadgen/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: only handlers know Echo }
            - { pkg: github.com/gorilla, desc: only handlers know cookies }
        machinery:
          files: ["${config-path}/handlers/internal/{compute,matches}/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: searches and matches know no request }
            - { pkg: fourinarow/handlers/internal/web, desc: searches and matches know no request }
            - { pkg: fourinarow/views, desc: searches and matches know no page }
        limit:
          files: ["${config-path}/handlers/internal/limit/**"]
          deny: [{ pkg: fourinarow/, desc: limits know nothing of the game }]
    misspell:
      ignore-rules: [centre, colour, colours]
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
