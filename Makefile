# Needs Go, Node and make; everything else is fetched on first use.
#
#   make         build the page, after which index.html works
#   make run     build it and serve it on this machine (PORT)
#   make dist    write it as one file, dist/credence.html, and as a folder to host, dist/site
#   make lint    run the linters and type checks
#   make test    run those and every test, side by side (CHROMIUM and FIREFOX name browsers)
#   make sweeps  run the tests over all their seeds, problems and sizes, of which make test takes a sample
#   make bench   run the sweeps and the benchmarks, or only the SUITES named (settings in docs/performance.md)
#   make figures redraw the paper's figures in docs/images
#   make screenshots  retake the pictures of the README and docs/start.md
#
# OUT=folder puts a complete page there instead of here.
# RELOOP=off builds a slower page from the WebAssembly as Go links it (see docs/release.md).

GOLANGCI_VERSION := v2.13.2
GOLANGCI_OWN := .tools/$(GOLANGCI_VERSION)/golangci-lint
GOLANGCI := $(or $(shell command -v golangci-lint),$(GOLANGCI_OWN))
NODE_MODULES := web/node_modules/.package-lock.json
BIN := web/node_modules/.bin
WASM := GOOS=js GOARCH=wasm

.PHONY: build run dist protocol lint test test-engine test-page sweeps bench figures screenshots

build: $(NODE_MODULES) protocol
	node web/scripts/build.js

run: build
	node web/scripts/run.js

dist: build
	node web/scripts/dist.js

protocol:
	go run ./engine/tools/tsgen web/src/engine/protocol.d.ts

lint: $(NODE_MODULES) $(GOLANGCI) protocol
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run ./...
	$(WASM) "$$(go tool -n jsguard)" ./wasm/...
	! grep -rn '"syscall/js"' wasm # jsguard overlooks chained calls
	$(BIN)/biome check --error-on-warnings
	$(BIN)/tsc -p web
	$(BIN)/tsc -p web/scripts
	$(BIN)/tsc -p web/site
	node web/scripts/compat/check.js web web/site

test: $(NODE_MODULES)
	$(MAKE) -j3 test-page lint test-engine

# The Go tests give way to the browser's, which take longest and have deadlines.
test-engine:
	nice -n 5 go test -timeout 60m ./...

test-page: dist
	node web/test/support/install-browser.js
	node --test --test-concurrency=2 --test-reporter=spec $(wildcard web/test/unit/*.test.js web/test/browser/*.test.js)

sweeps:
	SWEEPS=whole $(MAKE) test-engine test-page

bench: $(if $(SUITES),,sweeps)
	go run ./engine/tools/bench $(SUITES)

figures: build
	node web/test/support/install-browser.js
	node web/scripts/figures.js

screenshots: build
	node web/test/support/install-browser.js
	node web/test/support/screenshots.js

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci

$(GOLANGCI_OWN):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
