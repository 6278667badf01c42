# The double-click app. In a fresh environment: pip install ".[bundle]" && pyinstaller digitpad.spec
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

OURS = ("digitpad_docs", "digitpad_resources", "digitpad_weights")
# Imported by our libraries, but only for things that digitpad never asks of them.
UNUSED_MODULES = [
    "PIL.ImageQt", "PIL.ImageTk", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtTest",
    "matplotlib.pyplot", "onnx.backend", "onnx.reference", "setuptools", "ssl", "tkinter", "_hashlib", "_ssl",
    *(f"scipy.{part}" for part in ("cluster", "constants", "fft", "integrate", "interpolate", "io", "optimize")),
    *(f"scipy.{part}" for part in ("linalg", "signal", "sparse", "spatial", "special", "stats")),
]  # fmt: skip
UNUSED_FILES = re.compile(
    r"""
    Qt6?(Network|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|EglF) | opengl32sw
    | plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/
    | plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhr|vnc)
    | plugins/imageformats/(lib)?q(gif|icns|pdf|tga|wbmp|webp) | platformthemes/libqgtk3
    | PySide6/(Qt/)?translations/(?!qtbase_zh_CN)
    | mpl-data/(sample_data|images|fonts/(afm|pdfcorefonts|ttf/(?!DejaVuSans(-Bold)?\.ttf|Last)))
    | onnx/(backend|test)/ | ^scipy\.libs/(?!msvcp) | ^lib(scipy_openblas-|crypto|ssl)
    | ^lib(gtk|gdk|atk|atspi|cairo|pango|epoxy|pixman|thai|datrie|fribidi)
    """,
    re.VERBOSE,
)
# scipy.ndimage imports scipy.special for `rotate` alone, and that would bring a second BLAS: 45 MB in all.
LAUNCHER = """
import sys, types
sys.modules["scipy.special"] = types.ModuleType("scipy.special")
from digitpad.cli.window import launch
sys.exit(launch())
"""

launcher = Path(workpath, "digitpad_window.py")
launcher.write_text(LAUNCHER)
found = Analysis(
    [str(launcher)],
    hiddenimports=[*collect_submodules("digitpad"), *OURS, "matplotlib.backends.backend_svg"],
    datas=[each for package in OURS for each in collect_data_files(package, includes=["**/*.*"], excludes=["**/*.ts", "**/*.pyc"])],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": "Agg"}},
    optimize=1,
)
binaries, datas = (
    [each for each in files if not UNUSED_FILES.search(each[0].replace("\\", "/"))]
    for files in (found.binaries, found.datas)
)
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="digitpad", console=False)
folder = COLLECT(program, binaries, datas, name="digitpad")
if sys.platform == "linux":
    for library in Path(folder.name).rglob("*.so*"):  # those in a wheel's .libs are patched, and would break
        if not library.is_symlink() and library.parent.suffix != ".libs" and "PySide6" not in library.parts:
            subprocess.run(["strip", "--strip-debug", library], check=True)
if sys.platform == "darwin":
    BUNDLE(folder, name="digitpad.app", bundle_identifier="org.digitpad.digitpad")
