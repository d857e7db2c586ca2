CARGO ?= cargo
NEED := build-aux/need-packages

.PHONY: run test lint bench

run:
	@$(NEED) build play
	$(CARGO) run --locked --release -- $(ARGS)

test:
	@$(NEED) build play test
	$(CARGO) test --locked --no-fail-fast

lint:
	@$(NEED) build lint
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings
	build-aux/lint-scripts

bench:
	@$(NEED) build play bench
	$(CARGO) bench --locked
	$(CARGO) build --locked --release
	benches/window.py
