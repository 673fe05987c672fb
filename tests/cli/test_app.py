import subprocess
import sys
import tomllib
from pathlib import Path

from typer.testing import CliRunner

from gnathion.cli import app


def test_the_version_is_the_project_s():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"gnathion {project['version']}\n")


def test_help_cuts_no_summary_short():
    _, commands = CliRunner().invoke(app, ["--help"], terminal_width=78).output.split("Commands:")
    assert "analyze" in commands and "..." not in commands


def test_the_command_starts_without_numpy():
    code = "import sys, gnathion.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
