#include "dependency/stand_ins.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "base/strings.h"

namespace arcwise {
namespace {

constexpr std::string_view kMarksKey = "scheme/marks";

// Marks that serve alike. Some serve other ends too, and stand in only where no other can.
struct MarkFamily {
  std::string_view members;
  std::string_view last_resort;
};

constexpr std::array<MarkFamily, 5> kMarkFamilies = {{
    {"“ „ « ‘ ‚ ‹ 「 『", "\""},
    {"” » › 」 』", "\""},
    {"– — ― ‒ --", "-"},
    {"‐ ‑", "-"},
    {"…", "..."},
}};

std::vector<std::string_view> MarksOf(const MarkFamily& family) {
  std::vector<std::string_view> marks = Split(family.members, " ");
  marks.push_back(family.last_resort);
  return marks;
}

}  // namespace

StandIns::StandIns(const Archive& archive) {
  if (archive.Has(kMarksKey)) seen_ = Vocabulary(archive, kMarksKey);
  Choose();
}

void StandIns::Save(ArchiveWriter& writer) const { seen_.Save(writer, kMarksKey); }

void StandIns::Learn(std::span<const Sentence> sentences) {
  constexpr int kFewestUses = 3;
  std::map<std::string_view, int> uses;
  for (const MarkFamily& family : kMarkFamilies) {
    for (const std::string_view mark : MarksOf(family)) uses[mark] = 0;
  }
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) {
      if (const auto entry = uses.find(word.form); entry != uses.end()) ++entry->second;
    }
  }
  std::vector<std::pair<std::string_view, int>> ranked(uses.begin(), uses.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
  for (const auto& [mark, count] : ranked) {
    if (count >= kFewestUses) seen_.Add(mark);
  }
  Choose();
}

void StandIns::Choose() {
  const auto is_seen = [&](std::string_view mark) {
    return seen_.Find(mark) != Vocabulary::kAbsent;
  };
  stand_ins_.clear();
  for (const MarkFamily& family : kMarkFamilies) {
    const std::vector<std::string_view> marks = MarksOf(family);
    const std::string_view best = std::ranges::min(marks, {}, [&](std::string_view mark) {
      return std::tuple(!is_seen(mark), mark == family.last_resort, seen_.Find(mark));
    });
    for (const std::string_view mark : marks) {
      if (is_seen(mark) || !is_seen(best)) continue;
      stand_ins_.emplace_back(mark, best);
      first_bytes_.set(static_cast<unsigned char>(mark[0]));
    }
  }
}

void StandIns::Apply(Sentence& sentence, Canonicalizer& canonicalizer) const {
  if (stand_ins_.empty()) return;
  for (Word& word : sentence.words) {
    if (word.form.empty() || !first_bytes_[static_cast<unsigned char>(word.form[0])]) continue;
    const auto entry =
        std::ranges::find(stand_ins_, word.form, [](const auto& pair) { return pair.first; });
    if (entry != stand_ins_.end()) canonicalizer.Substitute(word.form, entry->second);
  }
}

}  // namespace arcwise
