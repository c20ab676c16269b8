#include "text/lemmatizing/lemma_rule.h"

#include <array>
#include <vector>

#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "text/edits.h"

namespace arcwise {

namespace {

// A rule for two words that are in the case that it works on.
LemmaRule ChangesBetween(std::string_view form, std::string_view lemma,
                         LemmaRule::Case letter_case) {
  const auto change_of = [](const Edit& edit) {
    return LemmaRule::Change{std::string(edit.from), std::string(edit.to)};
  };
  LemmaRule rule = {letter_case};
  const std::vector<Edit> edits = EditsBetween(form, lemma, 2);
  for (const Edit& edit : edits) {
    (edit.end() == form.size() ? rule.ending : (edit.start == 0 ? rule.start : rule.inner)) =
        change_of(edit);
  }
  if (rule.ending.from.size() < form.size()) {
    const std::string_view last = Suffix(form.substr(0, form.size() - rule.ending.from.size()), 1);
    rule.undoubles = rule.ending.from.starts_with(last);
    if (rule.undoubles) rule.ending.from.erase(0, last.size());
  }
  std::string given;
  if (rule.Apply(form, form, {}, given) &&
      given == (letter_case == LemmaRule::kCapitalized ? Capitalize(lemma, 1) : lemma))
    return rule;

  // Where that is too little, all from the first change on is the ending.
  const size_t kept = edits.empty() ? 0 : edits[0].start;
  return {letter_case, change_of({kept, form.substr(kept), lemma.substr(kept)})};
}

}  // namespace

std::string_view Orthography::Lowercase(std::string_view text, std::string& buffer) const {
  if (!has_dotless_i || !text.contains('I')) return arcwise::Lowercase(text, buffer);
  const std::string dotless = absl::StrReplaceAll(ToAbsl(text), {{"I", "ı"}});
  return buffer = std::string(arcwise::Lowercase(dotless, buffer));
}

std::string Orthography::Capitalize(std::string_view text) const {
  return has_dotless_i && text.starts_with('i') ? Concat("İ", text.substr(1))
                                                : arcwise::Capitalize(text, 1);
}

LemmaRule LemmaRule::Between(std::string_view form, std::string_view lemma,
                             const Orthography& orthography) {
  std::string form_buffer;
  std::string lemma_buffer;
  const std::string_view lower_form = orthography.Lowercase(form, form_buffer);
  const std::string_view lower_lemma = orthography.Lowercase(lemma, lemma_buffer);
  if (lemma == lower_lemma) return ChangesBetween(lower_form, lemma, kLower);
  if (lemma == orthography.Capitalize(lower_lemma))
    return ChangesBetween(lower_form, lower_lemma, kCapitalized);
  return ChangesBetween(form, lemma, kKept);
}

LemmaRule LemmaRule::FromName(std::string_view name) {
  const std::string_view letter_case = TakeUntil(name, '\t');
  LemmaRule rule = {letter_case == "x" ? kLower : (letter_case == "Xx" ? kCapitalized : kKept)};
  for (Change* change : {&rule.ending, &rule.start, &rule.inner})
    *change = {std::string(TakeUntil(name, '\t')), std::string(TakeUntil(name, '\t'))};
  rule.undoubles = !name.empty();
  return rule;
}

std::string LemmaRule::Name() const {
  constexpr std::array kCaseNames = {"", "x", "Xx"};
  std::string name = kCaseNames[letter_case];
  for (const Change* change : {&ending, &start, &inner})
    name += Concat("\t", change->from, "\t", change->to);
  return name + (undoubles ? "\t2" : "");
}

bool LemmaRule::Apply(std::string_view form, std::string_view lower, const Orthography& orthography,
                      std::string& text) const {
  std::string_view stem = letter_case == kKept ? form : lower;
  if (!stem.ends_with(ending.from)) return false;
  stem.remove_suffix(ending.from.size());
  if (undoubles) {
    const std::string_view last = Suffix(stem, 1);
    stem.remove_suffix(last.size());
    if (!stem.ends_with(last)) return false;
  }
  if (!stem.starts_with(start.from)) return false;
  stem.remove_prefix(start.from.size());
  const size_t place = stem.rfind(inner.from);
  if (place == stem.npos) return false;

  const size_t first = text.size();
  if (start.to.empty() && inner.from.empty()) {
    text += stem;
  } else {
    text +=
        Concat(start.to, stem.substr(0, place), inner.to, stem.substr(place + inner.from.size()));
  }
  if (!ending.to.empty()) text += ending.to;
  // A lemma is not empty, and has no space at either end.
  if (text.size() == first || text[first] == ' ' || text.back() == ' ') {
    text.resize(first);
    return false;
  }
  if (letter_case == kCapitalized)
    text.replace(first, text.npos, orthography.Capitalize(std::string_view(text).substr(first)));
  return true;
}

}  // namespace arcwise
