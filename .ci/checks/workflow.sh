# The example workflow passes actionlint, and its own steps keep and publish a calendar in a site's repository.
source .ci/common.sh
WORKFLOW=$PWD/examples/nightly.yml

if ! command -v actionlint >/dev/null; then
  command -v micromamba >/dev/null || { echo 'Install actionlint, or micromamba to fetch it' >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$SCRATCH/tools" --override-channels --channel conda-forge actionlint
  PATH=$SCRATCH/tools/bin:$PATH
fi
actionlint "$WORKFLOW"

# Runs the script of the step with this name, as a runner does.
step() {
  awk -v name="- name: $1" '
    /^      - / { named = index($0, name); inside = 0 }
    inside { print }
    named && /run: \|/ { inside = 1 }' "$WORKFLOW" | grep . > "$SCRATCH/step.sh"
  GITHUB_OUTPUT=$SCRATCH/output bash -e "$SCRATCH/step.sh"
}

git init --quiet --bare "$SCRATCH/origin"
git clone --quiet "$SCRATCH/origin" "$SCRATCH/site" 2>/dev/null
cd "$SCRATCH/site"
echo '{}' > package.json
mkdir -p node_modules/.bin
printf '#!/bin/sh\nexec node "%s" "$@"\n' "$BIN" > node_modules/.bin/nonoforge
chmod +x node_modules/.bin/nonoforge

# The second run has nothing to commit, and like every runner starts without the published days.
for _ in first second; do
  rm -rf public
  step 'Extend the calendar'
  step 'Save the calendar'
  test "$(tail -n 1 "$SCRATCH/output")" = status=0
  nonoforge check public/daily
  # Today, and yesterday where midnight fell between the runs.
  test "$(ls public/daily | wc -l)" -le 2
done
git -C "$SCRATCH/origin" show "$(git branch --show-current):private/calendar.json" | cmp - private/calendar.json
test "$(grep -c '"date":' private/calendar.json)" -ge 60
