#!/usr/bin/env bash
# Runs the tests on Windows Python, under Wine. Its arguments go to pytest.
#
# It needs micromamba, uv, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. The first run
# makes a Python and a Wine prefix in $DICE_WINE, by default .wine/; later runs use them again.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${DICE_WINE:-$PWD/.wine}
python=$folder/python
export WINEPREFIX=$folder/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b'

if [ ! -e "$folder/ready" ]; then
    micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.12
    mv "$python/DLLs/_wmi.pyd" "$python/DLLs/_wmi.off"  # it hangs under Wine; Python can do without
    wineboot --init
    wine winecfg -v win10
    # python-calamine takes random bytes from a library that Wine 8 lacks: point it to the older one.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
    x86_64-w64-mingw32-ld --shared --entry 0 "$folder/random.def" -o "$python/bcryptprimitives.dll"
    touch "$folder/ready"
fi
uv pip install --quiet --target "$python/Lib/site-packages" --python-version 3.12 \
    --python-platform x86_64-pc-windows-msvc -r pyproject.toml --extra test pip
rm -rf "$folder/dist"
uv build --quiet --wheel --out-dir "$folder/dist"

windows_python() { # which needs pipes for its input and output
    true | wine "$python/python.exe" "$@" 2>&1 | cat
}
windows_python -m pip install --quiet --no-index --no-deps --ignore-installed \
    --no-warn-script-location "Z:$(echo "$folder"/dist/*.whl)"
windows_python -m pytest -n auto -p no:cacheprovider "$@"
