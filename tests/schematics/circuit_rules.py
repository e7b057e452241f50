"""What a rules check cannot know: each rule yields the ways in which a circuit breaks it."""

from pinocchio_firmware.input.controls import Button
from schematics.kit import power

CONDUCTORS = ("Resistor", "Fuse", "Diode", "Button", "Buzzer", "Load_cell")
DRIVEN_BY = {
    "74AHCT125": {"VCC": ("1Y", "2Y", "3Y", "4Y")},
    "WS2812B": {"5V": ("DOUT",)},
    "HX711_module": {"VDD": ("DAT",), "VCC": ("E+",)},
    "NPN": {"base": ("emitter",)},
}
"""The pins on which each part can put out the voltage of another of its pins."""


def ground(circuit):
    return circuit.pi.net("GND")


def through(circuit, net, *kinds):
    """Each two-legged part of these kinds on the net, with the net at its other end."""
    return [(part, part.nets[3 - pin]) for part, pin in circuit.on(net) if part.kind in kinds]


def with_series_resistors(circuit, net):
    rails = (ground(circuit), circuit.pi.net("3V3"))
    return {net, *(far for _, far in through(circuit, net, "Resistor") if far not in rails)}


def spread(circuit, start, step):
    found, waiting = {start}, [start]
    while waiting:
        for part, pin in circuit.on(waiting.pop()):
            new = set(step(part, pin)) - found - {ground(circuit)}
            found |= new
            waiting += new
    return found


def five_volts_stay_off_the_logic(circuit):
    def step(part, pin):
        if part.kind in CONDUCTORS:
            return part.nets.values()
        outputs = DRIVEN_BY.get(part.kind, {}).get(part.names[pin], ())
        return [net for number, net in part.nets.items() if part.names[number] in outputs]

    live = spread(circuit, circuit.pi.net("5V"), step)
    for part in circuit.of_kind("Raspberry_Pi", "MCP23017"):
        for pin, net in part.nets.items():
            if net in live and part.names[pin] != "5V":
                yield f"5 V reaches {part.names[pin]} of {part.reference}"


def buttons_are_on_their_pins(circuit, wiring):
    inputs = {button: circuit.gpio(gpio) for button, gpio in wiring.direct_buttons.items()}
    inputs |= {button: circuit.parts["U1"].net(line) for button, line in wiring.expander_buttons.items()}
    for button, net in inputs.items():
        found = [
            (Button(switch.role, switch.seat), far)
            for line in with_series_resistors(circuit, net) - {net}
            for switch, far in through(circuit, line, "Button")
        ]
        if found != [(button, ground(circuit))]:
            yield f"button {button} does not pull its pin to ground through a resistor"
    if len(circuit.of_kind("Button")) != len(inputs):
        yield "there are buttons that the software does not read"


def main_filters(circuit, wiring):
    """The different networks that stand between a `main` button and its pin. A fair race needs just one."""
    rails = {ground(circuit): "GND", circuit.pi.net("3V3"): "3V3"}
    networks = set()
    for pin in map(circuit.gpio, wiring.buttons.main):
        nets = dict.fromkeys(with_series_resistors(circuit, pin), "cable") | {pin: "pin"}
        networks.add(tuple(sorted(
            (part.value, place, (nets | rails).get(far, "elsewhere"))
            for net, place in nets.items()
            for part, far in through(circuit, net, "Resistor", "Capacitor", "Diode")
        )))  # fmt: skip
    return networks


def the_race_is_fair(circuit, wiring):
    if len(main_filters(circuit, wiring)) > 1:
        yield "the main buttons' filters differ"


def pixel_chain(circuit, wiring):
    """The pixels' names in the order that data reaches them."""
    shifter, names = circuit.parts["U2"], []
    if (shifter.net("1A"), shifter.net("1OE")) != (circuit.gpio(wiring.pixels.pin), ground(circuit)):
        return ()
    data = shifter.net("1Y")
    while len(names) <= len(circuit.parts):
        fed = [
            part
            for net in with_series_resistors(circuit, data)
            for part, pin in circuit.on(net)
            if part.names[pin] == "DIN"
        ]
        if len(fed) != 1:
            break
        names.append(f"seat{fed[0].seat}.{fed[0].role}" if fed[0].seat else fed[0].role)
        data = fed[0].net("DOUT")
    return tuple(names)


