#include "linear/word_classes_trainer.h"

#include <algorithm>
#include <cmath>

#include "absl/container/flat_hash_map.h"
#include "base/hash.h"

namespace arcwise {
namespace {

constexpr size_t kMostCandidates = 30;
constexpr size_t kMostRefinements = 3;

// A word of one coarse tag, with the class that the refinements so far give it.
struct Example {
  const Word* word;
  uint64_t attachment;  // Its label and the side of its head.
  uint64_t word_class;
};

std::vector<std::string> CommonestFeatures(const Tally& names) {
  std::vector<std::string> commonest;
  for (const Tally::Entry& entry : names.Ranked()) {
    if (commonest.size() < kMostCandidates) commonest.push_back(entry.text);
  }
  return commonest;
}

// The leave-one-out log-likelihood of the attachments given the classes, less a price for each
// class: every template that uses the classes gets sparser with their number.
double Merit(std::span<const Example> examples) {
  constexpr double kSmoothing = 5;
  constexpr double kPriceOfClass = 0.25;
  absl::flat_hash_map<uint64_t, int> attachments;
  absl::flat_hash_map<uint64_t, int> classes;
  absl::flat_hash_map<uint64_t, int> pairs;
  for (const Example& example : examples) {
    ++attachments[example.attachment];
    ++classes[example.word_class];
    ++pairs[Combine(example.word_class, example.attachment)];
  }
  const auto count = static_cast<double>(examples.size());
  double merit = -kPriceOfClass * std::sqrt(count) * static_cast<double>(classes.size());
  for (const Example& example : examples) {
    const double prior = attachments[example.attachment] / count;
    const int together = pairs[Combine(example.word_class, example.attachment)];
    merit += std::log((together - 1 + kSmoothing * prior) /
                      (classes[example.word_class] - 1 + kSmoothing));
  }
  return merit;
}

std::vector<Example> Refined(std::vector<Example> examples, std::string_view feature) {
  for (Example& example : examples) {
    example.word_class = Combine(example.word_class, Hash(FeatureValue(*example.word, feature)));
  }
  return examples;
}

std::vector<std::string> ChooseRefinements(std::vector<Example> examples) {
  Tally names;
  for (const Example& example : examples) {
    if (example.word->xpos != kBlank) names.Add(WordClasses::kXpos);
    for (const std::string_view name : FeatureNames(*example.word)) names.Add(name);
  }
  const std::vector<std::string> candidates = CommonestFeatures(names);
  std::vector<std::string> chosen;
  double best_merit = Merit(examples);
  while (chosen.size() < kMostRefinements) {
    const std::string* best = nullptr;
    for (const std::string& candidate : candidates) {
      if (const double merit = Merit(Refined(examples, candidate)); merit > best_merit) {
        best_merit = merit;
        best = &candidate;
      }
    }
    if (best == nullptr) break;
    chosen.push_back(*best);
    examples = Refined(std::move(examples), *best);
  }
  return chosen;
}

// How many more arcs agree on `feature` than would if heads and dependents were paired at random.
double ExcessAgreement(std::span<const Sentence> sentences, std::string_view feature) {
  absl::flat_hash_map<uint64_t, std::pair<int64_t, int64_t>> counts;
  int arcs = 0;
  int agreeing = 0;
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) {
      const std::string_view own = word.head == 0 ? "" : FeatureValue(word, feature);
      if (own.empty()) continue;
      const std::string_view heads = FeatureValue(sentence.words[word.head - 1], feature);
      if (heads.empty()) continue;
      ++arcs;
      if (own == heads) ++agreeing;
      ++counts[Hash(own)].first;
      ++counts[Hash(heads)].second;
    }
  }
  int64_t pairs = 0;
  for (const auto& [value, count] : counts) pairs += count.first * count.second;
  return agreeing - static_cast<double>(pairs) / std::max(arcs, 1);
}

std::vector<std::string> ChooseAgreements(std::span<const Sentence> sentences) {
  Tally names;
  double words = 0;
  for (const Sentence& sentence : sentences) {
    words += sentence.length();
    for (const Word& word : sentence.words) {
      for (const std::string_view name : FeatureNames(word)) names.Add(name);
    }
  }
  std::vector<std::pair<double, std::string>> ranked;
  for (const std::string& name : CommonestFeatures(names)) {
    const double excess = ExcessAgreement(sentences, name);
    if (excess > 0.005 * words) ranked.emplace_back(-excess, name);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), WordClasses::kMostAgreements));
  std::vector<std::string> chosen;
  chosen.reserve(ranked.size());
  for (const auto& [excess, name] : ranked) chosen.push_back(name);
  return chosen;
}

WordClasses ChooseClasses(std::span<const Sentence> sentences, bool morphology) {
  WordClasses classes;
  Tally tags;
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) {
      tags.Add(word.coarse_tag());
      classes.has_lemmas = classes.has_lemmas || (word.lemma != kBlank);
      classes.has_feats = classes.has_feats || (word.feats != kBlank);
    }
  }
  for (const Tally::Entry& entry : tags.Ranked()) classes.coarse_tags.Add(entry.text);
  if (!morphology) {
    classes.refinements.resize(classes.coarse_tags.size());
    return classes;
  }

  std::vector<std::vector<Example>> examples(classes.coarse_tags.size());
  for (const Sentence& sentence : sentences) {
    for (int i = 0; i < sentence.length(); ++i) {
      const Word& word = sentence.words[i];
      const uint64_t attachment = Combine(Hash(word.deprel), word.head <= i ? 0 : 1);
      examples[classes.coarse_tags.Find(word.coarse_tag())].push_back({&word, attachment, 0});
    }
  }
  for (std::vector<Example>& of_tag : examples) {
    classes.refinements.push_back(ChooseRefinements(std::move(of_tag)));
  }
  classes.agreements = ChooseAgreements(sentences);
  return classes;
}

}  // namespace

WordClasses LearnWordClasses(std::span<const Sentence> sentences, const Archive* start,
                             const Vocabulary& fine_tags, bool morphology) {
  WordClasses classes =
      start != nullptr ? WordClasses::Load(*start) : ChooseClasses(sentences, morphology);
  classes.fine_tags = fine_tags;
  return classes;
}

}  // namespace arcwise
