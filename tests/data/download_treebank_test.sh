#!/usr/bin/env bash
# Tests data/download-treebank against local repositories; needs no network.
set -euo pipefail

script=$(CDPATH='' cd -- "$(dirname -- "$0")/../../data" && pwd)/download-treebank
tmp=$(mktemp -d)
trap 'rm -rf -- "$tmp"' EXIT

# shellcheck disable=SC2046 # One variable name a word.
unset $(git rev-parse --local-env-vars)
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_ALLOW_PROTOCOL=file LC_ALL=C
export ARCWISE_UD_URL=file://$tmp/remote

# release REPOSITORY TAG FILE...: tags a commit in which each FILE holds TAG.
release() {
  local repo=$tmp/remote/$1 tag=$2 file
  shift 2
  git init --quiet "$repo"
  for file; do echo "$tag" >"$repo/$file"; done
  git -C "$repo" add .
  git -C "$repo" -c user.name=test -c user.email=test@example.invalid commit --quiet -m "$tag"
  git -C "$repo" tag "$tag"
}

checks=0
failures=0
# same DESCRIPTION EXPECTED ACTUAL
same() {
  checks=$((checks + 1))
  [[ $2 == "$3" ]] && return
  printf 'FAIL %s\n  expected: %s\n  actual:   %s\n' "$1" "$2" "$3" >&2
  failures=$((failures + 1))
}

run() {
  status=0
  out=$("$script" "$@" 2>"$tmp/stderr") || status=$?
  err=$(<"$tmp/stderr")
}

# succeeds DESCRIPTION FOLDER ARGUMENT...: prints FOLDER and nothing else.
succeeds() {
  run "${@:3}"
  same "$1" "0|$2|" "$status|$out|$err"
}

# fails DESCRIPTION STATUS TEXT ARGUMENT...: one line with TEXT, nothing changed.
fails() {
  local before
  before=$(find . | sort)
  run "${@:4}"
  same "$1: status and stdout" "$2|" "$status|$out"
  [[ $err == *"$3"* && $err != *$'\n'* ]] || same "$1: message" "one line with '$3'" "$err"
  same "$1: files" "$before" "$(find . | sort)"
}

names() { (cd -- "$1" && echo *); }

for tag in r2.15 r2.16 r2.17; do
  release UD_English-Toy $tag en_toy-ud-{train,dev,test}.conllu README.md LICENSE.txt stats.xml
done
release UD_Old_Czech-Big r2.16 cs_big-ud-{train-a-1,train-a-2,train-b,test}.conllu README.txt
release UD_Thai-Tiny r2.16 th_tiny-ud-test.conllu
release UD_Latin-Empty r2.16 README.md
mkdir "$tmp/cwd"
cd "$tmp/cwd"

toy=treebanks/UD_English-Toy-r2.16
succeeds 'default folder' $toy UD_English-Toy
same 'default tag' r2.16 "$(cat $toy/en_toy-ud-train.conllu)"
same 'files kept' "$(echo LICENSE.txt README.md en_toy-ud-{dev,test,train}.conllu)" "$(names $toy)"
same 'no git folder' '' "$(find . -name .git)"

old=treebanks/UD_English-Toy-r2.15
succeeds 'older release' $old English-Toy --release 2.15
same 'older tag' r2.15 "$(cat $old/en_toy-ud-train.conllu)"
succeeds 'release given as a tag' $old --release=r2.15 English-Toy

succeeds 'split training files' big Old_Czech-Big big
same 'all parts kept' \
  "$(echo README.txt cs_big-ud-{test,train-a-1,train-a-2,train-b}.conllu)" "$(names big)"
succeeds 'test file only' tiny Thai-Tiny tiny/
same 'test file kept' th_tiny-ud-test.conllu "$(names tiny)"

succeeds 'path with spaces' "$tmp/my data/a b" English-Toy "$tmp/my data/a b"
same 'files under spaces' "$(names $toy)" "$(names "$tmp/my data/a b")"

ARCWISE_UD_URL=file://$tmp/absent succeeds 'reuse without the remote' $toy English-Toy

fails 'wrong name' 1 'cannot download UD_English-Nope' English-Nope
fails 'wrong tag' 1 'has no release r9.9' --release 9.9 English-Toy
fails 'no data' 1 'no .conllu files' Latin-Empty
fails 'malformed name' 2 'not a treebank name' ../English-Toy
fails 'malformed release' 2 'not a release' --release main English-Toy
fails 'missing release' 2 'needs a version' English-Toy --release
fails 'unknown option' 2 'unknown option' --force English-Toy
fails 'no arguments' 2 usage

mkdir mine
echo precious >mine/README.md
fails 'unrelated folder' 1 exists English-Toy mine
fails 'file in the way' 1 exists English-Toy mine/README.md
fails 'file as parent' 1 'cannot write' English-Toy mine/README.md/sub
same 'unrelated file intact' precious "$(cat mine/README.md)"
fails 'folder of another release' 1 exists English-Toy $old

"$script" English-Toy race >"$tmp/first" &
succeeds 'concurrent run' race English-Toy race
wait $! || true
same 'other concurrent run' race "$(cat "$tmp/first")"
same 'one copy after concurrent runs' "$(names $toy)" "$(names race)"
same 'no temporary folders left' '' "$(find "$tmp" -name '.download.*')"

echo "$checks checks, $failures failed"
((failures == 0))
