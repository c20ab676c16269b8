#include "text/tokenizing/splitter.h"

#include <algorithm>
#include <bitset>
#include <limits>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

constexpr std::string_view kCutsKey = "text/tokenizer/cuts";  // Each is `from`, a tab and `to`.
constexpr std::string_view kCliticsKey = "text/tokenizer/clitics";
constexpr std::string_view kUsesKey = "text/tokenizer/word-uses";

// These bound the time for a token, which grows with the square of its boundaries.
constexpr size_t kLongestSplitForm = 160;
constexpr size_t kMostBoundaries = 128;

}  // namespace

SplitTables::SplitTables(const Archive& archive) {
  if (!archive.Has(kCutsKey)) return;
  for (std::string_view name : archive.Strings(kCutsKey)) {
    archive.Require(FindInvalidUtf8(name) == name.npos, kCutsKey);
    cuts.push_back({std::string(TakeUntil(name, '\t')), std::string(name)});
    archive.Require(name.contains('\t'), kCutsKey);
  }
  uses = HashedTable(archive, kUsesKey);
  std::ranges::copy(archive.Array<uint32_t>(kCliticsKey, clitics.size()), clitics.begin());
}

void SplitTables::Save(ArchiveWriter& writer) const {
  std::vector<std::string> names;
  names.reserve(cuts.size());
  for (const auto& [from, to] : cuts) names.push_back(Concat(from, "\t", to));
  writer.PutStrings(kCutsKey, names);
  uses.Save(writer, kUsesKey);
  writer.PutArray(kCliticsKey, clitics);
}

// A class says how well a word is known, and its usual tag. "head" and "rest" are all of the token
// before and after the word, and "place" says whether there is any.
const Notation& SplitNotation() {
  // clang-format off
  static const auto& notation = *new Notation{"splits", {},
      {"word", "class", "known", "place", "length", "capital", "opening-cut", "closing-cut",
       "prefix1", "prefix2", "prefix3", "suffix1", "suffix2", "suffix3", "suffix4",
       "before1", "before2", "before3", "after1", "after2", "after3",
       "head", "head-class", "rest", "rest-class"}};
  // clang-format on
  return notation;
}

bool Splitter::Start(std::string_view form, bool is_capitalized, std::span<const std::string> own,
                     std::string_view hidden) {
  if (tables_.cuts.empty() || form.size() > kLongestSplitForm ||
      (own.empty() && tables_.UseOf(form).is_token))
    return false;
  form_ = form;
  is_capitalized_ = is_capitalized;
  own_ = own;
  hidden_ = hidden;
  FindBoundaries();
  KeepBoundariesOfClitics();
  if (boundaries_.size() == 2) return false;

  items_.Clear();
  spans_.clear();
  for (int right = 1; right < std::ssize(boundaries_); ++right) {
    for (int left = 0; left < right; ++left) {
      const std::string_view word = WordBetween(boundaries_[left], boundaries_[right]);
      if (word.empty()) continue;
      spans_.emplace_back(left, right);
      AddItem(boundaries_[left], boundaries_[right], word);
    }
  }
  return true;
}

void Splitter::FindBoundaries() {
  boundaries_.assign(1, {0, 0, Boundary::kEdge});
  for (size_t place = 0; place < form_.size(); ReadCharacter(form_, place)) {
    for (const auto& [number, cut] : std::views::enumerate(tables_.cuts)) {
      if (form_.substr(place).starts_with(cut.from) && boundaries_.size() + 1 < kMostBoundaries)
        boundaries_.emplace_back(place, place + cut.from.size(), number);
    }
  }
  boundaries_.emplace_back(form_.size(), form_.size(), Boundary::kEdge);
}

// A boundary stays if a chain of words that are known to lead, or to follow, joins it to an edge.
void Splitter::KeepBoundariesOfClitics() {
  const size_t last = boundaries_.size() - 1;
  const auto is_clitic = [&](size_t left, size_t right, bool follows) {
    return tables_.IsClitic(WordBetween(boundaries_[left], boundaries_[right]), follows);
  };
  std::bitset<kMostBoundaries> from_start;
  std::bitset<kMostBoundaries> from_end;
  from_start[0] = from_end[last] = true;
  for (size_t i = 0; i < last; ++i) {
    for (size_t j = i + 1; from_start[i] && j < last; ++j)
      from_start[j] = from_start[j] || is_clitic(i, j, false);
    for (size_t j = i + 1; from_end[last - i] && j < last; ++j)
      from_end[last - j] = from_end[last - j] || is_clitic(last - j, last - i, true);
  }
  size_t kept = 0;
  for (size_t i = 0; i <= last; ++i) {
    if (from_start[i] || from_end[i]) boundaries_[kept++] = boundaries_[i];
  }
  boundaries_.resize(kept);
}

