# Each target installs the system tools that it lacks, or names the command that does.

# Every folder under experiments/src/bin/, less those that all-reports runs in a way of their own.
EXPERIMENTS := $(filter-out exp-libraries exp-ellipsoids exp-index,$(notdir $(wildcard experiments/src/bin/*)))
LAB := cargo run --release --locked --bin ellipse-lab --
GENERATE := cargo run --quiet --locked --package ellipse-lab-generators
PREFIX ?= /usr/local
VENV := target/venv
# The Python package is tested in a virtual environment of its own, which Python 3.9 can make.
PACKAGE_VENV := target/package-venv
BUILT := $(or $(CARGO_TARGET_DIR),target)
# Where the leaderboard's libraries and compiled adapters go.
LIBRARIES := target/libraries
ADAPTERS := docs/adapters
BUILD_ADAPTER = $(CXX) -std=c++17 -O2 -DNDEBUG -o $@ $<

export PIP_DISABLE_PIP_VERSION_CHECK := 1

# GMP cannot be built in a path with a space. There Cargo works elsewhere, and still puts the
# programs in target/.
ifneq ($(words $(or $(CARGO_BUILD_BUILD_DIR),$(CARGO_TARGET_DIR),$(CURDIR))),1)
ifneq ($(words $(or $(CARGO_HOME),$(HOME),none)),1)
$(error GMP cannot be built in a path with a space. Set CARGO_BUILD_BUILD_DIR to a folder without one)
endif
export CARGO_BUILD_BUILD_DIR := {cargo-cache-home}/build/{workspace-path-hash}
endif

# With the same flags, every target here uses one build of the library.
CARGO_TEST := cargo test --workspace --locked
# Some tests only wait for a time-out, so more run at once than there are cores.
export RUST_TEST_THREADS ?= $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 1)))

.PHONY: report test test-all tool-test python-test python-speed fuzz examples baselines
.PHONY: lint lint-rust lint-wasm lint-other check-compatibility check-comparison check-reports check-release
.PHONY: c install-c c-test js js-wasm js-ellipsoid-wasm js-test bindings-speed
.PHONY: playground playground-wasm playground-test playground-speed
.PHONY: all-reports rust build-tools browser libraries light-libraries ellipsoid-libraries

report: build-tools
	$(LAB) run

# The C library, laid out in target/c as it would be installed. It needs no GMP.
c: rust
	cargo build --release --locked --package ellipse-lab-c
	scripts/seal-c-archive "$(BUILT)/release/libellipse_lab_c.a" "$(BUILT)/release/libellipse_lab_sealed.a"
	$(GENERATE) --features cbindgen --bin c-header -- c "$(BUILT)/release/ellipse_lab.h"
	scripts/third-party-notices --package ellipse-lab-c >"$(BUILT)/release/THIRD-PARTY-NOTICES"
	@DESTDIR= scripts/install-c target/c

# Under sudo there is often no Rust, and what `make c` has built is installed.
install-c:
	@if cargo --version >/dev/null 2>&1; then $(MAKE) --no-print-directory c; fi
	scripts/install-c "$(PREFIX)"

# The npm package. It needs no GMP either.
js: js-wasm js-ellipsoid-wasm js/node_modules/.package-lock.json
	scripts/pack-js

# The committed page reports/playground/index.html, which needs no GMP.
playground: playground-wasm playground/node_modules/.package-lock.json
	node playground/build/main.js

# The npm package measures two pairs at a time, with vector instructions.
js-wasm js-ellipsoid-wasm lint-wasm: export WASM_FEATURES := +simd128

# A module of WebAssembly, and the JavaScript that loads it.
js-wasm: GLUE := js/src/generated
js-ellipsoid-wasm: GLUE := js/src/generated/ellipsoid
playground-wasm: GLUE := playground/src/generated
js-wasm js-ellipsoid-wasm playground-wasm: %-wasm: rust
	scripts/wasm-cargo build --locked --package ellipse-lab-$* --profile wasm --target wasm32-unknown-unknown
	$(GENERATE) --features wasm-bindgen-cli-support --bin js-glue -- \
	    "$(BUILT)/wasm32-unknown-unknown/wasm/ellipse_lab_$(subst -,_,$*).wasm" $(GLUE)

%/node_modules/.package-lock.json: %/package-lock.json
	@scripts/need node:nodejs npm:npm
	cd $* && npm ci --silent --no-audit --no-fund --ignore-scripts

# The Rust tests.
test: build-tools
	$(CARGO_TEST)

test-all: test tool-test python-test c-test js-test playground-test

# The Rust tests that need other tools.
tool-test: build-tools
	@scripts/need python3:python3 node:nodejs parallel:parallel
	@[ "$$(uname)" != Linux ] || scripts/need strace:strace
	$(CARGO_TEST) --test lab -- --ignored

# pip would build the library again, so the package is put together from the tests' build.
python-test: build-tools $(PACKAGE_VENV)/ready
	PYO3_BUILD_EXTENSION_MODULE=1 cargo build --workspace --locked --lib --example rust_calls
	scripts/install-python-build $(PACKAGE_VENV) "$(BUILT)/debug"
	RUST_CALLS="$(BUILT)/debug/examples/rust_calls" $(PACKAGE_VENV)/bin/pytest --quiet python

# The bindings are judged by the tests' build of the program.
c-test js-test playground-test: export LAB := $(BUILT)/debug/ellipse-lab

c-test: c build-tools
	$(CARGO_TEST) --no-run --test lab
	scripts/test-c

js-test: js build-tools browser
	$(CARGO_TEST) --no-run --test lab
	scripts/test-js

# It tests the committed page, and fails if that is older than its sources.
playground-test: build-tools playground/node_modules/.package-lock.json browser
	$(CARGO_TEST) --no-run --test lab
	cd playground && node --test --test-concurrency=2 --test-reporter=spec tests/*.test.js

# The figures of docs/guide/playground.md. It needs an idle machine.
playground-speed: playground/node_modules/.package-lock.json browser
	node playground/benchmark/speed.js

# The figures of docs/reference/python.md. It needs an idle machine.
python-speed: build-tools $(PACKAGE_VENV)/ready
	PYO3_BUILD_EXTENSION_MODULE=1 cargo build --release --workspace --locked --lib --example rust_calls
	scripts/install-python-build $(PACKAGE_VENV) "$(BUILT)/release"
	RUST_CALLS="$(BUILT)/release/examples/rust_calls" $(PACKAGE_VENV)/bin/python python/benchmark/speed.py

# The figures of the guides to C and JavaScript. It needs an idle machine. Where it can, it keeps
# both sides of a ratio on one core, since cores differ in speed from moment to moment.
bindings-speed: c js build-tools $(LIBRARIES)/kld
	cargo build --release --locked --example rust_calls --example bindings_speed
	$(CC) -std=c99 -O2 -Itarget/c/include -o target/c-calls c/benchmark/calls.c target/c/lib/libellipse_lab.a -lm -lpthread -ldl
	cd "$(BUILT)/release/examples" && $$(command -v taskset >/dev/null && echo taskset -c 0) \
	    ./bindings_speed ./rust_calls "$(CURDIR)/target/c-calls" "$(CURDIR)/js/benchmark/calls.js"

$(PACKAGE_VENV)/ready: python/tests/requirements.txt
	@scripts/need python3:python3
	@python3 -c 'import ensurepip' 2>/dev/null || scripts/need python3-ensurepip:python3-venv
	python3 -m venv $(PACKAGE_VENV)
	$(PACKAGE_VENV)/bin/pip install --quiet --requirement $<
	touch $@

# `make fuzz FUZZ_SECONDS=1800 FUZZ_SEED=7`; by default a minute, with a new seed.
# It uses the tests' build, whose overflow checks are on.
fuzz: build-tools
	$(CARGO_TEST) --test fuzz -- --ignored --nocapture a_long_run

all-reports: build-tools libraries ellipsoid-libraries
	cargo build --release --locked
	set -e; for name in $(EXPERIMENTS); do cargo run --quiet --release --bin $$name; done
	cargo run --quiet --release --bin exp-libraries -- --python $(VENV)/bin/python
	cargo run --quiet --release --bin exp-ellipsoids -- --python $(VENV)/bin/python
	cargo run --quiet --release --bin exp-index

# Holds the main comparison to the code that writes it.
check-comparison: build-tools
	$(CARGO_TEST) --bin exp-comparison -- --ignored

# The same for every report. They are written in release mode, and the last bits of other people's
# solvers can depend on that.
check-reports: build-tools light-libraries
	PYTHON="$(CURDIR)/$(VENV)/bin/python" $(CARGO_TEST) --release --bins -- --ignored

# It runs the Python examples too, on the package that python-test installs.
check-compatibility: python-test
	scripts/check-released-examples

# The long checks, for before a release.
check-release: check-reports
	scripts/check-package
	scripts/check-python-package
	scripts/check-targets

examples: build-tools
	cargo build --workspace --locked --examples
	set -e; for name in $(basename $(notdir $(wildcard examples/*.rs))); do "$(BUILT)/debug/examples/$$name"; done
	"$(BUILT)/debug/examples/template" --quick --out target/template

lint: lint-rust lint-wasm lint-other

lint-rust: build-tools
	scripts/lint-rust

# Some of the core is compiled only for WebAssembly.
lint-wasm: rust
	scripts/wasm-cargo clippy --locked --package ellipse-lab-js --package ellipse-lab-js-ellipsoid \
	    --target wasm32-unknown-unknown -- -D warnings

lint-other: $(VENV)/ready c js playground-wasm playground/node_modules/.package-lock.json
	scripts/lint-other

# Records the accuracy that `make test` holds the solvers to.
# The baseline is recorded afresh, since --update would keep its list of solvers.
baselines: build-tools
	$(LAB) run --seed 7 --pairs 200 --out target/small-report
	cp target/small-report/summary.csv tests/data/summary.csv
	$(LAB) check --baseline target/small-report/baseline.txt --update --pairs 200
	mv target/small-report/baseline.txt tests/data/baseline.txt

# Cargo links with the C compiler.
rust:
	@command -v cargo >/dev/null || { echo "Rust is missing. Install it from https://rustup.rs" >&2; exit 1; }
	@scripts/need cc:gcc

# GMP is built from source, which takes m4 too.
build-tools: rust
	@scripts/need m4:m4 cmp:diffutils

# CHROMIUM names the browser, if it is not `chromium` on the PATH.
browser:
	@[ -n "$$CHROMIUM" ] || scripts/need chromium:chromium

$(VENV)/ready: docs/adapters/requirements.txt
	@scripts/need python3:python3
	@python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	    { echo "The libraries need Python 3.11 or later as python3." >&2; exit 1; }
	@python3 -c 'import ensurepip' 2>/dev/null || scripts/need python3-ensurepip:python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

# All that exp-libraries judges. docs/guide/libraries.md says what each is.
libraries: light-libraries $(VENV)/opencascade $(addprefix $(LIBRARIES)/,cgal_conics gsl_quartics boost_quartics)

# Those that are quick to install, which check-reports runs again.
light-libraries: $(VENV)/ready $(LIBRARIES)/kld

# All that exp-ellipsoids judges.
ellipsoid-libraries: $(VENV)/ellipsoids

$(VENV)/opencascade $(VENV)/ellipsoids: $(VENV)/%: $(ADAPTERS)/requirements-%.txt $(VENV)/ready
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

$(LIBRARIES)/kld: $(ADAPTERS)/npm-packages.txt
	@scripts/need node:nodejs npm:npm
	mkdir -p $(LIBRARIES)
	npm install --silent --no-audit --no-fund --ignore-scripts --save-exact --prefix $(LIBRARIES) $$(cat $<)
	touch $@

$(LIBRARIES)/cgal_conics: $(ADAPTERS)/cgal_conics.cpp $(ADAPTERS)/harness.hpp
	@scripts/need c++:g++ CGAL/version.h:libcgal-dev mpfi.h:libmpfi-dev
	mkdir -p $(LIBRARIES)
	$(BUILD_ADAPTER) -frounding-math -DCGAL_USE_MPFI -lmpfi -lmpfr -lgmp

$(LIBRARIES)/gsl_quartics: $(ADAPTERS)/gsl_quartics.cpp $(ADAPTERS)/harness.hpp
	@scripts/need c++:g++ gsl/gsl_poly.h:libgsl-dev
	mkdir -p $(LIBRARIES)
	$(BUILD_ADAPTER) -lgsl -lgslcblas

# Debian 12's CGAL needs Boost 1.74, which has no quartic_roots and cannot be installed beside a
# later one. So unless the system's Boost will do, a later one's headers are unpacked here.
$(LIBRARIES)/boost_quartics: $(ADAPTERS)/boost_quartics.cpp $(ADAPTERS)/harness.hpp
	@scripts/need c++:g++ boost/version.hpp:libboost-dev
	mkdir -p $(LIBRARIES)
	echo '#include <boost/math/tools/quartic_roots.hpp>' | $(CXX) -std=c++17 -E -x c++ - >/dev/null 2>&1 || \
	    (cd $(LIBRARIES) && apt-get download -qq libboost1.81-dev && \
	     dpkg-deb --extract libboost1.81-dev_*.deb boost && rm libboost1.81-dev_*.deb)
	$(BUILD_ADAPTER) -isystem $(LIBRARIES)/boost/usr/include
