version: "2"

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - makezero
    - mirror
    - nilerr
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - reassign
    - revive
    - sloglint
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports run one way: game → net → world, game → input → world, game → assets.
    depguard:
      rules:
        world:
          files: ["${base-path}/world/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: wingmates/assets, desc: the world is handed its rules}
            - {pkg: math/rand, desc: "randomness in the world is a hash of (seed, entity, counter)"}
            - {pkg: crypto/rand, desc: "randomness in the world is a hash of (seed, entity, counter)"}
            - {pkg: os$, desc: the world does no I/O}
            - {pkg: time$, desc: the world has no clock}
        game-is-on-top:
          files: ["${base-path}/net/**", "${base-path}/input/**"]
          list-mode: lax
          deny:
            - {pkg: wingmates/game, desc: imports run one way}
        assets-come-through-game:
          files: ["${base-path}/net/**", "${base-path}/input/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: wingmates/assets, desc: game hands assets to those who need them}
        world-and-assets-stand-alone:
          files: ["${base-path}/world/**", "${base-path}/assets/**"]
          list-mode: lax
          deny:
            - {pkg: wingmates/game, desc: imports run one way}
            - {pkg: wingmates/input, desc: imports run one way}
            - {pkg: wingmates/net, desc: imports run one way}
        assets-know-no-rules:
          files: ["${base-path}/assets/**"]
          list-mode: lax
          deny:
            - {pkg: wingmates/world, desc: assets are only files}
        net-knows-no-input:
          files: ["${base-path}/net/**"]
          list-mode: lax
          deny:
            - {pkg: wingmates/input, desc: net carries the world's input and knows no device}
        input-knows-no-net:
          files: ["${base-path}/input/**"]
          list-mode: lax
          deny:
            - {pkg: wingmates/net, desc: input knows only devices and the world}
        engine:
          files: ["$all", "!${base-path}/game/**", "!${base-path}/input/**"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and input import Ebitengine}
            - {pkg: github.com/ebitengine/, desc: only game and input import Ebitengine}
        sockets:
          files: ["$all", "!${base-path}/net/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: net$, desc: only net opens sockets}
            - {pkg: net/http, desc: only net opens sockets}
            - {pkg: github.com/quic-go/, desc: only net opens sockets}
            - {pkg: github.com/coder/websocket, desc: only net opens sockets}
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      disable:
        - float-compare # many of our floats are exact
        - require-error # a table test should report every row

  exclusions:
    presets:
      - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
