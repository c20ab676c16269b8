#ifndef ARCWISE_TEXT_LEMMATIZING_LEMMA_RULE_H_
#define ARCWISE_TEXT_LEMMATIZING_LEMMA_RULE_H_

#include <string>
#include <string_view>

namespace arcwise {

// The habits of a language, or of its treebank, that no rule should have to learn word by word.
struct Orthography {
  // As the functions of base/unicode.h.
  std::string_view Lowercase(std::string_view text, std::string& buffer) const;
  std::string Capitalize(std::string_view text) const;

  bool has_dotless_i = false;      // I goes with ı, and İ with i, as in Turkish.
  bool curls_apostrophes = false;  // In lemmas. Forms come with plain ones.
};

// Turns a form into its lemma, after changing its case or not.
struct LemmaRule {
  enum Case { kKept, kLower, kCapitalized };
  struct Change {
    std::string from;
    std::string to;
  };

  // The rule that gives this lemma, and as many others as it can.
  static LemmaRule Between(std::string_view form, std::string_view lemma,
                           const Orthography& orthography);

  // As a model holds it: the members with tabs between.
  static LemmaRule FromName(std::string_view name);
  std::string Name() const;

  // Appends the lemma to `text`, if the rule applies. `lower` is the form in lower case.
  bool Apply(std::string_view form, std::string_view lower, const Orthography& orthography,
             std::string& text) const;

  Case letter_case = kKept;
  Change ending = {};
  Change start = {};
  Change inner = {};       // At the last place that it fits between the other two.
  bool undoubles = false;  // Whether it then drops one of two like letters, as from "nodd".
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_LEMMATIZING_LEMMA_RULE_H_
