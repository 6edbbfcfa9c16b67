# make            bgserver, bgclient and bgengine, in build/; or `make server`, `client` or `engine`
# make play       installs what is missing, starts a server with its page, and opens bgclient on it;
#                 LISTEN=HOST:PORT in place of port 7611 of every interface
# make cluster    the same for three servers behind HAProxy, until Ctrl-C: see docs/cluster.md
# make test       installs what is missing and runs the tests; ONLY=word picks some by path
# make test-all   those, and the tests that need a browser or another outside program
# make lint       format, clang-tidy, strict warnings and layering; `make format` reformats
# make install    with PREFIX and DESTDIR; also `make uninstall` and `make deb`
# make coverage, sim, fuzz, soak, bench, arena    the long runs: see docs/testing.md
#
# CC, CPPFLAGS, CFLAGS and LDFLAGS are yours. BUILD names the output folder, SANITIZE is passed to
# -fsanitize, and INSTALL_PACKAGES=no stops `play` and `test` from installing anything.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

CLIENT_PACKAGES := libevent_core libevent_openssl openssl libcjson libutf8proc
SERVER_PACKAGES := $(CLIENT_PACKAGES) libevent_extra sqlite3 libpq hiredis libsodium
TEST_PACKAGES := $(SERVER_PACKAGES) cmocka vterm

# Asked one by one, so that the client builds where the server's packages are absent.
package_cflags = $(patsubst -I%,-isystem %,$(sort \
    $(shell for p in $(TEST_PACKAGES); do $(PKG_CONFIG) --cflags $$p 2>/dev/null; done)))
# wslay has no file for pkg-config, and goes wherever the HTTP server does.
with_wslay = $(if $(filter libevent_extra,$(1)),$(2))
package_libs = $(shell $(PKG_CONFIG) --libs $(1)) $(call with_wslay,$(1),-lwslay) -lm

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition -Wformat=2 -Wundef -Wvla -Wwrite-strings \
    -Wcast-qual -Wimplicit-fallthrough -Wdouble-promotion
LANGUAGE := -std=c11 -D_GNU_SOURCE -Icommon -Iserver -I. $(package_cflags)

ifdef SANITIZE
PROTECTION := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
else
PROTECTION := -fstack-protector-strong -fstack-clash-protection \
    $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),$(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) \
    $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
endif

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(PROTECTION) -fPIE -pthread $(CPPFLAGS) $(CFLAGS)
# Without stack-size, musl would give each thread 128 KB, where glibc gives 8 MB.
LINK = $(CC) $(PROTECTION) -pie -pthread -Wl,-z,relro,-z,now,-z,stack-size=8388608,--as-needed \
    $(CFLAGS) $(LDFLAGS)

sources_in = $(sort $(shell find $(1) -name '*.c' ! -name main.c 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

COMMON_LIB := $(BUILD)/libcommon.a
SERVER_LIB := $(BUILD)/libserver.a
CLIENT_LIB := $(BUILD)/libclient.a

# For `play` and `test`, which build in a second make because flags depend on what they install.
ON_ALL_CORES = --no-print-directory \
    $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

.PHONY: all server client engine libraries clean
all: server client engine
server: $(BUILD)/bgserver
client: $(BUILD)/bgclient
engine: $(BUILD)/bgengine

NEEDED_PACKAGES = $(SERVER_PACKAGES)
$(BUILD)/bgclient $(BUILD)/bgengine: NEEDED_PACKAGES = $(CLIENT_PACKAGES)
libraries:
	@packaging/check-libraries $(NEEDED_PACKAGES) $(call with_wslay,$(NEEDED_PACKAGES),wslay/wslay.h)

$(BUILD)/bgserver: $(call objects_of,server/main.c) $(SERVER_LIB) $(COMMON_LIB)
	$(LINK) -o $@ $^ $(call package_libs,$(SERVER_PACKAGES))

$(BUILD)/bgclient: $(call objects_of,client/terminal/main.c) $(CLIENT_LIB) $(COMMON_LIB)
$(BUILD)/bgengine: $(call objects_of,client/engine/main.c) $(CLIENT_LIB) $(COMMON_LIB)
$(BUILD)/bgclient $(BUILD)/bgengine:
	$(LINK) -o $@ $^ $(call package_libs,$(CLIENT_PACKAGES))

$(COMMON_LIB): $(call objects_of,$(call sources_in,common))
$(SERVER_LIB): $(call objects_of,$(call sources_in,server)) $(BUILD)/page/files.o
$(CLIENT_LIB): $(call objects_of,$(call sources_in,client))

$(BUILD)/%.a:
	@mkdir -p $(@D) && rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c | libraries
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# The page is built into the server. It depends on its folders too, so that a deleted file is missed.
page_parts = $(sort $(shell find client/web \( -name node_modules -o -name tests -o -name '.*' \
    -o -name '*.config.*' -o -name '*.test.*' \) -prune -o \( $(1) \) -print))
PAGE_FILES := $(call page_parts,-name '*.html' -o -name '*.css' -o -name '*.js' -o -name '*.svg')

$(BUILD)/page/files.c: packaging/embed-page $(PAGE_FILES) $(call page_parts,-type d)
	@mkdir -p $(@D)
	@packaging/embed-page client/web $(PAGE_FILES) >$@

$(BUILD)/page/files.o: $(BUILD)/page/files.c server/net/web/page_files.h
	$(COMPILE) -c -o $@ $<

clean:
	rm -rf $(BUILD)

.SECONDARY:
.DELETE_ON_ERROR:

include tests/rules.mk .ci/lint.mk packaging/rules.mk $(wildcard tests/*/rules.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
