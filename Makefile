# Shorthand for tasks.py, as in: make run ARGS="--port 9000"
PYTHON ?= python3

.PHONY: run test lint setup wheels

run test lint setup wheels:
	@$(PYTHON) tasks.py $@ $(ARGS)
