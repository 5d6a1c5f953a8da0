# The one PyInstaller recipe. Run it with: python packaging/dev.py build
from pathlib import Path

ROOT = Path(SPECPATH).parent

analysis = Analysis(
    [str(ROOT / "trainer" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "trainer/resources")],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="three-card-trainer")
COLLECT(program, analysis.binaries, analysis.datas, name="three-card-trainer")
