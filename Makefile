# See docs/packaging.md and docs/translating.md.
#
#   make run [ARGS=…]               play
#   make test, test-newest, lint, bench
#   make, make install, uninstall   [PREFIX=…] [DESTDIR=…] [SCREENSHOTS_URL=…]
#   make deb, check-deb
#   make pot, update-po, try-language LANGUAGE=…

PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export PREFIX DESTDIR SCREENSHOTS_URL CARGO_TARGET_DIR

# Installs missing system packages. NEED=true leaves them to you.
NEED := build-aux/need-packages

ID := org.coilgame.Coil
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
LANGUAGES := $(shell sed '/^\#/d' po/LINGUAS)
CATALOGS := $(LANGUAGES:%=po/%.po)
RELEASE := $(CARGO_TARGET_DIR)/release/coil
BINARY := $(RELEASE)
NEWEST := $(abspath $(CARGO_TARGET_DIR))/newest-toolkit
DEB := $(CARGO_TARGET_DIR)/deb

# What is installed, relative to the prefix. `make` lays it all out in STAGE.
STAGE := $(CARGO_TARGET_DIR)/stage
FILES := \
	bin/coil \
	share/applications/$(ID).desktop \
	share/metainfo/$(ID).metainfo.xml \
	share/mime/packages/$(ID).xml \
	share/icons/hicolor/scalable/apps/$(ID).svg \
	share/icons/hicolor/symbolic/apps/$(ID)-symbolic.svg \
	share/man/man6/coil.6 \
	share/bash-completion/completions/coil \
	share/zsh/site-functions/_coil \
	share/fish/vendor_completions.d/coil.fish \
	$(patsubst data/%,share/doc/coil/%,$(wildcard data/screenshots/*.png)) \
	$(LANGUAGES:%=share/locale/%/LC_MESSAGES/coil.mo)

.PHONY: all run test test-newest lint bench install uninstall deb check-deb pot update-po try-language clean
.DELETE_ON_ERROR:
# Cargo uses every core by itself, and nothing else may start before the packages are there.
.NOTPARALLEL:

all: $(FILES:%=$(STAGE)/%)

# Make knows the sources too, so that `make && sudo make install` does not call cargo as root.
$(RELEASE): Cargo.toml Cargo.lock build.rs $(shell find src data po)
	@command -v $(firstword $(CARGO)) >/dev/null || \
		{ echo "Building needs cargo. Install Rust, and run make without sudo first." >&2; exit 1; }
	@$(NEED) build play
	$(CARGO) build --locked --release --bins --examples
	@touch $@

run: $(RELEASE)
	@$(NEED) play
	$(RELEASE) $(ARGS)

test:
	@$(NEED) build play test
	$(CARGO) test --locked --no-fail-fast

# The window's tests, against the newest GTK and libadwaita in conda-forge. Needs micromamba.
test-newest:
	@$(NEED) build play test
	micromamba create --yes --prefix $(NEWEST) --channel conda-forge gtk4 libadwaita adwaita-icon-theme
	glib-compile-schemas $(NEWEST)/share/glib-2.0/schemas
	COIL_TEST_TOOLKIT=$(NEWEST) $(CARGO) test --locked --test window

lint:
	@$(NEED) build lint
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings
	build-aux/lint-scripts

bench: $(RELEASE)
	@$(NEED) build play bench
	$(CARGO) bench --locked
	benches/window.py

clean:
	$(CARGO) clean

install: all
	@build-aux/install add $(STAGE) $(FILES)

uninstall:
	@build-aux/install remove $(STAGE) $(FILES)

deb: all
	@$(NEED) deb
	rm -rf $(DEB)
	$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(DEB)/debian/coil
	build-aux/build-deb $(DEB) $(VERSION)

check-deb: deb
	@$(NEED) lintian
	lintian --fail-on error,warning $(DEB)/*.deb

pot:
	@$(NEED) build
	build-aux/extract-messages po/coil.pot

update-po: pot
	$(foreach po,$(CATALOGS),msgmerge --quiet --update --backup=none --no-wrap --previous $(po) po/coil.pot &&) true

try-language: $(RELEASE)
	@$(NEED) play try
	@build-aux/in-language "$(LANGUAGE)" $(RELEASE) $(ARGS)

$(STAGE)/bin/coil: $(BINARY)
	install -D $< $@

$(STAGE)/share/icons/hicolor/%: data/icons/%
	install -D -m 644 $< $@

$(STAGE)/share/doc/coil/%: data/%
	install -D -m 644 $< $@

$(STAGE)/share/locale/%/LC_MESSAGES/coil.mo: po/%.po
	mkdir -p $(@D) && msgfmt -o $@ $<

translate = mkdir -p $(@D) && msgfmt --$1 -d po --template $< -o $@

$(STAGE)/share/applications/$(ID).desktop: data/$(ID).desktop.in po/LINGUAS $(CATALOGS)
	$(call translate,desktop)

$(STAGE)/share/metainfo/$(ID).metainfo.xml: data/$(ID).metainfo.xml.in po/LINGUAS $(CATALOGS)
	$(call translate,xml)

$(STAGE)/share/mime/packages/$(ID).xml: data/$(ID).mime.xml.in po/LINGUAS $(CATALOGS)
	$(call translate,xml)

generate = mkdir -p $(@D) && LC_ALL=C LANGUAGE= $< generate $1 >$@

$(STAGE)/share/man/man6/coil.6: $(BINARY)
	$(call generate,man)

$(STAGE)/share/bash-completion/completions/coil: $(BINARY)
	$(call generate,bash)

$(STAGE)/share/zsh/site-functions/_coil: $(BINARY)
	$(call generate,zsh)

$(STAGE)/share/fish/vendor_completions.d/coil.fish: $(BINARY)
	$(call generate,fish)
