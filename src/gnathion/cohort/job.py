"""The work on one scan, which is the same on this machine and on a cluster."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import gnathion
from gnathion.cohort import fingerprints
from gnathion.cohort.layout import STATE
from gnathion.cohort.receipts import Receipt
from gnathion.cohort.summary import summary_of
from gnathion.cohort.values import Entry, Outcome, Settings
from gnathion.core.errors import GnathionError, ModelError, OutputError
from gnathion.read import read_scan
from gnathion.read.faults import printable
from gnathion.write.exports import check_exports
from gnathion.write.folder import RECORD
from gnathion.write.tables import condyle_rows, tooth_rows


@dataclass(frozen=True)
class Job:
    entry: Entry
    out: Path  # the batch's folder
    settings: Settings
    settings_fingerprint: str
    overwrite: bool
    threads: int | None

    @property
    def folder(self) -> Path:
        return self.out / self.entry.name

    @property
    def _options(self) -> str:
        return fingerprints.of_options(self.entry, self.settings_fingerprint)

    def settled(self) -> Outcome | None:
        """The outcome, if it is plain without reading the scan."""
        if self.entry.problem:
            return self.failed(self.entry.problem)
        with suppress(GnathionError, OSError):  # the job itself will meet the error, and report it
            receipt = Receipt.read(self.out, self.entry.name)
            if self._may_reuse(receipt) and receipt.listing == fingerprints.of_listing(self.entry.path):
                return receipt.outcome(self.entry, reused=True)
        return None

    def failed(self, reason: str) -> Outcome:
        with suppress(OSError):
            if (self.folder / RECORD).exists() and str(self.folder) not in reason:
                reason += " Its folder holds an earlier result, which the tables leave out."
        return Outcome(self.entry, "failed", printable(" ".join(reason.splitlines())))

    def run(self) -> Outcome:
        try:
            return self._run()
        except (GnathionError, OSError) as error:
            return self.failed(str(error))
        except MemoryError:
            return self.failed("The memory ran out. Run fewer scans at once.")
        except Exception as error:
            return self.failed(f"Gnathion failed on it ({error!r:.200}). `gnathion analyze` shows where.")

    def _may_reuse(self, receipt: Receipt) -> bool:
        return not self.overwrite and receipt.vouches_for(self.folder, self._options)

    def _run(self) -> Outcome:
        self._check_machine()
        name, path = self.entry.name, self.entry.path
        earlier = Receipt.read(self.out, name)
        source = Receipt(str(path), fingerprints.of_listing(path), fingerprints.of_content(path))
        if earlier.content == source.content and self._may_reuse(earlier):
            replace(earlier, path=source.path, listing=source.listing).write(self.out, name)
            return earlier.outcome(self.entry, reused=True)
        if earlier.path != source.path and earlier.content != source.content:
            if (self.folder / RECORD).exists() and not self.overwrite:
                raise OutputError(
                    f"{self.folder}: it holds the result of another scan or another command. "
                    "Move it away, or pass --overwrite to analyse every scan again."
                )
            if not (self.folder / RECORD).exists():
                Receipt(source.path).write(self.out, name)
        receipt = self._analyse(source)
        receipt.write(self.out, name)
        return receipt.outcome(self.entry, reused=False)

    def _check_machine(self) -> None:
        if not (self.out / STATE).is_dir():
            raise OutputError(
                f"{self.out}: the worker cannot see it. Choose a folder that all machines share."
            )
        if fingerprints.of_settings(self.settings) != self.settings_fingerprint:
            raise ModelError(
                "The worker's Gnathion or model is not the one that the batch began with. "
                "Install the same on every machine."
            )

    def _analyse(self, source: Receipt) -> Receipt:
        entry, settings = self.entry, self.settings
        scan = read_scan(
            entry.path, series=entry.series, spacing=entry.spacing, orientation=entry.orientation
        )
        check_exports(settings.export, scan)
        analysis = (settings.analyze or gnathion.analyze)(
            scan,
            only=settings.only,
            model=settings.model,
            device=settings.device,
            thickness_method=settings.thickness_method,
            label=entry.label,
            threads=self.threads,
        )
        analysis.save(self.folder, overwrite=True, export=settings.export)
        return replace(
            source,
            options=self._options,
            result=fingerprints.of_file(self.folder / RECORD),
            warnings=[finding.message for finding in analysis.findings if finding.level == "warning"],
            summary=summary_of(analysis),
            teeth=tooth_rows(analysis),
            condyles=condyle_rows(analysis),
        )
