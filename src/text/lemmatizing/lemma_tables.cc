#include "text/lemmatizing/lemma_tables.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/hash.h"
#include "base/unicode.h"
#include "conll/layout.h"

namespace arcwise {

namespace {

constexpr std::string_view kRulesKey = "text/lemmatizer/rules";
constexpr std::string_view kContextsKey = "text/lemmatizer/contexts";
constexpr std::string_view kHabitsKey = "text/lemmatizer/habits";
constexpr std::string_view kCandidatesKey =
    "text/lemmatizer/candidates";  // A key, and then a rule.
constexpr std::string_view kUnitsKey = "text/lemmatizer/units";
constexpr std::string_view kWitnessesKey = "text/lemmatizer/witnesses";

}  // namespace

LemmaKeys::LemmaKeys(const Word& word, const Orthography& orthography, std::string& buffer)
    : form(word.form),
      lower(orthography.Lowercase(word.form, buffer)),
      coarse_tag(Hash(word.coarse_tag())),
      whole_tag(Combine(coarse_tag + Hash(word.feats), Hash(word.xpos))) {}

uint64_t LemmaKeys::Key(int level) const {
  if (level < kWordLevels)
    return Combine(Hash(level % 2 == 0 ? form : lower) + level, level < 2 ? whole_tag : coarse_tag);
  const int step = level - kWordLevels;
  const std::string_view ending = Suffix(lower, kLongestEnding - step % (kLongestEnding + 1));
  return Combine(Hash(ending) + level,
                 Casing() + (step <= kLongestEnding ? whole_tag : coarse_tag));
}

uint64_t LemmaKeys::KeyOfEnding(std::string_view ending) const {
  return Combine(Hash(ending) + kLevels, coarse_tag);
}

int LemmaKeys::Casing() const {
  if (form == lower) return 0;
  if (form.ends_with(lower.substr(Prefix(lower, 1).size()))) return 1;
  return form.ends_with(Suffix(lower, 1)) ? 3 : 2;
}

bool FollowsNumber(std::span<const Word> words, int index) {
  return index > 0 && words[index - 1].upos == "NUM";
}

LemmaTables::LemmaTables(const Archive& archive) : has_endings(true) {
  for (const std::string& name : archive.Strings(kRulesKey)) {
    const LemmaRule& rule = rules.emplace_back(LemmaRule::FromName(name));
    for (const std::string_view added : {rule.ending.to, rule.start.to, rule.inner.to})
      archive.Require(added.empty() || IsCell(added), kRulesKey);
  }
  rule_of_key = HashedTable(archive, kContextsKey, rules.size());
  if (!archive.Has(kHabitsKey)) return;

  const std::span<const uint8_t> habits = archive.Array<uint8_t>(kHabitsKey, 3);
  orthography = {habits[0] != 0, habits[1] != 0};
  has_endings = habits[2] != 0;
  for (const auto pair : archive.Array<uint32_t>(kCandidatesKey) | std::views::chunk(2)) {
    archive.Require(pair.back() < rules.size(), kCandidatesKey);
    candidates[pair.front()].push_back(static_cast<int>(pair.back()));
  }
  witnesses = HashedTable(archive, kWitnessesKey);
  units = HashedTable(archive, kUnitsKey);
}

void LemmaTables::Save(ArchiveWriter& writer) const {
  writer.PutStrings(
      kRulesKey, rules | std::views::transform(&LemmaRule::Name) | std::ranges::to<std::vector>());
  rule_of_key.Save(writer, kContextsKey);
  writer.PutArray(kHabitsKey, std::array{orthography.has_dotless_i, orthography.curls_apostrophes,
                                         has_endings});
  std::vector<uint32_t> pairs;
  for (const auto& [key, listed] : std::map(candidates.begin(), candidates.end())) {
    for (const int rule : listed) pairs.insert(pairs.end(), {key, static_cast<uint32_t>(rule)});
  }
  writer.PutArray(kCandidatesKey, pairs);
  witnesses.Save(writer, kWitnessesKey);
  units.Save(writer, kUnitsKey);
}

int LemmaTables::Look(const LemmaKeys& keys, int first_level, int end_level) const {
  std::string lemma;
  for (int level = first_level; level < end_level; ++level) {
    const std::optional<uint32_t> rule = rule_of_key.Find(keys.Key(level));
    if (rule && rules[*rule].Apply(keys.form, keys.lower, orthography, lemma))
      return static_cast<int>(*rule);
  }
  return kNoRule;
}

std::span<const int> LemmaTables::Candidates(uint64_t key) const {
  const auto entry = candidates.find(static_cast<uint32_t>(key));
  return entry == candidates.end() ? std::span<const int>() : entry->second;
}

void LemmaTables::AddCandidate(uint32_t key, int rule) {
  if (!std::ranges::contains(candidates[key], rule)) candidates[key].push_back(rule);
}

}  // namespace arcwise
