"""The model card of a trained folder. It names no case and no path, so the folder can be shared."""

from typing import Any

from gnathion.core.stages import STAGES, Stage
from gnathion.inference.model_folder import Entry, ModelFolder

HEADING = "<!-- Written by `gnathion train`, which replaces this file. -->\n"
_LIMITS = """\
## Limits

- Research software, not a medical device.
- A validation IoU is measured on patches, for one network alone. Score the whole pipeline on cases that were
  neither trained nor validated on, with `gnathion analyze --model` and `gnathion evaluate`.
- A figure on simulated scans does not predict the accuracy on real ones.

## Terms

Networks copied or continued from Gnathion's shipped weights keep the credits and share-alike terms in the
shipped model's card. The terms of the scans and anatomy that they were trained on may apply as well.
"""


def model_card(model: ModelFolder, records: dict[Stage, dict[str, Any]]) -> str:
    sections = [
        _section(stage, model.networks.get(stage), records.get(stage, {}))
        for stage in STAGES
        if stage in model.networks or stage in records
    ]
    return "\n".join([f"{HEADING}# Model card\n\n{model.tested_on}\n", *sections, _LIMITS])


def _section(stage: Stage, entry: Entry | None, record: dict[str, Any]) -> str:
    facts = {"State": record.get("state", "here before").capitalize()}
    if entry:
        design = entry.design
        kind = "Slice classifier and 2D U-Net" if design.architecture == "slices" else "V-Net"
        widths = ", ".join(map(str, design.widths))
        facts["Network"] = f"{kind}{' with D+SE' * design.attention}, widths {widths}, {design.spacing_mm} mm"
        facts["Patches learned from"] = ", ".join(f"{n:,} {source}" for source, n in entry.samples.items())
        facts["SHA-256"] = f"`{entry.sha256}`"
    facts |= record.get("facts", {})
    return f"## {stage}\n\n" + "".join(f"- {name}: {fact}\n" for name, fact in facts.items())
