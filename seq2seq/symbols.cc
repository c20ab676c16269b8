#include "seq2seq/symbols.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "brackets/phrases.h"

namespace arcwise::nn {
namespace {

constexpr std::string_view kSymbolsKey = "symbols/names";

}  // namespace

Symbols::Symbols(const Linearization& style, const Archive* model) : style_(style) {
  if (model == nullptr) {
    names_.Add("e");
    return;
  }
  names_ = Vocabulary(*model, kSymbolsKey);
  model->Require(size() > 0 && names_[kEnd] == "e", kSymbolsKey);
  for (const std::string& name : names_.strings() | std::views::drop(1)) {
    model->Require(!name.empty() && std::string_view("()t").contains(name[0]), kSymbolsKey);
    has_phrases_ = has_phrases_ || name[0] == '(';
  }
}

void Symbols::Save(ArchiveWriter& writer) const { names_.Save(writer, kSymbolsKey); }

std::vector<std::string> Symbols::NamesOf(const Sentence& tree) const {
  const std::vector<Phrase> phrases = RootedPhrases(tree);
  std::vector<std::string> names;
  const auto close = [&](std::string_view label) {
    names.push_back(Concat(")", style_.closing_labels ? label : ""));
  };
  const auto add_tag = [&](int word) {
    const std::string_view tag =
        style_.normalize_tags ? "XX" : WithoutIndex(tree.words[word].fine_tag());
    names.push_back(Concat("t", tag));
    if (!style_.prune) close(tag);
  };
  WalkTree(
      phrases, tree.length(),
      [&](int index) { names.push_back(Concat("(", phrases[index].label)); }, add_tag,
      [&](int index) { close(phrases[index].label); });
  names.emplace_back("e");
  return names;
}

void Symbols::Learn(const Sentence& tree) {
  for (const std::string& name : NamesOf(tree))
    has_phrases_ = kind(names_.Add(name)) == Kind::kOpen || has_phrases_;
}

std::vector<int> Symbols::Of(const Sentence& tree) const {
  return NamesOf(tree) |
         std::views::transform([&](const std::string& name) { return names_.Find(name); }) |
         std::ranges::to<std::vector>();
}

std::string Symbols::Text(int symbol) const {
  if (symbol == kEnd) return "<end>";
  return kind(symbol) == Kind::kTag ? Concat(style_.prune ? "" : "(", label(symbol))
                                    : names_[symbol];
}

bool SequenceTree::Fits(int symbol, bool checks_label) const {
  // These keep a decoder from opening phrases for ever.
  constexpr int kMostOpenedAtOnce = 24;
  const int most_phrases = 3 * length_ + 8;

  const auto closes = [&](std::string_view open) {
    return !checks_label || !symbols_->style().closing_labels || symbols_->label(symbol) == open;
  };
  using enum Symbols::Kind;
  const Symbols::Kind kind = symbols_->kind(symbol);
  if (is_in_tag_) return kind == kClose && closes(tags_.back());
  const int count = static_cast<int>(phrases_.size());
  switch (kind) {
    case kEnd:
      return open_.empty() && words() == length_;
    case kOpen:
      return words() < length_ && count < most_phrases &&
             (count < kMostOpenedAtOnce || phrases_[count - kMostOpenedAtOnce].start < words());
    case kTag:
      return words() < length_ && (!open_.empty() || length_ == 1 || !symbols_->has_phrases());
    case kClose:
      return !open_.empty() && phrases_[open_.back()].start < words() &&
             (open_.size() > 1 || words() == length_) && closes(phrases_[open_.back()].label);
  }
  std::unreachable();
}

void SequenceTree::Add(int symbol) {
  using enum Symbols::Kind;
  sequence_.push_back(symbol);
  is_well_formed_ = is_well_formed_ && Allows(symbol);
  const Symbols::Kind kind = symbols_->kind(symbol);
  if (std::exchange(is_in_tag_, false) && kind == kClose) return;
  if (!Fits(symbol, false)) return;
  if (kind == kOpen) {
    open_.push_back(static_cast<int>(phrases_.size()));
    phrases_.emplace_back(symbols_->label(symbol), words(), length_);
  } else if (kind == kTag) {
    tags_.push_back(symbols_->label(symbol));
    is_in_tag_ = !symbols_->style().prune;
  } else if (kind == kClose) {
    phrases_[open_.back()].end = words();
    open_.pop_back();
  }
}

std::vector<Phrase> SequenceTree::Phrases() const {
  std::vector<Phrase> phrases = phrases_;
  for (const int index : open_ | std::views::drop(1)) phrases[index].end = words();
  std::erase_if(phrases, [](const Phrase& phrase) { return phrase.length() == 0; });
  return phrases;
}

}  // namespace arcwise::nn
