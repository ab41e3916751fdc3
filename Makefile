# Playing and testing need no make: `go run .` and `go test ./...`.

VERSION ?= $(shell sed -n 's/^var Version = "\(.*\)".*/\1/p' net/*.go)
export VERSION
# Where the static site is published. Invites then link to it.
export SITE ?=
export CGO_ENABLED = 0

.PHONY: install web site dist bench screenshots

# Installs the game, with the browser client inside, where `go install` puts programs.
install: web
	go install -tags bundled -ldflags '-X wingmates/net.Version=$(VERSION) -X wingmates/game/internal/services.site=$(SITE)' .

# Compiles the browser client into assets/web, for builds with the tag "bundled".
web:
	go run ./net/internal/serve/wasm/bundle -version '$(VERSION)'

# Builds the whole game as static files, into dist/site.
site: web
	go run ./game/internal/site/build dist/site

# Builds every release package into dist. Needs goreleaser 2.
dist: web
	.ci/release/stage
	goreleaser release --config .ci/release/goreleaser.yml --snapshot --clean --parallelism 2

# Prints the figures of docs/performance.md. One package at a time, so that none slows another.
# Needs Node.js, Chromium and a display.
bench:
	go test -p 1 -run '^$$' -bench . -benchmem ./...
	GOOS=js GOARCH=wasm go test -p 1 -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run '^$$' -bench Rollback ./world ./game/internal/bot
	go run ./game/internal/botmatch/framerate

# Takes the README's pictures from the real game. Needs a display.
screenshots:
	go test ./game/internal/e2e -run TestScreenshots -count 1 -timeout 20m -screenshots "$(CURDIR)/docs/images"
