GOLANGCI_LINT_VERSION := 2.15.0
GOLANGCI_LINT := .tools/golangci-lint
ACTIONLINT_VERSION := 1.7.12
ACTIONLINT := .tools/actionlint-$(ACTIONLINT_VERSION)/actionlint
HATCHLING_VERSION := 1.27.0
HATCHLING := .tools/python/hatchling-$(HATCHLING_VERSION)
NPM_TOOLS := node_modules/.package-lock.json
VSCE_VERSION := 3.9.2
VSCODE := editors/vscode/node_modules/.package-lock.json
CORPUS := bench/corpus/node_modules/.package-lock.json
GALLERY := bench/record/gallery/node_modules/.package-lock.json
TRAPS := bench/traps/node_modules/.package-lock.json

# These take longest, so they start first.
LONGEST := internal/run cmd/rote

.PHONY: help build dist vsix demo test test-models test-maestro test-grid bench bench-record bench-heal bench-oracle bench-pictures bench-trials lint docs browser programs golangci-lint

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

# Go stamps no commit in a git worktree or under -buildvcs=false, so make passes it on.
COMMIT = $(shell git describe --always --dirty --abbrev=12 --exclude '*' 2>/dev/null)
VERSION ?= $(shell git describe --tags --dirty --match 'v[0-9]*.[0-9]*.[0-9]*' 2>/dev/null || echo v0.0.0-$(if $(COMMIT),g$(COMMIT),source))
STAMP := -X github.com/rote-dev/rote/internal/cli

build: ## Build bin/rote
	go build -ldflags '$(STAMP).release=$(VERSION) $(STAMP).commit=$(COMMIT)' -o bin/rote ./cmd/rote

dist: $(HATCHLING) ## Build archives, npm packages and wheels into dist/; PLATFORMS=linux/amd64 for one platform
	go run ./scripts/dist -version '$(VERSION)' -commit '$(COMMIT)' $(if $(PLATFORMS),-platforms '$(PLATFORMS)') $(REGISTRY:%=-registry=%)

vsix: $(VSCODE) ## Build the VS Code extension, dist/rote.vsix
	mkdir -p dist
	cp LICENSE editors/vscode/LICENSE
	cd editors/vscode && npm exec --yes --ignore-scripts -- @vscode/vsce@$(VSCE_VERSION) package --out ../../dist/rote.vsix

demo: build browser ## Run a feature against the built-in tea shop
	bin/rote demo

# go vet is left to lint.
test: browser programs $(NPM_TOOLS) $(HATCHLING) ## Run all tests, with no model keys in reach
	scripts/without-model-env go test -vet=off -timeout 70m -p 3 $(LONGEST:%=./%) ./...

test-models: browser ## Run the adapters and rote against real Ollama and llama.cpp servers
	scripts/with-model-servers scripts/without-model-env go test -count=1 -tags realservers -run Real ./internal/model/contract

test-maestro: ## Run flows through Maestro's own parser and web driver; needs Java, Maven and ChromeDriver
	go mod download
	scripts/with-maestro scripts/without-model-env go test -count=1 -p 1 -tags realmaestro -run Real ./internal/export/maestro ./internal/maestro

test-grid: ## Run rote on a real Selenium Grid; needs Java, Maven and ChromeDriver
	scripts/with-selenium scripts/without-model-env go test -count=1 -tags realgrid -run RealGrid ./cmd/rote

bench: build browser $(CORPUS) $(TRAPS) ## Measure verdicts and speed; ARGS='-only scale,check,table,kills' for the rest
	scripts/without-model-env go run ./bench/measure $(ARGS)

bench-record: build browser $(NPM_TOOLS) $(GALLERY) ## Record 30 flows and replay them; ARGS='--only shop' for one app
	scripts/without-model-env node bench/record/measure.mjs $(ARGS)

bench-heal: browser $(CORPUS) ## Measure healing on the corpus apps; ARGS='-only quill' for a subset
	scripts/without-model-env go run ./bench/heal $(ARGS)

bench-pictures: browser $(NPM_TOOLS) ## Count the picture differences in 20 runs of an unchanged page
	scripts/without-model-env go run ./bench/pictures $(ARGS)

bench-oracle: browser $(NPM_TOOLS) ## Judge generated claims of known truth; ARGS='-seed 1000 -claims 20000'
	scripts/without-model-env go run ./bench/oracle $(ARGS)

bench-trials: build browser ## Run the trials on their real apps, which it installs; ARGS='-only fava,oscar' for some
	scripts/without-model-env go run ./bench/trial $(ARGS)

lint: golangci-lint $(ACTIONLINT) $(NPM_TOOLS) $(VSCODE) ## Check the Go, the JavaScript, the import rules and the GitHub Action
	go vet ./...
	$(GOLANGCI_LINT) run ./...
	node_modules/.bin/eslint --max-warnings 0 .
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p tsconfig.node.json
	node_modules/.bin/tsc -p bench/record
	node_modules/.bin/tsc -p cmd/rote/testdata/messages
	node_modules/.bin/tsc -p tsconfig.export.json
	node_modules/.bin/tsc -p editors/vscode
	@scripts/ensure-program ShellCheck shellcheck shellcheck shellcheck
	shellcheck packages/action/*.sh
	$(ACTIONLINT) .github/workflows/*.yml

docs: ## Regenerate the generated docs
	go generate ./...

browser:
	@scripts/ensure-browser

programs:
	@scripts/ensure-program Neovim nvim neovim neovim
	@scripts/ensure-program Firefox 'firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox' firefox-esr firefox
	@[ "$$(uname)" != Linux ] || scripts/ensure-program Xvfb Xvfb 'xvfb xauth'
	@[ "$$(uname)" != Linux ] || scripts/ensure-program 'Chromium with a window' 'chromium chromium-browser google-chrome microsoft-edge' chromium

# Asks the binary, so that a new version above replaces an old install.
golangci-lint:
	@$(GOLANGCI_LINT) version --short 2>/dev/null | grep -qxF $(GOLANGCI_LINT_VERSION) || { \
		echo "Installing golangci-lint $(GOLANGCI_LINT_VERSION) into .tools/"; \
		GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION); }

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@v$(ACTIONLINT_VERSION)

$(HATCHLING):
	python3 -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet hatchling==$(HATCHLING_VERSION)
	touch $@

$(NPM_TOOLS): package.json package-lock.json
	npm ci --include=dev --ignore-scripts --no-audit --no-fund

$(VSCODE): editors/vscode/package.json editors/vscode/package-lock.json
	cd editors/vscode && npm ci --include=dev --ignore-scripts --no-audit --no-fund

bench/%/node_modules/.package-lock.json: bench/%/package.json
	cd $(<D) && npm install --ignore-scripts --no-package-lock --no-audit --no-fund
	touch $@
