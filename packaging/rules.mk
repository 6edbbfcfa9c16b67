# Playing from the checkout, installing, and the Debian package.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/bgserver
UNITDIR ?= $(PREFIX)/lib/systemd/system

VERSION = $(shell sed -n 's/.*BGSERVER_VERSION "\(.*\)"/\1/p' common/proto/wire.h)
PROGRAMS := bgserver bgclient bgengine
DOCS := $(wildcard docs/*.*) packaging/haproxy.cfg

.PHONY: play cluster install uninstall deb

play:
	@packaging/install-packages build
	@echo "Building..."
	@$(MAKE) $(ON_ALL_CORES) --silent all
	@packaging/play $(BUILD) '$(LISTEN)'

cluster:
	@packaging/install-packages build postgres cluster
	@echo "Building..."
	@$(MAKE) $(ON_ALL_CORES) --silent all
	@packaging/cluster $(BUILD) '$(GAME_PORT)' '$(PAGE_PORT)'

install: all
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(UNITDIR)' \
	    '$(DESTDIR)$(MANDIR)/man6' '$(DESTDIR)$(DOCDIR)/docs'
	install -m 755 $(PROGRAMS:%=$(BUILD)/%) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(PROGRAMS:%=packaging/man/%.6) '$(DESTDIR)$(MANDIR)/man6'
	install -m 644 $(wildcard README.md) protocol.md '$(DESTDIR)$(DOCDIR)'
	install -m 644 $(DOCS) '$(DESTDIR)$(DOCDIR)/docs'
	sed 's|@BINDIR@|$(BINDIR)|' packaging/bgserver.service.in >'$(DESTDIR)$(UNITDIR)/bgserver.service'
	chmod 644 '$(DESTDIR)$(UNITDIR)/bgserver.service'

uninstall:
	rm -f $(foreach program,$(PROGRAMS),'$(DESTDIR)$(BINDIR)/$(program)' \
	    '$(DESTDIR)$(MANDIR)/man6/$(program).6') '$(DESTDIR)$(UNITDIR)/bgserver.service' \
	    $(foreach page,README.md protocol.md $(addprefix docs/,$(notdir $(DOCS))),'$(DESTDIR)$(DOCDIR)/$(page)')
	rmdir '$(DESTDIR)$(DOCDIR)/docs' '$(DESTDIR)$(DOCDIR)' 2>/dev/null || :

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) --silent install DESTDIR=$(BUILD)/deb/debian/bgserver PREFIX=/usr \
	    UNITDIR=/lib/systemd/system
	packaging/make-deb $(BUILD)/deb $(VERSION)
