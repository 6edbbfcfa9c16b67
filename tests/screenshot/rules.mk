# make screenshot: the README's picture, from the real programs. It needs tmux, python3-pil and
# fonts-dejavu-core.

SCREENSHOT_PYTHON ?= /usr/bin/python3

.PHONY: screenshot
screenshot: all
	$(SCREENSHOT_PYTHON) -B tests/screenshot/shoot.py $(BUILD) docs/screenshot.png
