.PHONY: schema home-assistant

schema: $(VENV) ## Regenerate the JSON Schemas and the tables in docs/events.md
	$(BIN)/python docs/write_schemas.py docs

# This release is the last for Python 3.11. It needs paho-mqtt 1, so it gets an environment of its own.
HA_VENV := .venv-home-assistant

$(HA_VENV)/.installed:
	$(PYTHON) -m venv $(HA_VENV)
	$(HA_VENV)/bin/pip install --quiet homeassistant==2024.3.3 paho-mqtt==1.6.1 janus==1.0.0
	@touch $@

home-assistant: $(VENV) $(HA_VENV)/.installed ## Play both games into a real Home Assistant, and check its entities
	@scripts/need mosquitto:mosquitto
	$(BIN)/python -m tests.home_assistant.check $(HA_VENV)/bin/python
