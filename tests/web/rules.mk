# make test-page      the page's tests, in Chromium; ONLY=word picks some by path
# make page-picture   redraws the README's picture of the page

WEB_TOOLS := tests/web/node_modules/.bin
WEB_INSTALLED := tests/web/node_modules/.package-lock.json
WEB_TESTS = $(shell find tests/web -maxdepth 1 -name '*.test.js' | sort | grep -e '$(ONLY)')
PRETTIER = $(WEB_TOOLS)/prettier --config tests/web/package.json --log-level warn client/web tests/web

# The oldest Node.js that the locked ESLint runs on, and that playwright-core does.
LINT_NODE := 18.18
BROWSER_NODE := 20

# Shell: whether npm and that Node.js or a later are here; and words for when they are not.
has_node = command -v npm >/dev/null && \
    printf '%s\n' v$(1) "$$(node --version 2>/dev/null)" | sort -VC
needs_node = need npm and Node.js $(1) or later (Node.js here: $$(node --version 2>/dev/null || echo none))

.PHONY: lint-node browser-node
lint-node:
	@$(call has_node,$(LINT_NODE)) || \
	    { echo "The page's tools $(call needs_node,$(LINT_NODE))." >&2; false; }

browser-node:
	@$(call has_node,$(BROWSER_NODE)) || \
	    { echo "The page's tests and picture $(call needs_node,$(BROWSER_NODE))." >&2; false; }

$(WEB_INSTALLED): tests/web/package-lock.json | lint-node
	@cd tests/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

MORE_TESTS += $(if $(WEB_TESTS),test-page)

.PHONY: page-tools test-page run-page-tests page-picture lint-page format-page
page-tools: $(WEB_INSTALLED)

test-page:
	@packaging/install-packages build test page
	@if $(call has_node,$(BROWSER_NODE)); then $(MAKE) $(ON_ALL_CORES) --silent run-page-tests; \
	    else echo "Skipped: the page's tests $(call needs_node,$(BROWSER_NODE))."; fi

run-page-tests: browser-node all $(WEB_INSTALLED)
	$(if $(WEB_TESTS),,$(error No test of the page matches))
	@BUILD=$(BUILD) node --test --test-concurrency=1 \
	    --test-reporter=./tests/web/support/reporter.js $(WEB_TESTS)

page-picture: browser-node all $(WEB_INSTALLED)
	BUILD=$(BUILD) node tests/web/picture.js docs/page.png

lint-page: $(WEB_INSTALLED)
	@$(PRETTIER) --check
	@$(WEB_TOOLS)/eslint --config tests/web/eslint.config.js client/web tests/web
	@$(WEB_TOOLS)/tsc --project tests/web/tsconfig.page.json
	@$(WEB_TOOLS)/tsc --project tests/web

format-page: $(WEB_INSTALLED)
	@$(PRETTIER) --write

ifneq ($(shell find client/web tests/web -name node_modules -prune -o -print | grep -e '$(ONLY)'),)
lint: lint-page
format: format-page
endif
