#include "eval/breakdown.h"

#include <algorithm>
#include <array>

namespace arcwise {
namespace {

class ConfusionCounter {
 public:
  void Add(const Confusion& one) {
    ++found_.try_emplace({one.tag, one.wanted, one.given}, one).first->second.count;
  }

  std::vector<Confusion> Commonest() const {
    std::vector<Confusion> all;
    all.reserve(found_.size());
    for (const auto& [key, confusion] : found_) all.push_back(confusion);
    std::ranges::stable_sort(all, std::greater(), &Confusion::count);
    return all;
  }

 private:
  std::map<std::array<std::string_view, 3>, Confusion> found_;
};

}  // namespace

double GroupCounts::F1(Attachment measure) const {
  const double precision = Precision(measure).value_or(0);
  const double recall = Recall(measure).value_or(0);
  return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
}

Breakdown BreakDown(const Facet& facet, std::span<const Sentence> gold,
                    std::span<const Sentence> system, const Convention& convention) {
  Breakdown breakdown;
  for (size_t place = 0; place < gold.size(); ++place) {
    const std::vector<std::string_view> wanted_groups = facet.groups_of(gold[place], place);
    const std::vector<std::string_view> given_groups =
        facet.judged_by ? facet.groups_of(system[place], place) : wanted_groups;
    for (size_t i = 0; i < wanted_groups.size(); ++i) {
      const Word& wanted = gold[place].words[i];
      const Word& given = system[place].words[i];
      if (!convention.Counts(wanted)) continue;
      const bool head = given.head == wanted.head;
      const bool label = convention.LabelOf(given) == convention.LabelOf(wanted);
      for (GroupCounts::Words* words :
           {&breakdown[wanted_groups[i]].gold, &breakdown[given_groups[i]].predicted}) {
        ++words->all;
        words->heads += head ? 1 : 0;
        words->heads_and_labels += head && label ? 1 : 0;
      }
    }
  }
  return breakdown;
}

Confusions ConfusionsOf(std::span<const Sentence> gold, std::span<const Sentence> system,
                        const Convention& convention) {
  ConfusionCounter labels;
  ConfusionCounter heads;
  for (int64_t place = 0; place < std::ssize(gold); ++place) {
    const std::vector<Word>& words = gold[place].words;
    const auto tag_of = [&](int id) { return id == 0 ? "(root)" : words[id - 1].coarse_tag(); };
    for (size_t i = 0; i < words.size(); ++i) {
      const Word& wanted = words[i];
      const Word& given = system[place].words[i];
      if (!convention.Counts(wanted)) continue;
      const std::string_view wanted_label = convention.LabelOf(wanted);
      const std::string_view given_label = convention.LabelOf(given);
      if (given_label != kBlank && given_label != wanted_label)
        labels.Add({"", wanted_label, given_label, 0, place + 1, wanted.form});
      if (given.head != wanted.head) {
        heads.Add({wanted.coarse_tag(), tag_of(wanted.head), tag_of(given.head), 0, place + 1,
                   wanted.form});
      }
    }
  }
  return {labels.Commonest(), heads.Commonest()};
}

}  // namespace arcwise
