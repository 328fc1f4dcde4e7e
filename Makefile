# Each target installs the system tools that it lacks, or names the command that does.

# Every folder under experiments/src/bin/, less those that all-reports runs in a way of their own.
EXPERIMENTS := $(filter-out exp-libraries exp-index,$(notdir $(wildcard experiments/src/bin/*)))
LAB := cargo run --release --locked --bin ellipse-lab --
VENV := target/venv

.PHONY: report test fuzz examples all-reports check-reports baselines build-tools

report: build-tools
	$(LAB) run

test: build-tools
	@scripts/need python3:python3 node:nodejs parallel:parallel
	cargo test --workspace --locked

# `make fuzz FUZZ_SECONDS=1800 FUZZ_SEED=7`; by default a minute, with a new seed.
# It uses the tests' build, whose overflow checks are on.
fuzz: build-tools
	cargo test --workspace --locked --test fuzz -- --ignored --nocapture

all-reports: build-tools $(VENV)/ready
	cargo build --release --locked --workspace
	set -e; for name in $(EXPERIMENTS); do cargo run --quiet --release --bin $$name; done
	cargo run --quiet --release --bin exp-libraries -- --python $(VENV)/bin/python
	cargo run --quiet --release --bin exp-index

# Holds each committed report to the code that writes it.
check-reports: build-tools $(VENV)/ready
	PYTHON=$(CURDIR)/$(VENV)/bin/python cargo test --workspace --locked --bins --test experiments -- --ignored

examples: build-tools
	set -e; for name in $(basename $(notdir $(wildcard examples/*.rs))); do \
	    cargo run --quiet --locked --example $$name; done
	cargo run --quiet --locked --example template -- --quick --out target/template

# Records the accuracy that `make test` holds the solvers to.
# The baseline is recorded afresh, since --update would keep its list of solvers.
baselines: build-tools
	$(LAB) run --seed 7 --pairs 200 --out target/small-report
	cp target/small-report/summary.csv tests/data/summary.csv
	$(LAB) check --baseline target/small-report/baseline.txt --update --pairs 200
	mv target/small-report/baseline.txt tests/data/baseline.txt

# GMP is built from source, which takes a C compiler and m4.
build-tools:
	@command -v cargo >/dev/null || { echo "Rust is missing. Install it from https://rustup.rs" >&2; exit 1; }
	@scripts/need cc:gcc m4:m4 cmp:diffutils

$(VENV)/ready: docs/adapters/requirements.txt
	@scripts/need python3:python3
	@python3 -c 'import ensurepip' 2>/dev/null || scripts/need python3-ensurepip:python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@