inline std::string_view Splitter::WordBetween(const Boundary& left, const Boundary& right) {
  if (left.end > right.start) return "";
  const auto text_of = [&](const Boundary& boundary) {
    return boundary.cut == Boundary::kEdge ? "\t" : std::string_view(tables_.cuts[boundary.cut].to);
  };
  const std::string_view middle = form_.substr(left.end, right.start - left.end);
  const std::string_view before = text_of(left);
  const std::string_view after = text_of(right);
  if (before.size() + after.size() == 2) return middle;
  return buffer_.assign(before.substr(before.rfind('\t') + 1))
      .append(middle)
      .append(after.substr(0, after.find('\t')));
}

uint32_t Splitter::ClassOf(std::string_view word) const {
  const SplitTables::Use use = tables_.UseOf(word);
  const int others = static_cast<int>(use.tokens) - int{std::ranges::contains(own_, word)};
  return others <= 0 || word == hidden_ ? 0
                                        : use.tag << 2 | (others < 2 ? 1 : (others < 8 ? 2 : 3));
}

void Splitter::AddItem(const Boundary& left, const Boundary& right, std::string_view word) {
  const std::string_view head = form_.substr(0, left.start);
  const std::string_view rest = form_.substr(right.end);
  const uint32_t own_class = ClassOf(word);
  // clang-format off
  items_.Add(own_class == 0 ? 0 : Hash(word), own_class, own_class & 3,
             int{left.cut == Boundary::kEdge} + 2 * int{right.cut == Boundary::kEdge},
             CountCharacters(Prefix(word, 10)), is_capitalized_, left.cut, right.cut,
             Hash(Prefix(word, 1)), Hash(Prefix(word, 2)), Hash(Prefix(word, 3)),
             Hash(Suffix(word, 1)), Hash(Suffix(word, 2)), Hash(Suffix(word, 3)), Hash(Suffix(word, 4)),
             Hash(Suffix(head, 1)), Hash(Suffix(head, 2)), Hash(Suffix(head, 3)),
             Hash(Prefix(rest, 1)), Hash(Prefix(rest, 2)), Hash(Prefix(rest, 3)),
             Hash(head), ClassOf(head), Hash(rest), ClassOf(rest));
  // clang-format on
}

std::span<float> Splitter::Score(const LinearModel& model) {
  model.Score(no_words_, items_, scores_);
  return std::span(scores_.values).first(items_.size());
}

// The items come in the order of their right boundaries, and one spans the whole token.
std::vector<int> Splitter::BestItems() const {
  std::vector<float> totals(boundaries_.size(), -std::numeric_limits<float>::infinity());
  std::vector<int> last_items(boundaries_.size());
  totals[0] = 0;
  for (int item = 0; item < items_.size(); ++item) {
    const auto [left, right] = spans_[item];
    if (totals[left] + scores_.values[item] <= totals[right]) continue;
    totals[right] = totals[left] + scores_.values[item];
    last_items[right] = item;
  }
  std::vector<int> best;
  for (size_t right = boundaries_.size() - 1; right > 0; right = spans_[last_items[right]].first)
    best.insert(best.begin(), last_items[right]);
  return best;
}

std::vector<int> Splitter::ItemsOf(std::span<const Boundary> inner) const {
  std::vector<int> items;
  for (size_t i = 0, left = 0; i <= inner.size(); ++i) {
    const size_t right = i < inner.size()
                             ? std::ranges::find(boundaries_, inner[i]) - boundaries_.begin()
                             : boundaries_.size() - 1;
    const auto span =
        std::ranges::find(spans_, std::pair<int, int>(std::exchange(left, right), right));
    if (span == spans_.end()) return {};
    items.push_back(static_cast<int>(span - spans_.begin()));
  }
  return items;
}

std::vector<std::string> Splitter::WordsOf(std::span<const int> items) const {
  std::string text;
  for (const int item : items) {
    const Boundary& left = boundaries_[spans_[item].first];
    if (left.cut != Boundary::kEdge) text += tables_.cuts[left.cut].to;
    text += form_.substr(left.end, boundaries_[spans_[item].second].start - left.end);
  }
  return Split(text, "\t") | std::ranges::to<std::vector<std::string>>();
}

}  // namespace arcwise
