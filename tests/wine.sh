#!/usr/bin/env bash
# Runs the student's side of the tests on Windows Python, under Wine. It needs wine and micromamba.
#
#     bash tests/wine.sh DIR [PYTEST ARGUMENT ...]
#
# DIR keeps Python and its libraries for the next run.
set -euo pipefail
folder=$(realpath -m "${1:?Name a folder to install Windows Python in.}")
shift
cd "$(dirname "$0")/.."

python=$folder/python
if [ ! -d "$python" ]; then
  micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.12
  rm "$python/DLLs/_wmi.pyd" # it hangs under Wine, and Python does without it
  python3 -m venv "$folder/tools"
  "$folder/tools/bin/pip" install --quiet uv
fi
# Newer builds of these two need bcryptprimitives.dll, which Wine 8 lacks.
printf '%s\n' rpds-py==0.18.0 watchfiles==0.21.0 >"$folder/older.txt"
"$folder/tools/bin/uv" pip install --quiet --python-platform windows --python-version 3.12 \
  --target "$python/Lib/site-packages" --override "$folder/older.txt" \
  --reinstall-package mlgrade . hypothesis ipykernel jupyter-client markdown-it-py pytest-xdist
# Use the clone, which has the solutions. The installed copy only registers the pytest plugin.
rm -r "$python/Lib/site-packages/mlgrade"
echo "Z:$PWD/grader" >"$python/Lib/site-packages/clone.pth"

# Wine misreports a child's CPU time, so the tests that wait for a time limit are left out.
[ $# -gt 0 ] || set -- -n auto -k "not sleep" tests/test_{check,compare,details,index}.py \
  tests/test_{notebook_call,settings,student,suspects,watch,wire}.py
unset PYTHONPATH
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml="
wine "$python/python.exe" -m pytest -p no:cacheprovider "$@" </dev/null 2>&1 | cat # Wine needs pipes
