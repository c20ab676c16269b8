#include "text/tokenizing/piece_finder.h"

#include <algorithm>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

using enum CharacterKind;
using Runs = std::span<const Token>;

bool IsAlphanumeric(const Token& run) { return run.kind == kLetter || run.kind == kDigit; }

bool IsOneOf(const Token& run, std::string_view symbols) {
  return run.text.size() == 1 && symbols.find(run.text[0]) != std::string_view::npos;
}

// The first runs, as far as no space parts them and they would fit in a token.
Runs Touching(Runs runs) {
  size_t count = 1;
  while (count < runs.size() && runs[count - 1].GapBefore(runs[count]).empty() &&
         static_cast<size_t>(runs[count].end() - runs[0].text.data()) <= kLongestToken) {
    ++count;
  }
  return runs.first(count);
}

// Each of these gives the number of runs in the thing with which some touching runs start, or 0.

// Letters and digits with some symbols among them, but not at either end.
size_t NameLength(Runs runs, std::string_view symbols) {
  size_t length = 0;
  for (size_t i = 0; i < runs.size(); ++i) {
    if (IsAlphanumeric(runs[i])) {
      length = i + 1;
    } else if (i == 0 || !IsOneOf(runs[i], symbols)) {
      break;
    }
  }
  return length;
}

size_t EmailLength(Runs runs) {
  constexpr size_t kLongestName = 32;  // In runs. It keeps the search linear.
  const Runs start = runs.first(std::min(runs.size(), kLongestName));
  size_t name = NameLength(start, "._%+-");
  // A name may end in symbols, as where an archive of mail shortens it with an ellipsis.
  while (name > 0 && name < start.size() && IsOneOf(runs[name], "._-")) ++name;
  if (name == 0 || name == runs.size() || runs[name].text != "@") return 0;
  const size_t host = NameLength(runs.subspan(name + 1), "._-");
  return host > 2 ? name + 1 + host : 0;
}

size_t UrlLength(Runs runs) {
  if (runs.size() < 3 || runs[0].kind != kLetter) return 0;
  const bool has_scheme = std::string_view(runs[0].end(), runs.back().end()).starts_with("://");
  const bool is_www = absl::EqualsIgnoreCase(ToAbsl(runs[0].text), "www") && runs[1].text == ".";
  if (!has_scheme && !is_www) return 0;
  size_t length = 0;
  int open_brackets = 0;
  for (size_t i = 0; i < runs.size(); ++i) {
    if (!IsAlphanumeric(runs[i]) && !IsOneOf(runs[i], "-._~:/?#@!$&'()*+,;=%")) break;
    open_brackets += (runs[i].text == "(" ? 1 : 0) - (runs[i].text == ")" ? 1 : 0);
    if (open_brackets < 0) break;
    if (!IsOneOf(runs[i], ".,;:!?'(*")) length = i + 1;
  }
  return length > 1 ? length : 0;
}

size_t NumberLength(Runs runs) {
  if (runs[0].kind != kDigit) return 0;
  size_t length = 1;
  while (length + 1 < runs.size() && IsOneOf(runs[length], ".,") &&
         runs[length + 1].kind == kDigit) {
    length += 2;
  }
  return length;
}

}  // namespace

void PieceFinder::Find(std::string_view text, std::vector<Token>& pieces) {
  FindRuns(text);
  pieces.clear();
  for (Runs rest = runs_; !rest.empty();) {
    Runs runs = Touching(rest);
    rest = rest.subspan(runs.size());
    while (!runs.empty()) {
      const size_t address = runs.size() == 1 ? 0 : std::max(UrlLength(runs), EmailLength(runs));
      const size_t length = std::max<size_t>(address > 0 ? address : NumberLength(runs), 1);
      Token& piece = pieces.emplace_back(runs[0]);
      piece.ExtendTo(runs[length - 1]);
      piece.is_whole = address > 0 || piece.kind == kEmoji;
      runs = runs.subspan(length);
    }
  }
}

// A run is some letters, some digits, or one grapheme cluster of another kind.
void PieceFinder::FindRuns(std::string_view text) {
  runs_.clear();
  while (!text.empty()) {
    size_t length = 0;
    CharacterKind kind = KindOf(ReadCharacter(text, length));
    if (kind == kSpace) {
      text.remove_prefix(length);
      continue;
    }
    const bool is_lone_ascii = text.size() > 1 && absl::ascii_isascii(text[0] | text[1]);
    if (!is_lone_ascii) length = graphemes_.FirstLength(Truncate(text, kLongestToken));
    // A keycap is a digit or a symbol that only its last character makes an emoji.
    if (text.substr(0, length).ends_with("\u20E3")) kind = kEmoji;
    // A soft hyphen or a word joiner is unseen, and goes with the letters around it.
    if (kind == kSymbol && (text.starts_with("\u00AD") || text.starts_with("\u2060")) &&
        !runs_.empty() && runs_.back().end() == text.data() && runs_.back().kind == kLetter)
      kind = kLetter;
    const Token cluster = {text.substr(0, length), kind};
    text.remove_prefix(length);

    const bool goes_on = !runs_.empty() && runs_.back().kind == kind && IsAlphanumeric(cluster) &&
                         runs_.back().GapBefore(cluster).empty() &&
                         runs_.back().text.size() + length <= kLongestToken;
    if (goes_on) {
      runs_.back().ExtendTo(cluster);
    } else {
      runs_.push_back(cluster);
    }
  }
}

}  // namespace arcwise