def pixels_are_in_order(circuit, wiring):
    if pixel_chain(circuit, wiring) != wiring.pixel_names:
        yield "the pixel chain is not the software's"


def the_scale_is_on_its_pins(circuit, wiring):
    module, cell = circuit.parts["U3"], circuit.parts["LC1"]
    for name, gpio in (("DAT", wiring.scale.dout), ("CLK", wiring.scale.sck)):
        if module.net(name) not in with_series_resistors(circuit, circuit.gpio(gpio)):
            yield f"the HX711's {name} is not on GPIO{gpio}"
    for name in ("VDD", "RATE"):
        if module.net(name) != circuit.pi.net("3V3"):
            yield f"the HX711's {name} is not at 3.3 V"
    for name in cell.names.values():
        if module.net(name) != cell.net(name):
            yield f"the load cell's {name} is astray"


def the_buzzer_is_on_its_pin(circuit, wiring):
    transistor, buzzer = circuit.parts["Q1"], circuit.parts["BZ1"]
    pin, collector = circuit.gpio(wiring.buzzer.pin), transistor.net("collector")
    if transistor.net("base") not in with_series_resistors(circuit, pin) - {pin}:
        yield f"the buzzer's transistor is not on GPIO{wiring.buzzer.pin}"
    switched = with_series_resistors(circuit, collector) - {collector}
    if buzzer.net("-") not in switched or transistor.net("emitter") != ground(circuit):
        yield "the transistor does not switch the buzzer through a resistor"
    diode = circuit.parts["D1"]
    if (diode.net("band"), diode.net("plain end")) != (buzzer.net("+"), collector):
        yield "the buzzer's diode is astray"


def the_expander_is_on_its_pins(circuit, wiring):
    if not wiring.expander_buttons:
        return
    chip, high = circuit.parts["U1"], circuit.pi.net("3V3")
    address = wiring.buttons.expander_address
    wanted = {
        "SDA": circuit.gpio(2),
        "SCL": circuit.gpio(3),
        "INTA": circuit.gpio(wiring.buttons.expander_interrupt),
        "VDD": high,
        "RESET": high,
        "VSS": ground(circuit),
        **{f"A{bit}": high if address >> bit & 1 else ground(circuit) for bit in range(3)},
    }
    yield from (f"the expander's {name} is astray" for name, net in wanted.items() if chip.net(name) != net)


def spare_pins_are_open(circuit, wiring):
    claimed = {gpio for gpio, user in wiring.claims() if "SPI" not in user}
    for gpio in range(28):
        if gpio not in claimed and len(circuit.on(circuit.gpio(gpio))) > 1:
            yield f"GPIO{gpio} is wired, but the software does not use it"


def every_load_is_fused_and_grounded(circuit, wiring):
    fused = {far for _, far in through(circuit, circuit.pi.net("5V"), "Fuse")} - {circuit.pi.net("5V")}
    supplies = {
        "WS2812B": "5V",
        "74AHCT125": "VCC",
        "HX711_module": "VCC",
        "Buzzer": "+",
        "Electrolytic": "+",
    }
    for part in circuit.of_kind(*supplies):
        if part.where == "bridge":
            continue
        if part.net(supplies[part.kind]) not in fused:
            yield f"{part.reference} is not fed through a fuse"
        if part.kind != "Buzzer" and part.net("-" if part.kind == "Electrolytic" else "GND") != ground(
            circuit
        ):
            yield f"{part.reference} has no ground"


def the_cap_fits_the_supply(circuit, wiring):
    budget = power.budget(circuit, wiring)
    if budget.cap > budget.highest_cap:
        yield f"a cap of {budget.cap} mA is more than the fuse or the supply allows"


RULES = (
    buttons_are_on_their_pins,
    the_race_is_fair,
    pixels_are_in_order,
    the_scale_is_on_its_pins,
    the_buzzer_is_on_its_pin,
    the_expander_is_on_its_pins,
    spare_pins_are_open,
    every_load_is_fused_and_grounded,
    the_cap_fits_the_supply,
)


def faults(circuit, wiring):
    return [
        *five_volts_stay_off_the_logic(circuit),
        *(fault for rule in RULES for fault in rule(circuit, wiring)),
    ]
