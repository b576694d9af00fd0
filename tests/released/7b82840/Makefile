include tablepack.mk

$(INSTALLED): requirements.txt | $(HAS_PIP)
	$(PIP) --requirement requirements.txt >&2
	@test -x $(TABLEPACK) || { echo "Say in requirements.txt where tablepack comes from." >&2; exit 1; }
	@touch $@
