#include "cli/selection.h"

#include "base/error.h"
#include "base/unicode.h"
#include "brackets/any_format.h"
#include "conll/comments.h"
#include "conll/tree.h"
#include "report/escape.h"

namespace arcwise {
namespace {

bool IsNamed(const Selection::Item& item, std::string_view name) {
  if (const auto number = ToNumber<int64_t>(name)) return *number == item.number;
  if (name.starts_with("id=")) name.remove_prefix(3);
  return !name.empty() && name == item.id();
}

}  // namespace

std::string_view Selection::Item::id() const {
  const std::string_view own = CommentOf(sentence, "sent_id");
  return own.empty() && gold ? CommentOf(*gold, "sent_id") : own;
}

std::string Selection::Item::Caption() const {
  return Concat("Sentence ", number, id().empty() ? "" : Concat(" (", Printable(id()), ")"));
}

void Selection::ForEach(const std::function<void(const Item&)>& visit) const {
  std::generator<Sentence> gold_trees = SentencesOf(gold.value_or(inputs));
  std::optional<std::ranges::iterator_t<std::generator<Sentence>>> gold_tree;
  const auto next_gold = [&]() -> std::optional<Sentence> {
    if (gold_tree) ++*gold_tree;
    if (!gold_tree) gold_tree = gold_trees.begin();
    return *gold_tree == gold_trees.end() ? std::nullopt : std::optional(**gold_tree);
  };

  std::vector<std::string> missing = names;
  int64_t count = 0;
  for (Sentence&& sentence : SentencesOf(inputs)) {
    const Item item = {std::move(sentence), gold ? next_gold() : std::nullopt, ++count};
    if (gold && !item.gold) {
      Fail(Join(gold->paths, ", "), ": found the end of the file, expected the sentence at ",
           item.sentence.Place());
    }
    const auto is_this = [&](const std::string& name) { return IsNamed(item, name); };
    if (std::erase_if(missing, is_this) == 0 && !names.empty()) continue;
    if (item.sentence.words.empty()) {
      if (names.empty()) continue;
      Fail(item.sentence.Place(), ": found empty brackets, expected a tree with words");
    }
    if (item.gold && item.gold->has_phrases != item.sentence.has_phrases)
      Fail(item.gold->Place(), ": found another kind of tree than at ", item.sentence.Place());
    if (needs_trees && !item.sentence.has_phrases) CheckTree(item.sentence);
    if (item.gold && !item.gold->has_phrases) CheckTree(*item.gold);
    visit(item);
    if (missing.empty() && !names.empty()) return;
  }
  const std::string files = Join(inputs.paths, ", ");
  if (count == 0 && !names.empty()) Fail(files, ": found no sentences, expected trees");
  if (!missing.empty()) {
    Fail(files, ": found no sentence ", Quote(missing.front()), ", expected a number from 1 to ",
         count, " or a sent_id");
  }
}

}  // namespace arcwise
